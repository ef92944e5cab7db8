//! Hints and autoplay, and the one conversation with the coach that reviews and its own game use too.
//!
//! One question is out at a time. Its answer is used only if that same question is still wanted,
//! so nothing has to be cancelled when the board or the dial changes.

use dial2048_coach::protocol::{Advice, PLAY_BUDGET, Query, Question};
use dial2048_core::game::State;
use dial2048_store::Speed;

use super::warning::Wish;
use super::{Request, fair_play};
use crate::context::Context;
use crate::effect::Effect;
use crate::session::{Action, Session};
use crate::words::{Phrase, Words};

/// Silence is counted in ticks rather than by the clock, so a page that was suspended loses just one.
const SILENT_TICK_MS: u32 = 1000;
/// Covers fetching the worker on a slow link.
const PATIENCE_TICKS: u32 = 30;

/// What can happen to hints and autoplay.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Msg {
    /// Asks for a hint or, during autoplay, stops that.
    Hint,
    /// Starts or stops autoplay.
    ToggleAutoplay,
    /// Autoplay may make its next move.
    PauseOver,
    /// Another second has passed without an answer.
    StillSilent,
    /// The worker could not start, or has thrown.
    Failed,
}

/// What the coach could be asked now.
#[derive(Clone, Copy)]
pub(crate) struct Questions {
    /// The player's own position, if it is on the board and may have help.
    pub live: Option<Question>,
    /// What the report, lesson or study on the board wants to know.
    pub review: Option<Query>,
    /// The next position of the coach's own game. It waits for the others.
    pub coach_game: Option<Question>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Autoplay {
    #[default]
    Off,
    Thinking,
    /// Thinking again, at the level that it has just chosen.
    Rethinking,
    Pausing,
    /// It goes on if the player answers the win with Keep going.
    AtWin,
}

pub(crate) struct Hint {
    pub question: Question,
    /// `None` while the coach is thinking.
    pub advice: Option<Advice>,
}

#[derive(Default)]
pub(crate) struct Coaching {
    /// The id of the latest question. Ids are never reused.
    id: u32,
    unanswered: Option<Query>,
    /// What a review wanted when the coach failed. It waits for [`Coaching::try_again`].
    failed: Option<Query>,
    silent_ticks: u32,
    /// Whether the worker has been fetched, and is running.
    has_answered: bool,
    hint: Option<Hint>,
    autoplay: Autoplay,
}

/// The player's position, if there is a move to make in it and help is allowed.
pub(crate) fn live_question(session: &Session) -> Option<Question> {
    if session.game().state() != State::Playing || !session.allows_help() {
        return None;
    }
    Some(Question::about(session.game(), session.level(), PLAY_BUDGET))
}

impl Coaching {
    pub const fn hint(&self) -> Option<&Hint> {
        self.hint.as_ref()
    }

    pub const fn is_autoplaying(&self) -> bool {
        !matches!(self.autoplay, Autoplay::Off | Autoplay::AtWin)
    }

    /// Whether autoplay is on, and has made no move for long enough to seem stuck.
    pub const fn keeps_autoplay_waiting(&self) -> bool {
        self.is_autoplaying()
            && self.unanswered.is_some()
            && (!self.has_answered || self.silent_ticks > 0)
    }

    pub fn is_pausing(&self) -> bool {
        self.autoplay == Autoplay::Pausing
    }

    pub const fn stop_autoplay(&mut self) {
        self.autoplay = Autoplay::Off;
    }

    pub const fn wait_at_win(&mut self) {
        if self.is_autoplaying() {
            self.autoplay = Autoplay::AtWin;
        }
    }

    pub fn silence_delay(&self) -> Option<u32> {
        self.unanswered.map(|_| SILENT_TICK_MS)
    }

