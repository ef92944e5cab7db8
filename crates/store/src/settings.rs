//! The player's choices, and their names and values as text.

use strum::{Display, EnumString, IntoStaticStr, VariantArray};

/// Each setting's name is also the id of its control in app.html.
macro_rules! settings {
    ($($(#[$comment:meta])* $field:ident $name:literal: $type:ty = $default:expr,)+) => {
        /// The player's choices.
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub struct Settings { $($(#[$comment])* pub $field: $type),+ }

        impl Default for Settings {
            fn default() -> Self {
                Self { $($field: $default),+ }
            }
        }

        impl Settings {
            /// Each setting's name, and its value as text.
            pub fn texts(&self) -> Vec<(&'static str, String)> {
                vec![$(($name, self.$field.to_string())),+]
            }

            /// Returns false, and changes nothing, unless `text` is a value of a setting of this name.
            pub fn set(&mut self, name: &str, text: &str) -> bool {
                match name {
                    $($name => text.parse().map(|value| self.$field = value).is_ok(),)+
                    _ => false,
                }
            }
        }
    };
}

settings! {
    /// The colours.
    theme "theme": Theme = Theme::System,
    /// The name of a file in `words/`. Any other follows the browser.
    language "language": String = "system".to_owned(),
    /// How fast autoplay and replays move.
    speed "autoplay-speed": Speed = Speed::Normal,
    /// Whether autoplay also turns the dial in a Sprint.
    autoplay_turns_dial "autoplay-dial": bool = false,
    /// Whether moves make a tone.
    sound "sound": bool = false,
    /// Whether a merge makes a phone vibrate.
    vibration "vibration": bool = false,
    /// Whether keys that type a character, such as W and U, act on the game.
    shortcuts "shortcuts": bool = true,
    /// Whether four buttons offer the moves.
    direction_buttons "direction-buttons": bool = false,
}

/// A set of colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Theme {
    /// Light or dark, as the device is.
    System,
    /// Dark on light.
    Light,
    /// Light on dark.
    Dark,
    /// The tiles of the original 2048.
    Traditional,
}

/// The pace of automatic moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Speed {
    /// Slow enough to think along.
    Slow,
    /// The default.
    Normal,
    /// Each move can just be seen.
    Fast,
    /// No pause, and no animation.
    Max,
}
