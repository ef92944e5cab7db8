//! The panel in a replay.

use dial2048_kit::View;

use crate::app::App;
use crate::parts::replay::Replay;
use crate::parts::rivalry::TakeUp;
use crate::screens::OnBoard;
use crate::shown::has_no_move;
use crate::words::{Phrase, Words, grouped};

pub fn write(app: &App, view: &mut View) {
    let words = app.words();
    let replay = if let OnBoard::Replay(it) = app.screens.on_board() { Some(&**it) } else { None };
    // The styles show the controls that fit.
    let kind = replay.map(|it| if it.is_invitation() { "invitation" } else { "replay" });
    view.optional_attribute("replay", "data-kind", kind);
    view.optional_text("replay-name", replay.map(|it| whose(it, words)).as_deref());
    let caption =
        replay.map(|it| words.scored(it.summary.total, it.recording.status(), it.summary.finished));
    view.optional_text("replay-caption", caption.as_deref());
    let note = replay.filter(|it| it.is_invitation()).map(|it| {
        if it.is_veiled && !it.can_unveil() { Phrase::FinishItFirst } else { Phrase::PlayItFirst }
    });
    view.optional_text("replay-note", note.map(|note| words.get(note)));

    let can_take_over = replay.is_some_and(|it| it.allows_help() && !has_no_move(it.shown().game));
    view.visible("take-over", can_take_over);
    // In a review and in Explore it is out of sight, and answers a script.
    view.enabled("take-over", can_take_over || replay.is_none());
    // An invitation has Review beside Watch, so that Play it stands alone.
    view.visible("replay-review", replay.is_some_and(|it| it.can_review() && !it.is_invitation()));
    view.visible("unveil", replay.is_some_and(Replay::can_unveil));
    let can_send_back = replay.is_some_and(|it| it.game_to_send_back.is_some());
    view.visible("send-back", can_send_back);
    let challenge = replay.map(|replay| match replay.take_up {
        _ if replay.is_coachs() => Phrase::RaceTheCoach,
        TakeUp::First => Phrase::PlayContest,
        TakeUp::Again => Phrase::Rematch,
        TakeUp::Resume(_) => Phrase::ResumeRace,
    });
    view.visible("challenge", challenge.is_some());
    view.optional_text("challenge", challenge.map(|label| words.get(label)));
    view.optional_attribute("challenge", "class", (!can_send_back).then_some("primary"));

    let game = replay.map(|it| &it.recording.game);
    let place = game.map_or([0, 0], |game| [game.moves(), game.turns().len()]);
    view.attribute("scrub", "max", &place[1].to_string());
    view.value("scrub", &place[0].to_string());
    let [moves, length] = place.map(|it| grouped(it as u64));
    let position = words.fill(Phrase::MoveOf, &[("move", &moves), ("length", &length)]);
    view.attribute("scrub", "aria-valuetext", &position);
}

/// The caption goes on from this name.
fn whose(replay: &Replay, words: &Words) -> String {
    words.friend(if replay.is_coachs() {
        Some(words.get(Phrase::Coach))
    } else if replay.is_own {
        Some(words.get(Phrase::You))
    } else {
        replay.recording.player.as_deref()
    })
}
