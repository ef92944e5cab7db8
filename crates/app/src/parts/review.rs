//! Going through a game with the coach, one position at a time.
//!
//! Each move is screened with a small budget. One that looks bad is asked about again exactly as a
//! hint would ask, and only that answer can condemn it. So review, hint and autoplay never disagree.

use dial2048_coach::protocol::{
    Advice, LOST_OUTLOOK, MISTAKE_COST, PLAY_BUDGET, Question, REVIEW_BUDGET, SUSPECT_COST,
};
use dial2048_core::ext::GameExt;

use super::coaching::question_about;
use super::replay::next_level;
use crate::view::{Id, Row, Slot, View, chart};
use crate::words::Phrase;
use dial2048_core::game::Game;
use dial2048_core::rules::Direction;

/// So many reviews are remembered, finished or not.
const KEPT: usize = 8;
/// [`Advice::outlook`] counts in thousandths.
const BEST_OUTLOOK: u64 = 1000;

#[derive(Clone, Copy)]
pub struct Mistake {
    /// How many moves came before it.
    pub index: usize,
    pub played: Direction,
    pub advice: Advice,
}

struct Review {
    /// Its cursor is at the next move to judge.
    game: Game,
    is_confirming: bool,
    outlooks: Vec<u64>,
    agreed: usize,
    mistakes: Vec<Mistake>,
}

#[derive(Default)]
pub struct Reviews {
    /// The one that was opened last comes last.
    kept: Vec<Review>,
}

impl Reviews {
    /// Turns to the review of `game`, which goes on from wherever it had got to.
    pub fn open(&mut self, mut game: Game) {
        let known = self.kept.iter().position(|review| review.game.has_same_log(&game));
        let review = known.map(|index| self.kept.remove(index)).unwrap_or_else(|| {
            game.seek(0);
            Review {
                game,
                is_confirming: false,
                outlooks: Vec::new(),
                agreed: 0,
                mistakes: Vec::new(),
            }
        });
        if self.kept.len() == KEPT {
            self.kept.remove(0);
        }
        self.kept.push(review);
    }

    pub fn question(&self) -> Option<Question> {
        let review = self.kept.last().filter(|review| review.game.can_redo())?;
        let budget = if review.is_confirming { PLAY_BUDGET } else { REVIEW_BUDGET };
        Some(question_about(&review.game, next_level(&review.game), budget))
    }

    /// Takes the answer to [`Reviews::question`].
    pub fn record(&mut self, advice: Advice) {
        let Some(review) = self.kept.last_mut() else { return };
        let index = review.game.moves();
        let Some(played) = review.game.turns().get(index).map(|turn| turn.direction) else {
            return;
        };
        let cost = advice.cost(played);
        if !std::mem::take(&mut review.is_confirming) && cost >= SUSPECT_COST {
            review.is_confirming = true;
            return;
        }
        review.game.redo();
        review.outlooks.push(advice.outlook().into());
        if review.game.position().board().is_locked() {
            review.outlooks.push(0);
        }
        review.agreed += usize::from(cost < SUSPECT_COST);
        if cost >= MISTAKE_COST && advice.outlook() >= LOST_OUTLOOK {
            review.mistakes.push(Mistake { index, played, advice });
        }
    }

    /// The game under review, and its mistakes.
    pub fn findings(&self) -> Option<(&Game, &[Mistake])> {
        self.kept.last().map(|review| (&review.game, review.mistakes.as_slice()))
    }

    pub fn view(&self, view: &mut View) {
        let Some(Review { game, outlooks, agreed, mistakes, .. }) = self.kept.last() else {
            return;
        };
        let (words, is_done) = (view.words, !game.can_redo());
        view.visible(Id::ReviewRunning, !is_done);
        view.visible(Id::ReviewDone, is_done);
        view.attribute(Id::ReviewProgress, "max", &game.turns().len().to_string());
        view.attribute(Id::ReviewProgress, "value", &game.moves().to_string());
        if !is_done {
            view.text(Id::Agreed, "");
            return view.list(Id::MistakeRows, Vec::new());
        }

        view.text(
            Id::Agreed,
            &words.count(Phrase::Agreed, (agreed * 100 / game.moves().max(1)) as u64),
        );
        view.text(Id::MistakeCount, &words.count(Phrase::MistakeCount, mistakes.len() as u64));
        let indices: Vec<usize> = mistakes.iter().map(|mistake| mistake.index).collect();
        view.attribute(Id::ChartOutlook, "points", &chart::line(outlooks, BEST_OUTLOOK));
        view.attribute(Id::ChartMistakes, "d", &chart::dots(outlooks, BEST_OUTLOOK, &indices));
        let has_dial = game.position().rules().has_dial();
        view.attribute(
            Id::ChartLevel,
            "points",
            &if has_dial { chart::levels(game) } else { String::new() },
        );
        view.visible(Id::LevelLegend, has_dial);

        view.visible(Id::NoMistakes, mistakes.is_empty());
        let rows = mistakes.iter().map(|mistake| {
            let lost = mistake.advice.cost(mistake.played).div_ceil(10).to_string();
            let blanks = [("direction", words.direction(mistake.played)), ("percent", &lost)];
            Row::default()
                .text(Slot::Title, &words.count(Phrase::MistakeAt, mistake.index as u64 + 1))
                .text(Slot::Detail, &words.fill(Phrase::MistakeCost, &blanks))
        });
        view.list(Id::MistakeRows, rows.collect());
    }
}
