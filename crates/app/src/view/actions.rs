//! The row of buttons. Those that are Undo, Redo and Hint in the player's own game step through a
//! replay or work a puzzle, as their keys do. A result has one filled button, and at most three beside it.

use dial2048_core::game::State;
use dial2048_kit::View;
use dial2048_solver::Outcome;

use super::panel::MainButton;
use crate::app::App;
use crate::parts::puzzles::{Puzzles, Set};
use crate::parts::replay::Replay;
use crate::parts::review::Review;
use crate::parts::solving::Solving;
use crate::parts::study::Study;
use crate::parts::tutorial::Tutorial;
use crate::screens::OnBoard;
use crate::shown::has_no_move;
use crate::words::{Phrase, Words, isolated};

struct Tools {
    undo: (Phrase, Offer),
    redo: (Phrase, Offer),
    hint: (Phrase, Offer),
    hint_icon: &'static str,
    is_thinking: bool,
    /// The id of the one that is the thing to press.
    beckons: Option<&'static str>,
    /// In an exercise, Undo and Redo have buttons with other ids.
    is_exercise: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Offer {
    Hidden,
    /// It keeps its place, since it is about to act: Undo before the first move, say.
    Waiting,
    Ready,
    /// The screen has no room for it, but its key and a script's `click()` work.
    OutOfSight,
}

impl Offer {
    const fn only_if(can_act: bool) -> Self {
        if can_act { Self::Ready } else { Self::Hidden }
    }

    const fn once(can_act: bool) -> Self {
        if can_act { Self::Ready } else { Self::Waiting }
    }

    const fn out_of_sight(self) -> Self {
        if matches!(self, Self::Ready) { Self::OutOfSight } else { Self::Hidden }
    }

    fn write(self, id: &'static str, view: &mut View) {
        view.visible(id, matches!(self, Self::Waiting | Self::Ready));
        view.enabled(id, matches!(self, Self::Ready | Self::OutOfSight));
    }
}

pub fn write(app: &App, view: &mut View) {
    let (screen, own) = (app.screens.on_board(), app.own_game_on_board());
    let main = match screen {
        OnBoard::Puzzles(puzzles) => has_solved_five(puzzles, app).then_some(MainButton::Share),
        _ => own.filter(|own| own.game.state() != State::Playing).map(|_| MainButton::of(app)),
    };
    write_main_button(main, app, view);
    let tools = match screen {
        OnBoard::Game => Tools::of_own_game(app, main),
        OnBoard::Replay(replay) => Tools::of_replay(replay),
        OnBoard::Review(review) => Tools::of_review(review),
        OnBoard::Puzzles(puzzles) => Tools::of_puzzles(puzzles, main.is_some()),
        OnBoard::Study(study) => Tools::of_study(study),
        OnBoard::Tutorial(tutorial) => Tools::of_tutorial(tutorial),
    };
    tools.write(view, app.words());

    let finished = own.filter(|own| own.game.state().is_finished());
    let can_review = match screen {
        OnBoard::Replay(replay) => replay.is_invitation() && replay.can_review(),
        _ => finished.is_some_and(|own| own.game.moves() > 0),
    };
    let (study, review) = (app.screens.study(), app.screens.review());
    let play_on = study.map_or(Offer::Hidden, |it| Offer::once(!has_no_move(it.shown().game)));
    play_on.write("study-play", view);
    if own.is_some() { Offer::Ready } else { Offer::OutOfSight }.write("new-game", view);
    Offer::only_if(finished.is_some() && app.session.can_reopen()).write("reopen", view);
    Offer::only_if(can_review).write("result-review", view);
    Offer::only_if(finished.is_some()).write("more", view);
    Offer::only_if(app.screens.shows_set_up_position()).write("study-edit", view);
    Offer::only_if(review.is_some_and(|it| it.reviewed().is_some())).write("explore", view);
}

/// Only a result has one. Post is in the panel, beside the name.
fn write_main_button(main: Option<MainButton>, app: &App, view: &mut View) {
    let is = |button| main == Some(button);
    view.visible("keep-going", is(MainButton::KeepGoing));
    view.visible("new-attempt", is(MainButton::NewAttempt));
    view.visible("result-daily", is(MainButton::Daily));

    // A win has no More, so it has Share in view.
    let shares = is(MainButton::Share) || is(MainButton::SendBack);
    let label = if is(MainButton::SendBack) { Phrase::SendBack } else { Phrase::Share };
    view.visible("result-share", shares || is(MainButton::KeepGoing));
    view.optional_attribute("result-share", "class", shares.then_some("primary"));
    view.text("result-share-text", app.words().get(label));

    // The note has the place of the tools in a counted attempt.
    let note = attempt_note(app);
    view.optional_text("attempt-note", note.as_deref());
    let label = match main {
        Some(MainButton::PlayAgain) => Phrase::PlayAgain,
        // An attempt cannot be begun anew. It waits until the player comes back.
        None if note.is_some() => Phrase::Leave,
        _ => Phrase::New,
    };
    view.optional_attribute("new-game", "class", is(MainButton::PlayAgain).then_some("primary"));
    view.text("new-game-text", app.words().get(label));
}

impl Tools {
    const NONE: Self = Self {
        undo: (Phrase::Undo, Offer::Hidden),
        redo: (Phrase::Redo, Offer::Hidden),
        hint: (Phrase::Hint, Offer::Hidden),
        hint_icon: "#bulb",
        is_thinking: false,
        beckons: None,
        is_exercise: false,
    };

