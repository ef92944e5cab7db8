//! The parts of the app, one for each feature.
//!
//! A part has its own messages, and perhaps its own state. It may read the player's game, but it
//! changes neither that nor the screens: it returns requests, which `apply` carries out in order.

pub mod backups;
pub mod calendar;
pub mod coach_game;
pub mod coaching;
pub mod contests;
pub mod editor;
pub(crate) mod fair_play;
pub mod lesson;
pub mod library;
pub(crate) mod links;
pub(crate) mod moments;
pub mod naming;
pub(crate) mod new_game;
pub mod players;
pub mod posting;
pub mod preferences;
pub mod replay;
pub mod report;
pub(crate) mod reviews;
pub(crate) mod rivalry;
pub mod sharing;
pub mod standings;
pub(crate) mod study;
pub(crate) mod tips;
pub(crate) mod warning;

use dial2048_core::contest::Contest;
use dial2048_store::{BackupError, GameId, Owner, PlayerId, Record, Rival, SavedGame, Sight};

use crate::change::Change;
use crate::ids::Id;
use crate::page::Page;
use crate::recording::{Recording, Source};
use crate::session::Action;

/// What a part wants done to the player's game or to the screens.
pub(crate) enum Request {
    // The player's game
    Play(Action),
    /// The player is about to see a hint, or a move of autoplay.
    AcceptHelp,
    /// Gives the game a rival.
    Race(Rival),
    /// The player is about to see something of this seed's tiles.
    See(u64, Sight),
    /// Gives a game, which may be the player's own, another name or another player.
    Sign(GameId, Owner),
    /// Names a record whose game is gone.
    RenameRecord(Record),
    /// The host has removed this attempt, and the player takes another.
    NewAttempt,
    /// Sends its result to the standings server.
    Post,
    /// The coach cannot load. A result goes without its score, and an unfinished review closes.
    DoWithoutCoach,

    // Another game
    Start(Box<SavedGame>),
    Resume(GameId),
    /// Adds a player of this name, and opens the contest for them.
    AddGuest(Contest, String),
    /// Turns to the game of another player.
    SwitchPlayer(PlayerId),
    /// Shows the player's game as it is, in the place of anything that is over it.
    ShowOwnGame,
    /// Resumes the attempt or shows its result, or else begins one.
    EnterContest {
        contest: Contest,
        player: PlayerId,
    },
    /// As `Start`, but what is on the board stays as the way back.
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
    Watch {
        recording: Box<Recording>,
        source: Source,
    },
    Review(Box<report::Report>),
    Teach(Box<lesson::Lesson>),
    Study(Box<study::Study>),
    /// The replay, lesson or study on the board has moved.
    Present(Change),
    /// Closes whatever is on top.
    Back,

    // The dialog
    Show(Page),
    Warn(warning::Warning),
    PreviousPage,
    CloseDialog,
    Share(sharing::Offer),

    // These overrule what the requests before them have said or focused.
    Say(String),
    Focus(Id),
}

impl fair_play::Permission {
    /// What is to happen in the place of the wish, unless it is granted.
    pub(crate) fn instead(self) -> Option<Vec<Request>> {
        match self {
            Self::Granted => None,
            Self::Refused => Some(Vec::new()),
            Self::After(warning) => Some(vec![Request::Warn(warning)]),
        }
    }
}
