//! A game whose review is finished. The report, the lesson and the study all show it.

use dial2048_coach::review::{Findings, Mistake};
use dial2048_core::game::Game;
use dial2048_core::status::Origin;
use dial2048_store::{Lessons, MistakeId, PlayerId};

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
    /// Unless the game was taken over.
    pub fn in_game_of(self, origin: Origin) -> Self {
        if origin == Origin::TakenOver { Self::Unknown } else { self }
    }
}

impl Reviewed {
    pub fn id_of(&self, mistake: &Mistake) -> MistakeId {
        MistakeId::new(self.game.setup().seed(), mistake.index, &mistake.question.board)
    }

    /// For each mistake that `student` has done, whether they found a good move at the first try.
    pub fn tries(&self, student: &PlayerId, lessons: &Lessons) -> Vec<Option<bool>> {
        let mistakes = self.findings.mistakes.iter();
        mistakes.map(|mistake| lessons.was_found(student, self.id_of(mistake))).collect()
    }
}
