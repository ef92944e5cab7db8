//! What each key means.

use super::Msg;
use crate::rules::Direction;

const DIAL_STEP: i8 = 5;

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
    pub fn meaning(&self, shortcuts: bool) -> Option<Msg> {
        if self.alt {
            return None;
        }
        if self.ctrl || self.meta {
            return match self.character()? {
                b'z' if self.shift => Some(Msg::Redo),
                b'z' => Some(Msg::Undo),
                b'y' if !self.meta && !self.shift => Some(Msg::Redo),
                _ => None,
            };
        }
        self.arrow().map(Msg::Move).or_else(|| self.shortcut().filter(|_| shortcuts))
    }

    pub fn arrow(&self) -> Option<Direction> {
        let arrows = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"];
        arrows
            .iter()
            .position(|&arrow| arrow == self.key || arrow == self.code)
            .map(|index| Direction::ALL[index])
    }

    fn shortcut(&self) -> Option<Msg> {
        // By position, so that the cluster is the same on AZERTY and under an input method.
        if let Some(index) =
            ["KeyW", "KeyD", "KeyS", "KeyA"].iter().position(|&code| code == self.code)
        {
            return Some(Msg::Move(Direction::ALL[index]));
        }
        match self.character()? {
            b'u' => Some(Msg::Undo),
            b'?' => Some(Msg::Hint),
            b'-' => Some(Msg::TurnDial(-DIAL_STEP)),
            b'+' | b'=' => Some(Msg::TurnDial(DIAL_STEP)),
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
