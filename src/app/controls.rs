//! What each control in index.html means. A control is known by its `name`, or else by its `id`.

use super::{Msg, Sheet, text::number};
use crate::rules::{Level, RuleSet, Size};
use crate::store::{Language, Speed, Theme};

impl Msg {
    /// A button was pressed. `row` counts only for buttons in a list.
    pub fn from_button(name: &str, row: usize) -> Option<Self> {
        Some(match name {
            "undo" => Self::Undo,
            "redo" => Self::Redo,
            "hint" => Self::Hint,
            "new-game" => Self::NewGame,
            "bring-back" => Self::BringBack,
            "keep-going" => Self::KeepGoing,
            "end-game" => Self::EndGame,
            "share" => Self::Share,
            "autoplay" => Self::ToggleAutoplay,
            "review" => Self::Review,
            "mistake" => Self::OpenMistake(row),
            "take-over" => Self::TakeOver,
            "challenge" => Self::Challenge,
            "close-replay" => Self::CloseReplay,
            "resume" => Self::Resume(row),
            "watch" => Self::Watch(row),
            "delete" => Self::Delete(row),
            "undelete" => Self::Undelete,
            "export" => Self::Export,
            "dismiss" => Self::DismissNotice,
            "menu" => Self::Show(Some(Sheet::Menu)),
            "games" => Self::Show(Some(Sheet::Games)),
            "settings" => Self::Show(Some(Sheet::Settings)),
            "help" => Self::Show(Some(Sheet::Help)),
            "close" => Self::Show(None),
            _ => return None,
        })
    }

    /// A field has a new value.
    pub fn from_field(name: &str, value: &str, checked: bool) -> Option<Self> {
        Some(match name {
            "difficulty" => Self::SetLevel(Level::new(number(value)?)?),
            "scrub" => Self::Seek(number(value)?),
            "rules" => Self::SetRules(RuleSet::from_name(value)?),
            "size" => Self::SetSize(Size::new(number(value)?)?),
            "player" => Self::Rename(value.to_owned()),
            "autoplay-speed" => Self::SetSpeed(Speed::from_name(value)?),
            "theme" => Self::SetTheme(Theme::from_name(value)?),
            "language" => Self::SetLanguage(Language::from_name(value)),
            "sound" => Self::SetSound(checked),
            "vibration" => Self::SetVibration(checked),
            "shortcuts" => Self::SetShortcuts(checked),
            _ => return None,
        })
    }
}
