//! Hints and autoplay, and the one conversation with the coach that reviews and its own game use too.
//!
//! One question is out at a time. Its answer is used only if that same question is still wanted,
//! so nothing has to be cancelled when the board or the dial changes.

use dial2048_coach::protocol::{Advice, PLAY_BUDGET, Query, Question};
use dial2048_core::game::State;
use dial2048_store::Speed;

use crate::context::{Context, Notice};
use crate::effect::Effect;
use crate::request::{Help, Request};
use crate::session::{Action, Session};
use crate::words::{Phrase, Words};

/// Silence is counted in ticks rather than by the clock, so a page that was suspended loses just one.
const SILENT_TICK_MS: u32 = 1000;
/// Covers fetching the worker on a slow link.
const PATIENCE_TICKS: u32 = 30;

/// What the coach could be asked now.
pub(crate) struct Questions {
    /// The player's own position, if it is on the board and may have help.
    pub live: Option<Question>,
    /// What the review or the study on the board wants to know.
    pub review: Option<Query>,
    /// The next position of the coach's own game. It waits for those two.
    pub coach_game: Option<Question>,
    /// The review of a finished game, which waits for all the others.
    pub background: Option<Query>,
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
    pub hint: Option<Hint>,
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
        self.unanswered.as_ref().map(|_| SILENT_TICK_MS)
    }

    /// The player wants help in their own game. During autoplay, its button and Hint stop it.
    pub fn ask_for(&mut self, help: Help, session: &Session, cx: &mut Context) -> Vec<Request> {
        let is_possible = match help {
            Help::Undo => session.game().can_undo(),
            Help::Hint | Help::Autoplay => session.game().state() == State::Playing,
        };
        if self.is_autoplaying() {
            self.stop_autoplay();
            cx.say(Phrase::AutoplayStopped);
        } else if !session.allows_help() {
            cx.notices.inform(Phrase::NoHelpInContest);
        } else if is_possible && session.is_new_best() && session.best_of_other_games() > 0 {
            let question = Notice::with_number(Phrase::EndsBestRun, session.total());
            let yes = [Phrase::Undo, Phrase::Hint, Phrase::Autoplay][help as usize];
            return vec![Request::Help(help).after_asking(question, yes)];
        } else if is_possible {
            return vec![Request::Help(help)];
        }
        Vec::new()
    }

    pub fn ask_for_hint(&mut self, live: Option<Question>) {
        self.hint = live.map(Hint::asked);
    }

    pub fn start_autoplay(&mut self, cx: &mut Context) {
        (self.autoplay, self.hint) = (Autoplay::Thinking, None);
        cx.say(Phrase::AutoplayStarted);
    }

    pub fn end_pause(&mut self) {
        if self.is_pausing() {
            self.autoplay = Autoplay::Thinking;
        }
    }

    /// Another second has passed without an answer.
    pub fn wait(&mut self, questions: Questions, cx: &mut Context) -> Vec<Request> {
        self.silent_ticks += 1;
        if self.silent_ticks > PATIENCE_TICKS { self.fail(questions, cx) } else { Vec::new() }
    }

    /// The worker could not start, has thrown, or has been silent for too long.
    pub fn fail(&mut self, questions: Questions, cx: &mut Context) -> Vec<Request> {
        if questions.review.is_some() || self.hint.is_some() || self.is_autoplaying() {
            cx.notices.warn(Phrase::CoachFailed);
        }
        *self = Self { id: self.id, failed: questions.review, ..Self::default() };
        cx.effect(Effect::DropCoach);
        vec![Request::DoWithoutCoach]
    }

    /// Runs after every message: drops what no longer applies, and asks what is wanted.
    pub fn consult(&mut self, questions: Questions, cx: &mut Context) {
        let Questions { live, review, coach_game, background } = questions;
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
        self.failed.take_if(|failed| Some(&*failed) != review.as_ref());
        let other = live.filter(|_| self.wants_move()).or(coach_game).map(Query::Advice);
        if self.unanswered.is_none()
            && let Some(query) = review.filter(|_| self.failed.is_none()).or(other).or(background)
        {
            self.id += 1;
            self.unanswered = Some(query.clone());
            self.silent_ticks = 0;
            cx.effect(Effect::Ask(self.id, query));
        }
    }

    /// For when the network may be back, or the player has asked for something.
    pub fn try_again(&mut self) {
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
            let mut sentence = cx.words.hint(best);
            if let Some(remark) = hint.remark(&cx.words) {
                sentence += &format!(" {remark}");
            }
            cx.speech.say(sentence);
            return vec![Request::MarkAssisted];
        }
        let may_turn =
            session.settings().autoplay_turns_dial && self.autoplay == Autoplay::Thinking;
        if let Some(level) = advice.dial.filter(|&level| may_turn && level != session.level()) {
            self.autoplay = Autoplay::Rethinking;
            return vec![Request::MarkAssisted, Request::Play(Action::SetLevel(level))];
        }
        self.autoplay = if session.settings().speed == Speed::Max {
            Autoplay::Thinking
        } else {
            Autoplay::Pausing
        };
        vec![Request::MarkAssisted, Request::Play(Action::Move(best))]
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
