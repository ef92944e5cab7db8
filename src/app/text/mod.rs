//! All wording. Each entry holds every language, so a missing translation does not compile.
//!
//! `labels` has the fixed text that index.html asks for by name, and `phrases` the text that the
//! app chooses.

mod labels;
mod phrases;

pub use labels::{LABEL_NAMES, LABELS};
pub use phrases::{PHRASES, Phrase};

use crate::game::State;
use crate::rules::{Band, Direction, Level, Odds, RuleSet};
use crate::store::Language;

/// For each [`Language`], in the order of [`Language::ALL`], its texts one to a line. A table of
/// separate strings would spend a kilobyte of the download on their addresses.
pub type Translations = [&'static str; Language::ALL.len()];

pub fn label(name: &str, language: Language) -> Option<&'static str> {
    let index = LABEL_NAMES.split('\n').position(|known| known == name)?;
    Some(line(&LABELS, language, index))
}

fn line(texts: &Translations, language: Language, index: usize) -> &'static str {
    texts[language as usize].split('\n').nth(index).unwrap_or_default()
}

impl Phrase {
    pub fn text(self, language: Language) -> &'static str {
        line(&PHRASES, language, self as usize)
    }

    /// The text with each `_` replaced by the next of `values`.
    pub fn fill(self, language: Language, values: &[&str]) -> String {
        let mut words = String::new();
        let mut values = values.iter();
        for (index, part) in self.text(language).split('_').enumerate() {
            if index > 0 {
                words += values.next().unwrap_or(&"");
            }
            words += part;
        }
        words
    }

    pub fn fill_number(self, language: Language, number: u64) -> String {
        self.fill(language, &[&grouped(number)])
    }

    pub(super) const fn direction(direction: Direction) -> Self {
        match direction {
            Direction::Up => Self::Up,
            Direction::Right => Self::Right,
            Direction::Down => Self::Down,
            Direction::Left => Self::Left,
        }
    }

    pub(super) const fn rules(rules: RuleSet) -> Self {
        match rules {
            RuleSet::Classic => Self::Classic,
            RuleSet::Twin => Self::Twin,
            _ => Self::Variable,
        }
    }

    /// The band, or the rule set if it has no dial.
    pub(super) const fn dial_name(rules: RuleSet, level: Level) -> Self {
        match level.band() {
            _ if !rules.has_dial() => Self::rules(rules),
            Band::Easy => Self::Easy,
            Band::Normal => Self::Normal,
            Band::Hard => Self::Hard,
            Band::Hell => Self::Hell,
            Band::Chaos => Self::Chaos,
        }
    }

    pub(super) const fn result(state: State) -> Option<Self> {
        match state {
            State::Won => Some(Self::YouWin),
            State::Over => Some(Self::NoMovesLeft),
            State::Ended => Some(Self::GameEnded),
            _ => None,
        }
    }
}

pub fn number<T: TryFrom<u64>>(digits: &str) -> Option<T> {
    digits.parse::<u64>().ok()?.try_into().ok()
}

pub fn digits(number: u64) -> String {
    number.to_string()
}

/// 1234567 as "1,234,567", which both languages write.
pub fn grouped(number: u64) -> String {
    let digits = digits(number);
    let mut grouped = String::new();
    for (index, digit) in digits.bytes().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            grouped.push(',');
        }
        grouped.push(digit.into());
    }
    grouped
}

/// A weight out of [`Odds::TOTAL`], exactly: 166 is "41.5%". Formatting a float would add 8 KB.
pub fn percent(weight: u16) -> String {
    const _: () = assert!(Odds::TOTAL == 400);
    digits((weight / 4).into()) + ["%", ".25%", ".5%", ".75%"][usize::from(weight % 4)]
}
