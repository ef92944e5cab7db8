//! Sharing a game.

use dial2048_core::link::Challenge;

use super::replay::Replay;
use crate::context::Context;
use crate::effect::Effect;
use crate::offer::Offer;
use crate::recording::Recording;
use crate::request::Request;
use crate::session::Session;
use crate::words::Phrase;

/// What can happen in sharing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Msg {
    /// Shares the replay on show, or else the player's game.
    Share,
    /// Shares the player's own game on the tiles of the replay on show.
    SendBack,
    /// Copies what has been shared.
    Copy,
    /// The clipboard has taken a link or a backup.
    Copied,
    /// Neither the share sheet nor the clipboard would take it.
    Refused,
}

/// `offer` is what the dialog shows as shared.
pub(crate) fn update(
    msg: Msg,
    replay: Option<&Replay>,
    offer: Option<&Offer>,
    session: &Session,
    cx: &mut Context,
) -> Option<Request> {
    let share = |recording: Recording, cx: &Context| Request::Share(Offer::of_game(&recording, cx));
    match (msg, replay) {
        (Msg::Share, None) => {
            return Some(share(Recording::of(session.saved(), &session.store), cx));
        }
        (Msg::Share, Some(replay)) => {
            return (!replay.is_coachs()).then(|| share(replay.whole(), cx));
        }
        (Msg::SendBack, _) => {
            let (rival, own) = (replay?.whole(), session.store.load(replay?.game_to_send_back?)?);
            let mut answer = Recording::of(&own, &session.store);
            answer.notes.answers = Some(Challenge::of(&rival.game, &rival.notes));
            return Some(share(answer, cx));
        }
        (Msg::Copy, _) => cx.effect(Effect::Copy(format!("{}\n{}", offer?.line, offer?.link))),
        (Msg::Copied, _) if offer.is_none() => cx.notices.inform(Phrase::BackupCopied),
        (Msg::Copied, _) => cx.notices.inform(Phrase::LinkCopied),
        (Msg::Refused, _) => cx.notices.inform(Phrase::CopyByHand),
    }
    None
}
