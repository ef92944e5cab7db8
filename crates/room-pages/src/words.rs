//! The texts that change while a page runs. The server writes them into `#words`, as `key = text`.

use dial2048_board::browser::by_id;
use dial2048_core::name;
use dial2048_core::words::{filled, grouped};
use dial2048_room::refused::Refused;

thread_local! {
    static LINES: String = by_id("words").text_content().unwrap_or_default();
}

/// The text with this key. A test sees to it that each key in use has one.
pub fn get(key: &str) -> String {
    fill(key, &[])
}

/// The text with this key, and its blanks filled in.
pub fn fill(key: &str, blanks: &[(&str, &str)]) -> String {
    LINES.with(|lines| {
        let text = lines.split('\n').find_map(|line| line.strip_prefix(key)?.strip_prefix(" = "));
        filled(text.unwrap_or_default(), blanks)
    })
}

/// The text with this key, and `number` in its blank `{n}`.
pub fn count(key: &str, number: u64) -> String {
    fill(key, &[("n", &grouped(number))])
}

/// The word for one of a family of things that have names, such as `band.easy`.
pub fn named(family: &str, name: &str) -> String {
    get(&format!("{family}.{name}"))
}

/// Why the server said no.
pub fn why(refused: Refused) -> String {
    count(&format!("why.{}", refused.word()), name::MAX_LENGTH as u64)
}
