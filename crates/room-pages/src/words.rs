//! The texts that change while a page runs. The server writes them into `#words`, as `key = text`.

use std::sync::LazyLock;

use dial2048_core::name;
use dial2048_core::words::Catalogue;
use dial2048_kit::browser::{by_id, root};
use dial2048_room::refused::Refused;

/// A test sees to it that `words/rooms/` has exactly the keys that are named in the source.
pub static WORDS: LazyLock<Catalogue> = LazyLock::new(|| {
    let language = root().get_attribute("lang").unwrap_or_default();
    Catalogue::from_lines(&language, &by_id("words").text_content().unwrap_or_default())
});

/// Why the server said no.
pub fn why(refused: Refused) -> String {
    WORDS.count(format!("why.{}", refused.as_ref()), name::MAX_LENGTH as u64)
}
