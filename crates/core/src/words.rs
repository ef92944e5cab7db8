//! The words of one language, from its file in `words/`. The page and the server read the same files.

use litemap::LiteMap;

use crate::game::Mode;
use crate::puzzle::Puzzle;
use crate::rules::{Band, Board, Level, Odds, RuleSet, Size};

/// The texts of one language, by key. A page names its keys in an enum, with strum's `AsRefStr`.
///
/// ```
/// use dial2048_core::words::Catalogue;
///
/// let english = Catalogue::parse("en", "invite = {name}, you have {sprint-moves} moves.");
/// assert_eq!(english.fill("invite", &[("name", "Ada")]), "Ada, you have 500 moves.");
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Catalogue {
    language: String,
    texts: LiteMap<String, String>,
}

/// Blanks that any text may have. They are filled as the file is read, so no text repeats a limit.
fn limits() -> [(&'static str, u64); 7] {
    let [smallest, .., largest] = Size::ALL;
    [
        ("{sprint-moves}", RuleSet::Sprint.move_limit().unwrap_or(0) as u64),
        ("{min-size}", smallest.side() as u64),
        ("{max-size}", largest.side() as u64),
        ("{max-level}", Level::MAX.get().into()),
        ("{max-seed}", u64::MAX),
        ("{max-moves}", Puzzle::MAX_MOVES.into()),
        ("{max-tile}", Board::MAX_SETUP_VALUE),
    ]
}

impl Catalogue {
    /// Reads a file of `words/`, and fills in the limits that its texts name.
    pub fn parse(language: &str, file: &str) -> Self {
        let mut file = file.to_owned();
        for (blank, limit) in limits() {
            file = file.replace(blank, &limit.to_string());
        }
        Self::from_lines(language, &file)
    }

    /// Reads lines of `key = text`, and skips all others.
    pub fn from_lines(language: &str, lines: &str) -> Self {
        let mut texts = LiteMap::new();
        for (key, rest) in lines.lines().filter_map(|line| line.split_once(' ')) {
            let Some(text) = rest.strip_prefix("= ") else { continue };
            // Quotation marks keep the spaces at a text's ends.
            texts.insert(key.to_owned(), text.trim_matches('"').to_owned());
        }
        Self { language: language.to_owned(), texts }
    }

    /// The name of the file, such as `zh`.
    pub fn language(&self) -> &str {
        &self.language
    }

    /// Every key, in alphabetical order.
    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.texts.keys().map(String::as_str)
    }

    /// The text with this key, if there is one.
    pub fn lookup(&self, key: &str) -> Option<&str> {
        self.texts.get(key).map(String::as_str)
    }

    /// The text with this key. Tests see to it that every language has each key that is used.
    pub fn get(&self, key: impl AsRef<str>) -> &str {
        self.lookup(key.as_ref()).unwrap_or_default()
    }

    /// The word for one of a family of things that have names, such as `direction.up`.
    pub fn named(&self, family: &str, name: &str) -> &str {
        self.get(format!("{family}.{name}"))
    }

    /// A rule set's name.
    pub fn rules(&self, rules: RuleSet) -> &str {
        self.named("rules", rules.name())
    }

    /// Such as "Variable 4×4".
    pub fn mode(&self, Mode { rules, size }: Mode) -> String {
        format!("{} {}", self.rules(rules), size_name(size))
    }

    /// A band's name.
    pub fn band(&self, band: Band) -> &str {
        self.named("band", band.name())
    }

    /// The text with this key, [filled] in.
    pub fn fill(&self, key: impl AsRef<str>, blanks: &[(&str, &str)]) -> String {
        filled(self.get(key), blanks)
    }

    /// For a text whose one blank is `{n}`.
    pub fn count(&self, key: impl AsRef<str>, number: u64) -> String {
        self.fill(key, &[("n", &grouped(number))])
    }
}

/// The text with each `{blank}` filled in. What is filled in is never searched for blanks, so a
/// player's name stays as it is.
pub fn filled(text: &str, blanks: &[(&str, &str)]) -> String {
    let mut filled = String::new();
    let mut rest = text;
    while let Some((before, blank)) = rest.split_once('{')
        && let Some((name, after)) = blank.split_once('}')
    {
        filled += before;
        if let Some((_, value)) = blanks.iter().find(|blank| blank.0 == name) {
            filled += value;
        }
        rest = after;
    }
    filled + rest
}

/// A weight out of [`Odds::TOTAL`], exactly: 166 is "41.5%". Formatting a float would add 8 KB.
pub fn percent(weight: u16) -> String {
    const _: () = assert!(Odds::TOTAL == 400);
    format!("{}{}%", weight / 4, ["", ".25", ".5", ".75"][usize::from(weight % 4)])
}

/// Such as "4×4".
pub fn size_name(size: Size) -> String {
    format!("{0}×{0}", size.side())
}

/// 1234567 as "1,234,567", which is how every language here writes it.
pub fn grouped(number: u64) -> String {
    let digits = number.to_string();
    let mut grouped = String::new();
    for (index, digit) in digits.bytes().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            grouped.push(',');
        }
        grouped.push(digit.into());
    }
    grouped
}
