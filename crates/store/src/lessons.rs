//! Which mistakes a player has tried in lessons, as the text of a note: `12345=1 678=0`.

use dial2048_core::code::checksum;
use dial2048_core::ext::BoardExt;
use dial2048_core::rules::Board;

/// So many of a player's mistakes are remembered.
const KEPT: usize = 300;

/// Names a mistake by its position, so a game and a copy of it share what is done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MistakeId(u32);

impl MistakeId {
    /// The mistake made on `board`, after so many `moves` on the tiles of `seed`.
    pub fn new(seed: u64, moves: usize, board: &Board) -> Self {
        let mut bytes = format!("{seed} {moves} ").into_bytes();
        bytes.extend(board.ranks());
        Self(checksum(&bytes))
    }
}

/// A mistake, and whether the player found a good move at the first try.
pub type FirstTry = (MistakeId, bool);

pub fn parse(text: &str) -> Vec<FirstTry> {
    let first_try = |word: &str| {
        let (id, found) = word.split_once('=')?;
        Some((MistakeId(id.parse().ok()?), found == "1"))
    };
    text.split(' ').filter_map(first_try).collect()
}

/// A later try at the same mistake changes nothing, as the answer is then known.
pub fn text_with(known: &[FirstTry], tries: &[FirstTry]) -> String {
    let new = tries.iter().filter(|(id, _)| known.iter().all(|(old, _)| old != id));
    let word = |(id, found): &FirstTry| format!("{}={}", id.0, u8::from(*found));
    let words = Vec::from_iter(known.iter().chain(new).map(word));
    words[words.len().saturating_sub(KEPT)..].join(" ")
}
