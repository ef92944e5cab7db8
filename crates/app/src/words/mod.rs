//! All wording. Each language is a file in `words/` at the top of the repository, and the page
//! fetches only the one that it shows.

mod catalogue;
mod coach;
mod describe;
mod phrase;
pub(crate) mod spoken;

pub use catalogue::Words;
pub(crate) use describe::{isolated, level_range};
pub use dial2048_core::words::{grouped, percent};
pub use phrase::Phrase;
