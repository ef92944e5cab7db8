//! Everything that can happen.

use dial2048_board::Key;
use dial2048_coach::protocol::Answer;
use dial2048_core::rules::{Direction, RuleSet, Size};

use crate::effect::Timer;
use crate::page::Page;
use crate::parts::{
    backups, calendar, coach_game, contests, editor, history, library, players, posting,
    preferences, replay, sharing, standings,
};
use crate::session::Action;

/// Something that the player or the browser has done.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Msg {
    /// A key, or the swipe or button that stands for it. What it does depends on what is on the board.
    Key(Key),
    /// An arrow key that is repeating because it is held down.
    HeldMove(Direction),
    /// Something to do to the player's own game, if that is on the board.
    Play(Action),
    /// Starts or stops autoplay.
    Autoplay,
    /// Posts the result on show.
    Post,
    /// Takes the attempt that the host has allowed by removing that result.
    NewAttempt,
    /// Export or import.
    Backups(backups::Msg),
    /// The Daily's calendar.
    Calendar(calendar::Msg),
    /// The coach's own game on the tiles of a Sprint.
    CoachGame(coach_game::Msg),

    /// The Daily and named contests.
    Contests(contests::Msg),
    /// The editor of positions.
    Editor(editor::Msg),
    /// The copy of the player's history on the server.
    History(history::Msg),
    /// The lists of games and records.
    Library(library::Msg),
    /// The list of players, and the name on a result.
    Players(players::Msg),
    /// Reading a table of the standings server.
    Standings(standings::Msg),

    /// A setting, or the words that it calls for.
    Preferences(preferences::Msg),
    /// The replay on the board.
    Replay(replay::Msg),
    /// Sharing a game.
    Sharing(sharing::Msg),

    /// Starts a game like the one on the board.
    NewGame,
    /// Turns to a game under these rules.
    ChooseRules(RuleSet),
    /// Turns to a game of this size.
    ChooseSize(Size),
    /// Back to the last game, or to an attempt.
    BringBack,
    /// Plays on from the position of the replay, the review or the study.
    TakeOver,
    /// Opens the boards that teach the game.
    HowToPlay,
    /// Has the coach review the game on the board.
    Review,
    /// Opens Explore from the review.
    Explore,
    /// Opens today's puzzles.
    Puzzles,
    /// Turns to the puzzle in this row of the five, or to the review's moment nearest to this move.
    Choose(usize),
    /// The solver's module has arrived, or could not be fetched.
    SolverLoaded(bool),
    /// The coach's answer to the query with this id.
    Answer(u32, Answer),
    /// The coach's worker could not start, or has thrown.
    CoachFailed,
    /// The server's answer to a post.
    Replied(posting::Reply),

    /// The opening's log: what the player did before the app arrived.
    TakeIn(String),
    /// The fragment of the page's address.
    OpenLink(String),
    /// Opens a page of the dialog.
    Show(Page),
    /// Says yes to the question on show.
    Confirm,
    /// The dialog's back arrow.
    PreviousPage,
    /// Closes the dialog, whichever page it shows.
    CloseDialog,
    /// Closes whatever is on top: a page of the dialog, a screen over the game, or a game taken over from one.
    Back,
    /// The notice's cross.
    DismissNotice,
    /// The page has been hidden, and may be killed without further warning; or it is back.
    VisibilityChanged,
    /// The network is back.
    Online,
    /// Another tab wrote at this key. With none, anything may have changed.
    StorageChanged(Option<String>),
    /// A timer has run out.
    Tick(Timer),
}

impl Msg {
    /// Whether it can come while the player is still typing a name.
    pub(crate) const fn leaves_typing_alone(&self) -> bool {
        matches!(
            self,
            Self::Players(players::Msg::TypeOnResult(_))
                | Self::Replied(_)
                | Self::History(history::Msg::Answered(..))
                | Self::CoachFailed
                | Self::SolverLoaded(_)
                | Self::Sharing(sharing::Msg::Copied | sharing::Msg::Refused)
                | Self::Preferences(preferences::Msg::WordsLoaded(_))
                | Self::Standings(_)
                | Self::Answer(..)
                | Self::Online
                | Self::StorageChanged(_)
                | Self::Tick(_)
        )
    }
}
