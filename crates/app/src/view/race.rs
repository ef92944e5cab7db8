//! The lead over a rival, and at last the verdict.

use dial2048_kit::View;

use crate::app::App;
use crate::race::{Race, Verdict};
use crate::screens::OnBoard;
use crate::words::Phrase;

pub fn write(app: &App, view: &mut View) {
    let (session, words) = (&app.session, app.words());
    let (race, verdict) = match app.screens.on_board() {
        OnBoard::Game => (session.race(), session.verdict()),
        OnBoard::Replay(replay) => replay.verdict.as_ref().map(|(race, it)| (race, *it)).unzip(),
        _ => (None, None),
    };
    view.visible("race", race.is_some());
    view.flag("status", "data-racing", race.is_some());
    let name = race.map(|race| {
        words.friend(if race.is_coach {
            Some(words.get(Phrase::Coach))
        } else {
            race.name.as_deref()
        })
    });
    view.optional_text("rival-name", name.as_deref());
    let score =
        race.map(|Race { rival, .. }| words.scored(rival.total, rival.status, rival.is_finished));
    view.optional_text("rival-score", score.as_deref());

    let undecided = race.filter(|_| verdict.is_none());
    let lead = undecided.map(|race| race.lead(session.game().moves(), session.total()));
    view.optional_text("lead", lead.map(|margin| words.lead(margin)).as_deref());
    view.optional_attribute("lead", "class", lead.map(|it| it.choose("ahead", "even", "behind")));
    view.visible("at-this-move", lead.is_some());
    view.optional_text("verdict", verdict.map(|it| words.verdict(it)).as_deref());
    view.optional_attribute("verdict", "data-outcome", verdict.map(Verdict::outcome));
}
