//! The row of buttons. Those that are Undo, Redo and Hint in the player's own game step through a
//! replay or a review, as their keys do. Beside a result, the row has what else can be done with that.

use dial2048_core::game::State;
use dial2048_kit::View;

use super::panel::MainButton;
use crate::app::App;
use crate::ids::Id;
use crate::parts::calendar::Played;
use crate::parts::coach_game::CoachScore;
use crate::parts::lesson::Lesson;
use crate::parts::replay::Replay;
use crate::parts::report::Report;
use crate::parts::study::Study;
use crate::screens::OnBoard;
use crate::shown::has_no_move;
use crate::words::{Phrase, Words, isolated};

pub struct Actions {
    tools: Tools,
    /// It has the place of the tools in a counted attempt.
    attempt_note: Option<String>,

    review: Offer,
    race_coach: Offer,
    share: Offer,
    next_player: Offer,
    play_on: Offer,
    edit: Offer,
    daily: Played,
}

struct Tools {
    undo: (Phrase, Offer),
    redo: (Phrase, Offer),
    hint: (Phrase, Offer),
    hint_icon: &'static str,
    is_thinking: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Offer {
    Hidden,
    /// It keeps its place, since it is about to act: Undo before the first move, say.
    Waiting,
    Ready,
}

impl Offer {
    const fn only_if(can_act: bool) -> Self {
        if can_act { Self::Ready } else { Self::Hidden }
    }

    const fn once(can_act: bool) -> Self {
        if can_act { Self::Ready } else { Self::Waiting }
    }

    fn write(self, id: Id, view: &mut View) {
        view.visible(id, self != Self::Hidden);
        view.enabled(id, self == Self::Ready);
    }
}

impl Actions {
    pub fn of(app: &App) -> Self {
        let finished = app.own_game_on_board().filter(|own| own.game.state().is_finished());
        let has_result =
            app.own_game_on_board().is_some_and(|own| own.game.state() != State::Playing);
        let main = has_result.then(|| MainButton::of(app));
        let is_for_today = main != Some(MainButton::Daily);
        let study = match app.screens.on_board() {
            OnBoard::Study(study) => Some(study),
            _ => None,
        };
        Self {
            tools: match app.screens.on_board() {
                OnBoard::Game => Tools::of_own_game(app),
                OnBoard::Replay(replay) => Tools::of_replay(replay),
                OnBoard::Lesson(lesson) => Tools::of_lesson(lesson),
                OnBoard::Report(report) => Tools::of_report(report),
                OnBoard::Study(study) => Tools::of_study(study),
            },
            attempt_note: attempt_note(app),
            review: Offer::only_if(finished.is_some_and(|own| own.game.moves() > 0)),
            race_coach: match finished.and(app.coach_game.score(app.session.game())) {
                Some(score) => Offer::once(score != CoachScore::Playing),
                None => Offer::Hidden,
            },
            share: Offer::only_if(has_result && main != Some(MainButton::Share)),
            next_player: Offer::only_if(
                is_for_today && finished.is_some_and(|own| own.label.contest.is_some()),
            ),
            play_on: study.map_or(Offer::Hidden, |it| Offer::once(!has_no_move(it.shown().game))),
            edit: Offer::only_if(study.is_some_and(|it| it.reviewed().is_none())),
            daily: Played::daily(app.cx.today(), &app.session),
        }
    }

