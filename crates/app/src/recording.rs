//! A game to watch or to share.

use dial2048_core::contest::Contest;
use dial2048_core::ext::GameExt;
use dial2048_core::game::Game;
use dial2048_core::link::Notes;
use dial2048_core::status::Status;
use dial2048_store::{PlayerId, SavedGame};

/// A game as it was played, and all that a link says about it.
#[derive(Clone, Debug)]
pub struct Recording {
    pub game: Game,
    pub player: Option<String>,
    pub contest: Option<Contest>,
    pub notes: Notes,
}

impl Recording {
    /// Leaves out any moves that were undone.
    pub fn new(game: Game, player: Option<String>, contest: Option<Contest>, notes: Notes) -> Self {
        Self { game: game.into_played(), player, contest, notes }
    }

    pub fn of(saved: &SavedGame) -> Self {
        let rival = saved.ui.rival.as_ref().and_then(|rival| rival.log.game().ok());
        let answers = rival
            .filter(|rival| !rival.state().is_finished())
            .map(|rival| (rival.moves(), rival.position().score().total()));
        let notes = Notes { origin: saved.origin(), id: Some(saved.link_id()), answers };
        Self::new(saved.game.clone(), saved.owner().name.clone(), saved.contest.clone(), notes)
    }

    pub const fn status(&self) -> Status {
        Status::of(&self.game, self.notes.origin)
    }
}

/// Where a replay comes from.
pub enum Source {
    /// The fragment of a link.
    Link(String),
    /// This player's game or record.
    Stored(PlayerId),
    /// The coach's own game. It cannot be shared or played on, since it would be help to anybody.
    Coach,
}