    pub fn update(
        &mut self,
        msg: Msg,
        questions: Questions,
        session: &Session,
        cx: &mut Context,
    ) -> Vec<Request> {
        if msg == Msg::Hint && !session.allows_help() {
            cx.notices.inform(Phrase::NoHelpInContest);
        }
        let wish = match msg {
            Msg::Hint => Some(Wish::Hint),
            Msg::ToggleAutoplay => Some(Wish::Autoplay),
            _ => None,
        };
        let contest = session.saved().contest.as_ref();
        if let Some(wish) = wish.filter(|_| questions.live.is_some() && !self.is_autoplaying())
            && let Some(instead) =
                fair_play::ask(wish, session.game(), contest, session.player(), cx).instead()
        {
            return instead;
        }
        match msg {
            Msg::Hint | Msg::ToggleAutoplay if self.is_autoplaying() => {
                self.stop_autoplay();
                cx.say(Phrase::AutoplayStopped);
            }
            Msg::Hint => self.hint = questions.live.map(Hint::asked),
            Msg::ToggleAutoplay if questions.live.is_some() => {
                self.autoplay = Autoplay::Thinking;
                self.hint = None;
                cx.say(Phrase::AutoplayStarted);
                return vec![Request::CloseDialog];
            }
            Msg::PauseOver if self.is_pausing() => self.autoplay = Autoplay::Thinking,
            Msg::StillSilent if self.silent_ticks < PATIENCE_TICKS => self.silent_ticks += 1,
            Msg::StillSilent | Msg::Failed => {
                if questions.review.is_some() || self.hint.is_some() || self.is_autoplaying() {
                    cx.notices.warn(Phrase::CoachFailed);
                }
                *self = Self { id: self.id, failed: questions.review, ..Self::default() };
                cx.effect(Effect::DropCoach);
                return vec![Request::DoWithoutCoach];
            }
            Msg::ToggleAutoplay | Msg::PauseOver => {}
        }
        Vec::new()
    }

    /// Runs after every message: drops what no longer applies, and asks what is wanted.
    pub fn consult(&mut self, Questions { live, review, coach_game }: Questions, cx: &mut Context) {
        if let Some(old) = self.hint.take_if(|hint| Some(hint.question) != live) {
            // A hint may tell the player to turn the dial, so doing that must not take it away.
            let same_position =
                live.filter(|live| *live == Question { level: live.level, ..old.question });
            self.hint = same_position.map(Hint::asked);
        }
        self.autoplay = match (self.autoplay, live) {
            (Autoplay::AtWin, Some(_)) => Autoplay::Thinking,
            (Autoplay::AtWin, None) | (_, Some(_)) => self.autoplay,
            (_, None) => Autoplay::Off,
        };
        self.failed.take_if(|failed| Some(*failed) != review);
        let other = live.filter(|_| self.wants_move()).or(coach_game).map(Query::Advice);
        if self.unanswered.is_none()
            && let Some(query) = review.filter(|_| self.failed.is_none()).or(other)
        {
            self.id += 1;
            self.unanswered = Some(query);
            self.silent_ticks = 0;
            cx.effect(Effect::Ask(self.id, query));
        }
    }

    /// Whether the coach has failed to say what the review on the board wants to know.
    pub const fn has_failed(&self) -> bool {
        self.failed.is_some()
    }

    /// For when the network may be back, or the player has asked for something.
    pub const fn try_again(&mut self) {
        self.failed = None;
    }

    /// The query that this answer is to, unless it has been given up.
    pub fn take_query(&mut self, id: u32, cx: &mut Context) -> Option<Query> {
        cx.notices.withdraw(Phrase::CoachFailed);
        self.has_answered = true;
        self.unanswered.take_if(|_| id == self.id)
    }

    /// Gives an answer about the player's position to the hint or to autoplay, if either still wants it.
    pub fn take_advice(
        &mut self,
        advice: Advice,
        session: &Session,
        cx: &mut Context,
    ) -> Vec<Request> {
        let Some(best) = advice.best().filter(|_| self.wants_move()) else { return Vec::new() };
        if let Some(hint) = &mut self.hint {
            hint.advice = Some(advice);
            let mut sentence =
                cx.words.fill(Phrase::HintIs, &[("direction", cx.words.direction(best))]);
            if let Some(remark) = hint.remark(&cx.words) {
                sentence += &format!(" {remark}");
            }
            cx.speech.say(sentence);
            return vec![Request::AcceptHelp];
        }
        let may_turn = cx.settings.autoplay_turns_dial && self.autoplay == Autoplay::Thinking;
        if let Some(level) = advice.dial.filter(|&level| may_turn && level != session.level()) {
            self.autoplay = Autoplay::Rethinking;
            return vec![Request::AcceptHelp, Request::Play(Action::SetLevel(level))];
        }
        self.autoplay =
            if cx.settings.speed == Speed::Max { Autoplay::Thinking } else { Autoplay::Pausing };
        vec![Request::AcceptHelp, Request::Play(Action::Move(best))]
    }

    const fn wants_move(&self) -> bool {
        matches!(self.hint, Some(Hint { advice: None, .. }))
            || matches!(self.autoplay, Autoplay::Thinking | Autoplay::Rethinking)
    }
}

impl Hint {
    const fn asked(question: Question) -> Self {
        Self { question, advice: None }
    }

    /// What an arrow alone cannot say.
    pub fn remark(&self, words: &Words) -> Option<String> {
        match self.advice {
            Some(advice) => words.remark(&self.question, &advice),
            None => Some(words.get(Phrase::Thinking).to_owned()),
        }
    }
}