    pub fn write(&self, view: &mut View, words: &Words) {
        let Tools { undo, redo, hint, hint_icon, is_thinking } = self.tools;
        for ((label, offer), id, label_id) in [
            (undo, Id::Undo, Id::UndoText),
            (redo, Id::Redo, Id::RedoText),
            (hint, Id::Hint, Id::HintText),
        ] {
            offer.write(id, view);
            view.text(label_id, words.get(label));
        }
        view.attribute(Id::HintIcon, "href", hint_icon);
        view.optional_attribute(Id::Hint, "aria-busy", is_thinking.then_some("true"));
        view.optional_text(Id::AttemptNote, self.attempt_note.as_deref());
        self.review.write(Id::ResultReview, view);
        self.race_coach.write(Id::RaceCoach, view);
        self.share.write(Id::ShareAside, view);
        self.next_player.write(Id::NextPlayer, view);
        self.play_on.write(Id::StudyPlay, view);
        self.edit.write(Id::StudyEdit, view);
        view.attribute(Id::Daily, "data-daily", self.daily.into());
        view.text(Id::DailyState, words.named("daily", self.daily.into()));
    }
}

impl Tools {
    fn of_own_game(app: &App) -> Self {
        let game = app.session.game();
        let is_attempt = app.session.saved().is_attempt();
        let can_hint = app.questions().live.is_some();
        let (label, hint_icon) = if app.coaching.is_autoplaying() {
            (Phrase::Stop, "#pause")
        } else {
            (Phrase::Hint, "#bulb")
        };
        let undo = if can_hint {
            Offer::once(game.can_undo())
        } else {
            Offer::only_if(!is_attempt && game.can_undo())
        };
        Self {
            undo: (Phrase::Undo, undo),
            redo: (Phrase::Redo, Offer::only_if(game.can_redo())),
            hint: (label, Offer::only_if(can_hint)),
            hint_icon,
            is_thinking: app.coaching.hint().is_some_and(|hint| hint.advice.is_none()),
        }
    }

    fn of_replay(replay: &Replay) -> Self {
        let game = replay.shown().game;
        let has_moves = replay.summary().has_turns && !replay.is_veiled();
        let offer = |can_act| if has_moves { Offer::once(can_act) } else { Offer::Hidden };
        let (label, hint_icon) =
            if replay.is_running() { (Phrase::Pause, "#pause") } else { (Phrase::Play, "#play") };
        Self {
            undo: (Phrase::StepBack, offer(game.moves() > 0)),
            redo: (Phrase::StepOn, offer(game.can_redo())),
            hint: (label, offer(true)),
            hint_icon,
            is_thinking: false,
        }
    }

    fn of_report(report: &Report) -> Self {
        let has_mistakes = report.reviewed().is_some_and(|it| !it.findings.mistakes.is_empty());
        Self {
            undo: (Phrase::StepBack, Offer::Hidden),
            redo: (Phrase::StepThrough, Offer::only_if(report.reviewed().is_some())),
            hint: (Phrase::Lesson, Offer::only_if(has_mistakes)),
            hint_icon: "#bulb",
            is_thinking: false,
        }
    }

    fn of_study(study: &Study) -> Self {
        let game = study.shown().game;
        let step_on = if study.reviewed().is_some() { Offer::once } else { Offer::only_if };
        Self {
            undo: (Phrase::StepBack, Offer::once(game.moves() > 0)),
            redo: (Phrase::StepOn, step_on(game.can_redo())),
            hint: (Phrase::Hint, Offer::Hidden),
            hint_icon: "#bulb",
            is_thinking: false,
        }
    }

    fn of_lesson(lesson: &Lesson) -> Self {
        let (nth, count) = lesson.place();
        let (label, hint_icon) = if lesson.is_answered() {
            (Phrase::Again, "#again")
        } else {
            (Phrase::Answer, "#bulb")
        };
        Self {
            undo: (Phrase::PreviousMistake, Offer::once(nth > 1)),
            redo: (Phrase::NextMistake, Offer::once(nth < count)),
            hint: (label, Offer::Ready),
            hint_icon,
            is_thinking: false,
        }
    }
}

/// It names the player, so that somebody else who has picked up the device notices in time.
fn attempt_note(app: &App) -> Option<String> {
    app.own_game_on_board().filter(|_| !app.session.allows_help())?;
    let Some(name) = &app.session.name() else {
        return Some(app.words().get(Phrase::AttemptCounts).to_owned());
    };
    let phrase = if app.posts_itself() { Phrase::AttemptPostsItself } else { Phrase::AttemptOf };
    Some(app.words().fill(phrase, &[("name", &isolated(name))]))
}
