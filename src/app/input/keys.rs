//! What each key means.

use crate::rules::Direction;

const DIAL_STEP: i8 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Move(Direction),
    Undo,
    Redo,
    Hint,
    TurnDial(i8),
    Escape,
}

/// The parts of a `KeyboardEvent` that matter.
#[derive(Clone, Copy, Debug, Default)]
pub struct KeyPress<'a> {
    /// What the key types.
    pub key: &'a str,
    /// Where the key is.
    pub code: &'a str,
    pub ctrl: bool,
    pub meta: bool,
    pub alt: bool,
    pub shift: bool,
}

impl KeyPress<'_> {
    /// `None` leaves the key to the browser. `shortcuts` turns on the keys that type a character.
    pub fn meaning(&self, shortcuts: bool) -> Option<Key> {
        if self.alt {
            return None;
        }
        if self.ctrl || self.meta {
            return match self.character()? {
                b'z' if self.shift => Some(Key::Redo),
                b'z' => Some(Key::Undo),
                b'y' if !self.meta && !self.shift => Some(Key::Redo),
                _ => None,
            };
        }
        if self.key == "Escape" {
            return Some(Key::Escape);
        }
        self.arrow().map(Key::Move).or_else(|| self.shortcut().filter(|_| shortcuts))
    }

    pub fn arrow(&self) -> Option<Direction> {
        let arrows = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"];
        arrows
            .iter()
            .position(|&arrow| arrow == self.key || arrow == self.code)
            .map(|index| Direction::ALL[index])
    }

    fn shortcut(&self) -> Option<Key> {
        // By position, so that the cluster is the same on AZERTY and under an input method.
        let clusters = ["KeyW", "KeyD", "KeyS", "KeyA", "Numpad8", "Numpad6", "Numpad2", "Numpad4"];
        if let Some(index) = clusters.iter().position(|&code| code == self.code) {
            return Some(Key::Move(Direction::ALL[index % 4]));
        }
        match self.character()? {
            b'k' => Some(Key::Move(Direction::Up)),
            b'l' => Some(Key::Move(Direction::Right)),
            b'j' => Some(Key::Move(Direction::Down)),
            b'h' => Some(Key::Move(Direction::Left)),
            b'u' => Some(Key::Undo),
            b'?' => Some(Key::Hint),
            b'-' => Some(Key::TurnDial(-DIAL_STEP)),
            b'+' | b'=' => Some(Key::TurnDial(DIAL_STEP)),
            _ => None,
        }
    }

    /// The character typed or, under an input method or a non-Latin layout, the one on a US keyboard.
    fn character(&self) -> Option<u8> {
        match (self.key.as_bytes(), self.code.as_bytes()) {
            (&[character], _) | (_, &[b'K', b'e', b'y', character]) => {
                Some(character.to_ascii_lowercase())
            }
            (_, b"Minus") => Some(b'-'),
            (_, b"Equal") => Some(b'='),
            (_, b"Slash") if self.shift => Some(b'?'),
            _ => None,
        }
    }
}
