//! Sharing a game.

use dial2048_core::link::Challenge;

use super::editor::{self, Editor};
use super::replay::Replay;
use crate::context::Context;
use crate::offer::Offer;
use crate::recording::Recording;
use crate::request::Request;
use crate::screens::{OnBoard, Screens};
use crate::session::Session;

/// Shares the position, the puzzle or the replay on show, or else the player's game.
pub fn share(screens: &Screens, session: &Session, cx: &mut Context) -> Vec<Request> {
    let offer = match (screens.on_board(), screens.replay()) {
        (OnBoard::Study(study), _) if study.reviewed().is_none() => {
            let mut editor = Editor::default();
            editor.copy(study.shown());
            return editor.update(editor::Msg::Share, session, cx);
        }
        (OnBoard::Puzzles(puzzles), _) => puzzles.offer(session, cx),
        (_, Some(replay)) if replay.is_coachs() => return Vec::new(),
        (_, Some(replay)) => Offer::of_game(&replay.whole(), cx),
        (_, None) => Offer::of_game(&Recording::of(session.saved(), &session.store), cx),
    };
    vec![Request::Share(offer)]
}

/// Shares the player's own game on the tiles of `replay`.
pub fn send_back(replay: &Replay, session: &Session, cx: &Context) -> Option<Request> {
    let (rival, own) = (replay.whole(), session.store.load(replay.game_to_send_back?)?);
    let mut answer = Recording::of(&own, &session.store);
    answer.notes.answers = Some(Challenge::of(&rival.game, &rival.notes));
    Some(Request::Share(Offer::of_game(&answer, cx)))
}
