//! Goes through a game with the coach, one position at a time.

use super::{App, Sheet, replay::Replay, text::Phrase};
use crate::coach::protocol::{Advice, MISTAKE_COST, Question, REVIEW_BUDGET};
use crate::game::Game;
use crate::rules::{Direction, Turn};

/// The coach's view of one move.
#[derive(Clone, Copy)]
pub struct Verdict {
    /// How many moves came before it.
    pub index: usize,
    pub turn: Turn,
    pub better: Direction,
    pub cost: u16,
    /// The score after it.
    pub total: u64,
}

impl Verdict {
    pub const fn is_mistake(&self) -> bool {
        self.cost >= MISTAKE_COST
    }
}

pub struct Review {
    /// Its cursor is at the next move to judge.
    game: Game,
    pub verdicts: Vec<Verdict>,
}

impl Review {
    pub fn moves(&self) -> usize {
        self.game.turns().len()
    }

    pub const fn is_done(&self) -> bool {
        !self.game.can_redo()
    }

    pub fn question(&self) -> Option<Question> {
        let (position, level) = (self.game.position(), self.next_turn()?.level);
        Some(Question {
            board: *position.board(),
            rules: position.rules(),
            level,
            moves_left: None,
            budget: REVIEW_BUDGET,
        })
    }

    pub fn record(&mut self, advice: &Advice) {
        let Some(turn) = self.next_turn() else { return };
        self.game.redo();
        self.verdicts.push(Verdict {
            index: self.verdicts.len(),
            turn,
            better: advice.best().unwrap_or(turn.direction),
            cost: advice.cost(turn.direction),
            total: self.game.position().score().total(),
        });
    }

    /// The three moves that gave up most, worst first.
    pub fn costliest(&self) -> Vec<&Verdict> {
        let mut worst: Vec<&Verdict> = Vec::new();
        for verdict in self.verdicts.iter().filter(|verdict| verdict.cost > 0) {
            worst.insert(worst.partition_point(|other| other.cost >= verdict.cost), verdict);
            worst.truncate(3);
        }
        worst
    }

    fn next_turn(&self) -> Option<Turn> {
        self.game.turns().get(self.game.moves()).copied()
    }
}

impl App {
    pub(super) fn can_review(&self) -> bool {
        (self.shown_state().is_finished() || self.replay.is_some())
            && !self.shown().turns().is_empty()
    }

    pub(super) fn start_review(&mut self) {
        if !self.can_review() {
            return;
        }
        let mut game = self.whole_shown_game();
        if !self.review.as_ref().is_some_and(|review| review.game.has_same_log(&game)) {
            game.seek(0);
            self.review = Some(Review { game, verdicts: Vec::new() });
        }
        if let Some(replay) = &mut self.replay {
            replay.playing = false;
        }
        self.show_sheet(Some(Sheet::Review));
    }

    pub(super) fn open_mistake(&mut self, row: usize) {
        let Some(review) = &self.review else { return };
        let Some(&&verdict) = review.costliest().get(row) else { return };
        self.open_replay(Replay::before_mistake(review.game.clone(), verdict));
        self.say(self.compare_with_coach(&verdict));
    }

    pub(super) fn compare_with_coach(&self, verdict: &Verdict) -> String {
        let name = |direction| Phrase::direction(direction).text(self.language());
        Phrase::CoachPrefers
            .fill(self.language(), &[name(verdict.turn.direction), name(verdict.better)])
    }
}
