//! A line that stands on its own in a chat, and the link that goes with it.

use dial2048_core::contest::Contest;
use dial2048_core::game::Game;
use dial2048_core::link;
use dial2048_core::rules::Level;
use dial2048_store::SavedGame;

use super::Request;
use super::replay::Replay;
use crate::chat;
use crate::context::{Context, Notice};
use crate::effect::Effect;
use crate::ids::Id;
use crate::recording::Recording;
use crate::session::Session;
use crate::words::Phrase;

/// Share sheets and clipboards refuse more characters than this.
const LONGEST_LINK: usize = 16_384;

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

pub(crate) struct Offer {
    pub line: String,
    pub link: String,
    /// Whether the game has more moves than its link holds.
    is_cut_short: bool,
}

/// `offer` is what the dialog shows as shared.
pub(crate) fn update(
    msg: Msg,
    replay: Option<&Replay>,
    offer: Option<&Offer>,
    session: &Session,
    cx: &mut Context,
) -> Vec<Request> {
    match msg {
        Msg::Share if replay.is_some_and(Replay::is_coachs) => {}
        Msg::Share => {
            return vec![Request::Share(match replay {
                Some(replay) => Offer::of_game(&replay.whole(), 0, cx),
                None => {
                    let saved = session.saved();
                    Offer::of_game(&Recording::of(saved), streak_up_to(saved, cx), cx)
                }
            })];
        }
        Msg::SendBack => {
            if let Some(result) = replay.and_then(Replay::own_result)
                && let Some(saved) = cx.store.load(result.id)
            {
                let mut answer = Recording::of(&saved);
                answer.notes.answers = result.race.unfinished_at();
                return vec![Request::Share(Offer::of_game(&answer, streak_up_to(&saved, cx), cx))];
            }
        }
        Msg::Copy => {
            if let Some(Offer { line, link, .. }) = offer {
                cx.effect(Effect::Copy(format!("{line}\n{link}")));
            }
        }
        Msg::Copied if offer.is_none() => cx.notices.inform(Phrase::BackupCopied),
        Msg::Copied => cx.notices.inform(Phrase::LinkCopied),
        Msg::Refused => cx.notices.inform(Phrase::CopyByHand),
    }
    Vec::new()
}

/// The run of Dailies that ends with this game, or 0 unless it is a finished attempt at one.
fn streak_up_to(saved: &SavedGame, cx: &Context) -> usize {
    match saved.contest.as_ref().and_then(Contest::date) {
        Some(date) if saved.is_attempt() && saved.game.state().is_finished() => {
            cx.snapshot.attempts.streak(date, &saved.owner().player)
        }
        _ => 0,
    }
}

impl Offer {
    pub fn of_contest(contest: &Contest, cx: &Context) -> Self {
        Self {
            line: cx
                .words
                .fill(Phrase::Invitation, &[("title", &cx.words.contest_in_chat(contest))]),
            link: format!("{}#{}", cx.host.address(), link::to_contest(contest)),
            is_cut_short: false,
        }
    }

    /// A link that starts a practice game from the board at `game`'s cursor.
    pub fn of_position(game: &Game, level: Level, cx: &Context) -> Self {
        let position = game.position();
        let fragment = link::to_position(position.rules(), level, position.board());
        Self {
            line: cx
                .words
                .fill(Phrase::PositionToTry, &[("title", &cx.words.mode(game.setup().mode()))]),
            link: format!("{}#{fragment}", cx.host.address()),
            is_cut_short: false,
        }
    }

    fn of_game(recording: &Recording, streak: usize, cx: &Context) -> Self {
        let Recording { game, player, contest, notes } = recording;
        let fragment = link::to_replay_with(
            &game.encode(),
            game.position().rules(),
            player.as_deref(),
            contest.as_ref(),
            *notes,
        );
        Self {
            line: chat::lines(recording, streak, &cx.words),
            link: format!("{}#{fragment}", cx.host.address()),
            is_cut_short: game.moves() > Game::MAX_MOVES,
        }
    }

    /// Hands it to the share sheet or the clipboard, and selects it for copying by hand.
    pub fn send(&self, cx: &mut Context) {
        cx.focus(Id::ShareLink);
        if self.link.len() > LONGEST_LINK {
            cx.notices.inform(Phrase::LinkTooLong);
        } else {
            cx.effect(Effect::Share { line: self.line.clone(), link: self.link.clone() });
        }
        if self.is_cut_short {
            cx.notices.warn(Notice::with_number(Phrase::GameOutgrewLimit, Game::MAX_MOVES as u64));
        }
    }
}
