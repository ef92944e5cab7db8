//! A contest is a 4×4 Sprint that everyone plays from the same seed. It is nothing but a name.

use std::{error::Error, fmt};

use crate::date::Date;
use crate::game::Setup;
use crate::name;
use crate::rules::{Level, RuleSet, Size};

/// Counted in Unicode code points.
pub const MAX_LENGTH: usize = 40;
/// In a link, this stands for the Daily of the reader's own date.
pub const TODAY: &str = "today";

/// A contest. Two are the same if their [names](Contest::name) are.
#[derive(Clone, Debug, Eq)]
pub struct Contest {
    name: String,
    title: String,
}

impl PartialEq for Contest {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

/// The text is blank, too long, or holds a control character.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BadContestName;

impl Contest {
    /// Spacing and the case of ASCII letters make no difference.
    pub fn new(text: &str) -> Result<Self, BadContestName> {
        let title = name::single_spaced(text);
        let name = title.to_ascii_lowercase();
        let fits = (1..=MAX_LENGTH).contains(&name.chars().count());
        if fits && !name.chars().any(name::is_control) {
            Ok(Self { name, title })
        } else {
            Err(BadContestName)
        }
    }

    /// The Daily is the contest named after a date.
    pub fn daily(date: Date) -> Self {
        Self { name: date.to_string(), title: date.to_string() }
    }

    /// The Daily of `today` if the name is [`TODAY`], and otherwise this same contest.
    #[must_use]
    pub fn resolved(self, today: Date) -> Self {
        if self.name == TODAY { Self::daily(today) } else { self }
    }

    /// The name, with single spaces and ASCII letters in lower case.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The name as it was typed, such as `Class 3B`. It is only for show.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// The date, if this is a Daily.
    pub fn date(&self) -> Option<Date> {
        Date::parse(&self.name)
    }

    /// The 64-bit FNV-1a hash of the name.
    pub fn seed(&self) -> u64 {
        fnv(self.name.as_bytes())
    }

    /// How every game of this contest begins.
    pub fn setup(&self) -> Setup {
        Setup::new(RuleSet::Sprint, Size::default(), Level::default(), self.seed())
    }
}

/// The 64-bit FNV-1a hash.
pub fn fnv(bytes: &[u8]) -> u64 {
    let mix = |hash: u64, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    bytes.iter().fold(0xcbf2_9ce4_8422_2325, mix)
}

/// A phone's keyboard types `’` and `—` where a laptop's types `'` and `-`. A name that is typed goes
/// through this and Unicode's NFKC. One in a link does not, or an old link's tiles would change.
pub fn plain_punctuation(typed: &str) -> String {
    let plain = |character| match character {
        '‘' | '’' | 'ʼ' | '´' | '′' => '\'',
        '“' | '”' | '„' => '"',
        '‐'..='—' | '−' => '-',
        '。' => '.',
        other => other,
    };
    typed.chars().map(plain).collect()
}

impl fmt::Display for BadContestName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a contest's name has 1 to {MAX_LENGTH} characters, and no control character")
    }
}

impl Error for BadContestName {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_seed_is_the_fnv_1a_hash_of_the_tidied_name() {
        // Two of the published test vectors.
        assert_eq!(Contest::new("a").unwrap().seed(), 0xaf63_dc4c_8601_ec8c);
        assert_eq!(Contest::new(" FooBar\n").unwrap().seed(), 0x8594_4171_f739_67e8);
        assert_eq!(Contest::new("Class \t 3B É").unwrap().name(), "class 3b É");
    }

    #[test]
    fn a_name_has_one_to_forty_characters() {
        let fits = |length| Contest::new(&"班".repeat(length)).is_ok();
        assert_eq!([0, 1, 40, 41].map(fits), [false, true, true, false]);
    }
}
