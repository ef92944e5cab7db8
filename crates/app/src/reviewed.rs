//! A game whose review is finished. The review and Explore both show it.

use dial2048_coach::protocol::Findings;
use dial2048_core::game::Game;

pub struct Reviewed {
    /// At its last position.
    pub game: Game,
    pub findings: Findings,
}