    fn write(self, view: &mut View, words: &Words) {
        for ((label, offer), id, label_id, twin) in [
            (self.undo, "undo", "undo-text", Some("puzzle-again")),
            (self.redo, "redo", "redo-text", Some("puzzle-next")),
            (self.hint, "hint", "hint-text", None),
        ] {
            let class = (self.beckons == Some(id)).then_some("primary");
            let has_twin = self.is_exercise && twin.is_some();
            if has_twin { offer.out_of_sight() } else { offer }.write(id, view);
            view.text(label_id, words.get(label));
            view.optional_attribute(id, "class", class);
            if let Some(twin) = twin {
                if has_twin { offer } else { Offer::Hidden }.write(twin, view);
                view.text(twin, words.get(label));
                view.optional_attribute(twin, "class", class);
            }
        }
        view.attribute("hint-icon", "href", self.hint_icon);
        view.optional_attribute("hint", "aria-busy", self.is_thinking.then_some("true"));
    }

    fn of_own_game(app: &App, main: Option<MainButton>) -> Self {
        let game = app.session.game();
        let is_attempt = app.session.saved().is_attempt();
        let can_hint = app.questions().live.is_some();
        let (label, hint_icon) = if app.coaching.is_autoplaying() {
            (Phrase::Stop, "#pause")
        } else {
            (Phrase::Hint, "#bulb")
        };
        let undo = match main {
            _ if can_hint => Offer::once(game.can_undo()),
            _ if is_attempt || !game.can_undo() => Offer::Hidden,
            Some(main) if main.leaves_room_for_undo(&app.session) => Offer::Ready,
            _ => Offer::OutOfSight,
        };
        Self {
            undo: (Phrase::Undo, undo),
            redo: (Phrase::Redo, Offer::only_if(game.can_redo())),
            hint: (label, Offer::only_if(can_hint)),
            hint_icon,
            is_thinking: app.coaching.hint.as_ref().is_some_and(|hint| hint.advice.is_none()),
            ..Self::NONE
        }
    }

    fn of_replay(replay: &Replay) -> Self {
        let game = replay.shown().game;
        let has_moves = replay.summary.has_turns && !replay.is_veiled;
        let offer = |can_act| if has_moves { Offer::once(can_act) } else { Offer::Hidden };
        let (label, hint_icon) =
            if replay.is_running { (Phrase::Pause, "#pause") } else { (Phrase::Watch, "#play") };
        let step = |can_act| match offer(can_act) {
            Offer::Ready if replay.is_invitation() => Offer::OutOfSight,
            _ if replay.is_invitation() => Offer::Hidden,
            offer => offer,
        };
        Self {
            undo: (Phrase::StepBack, step(game.moves() > 0)),
            redo: (Phrase::StepOn, step(game.can_redo())),
            hint: (label, offer(true)),
            hint_icon,
            ..Self::NONE
        }
    }

    fn of_study(study: &Study) -> Self {
        let game = study.shown().game;
        let step_on = if study.reviewed().is_some() { Offer::once } else { Offer::only_if };
        Self {
            undo: (Phrase::StepBack, Offer::once(game.moves() > 0)),
            redo: (Phrase::StepOn, step_on(game.can_redo())),
            hint: (Phrase::NextMistake, Offer::only_if(study.next_mistake().is_some())),
            ..Self::NONE
        }
    }

    fn of_tutorial(tutorial: &Tutorial) -> Self {
        let (nth, count) = tutorial.place();
        Self {
            undo: (Phrase::StepBack, Offer::once(nth > 1)),
            redo: (if nth < count { Phrase::StepOn } else { Phrase::Done }, Offer::Ready),
            beckons: tutorial.is_done.then_some("redo"),
            ..Self::NONE
        }
    }

    /// `next` is the word for going on.
    fn of_exercise(solving: &Solving, next: Phrase) -> Self {
        let beckons = match solving.outcome {
            Outcome::Playing => None,
            Outcome::Wrong => Some("undo"),
            Outcome::Solved => Some("redo"),
        };
        Self {
            undo: (Phrase::Again, Offer::once(solving.moves > 0)),
            redo: (next, Offer::Ready),
            hint: (Phrase::Answer, Offer::Ready),
            beckons,
            is_exercise: true,
            ..Self::NONE
        }
    }

    fn of_review(review: &Review) -> Self {
        let Some(solving) = review.solving() else { return Self::NONE };
        let is_last = review.place().is_some_and(|(nth, count)| nth == count);
        Self::of_exercise(solving, if is_last { Phrase::Done } else { Phrase::NextPuzzle })
    }

    /// Once the day's five are solved, Share has the place of Answer.
    fn of_puzzles(puzzles: &Puzzles, has_solved_five: bool) -> Self {
        let tools = |next| Self::of_exercise(&puzzles.solving, next);
        match &puzzles.set {
            _ if puzzles.is_waiting => Self::NONE,
            _ if has_solved_five => Self {
                hint: (Phrase::Answer, Offer::OutOfSight),
                beckons: None,
                ..tools(Phrase::KeepGoing)
            },
            Set::Run(_) if puzzles.is_at_stake() => Self {
                redo: (Phrase::NextPuzzle, Offer::Waiting),
                hint: (Phrase::Answer, Offer::Waiting),
                ..tools(Phrase::NextPuzzle)
            },
            Set::Run(run) if run.is_over => Self { beckons: Some("redo"), ..tools(Phrase::NewRun) },
            Set::Given(_) => tools(Phrase::More),
            Set::Retry(moments, place) if place + 1 == moments.len() => tools(Phrase::Done),
            _ => tools(Phrase::NextPuzzle),
        }
    }
}

fn has_solved_five(puzzles: &Puzzles, app: &App) -> bool {
    let Set::Five(date, _) = puzzles.set else { return false };
    app.session.store.five(date, app.session.player()).is_done()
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
