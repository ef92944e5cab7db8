//! The five puzzles of each day. `daily.txt` has a line for each day, which never changes once
//! released. `examples/mine` of the coach wrote it.

use dial2048_core::date::Date;
use dial2048_core::ext::BoardExt;
use dial2048_core::puzzle::{Goal, Puzzle};
use dial2048_core::rules::{Band, Board, Level, Size, Tile};

/// The whole file.
pub const FILE: &str = include_str!("../daily.txt");
/// The date of its first line, 2026-12-31, in days since 1970.
const FIRST_DAY: i64 = 20_818;

/// The puzzle of a date and a band. After its last day the file repeats.
pub fn puzzle(date: Date, band: Band) -> Option<Puzzle> {
    let index = (date.days() - FIRST_DAY).checked_rem_euclid(FILE.lines().count() as i64)?;
    read(FILE.lines().nth(index as usize)?.split(' ').nth(band as usize)?)
}

/// A hexadecimal digit for each cell's rank, one for the rank to make or 0 to survive, and one for the moves.
pub fn write(puzzle: &Puzzle) -> String {
    let goal = if let Goal::Make(tile) = puzzle.goal { tile.rank() } else { 0 };
    puzzle.board.ranks().chain([goal, puzzle.moves]).map(|digit| format!("{digit:x}")).collect()
}

fn read(word: &str) -> Option<Puzzle> {
    let mut digits = word.chars().filter_map(|digit| Some(digit.to_digit(16)? as u8));
    let mut board = Board::empty(Size::default());
    for cell in 0..board.cells().len() {
        board.set(cell, Tile::from_rank(digits.next()?));
    }
    let goal = Tile::from_rank(digits.next()?).map_or(Goal::Survive, Goal::Make);
    Some(Puzzle { board, goal, moves: digits.next()?, level: Level::MIN })
}
