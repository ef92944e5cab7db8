//! Which of a game's mistakes are put forward, and what there is to find in each.

use dial2048_core::puzzle::{Exercise, Flaw, Goal, Puzzle, Slip};
use dial2048_core::rules::Direction;
use dial2048_solver::LONGEST;

use super::reason::reason_against;
use crate::protocol::{Advice, Mistake, Question};

/// The most moments in one game.
const MOMENTS: usize = 3;
/// Only so many of the worst mistakes can be moments, which bounds the solver's work.
const CANDIDATES: usize = 20;
/// Mistakes that are closer together than this are one story, and only the worst is told.
const MOVES_APART: usize = 10;

/// A move that was not the coach's.
pub struct Departure {
    /// How many moves came before it.
    pub index: usize,
    pub question: Question,
    pub played: Direction,
    pub advice: Advice,
}

/// The mistakes among `departures`, worst first. `locked_after` is the length of a game that was lost.
pub fn mistakes(departures: &[Departure], locked_after: Option<usize>) -> Vec<Mistake> {
    let fatal = locked_after.and_then(|moves| losing_move(departures, moves));
    let is_fatal = |it: &Departure| fatal.is_some_and(|(index, _)| index == it.index);
    let mut mistakes =
        Vec::from_iter(departures.iter().filter(|it| it.is_mistake() || is_fatal(it)));
    mistakes.sort_by_key(|it| std::cmp::Reverse(it.cost()));

    let mut chosen: Vec<usize> = Vec::new();
    let with_exercise = |(rank, departure): (usize, &Departure)| {
        let is_apart = |index: usize| index.abs_diff(departure.index) >= MOVES_APART;
        // The worst is shown even if the game was lost just after it.
        let has_place = chosen.is_empty()
            || chosen.len() + usize::from(fatal.is_some()) < MOMENTS
                && chosen.iter().copied().chain(fatal.map(|(index, _)| index)).all(is_apart);
        let exercise = if is_fatal(departure) {
            fatal.map(|(_, exercise)| exercise)
        } else if has_place && rank < CANDIDATES {
            departure.exercise().inspect(|_| chosen.push(departure.index))
        } else {
            None
        };
        Mistake { index: departure.index, cost: departure.cost(), exercise }
    };
    mistakes.into_iter().enumerate().map(with_exercise).collect()
}

/// The last move after which the game was not sure to go on as it could have. By then the outlook
/// may be too low for any move to be a mistake. Failing that, it is the last mistake.
fn losing_move(departures: &[Departure], moves: usize) -> Option<(usize, Exercise)> {
    let late = departures.iter().rev().take_while(|it| moves - it.index < LONGEST.into());
    let outlives_game = |departure: &Departure| {
        let exercise = departure.exercise().filter(|exercise| match exercise {
            Exercise::Puzzle(it) => {
                it.goal == Goal::Survive && departure.index + usize::from(it.moves) > moves
            }
            Exercise::Slip(it) => it.reason.flaw == Flaw::RisksLock && departure.index + 1 == moves,
        });
        Some((departure.index, exercise?))
    };
    late.filter_map(outlives_game).next().or_else(|| {
        let last = departures.iter().rfind(|it| it.is_mistake())?;
        Some((last.index, last.exercise()?))
    })
}

/// A puzzle on the board whose answer `is_wanted`: a Survive, or else the Make whose answer the
/// coach likes best. Twin has none, and none goes past a Sprint's last move.
pub fn proof(
    question: &Question,
    advice: &Advice,
    is_wanted: impl Fn(Direction) -> bool,
) -> Option<(Puzzle, Direction)> {
    let Question { board, rules, level, moves_left, .. } = *question;
    let longest = moves_left.map_or(LONGEST, |left| left.min(LONGEST.into()) as u8);
    let all = dial2048_solver::puzzles(board, level, if rules.spawns() == 1 { longest } else { 0 });
    let rank = |&(puzzle, answer): &(Puzzle, Direction)| {
        (puzzle.goal != Goal::Survive, advice.cost(answer))
    };
    all.filter(|&(_, answer)| is_wanted(answer)).min_by_key(rank)
}

impl Departure {
    pub fn is_mistake(&self) -> bool {
        self.advice.is_mistake(self.played)
    }

    fn cost(&self) -> u16 {
        self.advice.cost(self.played)
    }

    /// A puzzle whose answer is a better move, or else the reason why this one was worse.
    fn exercise(&self) -> Option<Exercise> {
        let proof = proof(&self.question, &self.advice, |answer| self.is_better(answer));
        proof
            .map(|(puzzle, _)| Exercise::Puzzle(puzzle))
            .or_else(|| self.slip().map(Exercise::Slip))
    }

    fn slip(&self) -> Option<Slip> {
        let (board, played, better) = (self.question.board, self.played, self.advice.best()?);
        // Twin's blocked move is worth making only for its new tiles, and an exercise shows none.
        let reason = reason_against(&self.question, played, better)
            .filter(|_| !board.slide(better).is_blocked())?;
        let risks_lock = |way| {
            reason_against(&self.question, way, better).is_some_and(|it| it.flaw == Flaw::RisksLock)
        };
        let is_good = Direction::ALL.map(|way| self.is_better(way) && !risks_lock(way));
        Some(Slip { board, played, reason, better, is_good })
    }

    fn is_better(&self, direction: Direction) -> bool {
        self.advice.outlook_of(direction) > self.advice.outlook_of(self.played)
            && !self.advice.is_mistake(direction)
    }
}
