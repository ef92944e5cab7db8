//! What the coach and the solver have found, in words.

use dial2048_coach::protocol::{Advice, Question};
use dial2048_core::puzzle::{Goal, Puzzle, Reason};
use dial2048_core::rules::Direction;

use super::{Phrase, Words};
use crate::parts::tips::Way;

impl Words {
    /// "Hint: move left."
    pub(crate) fn hint(&self, direction: Direction) -> String {
        self.fill(Phrase::HintIs, &[("direction", self.direction(direction))])
    }

    /// What an arrow alone cannot say of a piece of advice.
    pub(crate) fn remark(&self, question: &Question, advice: &Advice) -> Option<String> {
        let is_pass = advice.best().is_some_and(|best| question.board.slide(best).is_blocked());
        let way = question.moves_left.and(Way::advised(&question.board, question.level));
        let phrase = way.map(Way::phrase).or(is_pass.then_some(Phrase::PassIsBest))?;
        Some(self.get(phrase).to_owned())
    }

    /// "Moving left pulled 256 from its corner."
    pub(crate) fn reason(&self, Reason { flaw, tile }: Reason, played: Direction) -> String {
        let blanks = [("direction", self.direction(played)), ("tile", &tile.value().to_string())];
        self.fill(format!("flaw.{}", flaw.name()), &blanks)
    }

    /// "Make 512 in 6 moves"
    pub(crate) fn goal(&self, puzzle: &Puzzle) -> String {
        let (phrase, tile) = match puzzle.goal {
            Goal::Make(tile) if puzzle.board.cells().contains(&Some(tile)) => {
                (Phrase::MakeAnother, tile.value())
            }
            Goal::Make(tile) => (Phrase::MakeIn, tile.value()),
            Goal::Survive => (Phrase::Survive, 0),
        };
        let unit = self.get(if puzzle.moves == 1 { "move-unit" } else { "moves-unit" });
        let [tile, moves] = [tile, puzzle.moves.into()].map(|number| number.to_string());
        self.fill(phrase, &[("tile", &tile), ("n", &moves), ("moves", unit)])
    }
}
