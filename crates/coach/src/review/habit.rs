//! What a game's mistakes have in common.

use dial2048_core::rules::{Direction, Tile, Turn};

use super::mistake::Mistake;
use super::reason::is_in_corner;
use crate::protocol::Reason;

/// A direction is shunned if fewer than one move in so many goes that way.
const RARELY: usize = 20;
/// A largest tile needs a corner from this size up.
const LARGE: Tile = Tile::new(64).unwrap();

/// Something that a player does again and again, and can change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Habit {
    /// Passes over moves that would have the largest tile in a corner.
    Corner,
    /// Plays on with the largest tile out of a corner.
    Adrift,
    /// Parts the largest tiles.
    Chain,
    /// Misses pairs.
    Pairs,
    /// Leaves too little room.
    Room,
    /// Hardly ever moves this way, even where it is best.
    Shuns(Direction),
}

impl Habit {
    /// The one whose mistakes cost most in all. It takes two of them, and a quarter of all the cost.
    pub fn behind(mistakes: &[Mistake], turns: &[Turn]) -> Option<Self> {
        let is_shunned = |&way: &Direction| {
            RARELY * turns.iter().filter(|it| it.direction == way).count() < turns.len()
        };
        let shunned = Direction::ALL.into_iter().filter(is_shunned).map(Self::Shuns);
        let cost = |mistake: &Mistake| u64::from(mistake.cost());
        let all: u64 = mistakes.iter().map(cost).sum();
        let weigh = |habit: Self| {
            let its = mistakes.iter().filter(|mistake| habit.shows_in(mistake));
            let weight: u64 = its.clone().map(cost).sum();
            (its.count() > 1 && 4 * weight >= all).then_some((habit, weight))
        };
        let habits =
            [Self::Corner, Self::Chain, Self::Pairs, Self::Room].into_iter().chain(shunned);
        let costliest = habits.filter_map(weigh).max_by_key(|&(_, weight)| weight);
        // This one is about the boards and not the moves, so it would crowd out all the others.
        costliest.or_else(|| weigh(Self::Adrift)).map(|(habit, _)| habit)
    }

    /// Whether `mistake` is a case of it.
    pub fn shows_in(self, mistake: &Mistake) -> bool {
        let of_reason = mistake.reason().map(|reason| match reason {
            Reason::LeavesCorner(_) | Reason::MissesCorner(_) => Self::Corner,
            Reason::PartsLargest(..) => Self::Chain,
            Reason::MissesMerge(_) | Reason::MissesPair(_) | Reason::LeavesNoPair => Self::Pairs,
            Reason::RisksLock(_) | Reason::LeavesLessRoom(..) => Self::Room,
        });
        match self {
            Self::Adrift => is_adrift(mistake),
            Self::Shuns(direction) => direction == mistake.better,
            _ => Some(self) == of_reason,
        }
    }
}

/// Only where the coach itself keeps to a corner, which in Twin and on larger boards it does not.
fn is_adrift(mistake: &Mistake) -> bool {
    let (question, reason) = (&mistake.question, mistake.reason());
    let board = &question.board;
    let needs_corner = board.size().side() <= 4 && question.rules.spawns() == 1;
    let is_out = |tile| !is_in_corner(board, tile) || reason == Some(Reason::LeavesCorner(tile));
    needs_corner && board.highest().is_some_and(|tile| tile >= LARGE && is_out(tile))
}
