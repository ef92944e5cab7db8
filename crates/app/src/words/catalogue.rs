//! The words of one language.

use std::ops::Deref;

use dial2048_core::words::Catalogue;

/// The words of the language on show: a [`Catalogue`], and the sentences that the app makes of it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Words(pub(super) Catalogue);

impl Words {
    /// Reads the file of `language` in `words/`.
    pub fn parse(language: &str, file: &str) -> Self {
        Self(Catalogue::parse(language, file))
    }
}

impl Deref for Words {
    type Target = Catalogue;

    fn deref(&self) -> &Catalogue {
        &self.0
    }
}
