//! A game with all that the page remembers about it.
//!
//! To decide where a piece of state belongs, ask whether a player would expect undo to bring it back.
//! If so, it is part of the [`Game`]. All the rest is in one of the other fields of [`SavedGame`].

use dial2048_core::contest::Contest;
use dial2048_core::ext::GameExt;
use dial2048_core::game::Game;
use dial2048_core::medal::Medal;
use dial2048_core::rules::Level;
use dial2048_core::status::{Origin, Status};

use crate::players::Owner;
use crate::summary::Summary;
use crate::value::Log;

/// Chosen at random, so that tabs and devices need not agree on one.
pub type GameId = u64;

/// A game as the page keeps it.
#[derive(Clone, Debug)]
pub struct SavedGame {
    /// Its key in storage. It gets a new one if another tab has played it another way.
    pub id: GameId,
    /// The moves.
    pub game: Game,
    /// The contest that it is played in, whether or not it counts there.
    pub contest: Option<Contest>,
    pub(crate) owner: Owner,
    pub(crate) origin: Origin,
    /// What lists say about it.
    pub labels: Labels,
    /// What stands around its board.
    pub ui: UiState,
    pub(crate) sync: SyncState,
}

/// When a game was played, and what has been done with it.
#[derive(Clone, Debug, Default)]
pub struct Labels {
    /// Milliseconds since 1970.
    pub played_at: u64,
    /// Higher for a game played later, and 0 until it is first saved. Unlike a clock, it never goes back.
    pub order: u64,
    /// A copy of another game that has yet to get a move of its own.
    pub is_bare_copy: bool,
    /// Whether it has been posted to a standings server.
    pub is_posted: bool,
}

/// What the main screen shows around a game. A reload brings it back, and undo does not.
#[derive(Clone, Debug, Default)]
pub struct UiState {
    /// Where the dial stands.
    pub level: Level,
    /// The best score in its mode that another game had set.
    pub best_before: u64,
    /// Where Back to last game leads.
    pub previous: Option<Previous>,
    /// The game to beat.
    pub rival: Option<Rival>,
    /// The game before End game, if that dropped moves that could be redone.
    pub before_end: Option<Log>,
}

/// The game that this one replaced on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Previous {
    /// The replaced game.
    pub id: GameId,
    /// How many moves this game had at the time.
    pub replaced_at: usize,
}

/// Somebody else's game from the same start, to be beaten.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rival {
    /// Their name, if they gave one.
    pub name: Option<String>,
    /// How their game came about.
    pub origin: Origin,
    /// Their moves.
    pub log: Log,
    /// Whether it is the coach, who has no name of its own but one in each language.
    pub is_coach: bool,
}

/// What the store needs to keep the copies of a game in step, across tabs and backups.
#[derive(Clone, Debug, Default)]
pub(crate) struct SyncState {
    /// The id that it began with. A game that forks is still counted as one.
    pub first_id: GameId,
    /// How many moves it had when it was last offered to the records.
    pub recorded_at: usize,
    /// Rises with each write.
    pub revision: u64,
    /// The code that this tab last read or wrote, by its [`fingerprint`].
    pub seen: Option<String>,
    /// Whether that code had a move of its own, and so a place in the list.
    pub was_listed: bool,
}

impl SavedGame {
    /// A game that has yet to be stored.
    pub fn new(id: GameId, game: Game, owner: Owner, origin: Origin) -> Self {
        Self {
            id,
            game,
            contest: None,
            owner,
            origin,
            labels: Labels::default(),
            ui: UiState::default(),
            sync: SyncState { first_id: id, ..SyncState::default() },
        }
    }

    /// Whose game this is. Only [`Store::sign`](crate::Store::sign) changes that.
    pub const fn owner(&self) -> &Owner {
        &self.owner
    }

    /// How it came about.
    pub const fn origin(&self) -> Origin {
        self.origin
    }

    /// Whether it counts, and if not, why.
    pub const fn status(&self) -> Status {
        Status::of(&self.game, self.origin)
    }

    /// Whether it is, or with its first move will be, its player's one attempt at a contest.
    pub fn is_attempt(&self) -> bool {
        self.contest.is_some() && self.status() == Status::Counts
    }

    /// Its id in a link. It says nothing about the device, and stays if the game forks.
    pub const fn link_id(&self) -> u32 {
        (self.sync.first_id % 1_000_000) as u32
    }

    /// Whether dropping it would lose no move.
    pub fn is_blank(&self) -> bool {
        self.game.turns().is_empty() || self.labels.is_bare_copy
    }

    /// How many moves it had when it was last [offered to the records](crate::Store::offer_record).
    pub const fn recorded_at(&self) -> usize {
        self.sync.recorded_at
    }

    /// Whether moves, cursor and ending all agree. The name is only a label.
    pub fn is_same_game(&self, other: &Self) -> bool {
        let end = |game: &Game| (game.moves(), game.state().is_finished());
        self.game.has_same_log(&other.game) && end(&self.game) == end(&other.game)
    }

    /// Whether this is the same game as `later`, or simply an earlier moment of it.
    pub fn leads_to(&self, later: &Self) -> bool {
        let is_open = !self.game.state().is_finished() && !self.game.can_redo();
        self.is_same_game(later) || is_open && later.game.contains(&self.game)
    }

    /// Whether this copy went over `ours` unseen, as when two tabs write within a moment of each other.
    pub fn was_written_without_seeing(&self, ours: &Self) -> bool {
        self.sync.revision <= ours.sync.revision && !ours.leads_to(self)
    }
}

/// The end of a code, where its checksum is.
pub(crate) fn fingerprint(code: &str) -> String {
    code.get(code.len().saturating_sub(8)..).unwrap_or_default().to_owned()
}

/// What a list needs of a saved game. It is the head of the game's code, so reading it replays nothing.
#[derive(Clone, Debug)]
pub struct Entry {
    /// As [`SavedGame::id`].
    pub id: GameId,
    /// As [`Labels::order`].
    pub order: u64,
    /// Milliseconds since 1970.
    pub played_at: u64,
    /// As [`SavedGame::owner`].
    pub owner: Owner,
    /// The contest that it is played in.
    pub contest: Option<Contest>,
    pub(crate) origin: Origin,
    /// As [`Labels::is_bare_copy`].
    pub is_bare_copy: bool,
    /// Its score, and how it stands.
    pub summary: Summary,
}

impl Entry {
    /// The opposite of [`SavedGame::is_blank`].
    pub const fn has_own_moves(&self) -> bool {
        self.summary.has_turns && !self.is_bare_copy
    }

    /// As [`SavedGame::status`].
    pub const fn status(&self) -> Status {
        Status::new(self.origin, self.summary.assisted, self.summary.practice)
    }

    /// The medal that it has earned, if it is finished.
    pub fn medal(&self) -> Option<Medal> {
        let game = &self.summary;
        Medal::earned(game.mode, self.status(), game.total).filter(|_| game.finished)
    }

    /// As [`SavedGame::is_attempt`].
    pub fn is_attempt(&self) -> bool {
        self.contest.is_some() && self.status() == Status::Counts
    }

    /// Whether it is an attempt that has begun and is not finished.
    pub fn is_attempt_under_way(&self) -> bool {
        self.is_attempt() && self.summary.has_turns && !self.summary.finished
    }
}
