//! Hints and autoplay, and the one conversation with the coach that reviews use too.
//!
//! One question is out at a time. Its answer is used only if that same question is still wanted,
//! so nothing has to be cancelled when the board or the dial changes.

use super::{App, Effect, notice::Notice, text::Phrase};
use crate::coach::protocol::{Advice, PLAY_BUDGET, Question};
use crate::game::State;
use crate::rules::Direction;
use crate::store::Speed;

/// Covers fetching the worker on a slow link.
pub const PATIENCE_MS: u32 = 15_000;

/// Milliseconds between automatic moves.
pub const fn pause(speed: Speed) -> u32 {
    match speed {
        Speed::Slow => 800,
        Speed::Normal => 300,
        Speed::Fast => 100,
        Speed::Max => 0,
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Autoplay {
    #[default]
    Off,
    Thinking,
    Pausing,
}

#[derive(Default)]
pub struct Coaching {
    /// The id of the latest question. Ids are never reused.
    id: u32,
    unanswered: Option<Question>,
    /// The position that a hint was asked for, and the hint once it has come.
    hint: Option<(Question, Option<Direction>)>,
    autoplay: Autoplay,
}

impl Coaching {
    pub fn is_waiting(&self) -> bool {
        self.unanswered.is_some()
    }

    pub fn is_autoplaying(&self) -> bool {
        self.autoplay != Autoplay::Off
    }

    pub fn is_pausing(&self) -> bool {
        self.autoplay == Autoplay::Pausing
    }

    pub fn end_pause(&mut self) {
        if self.is_pausing() {
            self.autoplay = Autoplay::Thinking;
        }
    }

    pub fn stop_autoplay(&mut self) {
        self.autoplay = Autoplay::Off;
    }

    pub fn hint(&self) -> Option<Direction> {
        self.hint?.1
    }
}

impl App {
    /// The player's position, if there is a move to make in it.
    pub(super) fn live_question(&self) -> Option<Question> {
        let position = self.own.game.position();
        (self.replay.is_none() && self.own.game.state() == State::Playing).then_some(Question {
            board: *position.board(),
            rules: position.rules(),
            level: self.settings.level,
            moves_left: None,
            budget: PLAY_BUDGET,
        })
    }

    fn review_question(&self) -> Option<Question> {
        self.review.as_ref()?.question()
    }

    fn wanted_question(&self) -> Option<Question> {
        let wants_hint = matches!(self.coaching.hint, Some((_, None)));
        let wants_move = wants_hint || self.coaching.autoplay == Autoplay::Thinking;
        self.review_question().or(self.live_question().filter(|_| wants_move))
    }

    /// Runs after every message: drops what no longer applies, and asks what is wanted.
    pub(super) fn consult_coach(&mut self) {
        let live = self.live_question();
        self.coaching.hint.take_if(|(question, _)| Some(*question) != live);
        if live.is_none() {
            self.coaching.stop_autoplay();
        }
        if !self.coaching.is_waiting()
            && let Some(question) = self.wanted_question()
        {
            self.coaching.id += 1;
            self.coaching.unanswered = Some(question);
            self.effects.push(Effect::Ask(self.coaching.id, question));
        }
    }

    pub(super) fn ask_for_hint(&mut self) {
        if self.coaching.is_autoplaying() {
            self.toggle_autoplay();
        } else {
            self.coaching.hint = self.live_question().map(|question| (question, None));
        }
    }

    pub(super) fn toggle_autoplay(&mut self) {
        if self.coaching.is_autoplaying() {
            self.coaching.stop_autoplay();
            self.say(Phrase::AutoplayStopped.text(self.language()).to_owned());
        } else if self.live_question().is_some() {
            self.coaching.autoplay = Autoplay::Thinking;
            self.coaching.hint = None;
            self.show_sheet(None);
            self.say(Phrase::AutoplayStarted.text(self.language()).to_owned());
        }
    }

    pub(super) fn take_advice(&mut self, id: u32, advice: Advice) {
        let Some(question) = self.coaching.unanswered.take_if(|_| id == self.coaching.id) else {
            return;
        };
        self.notice.take_if(|notice| notice.phrase == Phrase::CoachFailed);
        if Some(question) != self.wanted_question() {
            return;
        }
        if let Some(review) = self.review.as_mut().filter(|review| !review.is_done()) {
            return review.record(&advice);
        }
        let Some(best) = advice.best() else { return self.coach_failed() };
        self.own.game.mark_assisted();
        self.own_game_changed();
        if self.coaching.is_autoplaying() {
            self.play(best);
            if pause(self.settings.speed) > 0 {
                self.coaching.autoplay = Autoplay::Pausing;
            }
        } else {
            self.coaching.hint = Some((question, Some(best)));
            let language = self.language();
            self.say(Phrase::HintIs.fill(language, &[Phrase::direction(best).text(language)]));
        }
    }

    pub(super) fn coach_failed(&mut self) {
        self.coaching = Coaching { id: self.coaching.id, ..Coaching::default() };
        if self.review_question().is_some() {
            self.show_sheet(None);
        }
        self.notice = Some(Notice::problem(Phrase::CoachFailed, 0));
        self.effects.push(Effect::DropCoach);
    }
}
