//! The reviews that have been begun, so that one which is left goes on from where it had got to.

use std::rc::Rc;

use dial2048_coach::protocol::Advice;
use dial2048_coach::review::Review;
use dial2048_core::ext::GameExt;
use dial2048_core::game::Game;

use crate::reviewed::Reviewed;

/// So many are remembered, finished or not.
const KEPT: usize = 8;

enum Kept {
    UnderWay(Box<Review>),
    Done(Rc<Reviewed>),
}

#[derive(Default)]
pub struct Reviews {
    /// The one that was opened last comes last.
    kept: Vec<Kept>,
}

impl Reviews {
    /// Turns to the review of `game`, and returns it if it is finished.
    pub fn open(&mut self, game: &Game) -> Option<Rc<Reviewed>> {
        let is_its = |kept: &Kept| match kept {
            Kept::UnderWay(review) => review.game().has_same_log(game),
            Kept::Done(reviewed) => reviewed.game.has_same_log(game),
        };
        let review = match self.kept.iter().position(is_its) {
            Some(index) => self.kept.remove(index),
            None => Kept::UnderWay(Box::new(Review::new(game.clone()))),
        };
        if self.kept.len() == KEPT {
            self.kept.remove(0);
        }
        self.kept.push(review);
        self.finish()
    }

    /// The one that was opened last, unless it is finished.
    pub fn under_way(&self) -> Option<&Review> {
        match self.kept.last()? {
            Kept::UnderWay(review) => Some(review),
            Kept::Done(_) => None,
        }
    }

    /// Takes the answer to its question, and returns it if that was the last.
    pub fn take_advice(&mut self, advice: Advice) -> Option<Rc<Reviewed>> {
        if let Some(Kept::UnderWay(review)) = self.kept.last_mut() {
            review.take_advice(advice);
        }
        self.finish()
    }

    fn finish(&mut self) -> Option<Rc<Reviewed>> {
        let last = self.kept.last_mut()?;
        match last {
            Kept::UnderWay(review) if review.question().is_some() => None,
            Kept::UnderWay(review) => {
                let reviewed =
                    Rc::new(Reviewed { game: review.game().clone(), findings: review.findings() });
                *last = Kept::Done(reviewed.clone());
                Some(reviewed)
            }
            Kept::Done(reviewed) => Some(reviewed.clone()),
        }
    }
}
