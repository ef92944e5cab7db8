//! A game whose review is finished. The report, the lesson and the study all show it.

use dial2048_coach::review::{Findings, Mistake};
use dial2048_core::game::Game;
use dial2048_core::status::Status;
use dial2048_store::MistakeId;

/// So many of the worst mistakes are the moments that mattered.
pub const MOMENTS: usize = 3;

pub struct Reviewed {
    /// At its last position.
    pub game: Game,
    pub findings: Findings,
}

/// Whose moves they were, for the one who is looking.
#[derive(Clone)]
pub enum Mover {
    You,
    /// With their name, if it is known.
    Other(Option<String>),
    /// The game was taken over, so its first moves may be anybody's.
    Unknown,
}

impl Mover {
    /// Unless the game may have been taken over, which leaves it practice with help.
    pub fn in_game(self, game: &Game, status: Status) -> Self {
        if status == Status::Practice && game.is_assisted() { Self::Unknown } else { self }
    }
}

impl Reviewed {
    pub fn id_of(&self, mistake: &Mistake) -> MistakeId {
        MistakeId::new(self.game.setup().seed(), mistake.index, &mistake.question.board)
    }

    /// For each mistake that is among the player's `first_tries`, whether they found a good move.
    pub fn tries(&self, first_tries: &[(MistakeId, bool)]) -> Vec<Option<bool>> {
        let found =
            |id| first_tries.iter().find(|(tried, _)| *tried == id).map(|&(_, found)| found);
        self.findings.mistakes.iter().map(|mistake| found(self.id_of(mistake))).collect()
    }
}
