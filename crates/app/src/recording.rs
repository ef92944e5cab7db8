//! A game to watch or to share.

use dial2048_core::contest::Contest;
use dial2048_core::ext::GameExt;
use dial2048_core::game::Game;
use dial2048_core::link::Notes;
use dial2048_core::status::Status;
use dial2048_store::{Label, PlayerId, SavedGame, Store};

use crate::race::Race;

/// A game as it was played, and all that a link and its line say about it.
#[derive(Clone, Debug)]
pub struct Recording {
    pub game: Game,
    pub player: Option<String>,
    pub contest: Option<Contest>,
    pub notes: Notes,
    /// The run of Dailies that ends with this game, or 0.
    pub streak: usize,
}

impl Recording {
    /// Leaves out any moves that were undone.
    pub fn new(game: Game, player: Option<String>, contest: Option<Contest>, notes: Notes) -> Self {
        Self { game: game.into_played(), player, contest, notes, streak: 0 }
    }

    pub fn of(saved: &SavedGame, store: &Store) -> Self {
        let mut recording = Self::labelled(saved.game.clone(), &saved.label, store);
        recording.notes.answers = saved.rival.as_ref().and_then(Race::against).map(|it| it.rival);
        recording
    }

    /// A stored game or record.
    pub fn labelled(game: Game, label: &Label, store: &Store) -> Self {
        let date = label.contest.as_ref().and_then(Contest::date);
        let notes = Notes {
            is_practice: label.is_practice(),
            // A Daily's date says whether it is open.
            is_closed: label.contest.is_some()
                && date.is_none()
                && !label.origin.is_in_open_contest,
            id: Some(label.link_id()),
            answers: None,
        };
        let streak = match date {
            Some(date) if label.is_attempt() && game.state().is_finished() => {
                store.results().streak(date, &label.player)
            }
            _ => 0,
        };
        Self { streak, ..Self::new(game, store.name_on(label), label.contest.clone(), notes) }
    }

    pub fn status(&self) -> Status {
        self.notes.status(&self.game)
    }
}

/// Where a replay comes from.
pub enum Source {
    /// The fragment of a link.
    Link(String),
    /// This player's game or record.
    Stored(PlayerId),
    /// The coach's own game. It cannot be shared or played on, since it would pass for a player's.
    Coach,
}
