//! Moves as text: a letter for each, with the dial's level before the first and at each change.
//!
//! ```
//! use dial2048_room::turns;
//!
//! // Left and down at level 20, then right at level 85.
//! let moves = turns::read("20ld85r").unwrap();
//! assert_eq!(moves[2].level.get(), 85);
//! assert_eq!(turns::write(&moves), "20ld85r");
//! ```

use dial2048_core::rules::{Direction, Level, Turn};

/// In the order of [`Direction::ALL`].
const LETTERS: [u8; 4] = *b"urdl";

/// No moves are the empty text.
pub fn write(turns: &[Turn]) -> String {
    let mut text = String::new();
    let mut level = None;
    for turn in turns {
        if level != Some(turn.level) {
            text += &turn.level.get().to_string();
            level = Some(turn.level);
        }
        text.push(LETTERS[turn.direction as usize].into());
    }
    text
}

/// `None` if the text is not in this form.
pub fn read(text: &str) -> Option<Vec<Turn>> {
    let mut turns = Vec::new();
    let mut level = None;
    let mut digits: Option<u8> = None;
    for byte in text.bytes() {
        if byte.is_ascii_digit() {
            digits = Some(digits.unwrap_or(0).checked_mul(10)?.checked_add(byte - b'0')?);
            continue;
        }
        if let Some(number) = digits.take() {
            level = Level::new(number);
        }
        let direction = Direction::ALL[LETTERS.iter().position(|&letter| letter == byte)?];
        turns.push(Turn::new(direction, level?));
    }
    if digits.is_none() { Some(turns) } else { None }
}
