//! The score with its parts, and one more figure beside it. A review has its accuracy here.

use dial2048_core::game::State;
use dial2048_kit::{View, game};

use crate::app::App;
use crate::parts::calendar::is_finished_daily;
use crate::shown::{Shown, countdown};
use crate::words::{Phrase, grouped};

pub fn write(app: &App, view: &mut View) {
    let (session, words, review) = (&app.session, app.words(), app.screens.review());
    let Shown { game, state, best, .. } = app.shown();
    let game = review.map_or(game, |review| &review.game);
    game::show_scores(view, words, game);
    view.style("score", "--digits", grouped(game.position().score().total()).len());

    // The figure beside the player's own score is the first of these that it has.
    let own = app.own_game_on_board();
    let has_moves_left = own.is_some() && game.moves_left().is_some() && state == State::Playing;
    view.visible("moves-part", !has_moves_left);
    view.visible("moves-left-part", has_moves_left);
    view.optional_text("moves-left", game.moves_left().map(|it| it.to_string()).as_deref());
    view.flag("moves-left-part", "data-hurry", countdown(game).is_some());
    let streak = if own.is_some_and(is_finished_daily) || app.shows_morning() {
        session.store.results().streak(app.cx.today(), session.player()) as u64
    } else {
        0
    };
    view.visible("streak-part", streak > 0);
    view.number("streak-days", streak);
    // A first game is its own best.
    let has_best = own.is_some() && session.best_of_other_games() > 0;
    view.visible("best-part", has_best && !has_moves_left && streak == 0);
    view.number("best", best);

    // In a finished review the accuracy takes the score's place, if there is a figure.
    let accuracy = review.and_then(|review| review.reviewed()).map(|it| it.findings.accuracy);
    let figure = accuracy.map(|it| it.map_or("–".to_owned(), |percent| format!("{percent}%")));
    view.flag("scores", "data-accuracy", accuracy.flatten().is_some());
    view.visible("accuracy-part", accuracy.flatten().is_some());
    view.optional_text("accuracy", figure.as_deref());
    let usual = review.and_then(|review| review.usual);
    let label = if usual.is_some() { Phrase::UsualAccuracy } else { Phrase::Accuracy };
    view.text("accuracy-label", &words.count(label, usual.unwrap_or(0)));
}
