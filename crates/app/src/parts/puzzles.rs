//! The screen of puzzles: today's five, a run, one from a link, or the player's own mistakes.

use std::ops::Range;

use dial2048_board::Key;
use dial2048_core::date::Date;
use dial2048_core::ext::BoardExt;
use dial2048_core::link;
use dial2048_core::puzzle::{Exercise, Goal, Puzzle};
use dial2048_core::rules::{Band, Board, Level, Size};
use dial2048_solver::TooDeep;
use dial2048_store::Five;

use super::solving::Solving;
use crate::context::Context;
use crate::ids::Id;
use crate::offer::Offer;
use crate::request::{Request, Write};
use crate::session::Session;
use crate::words::Phrase;

/// A run has so many puzzles of each band, and then stays on the last.
const PER_BAND: u64 = 3;
/// It begins on one of the days that are so far off that it spoils none that is near.
const FAR_DAYS: Range<i64> = 100..600;

/// Which puzzles the screen has, and the one on the board.
#[derive(Clone)]
pub enum Set {
    Five(Date, Band),
    Run(Run),
    /// From a link, so its claim has to be checked.
    Given(Puzzle),
    /// Moments that have come back, and the place of the one on the board.
    Retry(Vec<Exercise>, usize),
}

/// One life, in the puzzles of other days.
#[derive(Clone, Copy)]
pub struct Run {
    first_day: Date,
    /// The place of the puzzle on the board, from 0.
    place: u64,
    pub solved: u64,
    pub is_over: bool,
}

pub(crate) struct Puzzles {
    pub set: Set,
    pub solving: Solving,
    /// Whether the solver has yet to arrive.
    pub is_waiting: bool,
}

impl Set {
    /// Today's five, at the first that is still to solve.
    pub fn today(session: &Session, cx: &Context) -> Self {
        let five = session.store.five(cx.today(), session.player());
        Self::Five(cx.today(), unsolved_after(Band::Chaos, five).unwrap_or(Band::Chaos))
    }
}

impl Run {
    fn new(cx: &Context) -> Self {
        let first_day =
            cx.today().plus(FAR_DAYS.start + (cx.host.entropy() % FAR_DAYS.count() as u64) as i64);
        Self { first_day, place: 0, solved: 0, is_over: false }
    }

    pub fn band(&self) -> Band {
        Band::ALL.get((self.place / PER_BAND) as usize).copied().unwrap_or(Band::Chaos)
    }
}

impl Puzzles {
    pub fn new(set: Set) -> Self {
        let board = Board::empty(Size::default());
        let blank = Puzzle { board, goal: Goal::Survive, moves: 0, level: Level::MIN };
        Self { set, solving: Solving::new(Exercise::Puzzle(blank)), is_waiting: true }
    }

    /// The link that opens it again after a reload.
    pub fn link(&self) -> Option<String> {
        match &self.set {
            Set::Five(..) | Set::Run(_) => Some(link::TO_PUZZLES.to_owned()),
            Set::Given(puzzle) => Some(link::to_puzzle(puzzle)),
            Set::Retry(..) => None,
        }
    }

    /// While a run has its life, it has no answers and no skipping.
    pub const fn is_at_stake(&self) -> bool {
        matches!(self.set, Set::Run(run) if !run.is_over) && !self.solving.was_solved
    }

    /// Puts the set's puzzle on the board. The solver must have arrived.
    pub fn begin(&mut self, cx: &mut Context) -> Vec<Request> {
        let exercise = match self.set {
            Set::Five(date, band) => cx.host.daily(date, band).map(Exercise::Puzzle),
            Set::Run(run) => cx
                .host
                .daily(run.first_day.plus(run.place as i64), run.band())
                .map(Exercise::Puzzle),
            Set::Retry(ref moments, place) => moments.get(place).copied(),
            Set::Given(puzzle) => match cx.host.answer(&puzzle) {
                Ok(Some(_)) => Some(Exercise::Puzzle(puzzle)),
                Ok(None) => return vec![Request::RefusePuzzles(Phrase::FalseClaim)],
                Err(TooDeep) => return vec![Request::RefusePuzzles(Phrase::TooDeep)],
            },
        };
        let Some(exercise) = exercise else { return vec![Request::CloseBoard] };
        (self.solving, self.is_waiting) = (Solving::new(exercise), false);
        self.solving.present(&cx.words)
    }

    /// Redo goes on to the next puzzle.
    pub fn press(&mut self, key: Key, session: &Session, cx: &mut Context) -> Vec<Request> {
        if self.is_waiting || self.is_at_stake() && matches!(key, Key::Hint | Key::Redo) {
            return Vec::new();
        } else if key == Key::Redo {
            return self.turn_to(self.next(session, cx), cx);
        }
        let (mut requests, was_right) = self.solving.press(key, cx);
        let write = was_right.and_then(|was_right| self.take_try(was_right));
        requests.extend(write.map(Request::Write));
        requests
    }

    /// Turns to another of the day's five.
    pub fn choose(&mut self, row: usize, cx: &mut Context) -> Vec<Request> {
        match (&self.set, Band::ALL.get(row)) {
            (&Set::Five(date, _), Some(&band)) if !self.is_waiting => {
                self.turn_to(Set::Five(date, band), cx)
            }
            _ => Vec::new(),
        }
    }

    pub fn offer(&self, session: &Session, cx: &Context) -> Offer {
        match (&self.set, &self.solving.exercise) {
            (&Set::Five(date, _), _) => {
                Offer::of_five(date, session.store.five(date, session.player()), cx)
            }
            (_, Exercise::Puzzle(puzzle)) => Offer::of_puzzle(puzzle, cx),
            (_, Exercise::Slip(_)) => {
                Offer::of_position(self.solving.shown().game, Level::default(), cx)
            }
        }
    }

    fn turn_to(&mut self, set: Set, cx: &mut Context) -> Vec<Request> {
        self.set = set;
        cx.notices.move_on();
        // Off the button that was pressed, so that Space or Enter cannot skip the next one.
        cx.focus(Id::Board);
        self.begin(cx)
    }

    fn next(&self, session: &Session, cx: &Context) -> Set {
        match self.set.clone() {
            Set::Five(date, band) => {
                match unsolved_after(band, session.store.five(date, session.player())) {
                    Some(band) => Set::Five(date, band),
                    None => Set::Run(Run::new(cx)),
                }
            }
            Set::Run(run) if run.is_over => Set::Run(Run::new(cx)),
            Set::Run(run) => Set::Run(Run { place: run.place + 1, ..run }),
            Set::Given(_) => Set::today(session, cx),
            Set::Retry(moments, place) => Set::Retry(moments, place + 1),
        }
    }

    fn take_try(&mut self, was_right: bool) -> Option<Write> {
        match &mut self.set {
            &mut Set::Five(date, band) => Some(Write::Puzzle(date, band, was_right)),
            Set::Run(run) => {
                run.is_over |= !was_right;
                run.solved += u64::from(!run.is_over);
                (!run.is_over).then_some(Write::Run(run.solved))
            }
            Set::Given(_) => None,
            Set::Retry(..) => Some(Write::Moment(self.solving.exercise, was_right)),
        }
    }
}

/// It goes round, and comes to `band` itself last.
fn unsolved_after(band: Band, five: Five) -> Option<Band> {
    let mut round = Band::ALL.into_iter().cycle().skip(band as usize + 1).take(Band::ALL.len());
    round.find(|&it| !five.is_solved(it))
}
