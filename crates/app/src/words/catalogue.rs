//! The words of one language, by [`Phrase`].

use dial2048_core::words::{Catalogue, grouped};

use super::phrase::Phrase;

/// The words of the language on show.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Words(pub(super) Catalogue);

impl Words {
    /// Reads the file of `language` in `words/`.
    pub fn parse(language: &str, file: &str) -> Self {
        Self(Catalogue::parse(language, file))
    }

    /// The name of the file, such as `zh`.
    pub fn language(&self) -> &str {
        self.0.language()
    }

    /// For the keys that index.html names in `data-text` and `data-label`.
    pub fn lookup(&self, key: &str) -> Option<&str> {
        self.0.lookup(key)
    }

    pub(crate) fn get(&self, phrase: Phrase) -> &str {
        self.0.get(phrase.into())
    }

    /// The word for one of a family of things that have names, such as `daily.begun`.
    pub(crate) fn named(&self, family: &str, name: &str) -> &str {
        self.0.named(family, name)
    }

    pub(crate) fn fill(&self, phrase: Phrase, blanks: &[(&str, &str)]) -> String {
        self.0.fill(phrase.into(), blanks)
    }

    /// For a phrase whose one blank is `{n}`.
    pub(crate) fn count(&self, phrase: Phrase, number: u64) -> String {
        self.fill(phrase, &[("n", &grouped(number))])
    }
}
