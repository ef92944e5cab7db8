//! All wording. Each language is a file in `words/` at the top of the repository, and the page
//! fetches only the one that it shows.

mod coach;
mod describe;
mod phrase;
pub(crate) mod spoken;

use std::ops::Deref;

use dial2048_core::words::Catalogue;

pub(crate) use describe::{isolated, level_range};
pub use dial2048_core::words::{grouped, size_name};
pub use phrase::Phrase;

/// The words of the language on show: a [`Catalogue`], and the sentences that the app makes of it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Words(Catalogue);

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
