//! The parts of the app, one for each feature.
//!
//! A part has its own messages, and perhaps its own state. It may read the player's game, but it
//! changes neither that nor the screens: it returns requests, which `apply` carries out in order.

pub mod backups;
pub mod calendar;
pub mod coaching;
pub mod contests;
pub(crate) mod lesson;
pub mod library;
pub(crate) mod links;
pub(crate) mod new_game;
pub mod posting;
pub mod preferences;
pub mod replay;
pub(crate) mod review;
pub mod sharing;

use dial2048_core::contest::Contest;
use dial2048_store::{BackupError, GameId, Rival, SavedGame};

use crate::change::Change;
use crate::ids::Id;
use crate::page::Page;
use crate::recording::Recording;
use crate::session::Action;

/// What a part wants done to the player's game or to the screens.
pub(crate) enum Request {
    // The player's game
    Play(Action),
    /// The player is about to see a hint, or a move of autoplay.
    AcceptHelp,
    /// Gives the game a rival.
    Race(Rival),
    /// Gives the game the name that its record has been given.
    Relabel(Option<String>),
    /// Sends its result to the standings server.
    Post,

    // Another game
    Start(Box<SavedGame>),
    Resume(GameId),
    /// Shows the player's game as it is, in the place of any replay or lesson.
    ShowOwnGame,
    /// Resumes the first attempt or shows its result, or else begins one.
    EnterContest {
        contest: Contest,
        guest: Option<String>,
    },
    /// As `Start`, but the replay or lesson on the board stays as the way back.
    TakeOver(Box<SavedGame>),
    BringBack,
    Delete(GameId),

    // Storage
    Save,
    SaveWithRecord,
    /// Takes in what other tabs have written.
    CatchUp,
    /// Saves, and reads the open lists again.
    RefreshLists,
    Import(Result<String, BackupError>),

    // Over the game
    /// `link` is the fragment that it came in, if it is no stored game.
    Watch {
        recording: Box<Recording>,
        link: Option<String>,
    },
    Study(Box<lesson::Lesson>),
    /// The replay or lesson on the board has moved.
    Present(Change),
    /// Closes whatever is on top.
    Back,

    // The dialog
    Show(Page),
    PreviousPage,
    CloseDialog,
    Share(sharing::Offer),

    // These overrule what the requests before them have said or focused.
    Say(String),
    Focus(Id),
}
