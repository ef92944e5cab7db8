//! The mistakes that a player tried in the lessons of release 3, as the text of a note: `12345=1 678=0`.

use dial2048_core::code::checksum;
use dial2048_core::ext::BoardExt;
use dial2048_core::rules::Board;

/// Whether the first try was good, at the mistake made on `board` after so many `moves` on the tiles of `seed`.
pub fn first_try(tries: &str, seed: u64, moves: usize, board: &Board) -> Option<bool> {
    let mut bytes = format!("{seed} {moves} ").into_bytes();
    bytes.extend(board.ranks());
    let id = format!("{}=", checksum(&bytes));
    tries.split(' ').find_map(|word| word.strip_prefix(&id)).map(|found| found == "1")
}
