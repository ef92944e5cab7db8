//! The top line: which game this is, who is playing, and the ways back, to the puzzles and to the Daily.

use dial2048_core::contest::Contest;
use dial2048_core::game::Mode;
use dial2048_kit::View;

use super::panel::on_result;
use crate::app::{App, WayBack};
use crate::parts::calendar::Played;
use crate::parts::puzzles::Set;
use crate::screens::OnBoard;
use crate::words::{Phrase, Words, isolated, size_name};

pub fn write(app: &App, view: &mut View) {
    let (session, words, today) = (&app.session, app.words(), app.cx.today());
    // The detail is in the accent's colour.
    let ([name, detail], badge) = match app.screens.on_board() {
        OnBoard::Game => {
            let saved = session.saved();
            (title(saved.label.contest.as_ref(), app), words.status(saved.status()))
        }
        OnBoard::Replay(replay) => (
            title(replay.recording.contest.as_ref(), app),
            (!replay.is_invitation()).then(|| words.get(Phrase::Replay)),
        ),
        OnBoard::Study(study) if study.reviewed().is_none() => {
            (title(None, app), Some(words.get(Phrase::Position)))
        }
        OnBoard::Study(_) => (counted(Phrase::Explore, None, words), None),
        OnBoard::Tutorial(it) => (counted(Phrase::Help, Some(it.place()), words), None),
        OnBoard::Review(review) => (counted(Phrase::Review, review.place(), words), None),
        OnBoard::Puzzles(puzzles) => (puzzles_title(&puzzles.set, app), None),
    };
    view.text("mode", &name);
    view.text("mode-detail", &detail);
    view.optional_text("badge", badge);
    view.visible("not-saved", session.store.has_unwritten());
    let can_go_back = !app.screens.shows_own_game() || app.screens.is_taken_over();
    view.visible("close-replay", can_go_back);
    // The menu would act on a game that the tutorial hides.
    view.visible("menu", !matches!(app.screens.on_board(), OnBoard::Tutorial(_)));

    let players = session.store.players();
    let player = players.are_several().then(|| words.player(&players.get(session.player())));
    let playing = player.as_ref().map(|name| words.fill(Phrase::NowPlaying, &[("n", name)]));
    view.visible("who", player.is_some());
    view.optional_text("who-name", player.as_deref());
    view.optional_attribute("who", "aria-label", playing.as_deref());

    let has_puzzles_left = || !session.store.five(today, session.player()).is_done();
    view.visible("puzzles", !can_go_back && session.allows_help() && has_room_for_puzzles(app));
    view.flag("puzzles", "data-beckons", session.is_finished() && has_puzzles_left());
    let daily = Played::daily(today, session).into();
    view.visible("daily", !can_go_back && !is_in_todays_daily(app));
    view.attribute("daily", "data-daily", daily);
    view.text("daily-state", words.named("daily", daily));
}

fn is_in_todays_daily(app: &App) -> bool {
    let label = &app.session.saved().label;
    !label.is_practice() && label.contest.as_ref().and_then(Contest::date) == Some(app.cx.today())
}

/// To keep the screen calm, Puzzles moves to the menu just after New, and where posting crowds a result.
pub fn has_room_for_puzzles(app: &App) -> bool {
    if !app.session.is_finished() {
        return app.turned_on.is_none() || !matches!(app.way_back(), Some(WayBack::LastGame));
    }
    let (asks_for_name, tells_place) = on_result(app);
    !asks_for_name && (!tells_place || is_in_todays_daily(app))
}

/// "Review 1/3"
fn counted(name: Phrase, place: Option<(usize, usize)>, words: &Words) -> [String; 2] {
    let place = place.filter(|&(_, count)| count > 1).map(|(nth, count)| format!("{nth}/{count}"));
    [words.get(name).to_owned(), place.unwrap_or_default()]
}

fn puzzles_title(set: &Set, app: &App) -> [String; 2] {
    let words = app.words();
    match set {
        Set::Five(date, _) => [words.get(Phrase::Puzzles).to_owned(), words.day(*date, *date)],
        Set::Run(_) => counted(Phrase::PuzzleRun, None, words),
        Set::Given(_) => counted(Phrase::Puzzle, None, words),
        Set::Retry(all, place) => {
            counted(Phrase::YourMistakes, Some((place + 1, all.len())), words)
        }
    }
}

/// The contest, or else the rules and the size. The default game goes by the name of the whole.
fn title(contest: Option<&Contest>, app: &App) -> [String; 2] {
    let (words, mode) = (app.words(), app.shown().game.setup().mode());
    match (contest, contest.and_then(Contest::date)) {
        (_, Some(date)) => [words.get(Phrase::Daily).to_owned(), words.day(date, app.cx.today())],
        (Some(contest), None) => [isolated(contest.title()), String::new()],
        (None, _) if mode == Mode::default() => ["2048", "Dial"].map(String::from),
        (None, _) => {
            let is_usual = mode.rules == Mode::default().rules;
            let name = if is_usual { "2048" } else { words.rules(mode.rules) };
            [name.to_owned(), size_name(mode.size)]
        }
    }
}
