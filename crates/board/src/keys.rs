//! What each key means.

use dial2048_core::rules::Direction;
use web_sys::KeyboardEvent;

use crate::browser::has;

const DIAL_STEP: i8 = 5;

/// What the player means by a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// An arrow, or one of WASD, HJKL and the number pad.
    Move(Direction),
    /// U, or Ctrl+Z.
    Undo,
    /// Ctrl+Y, or Ctrl+Shift+Z.
    Redo,
    /// The question mark.
    Hint,
    /// Plus or minus: turn the dial by so many levels.
    TurnDial(i8),
    /// The Escape key.
    Escape,
}

/// The parts of a `KeyboardEvent` that matter.
#[derive(Clone, Debug, Default)]
pub struct KeyPress {
    /// What the key types.
    key: String,
    /// Where the key is.
    code: String,
    ctrl: bool,
    meta: bool,
    alt: bool,
    shift: bool,
}

impl KeyPress {
    /// `None` for the `keydown` events without a key, which autofill sends.
    pub fn of(event: &KeyboardEvent) -> Option<Self> {
        if !has(event, "key") && !has(event, "code") {
            return None;
        }
        Some(Self {
            key: event.key(),
            code: event.code(),
            ctrl: event.ctrl_key(),
            meta: event.meta_key(),
            alt: event.alt_key(),
            shift: event.shift_key(),
        })
    }

    /// What the key types, or its name, such as `Enter`.
    pub fn name(&self) -> &str {
        &self.key
    }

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
        match self.arrow() {
            Some(direction) => Some(Key::Move(direction)),
            None if shortcuts => self.shortcut(),
            None => None,
        }
    }

    /// The direction, if this is an arrow key.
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

#[cfg(test)]
mod tests {
    use super::*;

    fn press(key: &str, code: &str) -> KeyPress {
        KeyPress { key: key.into(), code: code.into(), ..KeyPress::default() }
    }

    #[test]
    fn wasd_goes_by_position_and_letters_by_what_they_type() {
        assert_eq!(press("z", "KeyW").meaning(true), Some(Key::Move(Direction::Up)));
        assert_eq!(press("u", "KeyF").meaning(true), Some(Key::Undo));
        assert_eq!(press("г", "KeyU").meaning(true), Some(Key::Undo));
    }

    #[test]
    fn without_shortcuts_only_keys_that_type_nothing_have_a_meaning() {
        assert_eq!(press("w", "KeyW").meaning(false), None);
        assert_eq!(press("ArrowUp", "ArrowUp").meaning(false), Some(Key::Move(Direction::Up)));
        assert_eq!(KeyPress { ctrl: true, ..press("z", "KeyZ") }.meaning(false), Some(Key::Undo));
    }
}
