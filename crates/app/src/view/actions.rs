//! The row of buttons. Those that are Undo, Redo and Hint in the player's own game step through a
//! replay or a lesson, as their keys do.

use super::bindings::View;
use crate::app::App;
use crate::ids::Id;
use crate::parts::calendar::Played;
use crate::parts::lesson::{Lesson, Progress};
use crate::parts::replay::Replay;
use crate::screens::OnBoard;
use crate::words::{Phrase, Words};

pub struct Actions {
    undo: Button,
    redo: Button,
    hint: Button,
    hint_icon: &'static str,
    is_thinking: bool,
    daily: Played,
}

struct Button {
    label: Phrase,
    is_enabled: bool,
}

impl Actions {
    pub fn of(app: &App) -> Self {
        let daily = Played::daily(app.cx.snapshot.today, app.session.player(), &app.cx.snapshot);
        match app.screens.on_board() {
            OnBoard::Game => Self::of_own_game(app, daily),
            OnBoard::Replay(replay) => Self::of_replay(replay, daily),
            OnBoard::Lesson(lesson) => Self::of_lesson(lesson, daily),
        }
    }

    fn of_own_game(app: &App, daily: Played) -> Self {
        let game = app.session.game();
        let (label, hint_icon) = if app.coaching.is_autoplaying() {
            (Phrase::Stop, "#pause")
        } else {
            (Phrase::Hint, "#bulb")
        };
        Self {
            undo: Button {
                label: Phrase::Undo,
                is_enabled: game.can_undo() && app.session.allows_help(),
            },
            redo: Button { label: Phrase::Redo, is_enabled: game.can_redo() },
            hint: Button { label, is_enabled: app.questions().live.is_some() },
            hint_icon,
            is_thinking: app.coaching.hint().is_some_and(|hint| hint.advice.is_none()),
            daily,
        }
    }

    fn of_replay(replay: &Replay, daily: Played) -> Self {
        let game = replay.shown().game;
        let (label, hint_icon) =
            if replay.is_running() { (Phrase::Pause, "#pause") } else { (Phrase::Play, "#play") };
        Self {
            undo: Button { label: Phrase::StepBack, is_enabled: game.moves() > 0 },
            redo: Button {
                label: Phrase::StepOn,
                is_enabled: game.can_redo() && !replay.is_veiled(),
            },
            hint: Button { label, is_enabled: replay.summary().has_turns && !replay.is_veiled() },
            hint_icon,
            is_thinking: false,
            daily,
        }
    }

    fn of_lesson(lesson: &Lesson, daily: Played) -> Self {
        let (nth, count) = lesson.place();
        let (label, hint_icon) = match lesson.progress() {
            Progress::Asking => (Phrase::Answer, "#bulb"),
            Progress::Revealed | Progress::Tried(_) => (Phrase::Again, "#again"),
        };
        Self {
            undo: Button { label: Phrase::PreviousMistake, is_enabled: nth > 1 },
            redo: Button { label: Phrase::NextMistake, is_enabled: nth < count },
            hint: Button { label, is_enabled: true },
            hint_icon,
            is_thinking: false,
            daily,
        }
    }

    pub fn write(&self, view: &mut View, words: &Words) {
        for (button, id, label_id) in [
            (&self.undo, Id::Undo, Id::UndoText),
            (&self.redo, Id::Redo, Id::RedoText),
            (&self.hint, Id::Hint, Id::HintText),
        ] {
            view.enabled(id, button.is_enabled);
            view.text(label_id, words.get(button.label));
        }
        view.attribute(Id::HintIcon, "href", self.hint_icon);
        view.optional_attribute(Id::Hint, "aria-busy", self.is_thinking.then_some("true"));
        view.attribute(Id::Daily, "data-daily", self.daily.into());
        view.text(Id::DailyState, words.named("daily", self.daily.into()));
    }
}
