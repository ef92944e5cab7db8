//! The list of players: adding one, and choosing who is playing.

use dial2048_core::name;
use dial2048_store::PlayerId;

use super::{Request, naming, new_game};
use crate::context::Context;
use crate::session::{Session, fresh_game};
use crate::words::Phrase;

/// What the player can do on the page of players. A `usize` is a row of its list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Msg {
    /// Makes it this player's turn.
    Choose(usize),
    /// Takes a player off the list.
    Remove(usize),
    /// The field for a new player's name has changed.
    TypeName(String),
    /// Adds the player whose name has been typed, and makes it their turn.
    Add,
}

/// What has been typed on the page of players.
#[derive(Default)]
pub(crate) struct NewPlayer {
    pub name: String,
}

impl NewPlayer {
    pub fn update(&mut self, msg: Msg, session: &Session, cx: &mut Context) -> Vec<Request> {
        let chosen = match msg {
            Msg::Choose(row) => in_row(row, cx),
            Msg::Remove(row) => {
                if let Some(player) = in_row(row, cx).filter(|it| can_remove(it, session)) {
                    cx.store.set_player_removed(&player, true);
                    cx.notices.inform(Phrase::PlayerRemoved);
                }
                None
            }
            Msg::TypeName(text) => {
                naming::check_length(&text, cx);
                self.name = text;
                None
            }
            Msg::Add => add(&std::mem::take(&mut self.name), cx),
        };
        match chosen {
            Some(player) => vec![Request::CloseDialog, Request::SwitchPlayer(player)],
            None => Vec::new(),
        }
    }
}

/// The player whose name has been typed, who is added if they are new. With no name, the player is told.
pub(crate) fn add(typed: &str, cx: &mut Context) -> Option<PlayerId> {
    let Some(name) = name::tidy(typed) else {
        cx.notices.inform(Phrase::NameNeeded);
        return None;
    };
    Some(cx.store.add_player(&name))
}

pub(crate) fn can_remove(player: &PlayerId, session: &Session) -> bool {
    *player != PlayerId::FIRST && player != session.player()
}

/// The game with which `player` takes their turn: the contest that the player before has just had
/// theirs at, or the game that they played last, or a new one.
pub(crate) fn first_game(player: &PlayerId, session: &Session, cx: &mut Context) -> Request {
    let open = session.saved();
    if let Some(contest) = open
        .contest
        .clone()
        .filter(|it| open.is_attempt() && open.game.state().is_finished() && cx.can_begin(it))
    {
        return Request::EnterContest { contest, player: player.clone() };
    }
    let entries = cx.store.entries();
    match entries.iter().find(|entry| entry.owner.player == *player && entry.has_own_moves()) {
        Some(entry) => Request::Resume(entry.id),
        None => {
            let (mode, level) = new_game::usual_start(player, session, cx);
            Request::Start(fresh_game(mode, level, player, cx))
        }
    }
}

fn in_row(row: usize, cx: &Context) -> Option<PlayerId> {
    cx.snapshot.players.listed().nth(row).map(|player| player.id.clone())
}
