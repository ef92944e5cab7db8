//! What a part wants done. It is plain data: only `apply` carries it out.

use std::rc::Rc;

use dial2048_core::contest::Contest;
use dial2048_core::date::Date;
use dial2048_core::game::Game;
use dial2048_core::history::{Answer, Wish};
use dial2048_core::puzzle::Exercise;
use dial2048_core::rules::{Band, Level};
use dial2048_store::{
    BackupError, GameId, GameResult, GameReview, Log, Player, PlayerId, Post, Rival, SavedGame,
};

use crate::change::Change;
use crate::context::Notice;
use crate::ids::Id;
use crate::offer::Offer;
use crate::page::Page;
use crate::parts::puzzles::Set;
use crate::parts::reviews::Reviewed;
use crate::recording::{Recording, Source};
use crate::session::Action;
use crate::words::Phrase;

pub enum Request {
    // The player's game
    Play(Action),
    Help(Help),
    /// The player is about to see a hint, or a move of autoplay.
    MarkAssisted,
    /// Gives the game a rival.
    Race(Rival),
    /// Sends its result to the standings server.
    Post,
    /// The host has removed this attempt, and the player takes another.
    NewAttempt,

    // Another game
    Start(Box<SavedGame>),
    Resume(GameId),
    /// Resumes the player's game in a contest or shows its result, or else begins one.
    EnterContest {
        contest: Contest,
        is_open: bool,
    },
    /// Shows the player's game as it is, in the place of anything that is over it.
    ShowOwnGame,
    /// As `Start`, but what is on the board stays as the way back.
    TakeOver(Box<SavedGame>),
    BringBack,

    // Players
    SwitchPlayer(Player),
    Rename(PlayerId, Option<String>),
    /// Gives the player's game to another.
    HandOver(Player),

    // Storage
    Save,
    /// Takes in what another tab has written at this key, or anywhere.
    CatchUp(Option<String>),
    Write(Write),
    /// Sends any post that is waiting.
    SendPosts,
    Export,
    CopyBackup,
    Import(Result<String, BackupError>),

    // The server's copy
    /// With the wish's detail.
    AskServer(Wish, String),
    TakeFromServer(Box<Answer>),
    TurnCopyOff,

    // Over the game
    Watch(Box<Recording>, Source),
    /// Shows the moves of the replay on the board.
    Unveil(Contest),
    /// Reviews the finished game or the replay on the board, if that may have help.
    Review,
    /// Studies the position after so many moves.
    Explore(Rc<Reviewed>, usize),
    StudyPosition(Box<Game>, Level),
    Puzzles(Set),
    /// Closes the puzzles, and says why.
    RefusePuzzles(Phrase),
    HowToPlay,
    /// What is on the board in the place of the game has moved.
    Present(Change),
    /// The coach cannot load. A result goes without its score, and an unfinished review closes.
    DoWithoutCoach,
    /// Closes what is on the board in the place of the game.
    CloseBoard,
    /// Closes whatever is on top.
    Back,

    // The dialog
    Show(Page),
    Confirm(Box<Confirmation>),
    PreviousPage,
    CloseDialog,
    Share(Offer),

    // These overrule what the requests before them have said or focused.
    Say(String),
    Focus(Id),
}

/// A change to storage that leaves the player's game alone.
pub enum Write {
    Setting(String, String),
    Player(Player),
    Post(Post),
    DeletePost(Post),
    Milestone(String, PlayerId),
    Review(GameReview),
    /// A try at one of a day's five, and whether it was right.
    Puzzle(Date, Band, bool),
    /// The same at a moment of a game.
    Moment(Exercise, bool),
    /// So many puzzles have been solved in a run.
    Run(u64),
    /// Takes a result out of the top ten, or with its moves puts it back.
    Record(Box<GameResult>, Option<Log>),
    DeleteGame(GameId),
    RestoreGame(Box<SavedGame>),
}

/// What makes a game assisted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Help {
    Undo,
    Hint,
    Autoplay,
}

/// A question before a step that cannot be taken back. One page of the dialog asks them all.
pub struct Confirmation {
    pub question: Notice,
    /// The words on the button that goes ahead.
    pub yes: Phrase,
    pub then: Request,
}

impl Request {
    /// Sends what has changed here, and fetches what has changed elsewhere.
    pub const EXCHANGE: Self = Self::AskServer(Wish::Exchange, String::new());

    /// Whether an exchange with the server's copy should follow at once. Moves wait until the game is finished or hidden.
    pub const fn calls_for_exchange(&self) -> bool {
        use Request::*;
        matches!(
            self,
            Post | Start(_)
                | Resume(_)
                | SwitchPlayer(_)
                | Rename(..)
                | HandOver(_)
                | Write(_)
                | Import(_)
                | Unveil(_)
                | Show(Page::Games)
        )
    }

    /// The same request, made only once the player has said `yes` to `question`.
    pub fn after_asking(self, question: impl Into<Notice>, yes: Phrase) -> Self {
        Self::Confirm(Box::new(Confirmation { question: question.into(), yes, then: self }))
    }
}
