//! Who gets the coach's answers, and the way from a review to its lesson.

use dial2048_coach::protocol::{Advice, Question};
use dial2048_core::ext::GameExt;

use super::App;
use crate::parts::announcer::Change;
use crate::parts::coaching;
use crate::parts::lesson::{self, Lesson};
use crate::parts::sheet::Sheet;
use crate::parts::stage::Stage;
use crate::view::Id;
use crate::words::Phrase;

impl App {
    pub(super) fn live_question(&self) -> Option<Question> {
        coaching::live_question(&self.session).filter(|_| self.stage.is_playing())
    }

    /// A review is worked on only while its page is open.
    pub(super) fn review_question(&self) -> Option<Question> {
        self.reviews.question().filter(|_| self.sheet == Some(Sheet::Review))
    }

    pub(super) fn take_advice(&mut self, id: u32, advice: Advice) -> Option<Change> {
        let question = Some(self.coaching.answered(id, &mut self.announcer)?);
        if question == self.review_question() {
            self.reviews.record(advice);
            return None;
        }
        let is_live = question == self.live_question();
        let Self { coaching, session, preferences, world, announcer, .. } = self;
        is_live
            .then(|| coaching.act_on(advice, session, preferences.settings(), world, announcer))?
    }

    pub(super) fn review(&mut self) {
        let game = match &mut self.stage {
            Stage::Playing if self.session.game().state().is_finished() => {
                self.session.game().clone()
            }
            Stage::Watching(replay) if replay.allows_help() => {
                replay.pause();
                replay.whole().game
            }
            Stage::Learning(lesson, _) => lesson.reviewed(),
            _ => return,
        };
        self.reviews.open(game.into_played());
        self.show_sheet(Some(Sheet::Review));
    }

    pub(super) fn open_mistake(&mut self, row: usize) -> Option<Change> {
        let (game, mistakes) = self.reviews.findings()?;
        let lesson = Lesson::open(game, mistakes, row, self.shown().best)?;
        self.show_sheet(None);
        self.stage.start_lesson(lesson);
        self.announcer.focus(Id::Board);
        self.present_lesson(Some(Change::Jump(Phrase::ReplayAt)))
    }

    pub(super) fn tell_lesson(&mut self, msg: lesson::Msg) -> Option<Change> {
        let Stage::Learning(lesson, _) = &mut self.stage else { return None };
        let change = lesson.update(msg);
        self.present_lesson(change)
    }

    /// The lesson's own words are the last to be said, so they are the ones that are heard.
    fn present_lesson(&mut self, change: Option<Change>) -> Option<Change> {
        self.announcer.hold_speech();
        change.into_iter().for_each(|change| self.present(change));
        let Stage::Learning(lesson, _) = &self.stage else { return None };
        self.announcer.say(lesson.note(self.announcer.words()));
        None
    }
}
