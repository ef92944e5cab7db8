//! One exercise on the board: a puzzle against the solver, or a better move to find. It belongs to no game.

use dial2048_board::Key;
use dial2048_core::ext::StepExt;
use dial2048_core::game::{Game, Setup};
use dial2048_core::puzzle::{Exercise, Puzzle};
use dial2048_core::rules::{Board, Direction, Level, RuleSet, Step};
use dial2048_solver::{Outcome, Reply};

use crate::change::Change;
use crate::context::Context;
use crate::request::Request;
use crate::shown::Shown;
use crate::words::{Phrase, Words, spoken};

pub(crate) struct Solving {
    pub exercise: Exercise,
    /// It only holds the board, since the tiles are not its own.
    game: Game,
    pub moves: u8,
    pub outcome: Outcome,
    /// Once the player has asked for the answer, the arrow leads them to the end.
    is_led: bool,
    pub arrow: Option<Direction>,
    /// From then on, nothing that the player does is a try.
    pub was_solved: bool,
}

impl Solving {
    pub fn new(exercise: Exercise) -> Self {
        let (game, outcome) = (holding(*exercise.board()), Outcome::Playing);
        Self { exercise, game, moves: 0, outcome, is_led: false, arrow: None, was_solved: false }
    }

    pub fn shown(&self) -> Shown<'_> {
        let level = self.rest().map_or(Level::MIN, |puzzle| puzzle.level);
        Shown { level, ..Shown::watched(&self.game, 0) }
    }

    /// Whether a move can still be made. After a wrong one a puzzle goes on, to show why it was wrong.
    pub fn takes_moves(&self) -> bool {
        let has_moves = self.rest().map_or(self.moves == 0, |puzzle| puzzle.moves > 0);
        has_moves && self.outcome != Outcome::Solved && !self.board().is_locked()
    }

    /// Undo starts again, and Hint shows the answer. If the key ends a try, this also says whether it was right.
    pub fn press(&mut self, key: Key, cx: &mut Context) -> (Vec<Request>, Option<bool>) {
        cx.notices.move_on();
        let (was_solved, before) = (self.was_solved, self.outcome);
        let requests = match key {
            Key::Move(direction) if self.takes_moves() => self.slide(direction, cx),
            Key::Undo => self.restart(cx),
            Key::Hint => self.show_answer(cx),
            _ => Vec::new(),
        };
        let has_ended = self.outcome != before && self.outcome != Outcome::Playing;
        let is_try = (has_ended || key == Key::Hint) && !was_solved;
        (requests, is_try.then_some(self.was_solved))
    }

    /// What there is to say under the board.
    pub fn line(&self, words: &Words) -> Option<String> {
        let phrase = match (self.outcome, &self.exercise) {
            (Outcome::Playing, Exercise::Puzzle(_)) => return None,
            (Outcome::Playing, Exercise::Slip(slip)) => {
                let why = words.reason(slip.reason, slip.played);
                return Some(words.fill(Phrase::FindBetter, &[("why", &why)]));
            }
            (Outcome::Solved, _) if self.is_led => Phrase::ThatIsTheWay,
            (Outcome::Solved, _) => Phrase::Solved,
            (Outcome::Wrong, Exercise::Slip(_)) => Phrase::NoBetter,
            (Outcome::Wrong, _) if self.takes_moves() => Phrase::WrongMove,
            (Outcome::Wrong, _) if self.board().is_locked() => Phrase::BoardFull,
            (Outcome::Wrong, _) => Phrase::OutOfMoves,
        };
        Some(words.get(phrase).to_owned())
    }

    /// Puts its first board on show, and tells a screen reader what to do.
    pub fn present(&self, words: &Words) -> Vec<Request> {
        let task = self.rest().map(|puzzle| words.goal(&puzzle)).or(self.line(words));
        vec![Request::Present(Change::Deal), Request::Say(task.unwrap_or_default())]
    }

    fn board(&self) -> &Board {
        self.game.position().board()
    }

    /// What is left of the puzzle, if it is one.
    fn rest(&self) -> Option<Puzzle> {
        let Exercise::Puzzle(puzzle) = self.exercise else { return None };
        Some(Puzzle { board: *self.board(), moves: puzzle.moves - self.moves, ..puzzle })
    }

    fn restart(&mut self, cx: &Context) -> Vec<Request> {
        *self = Self { was_solved: self.was_solved, ..Self::new(self.exercise) };
        self.present(&cx.words)
    }

    fn show_answer(&mut self, cx: &Context) -> Vec<Request> {
        // After a move that was too deep to check, there may be no answer from here.
        self.arrow = self.answer(cx).filter(|_| self.outcome == Outcome::Playing);
        let mut requests = Vec::new();
        if self.arrow.is_none() {
            requests = self.restart(cx);
            self.arrow = self.answer(cx);
        }
        self.is_led = true;
        requests.extend(self.arrow.map(|it| Request::Say(cx.words.hint(it))));
        requests
    }

    fn answer(&self, cx: &Context) -> Option<Direction> {
        match self.exercise {
            Exercise::Puzzle(_) => cx.host.answer(&self.rest()?).ok()?,
            Exercise::Slip(slip) => Some(slip.better),
        }
    }

    fn reply(&self, direction: Direction, cx: &Context) -> Option<Reply> {
        let Exercise::Slip(slip) = self.exercise else {
            return cx.host.reply(&self.rest()?, direction);
        };
        let outcome =
            if slip.is_good[direction as usize] { Outcome::Solved } else { Outcome::Wrong };
        Some(Reply { outcome, drop: None, is_too_deep: false })
    }

    fn slide(&mut self, direction: Direction, cx: &mut Context) -> Vec<Request> {
        let slide = self.board().slide(direction);
        let Some(reply) = (!slide.is_blocked()).then(|| self.reply(direction, cx)).flatten() else {
            return vec![Request::Say(cx.words.get(Phrase::Blocked).to_owned())];
        };
        if reply.is_too_deep {
            cx.notices.inform(Phrase::MoveTooDeep);
        }
        self.outcome = reply.outcome;
        let step = Step::with_drop(slide, reply.drop);
        self.game = holding(step.board());
        self.moves += 1;
        self.was_solved |= self.outcome == Outcome::Solved;
        self.arrow =
            (self.is_led && self.outcome == Outcome::Playing).then(|| self.answer(cx)).flatten();
        vec![Request::Present(Change::Step(step)), Request::Say(self.tell(&step, &cx.words))]
    }

    /// A move, for a screen reader. It reads the line under the board by itself.
    fn tell(&self, step: &Step, words: &Words) -> String {
        let mut said = spoken::step(words, step, &self.game);
        if let Some(puzzle) = self.rest().filter(|_| self.takes_moves()) {
            said += &words.count(Phrase::MovesToGo, puzzle.moves.into());
        }
        self.arrow.map_or(said.clone(), |it| format!("{said} {}", words.hint(it)))
    }
}

fn holding(board: Board) -> Game {
    Game::new(Setup::practice(RuleSet::Variable, board, 0))
}
