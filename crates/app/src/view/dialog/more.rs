//! More about a finished game: its chart, the coach's game on its tiles, and what else can be done with it.

use dial2048_core::rules::Band;
use dial2048_kit::{Row, View};

use crate::app::App;
use crate::chart::Area;
use crate::ids::Slot;
use crate::parts::coach_game::CoachScore;
use crate::view::panel::{MainButton, highest_tile};
use crate::words::{Phrase, grouped};

/// It is written while the page is closed too, since scripts read the score.
pub fn write_coach(app: &App, view: &mut View) {
    let coach = app.own_game_on_board().and_then(|own| app.coach_game.score(&own.game));
    let (phrase, score) = match coach {
        Some(CoachScore::Known(total)) => (Phrase::CoachScores, Some(grouped(total))),
        _ => (Phrase::CoachIsPlaying, None),
    };
    view.visible("coach-line", coach.is_some());
    view.optional_text("coach-words", coach.map(|_| app.words().get(phrase)));
    view.optional_text("coach-score", score.as_deref());
    view.enabled("watch-coach", score.is_some());
    view.enabled("race-coach", score.is_some());
}

pub fn write(app: &App, view: &mut View) {
    let (session, words) = (&app.session, app.words());
    let (saved, has_dial) = (session.saved(), session.mode().rules.has_dial());
    let mut facts = vec![words.count(Phrase::Points, session.total())];
    facts.extend(highest_tile(session, words));
    view.text("result-facts", &facts.join(" · "));

    let row = |band: Band| {
        Row::default().attribute(Slot::Row, "data-band", if has_dial { band.name() } else { "off" })
    };
    let shape = |area: &Area| row(area.band).attribute(Slot::Area, "d", &area.path);
    let key = |area: &Area| {
        let share = (area.moves * 200 / saved.game.moves()).div_ceil(2).max(1);
        row(area.band)
            .text(Slot::Title, words.band(area.band))
            .text(Slot::Detail, &format!("{share}%"))
    };
    view.list("result-areas", session.chart().iter().map(shape).collect());
    view.list("result-legend", session.chart().iter().filter(|_| has_dial).map(key).collect());

    let can_undo = !saved.is_attempt() && saved.game.can_undo();
    view.visible("more-undo", can_undo && !MainButton::of(app).leaves_room_for_undo(session));
    let has_others = saved.label.contest.is_some() || session.store.players().are_several();
    view.visible("next-player", has_others);
}
