//! How to play: a few boards to swipe. They belong to no game, and nothing of them is stored.

use dial2048_board::Key;
use dial2048_core::game::{Game, Setup};
use dial2048_core::rules::{Board, Level, RuleSet, Step, Turn};

use super::tips::how_to_move;
use crate::change::Change;
use crate::context::Context;
use crate::request::Request;
use crate::shown::Shown;
use crate::words::Phrase;
use crate::words::spoken::merged_tiles;

struct Exercise {
    cells: [u16; 16],
    /// Without one, it is the tip on how to move.
    task: Option<Phrase>,
    is_done_by: fn(&Step, Level) -> bool,
    moral: Phrase,
}

#[rustfmt::skip]
const EXERCISES: [Exercise; 4] = [
    Exercise {
        cells: [0, 0, 0, 0,  2, 0, 0, 2,  0, 0, 0, 0,  0, 0, 0, 0],
        task: None,
        is_done_by: |step, _| !merged_tiles(step).is_empty(),
        moral: Phrase::LearnNewTile,
    },
    Exercise {
        cells: [0, 0, 0, 0,  0, 0, 0, 0,  0, 0, 0, 0,  1024, 512, 256, 256],
        task: Some(Phrase::LearnGoal),
        is_done_by: |step, _| step.slide().board().has_goal(),
        moral: Phrase::LearnGoOn,
    },
    Exercise {
        cells: [2, 16, 128, 16,  4, 8, 32, 2,  2, 4, 32, 8,  512, 16, 256, 16],
        task: Some(Phrase::LearnFull),
        is_done_by: |_, _| true,
        moral: Phrase::LearnEnd,
    },
    Exercise {
        cells: [0, 0, 0, 0,  0, 2, 0, 0,  0, 0, 4, 0,  0, 0, 0, 0],
        task: Some(Phrase::LearnDial),
        is_done_by: |_, level| level > Level::default(),
        moral: Phrase::LearnBonus,
    },
];

pub(crate) struct Tutorial {
    index: usize,
    game: Game,
    level: Level,
    pub is_done: bool,
}

impl Tutorial {
    pub fn at(index: usize) -> Option<Self> {
        let board = Board::from_values(&EXERCISES.get(index)?.cells.map(u64::from)).ok()?;
        let game = Game::new(Setup::practice(RuleSet::Variable, board, 0));
        Some(Self { index, game, level: Level::default(), is_done: false })
    }

    /// Which exercise this is, from 1, and how many there are.
    pub const fn place(&self) -> (usize, usize) {
        (self.index + 1, EXERCISES.len())
    }

    /// The last exercise is about the dial.
    pub const fn has_dial(&self) -> bool {
        self.index + 1 == EXERCISES.len()
    }

    pub fn shown(&self) -> Shown<'_> {
        Shown { level: self.level, ..Shown::watched(&self.game, 0) }
    }

    pub fn line(&self, cx: &Context) -> Phrase {
        let Exercise { task, moral, .. } = EXERCISES[self.index];
        if self.is_done { moral } else { task.unwrap_or(how_to_move(cx)) }
    }

    pub const fn set_level(&mut self, level: Level) {
        if self.has_dial() {
            self.level = level;
        }
    }

    /// Undo and Redo go to the exercise before and after.
    pub fn press(&mut self, key: Key) -> Option<Request> {
        match key {
            Key::Move(direction) => {
                let step = self.game.play(Turn::new(direction, self.level))?;
                self.game.keep_going();
                self.is_done |= (EXERCISES[self.index].is_done_by)(&step, self.level);
                return Some(Request::Present(Change::Step(step)));
            }
            Key::TurnDial(notches) => {
                self.set_level(self.level.turned(notches));
                return None;
            }
            Key::Redo if self.has_dial() => return Some(Request::Back),
            Key::Redo => *self = Self::at(self.index + 1)?,
            Key::Undo => *self = Self::at(self.index.checked_sub(1)?)?,
            Key::Hint | Key::Escape => return None,
        }
        Some(Request::Present(Change::Switch(Phrase::Help)))
    }
}
