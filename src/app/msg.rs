//! What goes into the app, and what comes out.

use super::scene::Scene;
use crate::coach::protocol::{Advice, Question};
use crate::rules::{Direction, Level, RuleSet, Size, Tile};
use crate::store::{BackupError, Language, Speed, Theme};

/// Something that the player meant, or that happened. A `usize` is a row of the list on show,
/// except in `Seek`, where it is a number of moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Msg {
    Move(Direction),
    Undo,
    Redo,
    SetLevel(Level),
    TurnDial(i8),
    KeepGoing,
    EndGame,
    NewGame,
    SetRules(RuleSet),
    SetSize(Size),
    /// The fragment of the page's address.
    OpenLink(String),

    BringBack,
    Resume(usize),
    Watch(usize),
    Delete(usize),
    Undelete,
    Rename(String),
    Export,
    Import(Result<Vec<u8>, BackupError>),
    /// The page may be killed without further warning.
    Hidden,
    /// Another tab wrote something.
    StorageChanged,

    Share,
    LinkCopied,
    Seek(usize),
    TakeOver,
    Challenge,
    CloseReplay,

    /// The Hint button, which also stops autoplay, and plays or pauses a replay.
    Hint,
    ToggleAutoplay,
    Review,
    OpenMistake(usize),
    Advice(u32, Advice),
    CoachFailed,

    SetTheme(Theme),
    SetLanguage(Option<Language>),
    SetSpeed(Speed),
    SetSound(bool),
    SetVibration(bool),
    SetShortcuts(bool),
    Show(Option<Sheet>),
    DismissNotice,
    Tick(Timer),
}

/// Something for the browser to do once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    Draw(Scene),
    /// The highest tile that a move merged, if any.
    Tone(Option<Tile>),
    Vibrate,
    Focus(&'static str),
    Share(String),
    Download(String),
    Ask(u32, Question),
    /// Ends the worker, so that the next question starts a fresh one.
    DropCoach,
}

/// A page of the one dialog.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sheet {
    Menu,
    Games,
    Settings,
    Help,
    Review,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timer {
    Save,
    Speech,
    Autoplay,
    Replay,
    CoachSilent,
}

impl Timer {
    pub const ALL: [Self; 5] =
        [Self::Save, Self::Speech, Self::Autoplay, Self::Replay, Self::CoachSilent];
}
