//! The words of one language, and numbers as every language here writes them.

use std::collections::BTreeMap;

use super::phrase::Phrase;
use crate::rules::Odds;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Words {
    /// The name of the file, such as `zh`.
    pub language: String,
    texts: BTreeMap<String, String>,
}

impl Words {
    /// Reads lines of `key = text`, and skips all others.
    pub fn parse(language: &str, file: &str) -> Self {
        let mut texts = BTreeMap::new();
        for (key, text) in file.lines().filter_map(|line| line.split_once(" = ")) {
            // Quotation marks keep the spaces at a text's ends.
            texts.insert(key.to_owned(), text.trim_matches('"').to_owned());
        }
        Self { language: language.to_owned(), texts }
    }

    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.texts.keys().map(String::as_str)
    }

    /// For the keys that index.html names in `data-text` and `data-label`.
    pub fn lookup(&self, key: &str) -> Option<&str> {
        self.texts.get(key).map(String::as_str)
    }

    pub fn get(&self, phrase: Phrase) -> &str {
        self.lookup(phrase.into()).unwrap_or_default()
    }

    /// The word for one of a family of things that have names, such as `band.easy`.
    pub fn named(&self, family: &str, name: &str) -> &str {
        self.lookup(&format!("{family}.{name}")).unwrap_or_default()
    }

    /// The phrase with each `{name}` filled in. What is filled in is never searched for blanks, so a
    /// player's name stays as it is.
    pub fn fill(&self, phrase: Phrase, blanks: &[(&str, &str)]) -> String {
        let (mut filled, mut rest) = (String::new(), self.get(phrase));
        while let Some((before, blank)) = rest.split_once('{')
            && let Some((name, after)) = blank.split_once('}')
        {
            filled += before;
            filled += blanks.iter().find(|blank| blank.0 == name).map_or("", |blank| blank.1);
            rest = after;
        }
        filled + rest
    }

    /// For a phrase whose one blank is `{n}`.
    pub fn count(&self, phrase: Phrase, number: u64) -> String {
        self.fill(phrase, &[("n", &grouped(number))])
    }
}

/// 1234567 as "1,234,567".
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

/// A weight out of [`Odds::TOTAL`], exactly: 166 is "41.5%". Formatting a float would add 8 KB.
pub fn percent(weight: u16) -> String {
    const _: () = assert!(Odds::TOTAL == 400);
    format!("{}{}%", weight / 4, ["", ".25", ".5", ".75"][usize::from(weight % 4)])
}
