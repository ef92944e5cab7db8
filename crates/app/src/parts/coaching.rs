//! Hints and autoplay, and the one conversation with the coach that reviews use too.
//!
//! One question is out at a time. Its answer is used only if that same question is still wanted,
//! so nothing has to be cancelled when the board or the dial changes.

use dial2048_coach::protocol::{Advice, PLAY_BUDGET, Question};

use super::announcer::{Announcer, Change};
use super::session::{self, Session};
use crate::effect::Effect;
use crate::view::{Id, View, board};
use crate::words::{Phrase, Words};
use crate::world::World;
use dial2048_core::game::{Game, State};
use dial2048_core::rules::Level;
use dial2048_store::{Settings, Speed};

/// Silence is counted in ticks rather than by the clock, so a page that was suspended loses just one.
const SILENT_TICK_MS: u32 = 1000;
/// Covers fetching the worker on a slow link.
const PATIENCE_TICKS: u32 = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Msg {
    /// Asks for a hint or, during autoplay, stops that.
    Hint,
    ToggleAutoplay,
    PauseOver,
    StillSilent,
    Failed,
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

#[derive(Default)]
pub struct Coaching {
    /// The id of the latest question. Ids are never reused.
    id: u32,
    unanswered: Option<Question>,
    silent_ticks: u32,
    /// The position that a hint was asked for, and the advice once it has come.
    hint: Option<(Question, Option<Advice>)>,
    autoplay: Autoplay,
}

pub fn question_about(game: &Game, level: Level, budget: u32) -> Question {
    let (board, rules) = (*game.position().board(), game.position().rules());
    Question { board, rules, level: rules.effective(level), moves_left: game.moves_left(), budget }
}

/// The player's position, if there is a move to make in it and help is allowed.
pub fn live_question(session: &Session) -> Option<Question> {
    let is_open = session.game().state() == State::Playing && session.allows_help();
    is_open.then(|| question_about(session.game(), session.saved().level, PLAY_BUDGET))
}

impl Coaching {
    pub const fn is_autoplaying(&self) -> bool {
        !matches!(self.autoplay, Autoplay::Off | Autoplay::AtWin)
    }

    pub const fn stop_autoplay(&mut self) {
        self.autoplay = Autoplay::Off;
    }

    pub fn is_pausing(&self) -> bool {
        self.autoplay == Autoplay::Pausing
    }

    pub fn silence_delay(&self) -> Option<u32> {
        self.unanswered.map(|_| SILENT_TICK_MS)
    }

    /// Returns whether the coach is still in working order.
    pub fn update(&mut self, msg: Msg, live: Option<Question>, announcer: &mut Announcer) -> bool {
        match msg {
            Msg::Hint | Msg::ToggleAutoplay if self.is_autoplaying() => {
                self.stop_autoplay();
                announcer.say_phrase(Phrase::AutoplayStopped);
            }
            Msg::Hint => self.hint = live.map(|question| (question, None)),
            Msg::ToggleAutoplay if live.is_some() => {
                (self.autoplay, self.hint) = (Autoplay::Thinking, None);
                announcer.say_phrase(Phrase::AutoplayStarted);
            }
            Msg::PauseOver if self.is_pausing() => self.autoplay = Autoplay::Thinking,
            Msg::StillSilent if self.silent_ticks < PATIENCE_TICKS => self.silent_ticks += 1,
            Msg::StillSilent | Msg::Failed => {
                *self = Self { id: self.id, ..Self::default() };
                announcer.warn(Phrase::CoachFailed, "");
                announcer.effect(Effect::DropCoach);
                return false;
            }
            Msg::ToggleAutoplay | Msg::PauseOver => {}
        }
        true
    }

    /// Runs after every message: drops what no longer applies, and asks what is wanted.
    pub fn consult(
        &mut self,
        live: Option<Question>,
        review: Option<Question>,
        announcer: &mut Announcer,
    ) {
        if let Some((asked, _)) = self.hint.take_if(|(question, _)| Some(*question) != live) {
            // A hint may tell the player to turn the dial, so doing that must not take it away.
            let same_position =
                live.filter(|live| *live == Question { level: live.level, ..asked });
            self.hint = same_position.map(|question| (question, None));
        }
        self.autoplay = match (self.autoplay, live) {
            (Autoplay::AtWin, Some(_)) => Autoplay::Thinking,
            (Autoplay::AtWin, None) | (_, Some(_)) => self.autoplay,
            (_, None) => Autoplay::Off,
        };
        if self.unanswered.is_none()
            && let Some(question) = review.or(live.filter(|_| self.wants_move()))
        {
            (self.id, self.unanswered, self.silent_ticks) = (self.id + 1, Some(question), 0);
            announcer.effect(Effect::Ask(self.id, question));
        }
    }

    /// The question that the answer with this id is to, unless that has been given up.
    pub fn answered(&mut self, id: u32, announcer: &mut Announcer) -> Option<Question> {
        announcer.withdraw(Phrase::CoachFailed);
        self.unanswered.take_if(|_| id == self.id)
    }

    /// Shows the hint or makes the move, given advice on the session's present position.
    pub fn act_on(
        &mut self,
        advice: Advice,
        session: &mut Session,
        settings: &Settings,
        world: &mut World,
        announcer: &mut Announcer,
    ) -> Option<Change> {
        let best = advice.best().filter(|_| self.wants_move())?;
        session.accept_help(world, announcer);
        if let Some((question, hint)) = self.hint.as_mut() {
            *hint = Some(advice);
            let words = announcer.words();
            let said = words.fill(Phrase::HintIs, &[("direction", words.direction(best))]);
            announcer
                .say(format!("{said} {}", remark(words, question, &advice)).trim_end().to_owned());
            return None;
        }
        let may_turn = settings.autoplay_turns_dial && self.autoplay == Autoplay::Thinking;
        if let Some(level) = advice.dial.filter(|&level| may_turn && level != session.saved().level)
        {
            session.set_level(level);
            self.autoplay = Autoplay::Rethinking;
            return None;
        }
        let change = session.update(session::Msg::Move(best), world, announcer);
        self.autoplay = match session.game().state() {
            State::Won => Autoplay::AtWin,
            _ if settings.speed == Speed::Max => Autoplay::Thinking,
            _ => Autoplay::Pausing,
        };
        change
    }

    pub fn view(&self, view: &mut View, live: Option<Question>) {
        view.enabled(Id::Hint, live.is_some());
        view.enabled(Id::Autoplay, live.is_some());
        view.visible(
            Id::AutoplayDialRow,
            live.is_some_and(|question| question.moves_left.is_some()),
        );
        if self.is_autoplaying() {
            view.attribute(Id::Autoplay, "aria-pressed", "true");
            board::label_buttons(view, [Phrase::Undo, Phrase::Redo, Phrase::Stop], "#pause");
            view.visible(Id::SpeedNow, true);
            view.visible(Id::BringBack, false);
        }
        match &self.hint {
            Some((question, Some(advice))) => {
                board::show_arrow(view, advice.best());
                view.text(Id::HintNote, &remark(view.words, question, advice));
            }
            Some((_, None)) => {
                view.attribute(Id::Hint, "aria-busy", "true");
                view.phrase(Id::HintNote, Phrase::Thinking);
            }
            None => {}
        }
    }

    const fn wants_move(&self) -> bool {
        matches!(self.hint, Some((_, None)))
            || matches!(self.autoplay, Autoplay::Thinking | Autoplay::Rethinking)
    }
}

/// What an arrow alone cannot say.
fn remark(words: &Words, question: &Question, advice: &Advice) -> String {
    match advice.dial {
        Some(level) if level > question.level => {
            words.count(Phrase::TurnDialUp, level.get().into())
        }
        Some(level) if level < question.level => {
            words.count(Phrase::TurnDialDown, level.get().into())
        }
        Some(_) => words.get(Phrase::LeaveDial).to_owned(),
        None if advice.best().is_some_and(|best| question.board.slide(best).is_blocked()) => {
            words.get(Phrase::PassIsBest).to_owned()
        }
        None => String::new(),
    }
}
