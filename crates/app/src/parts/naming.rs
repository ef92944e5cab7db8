//! The name on a result: correcting it, or handing the result to another player.
//!
//! What is typed is only a draft until the player does anything else. On the way to "Tom" it reads
//! "To", which may be somebody too.

use dial2048_core::{contest::Contest, name};
use dial2048_store::{GameId, Owner, Record, SavedGame};

use super::warning::Warning;
use super::{Request, fair_play};
use crate::context::{Context, Notice};
use crate::session::Session;
use crate::words::{Phrase, isolated};

/// What can happen to a name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Msg {
    /// The field on the result has changed.
    TypeOnResult(String),
    /// The field on a record's page has changed.
    TypeOnRecord(String),
    /// The player has left the field.
    Done,
    /// The player says that they are not the one who had the name before.
    SomebodyElse,
}

#[derive(Default)]
pub(crate) struct Naming {
    draft: Option<Draft>,
    doubt: Option<Doubt>,
    /// The game on which a name was typed last.
    named: Option<GameId>,
    /// The game that was last posted without anybody having said whose it is.
    pub posted_itself: Option<GameId>,
}

struct Draft {
    text: String,
    /// The record that it is for, if it is not for the player's game.
    record: Option<Record>,
}

/// A sign that the player is not who the page takes them for.
enum Doubt {
    /// They have typed another name on this game. `contest` is set if the game is an attempt that the
    /// player before had already made their own, so that the newcomer must want a turn instead.
    Renamed { game_id: GameId, before: Owner, name: String, contest: Option<Contest> },
    /// Their attempt at this contest bears another name.
    Played { contest: Contest, name: String },
}

impl Naming {
    pub fn draft(&self) -> Option<&str> {
        self.draft.as_ref().map(|draft| draft.text.as_str())
    }

    /// `record` is the one whose page is open.
    pub fn update(
        &mut self,
        msg: Msg,
        record: Option<&Record>,
        session: &Session,
        cx: &mut Context,
    ) -> Vec<Request> {
        match msg {
            Msg::TypeOnResult(text) => self.type_name(text, None, cx),
            Msg::TypeOnRecord(text) if record.is_some() => {
                self.type_name(text, record.cloned(), cx)
            }
            Msg::TypeOnRecord(_) | Msg::Done => {}
            Msg::SomebodyElse => return self.part_players(session, cx),
        }
        Vec::new()
    }

    /// Acts on the draft. A name that is another player's hands the game over, and any other corrects it.
    pub fn settle(&mut self, session: &Session, cx: &mut Context) -> Option<Request> {
        let Draft { text, record } = self.draft.take()?;
        let name = name::tidy(&text);
        self.doubt = None;
        let is_on_result = record.is_none();
        let saved = match record {
            None => session.saved().clone(),
            Some(record) => match cx.store.load(record.game_id).filter(|it| record.is_of(it)) {
                Some(saved) => saved,
                None => return Some(Request::RenameRecord(Record { player: name, ..record })),
            },
        };
        let players = cx.store.players();
        let player = saved.owner().player.clone();
        let named = name.as_deref().and_then(|name| players.named(name));
        if let Some(other) = named.filter(|other| other.id != player) {
            return Some(hand_over(&saved, other.as_owner(), cx));
        }
        let owner = Owner { player, name };
        if cx.store.would_be_practice(&saved, &owner) {
            return Some(Request::Warn(Warning::MakesPractice(saved.id, owner)));
        }
        if is_on_result {
            let is_unclaimed = session.has_just_finished()
                && (!saved.labels.is_posted || self.posted_itself == Some(saved.id))
                && self.named != Some(saved.id);
            let contest = saved.contest.clone().filter(|_| saved.is_attempt() && !is_unclaimed);
            let before = players.owner(&owner.player);
            // A second player on a device is likely to type over the first one's name.
            if let (None, Some(_), Some(name)) = (named, &before.name, owner.name.clone()) {
                cx.notices.offer(Notice::with_text(Phrase::NowCalled, isolated(&name)));
                self.doubt = Some(Doubt::Renamed { game_id: saved.id, before, name, contest });
            }
            self.named = Some(saved.id);
            cx.store.rename_player(&owner.player, owner.name.as_deref());
        }
        Some(Request::Sign(saved.id, owner))
    }

    fn type_name(&mut self, text: String, record: Option<Record>, cx: &mut Context) {
        check_length(&text, cx);
        self.draft = Some(Draft { text, record });
    }

    /// For when a contest opens on an attempt that was made before the player had their present name.
    pub fn check_attempt(&mut self, saved: &SavedGame, cx: &mut Context) {
        let (Some(contest), Some(name)) = (&saved.contest, &saved.owner().name) else { return };
        if saved.is_attempt() && cx.store.players().named(name).is_none() {
            cx.notices.inform(Notice::with_text(Phrase::PlayedAs, isolated(name)));
            self.doubt = Some(Doubt::Played { contest: contest.clone(), name: name.clone() });
        }
    }

    /// Adding either name as a player, just after one was typed over the other, says that they are two.
    pub fn hear_of_new_player(
        &mut self,
        typed: &str,
        session: &Session,
        cx: &mut Context,
    ) -> Vec<Request> {
        let Some(Doubt::Renamed { game_id, before, name, contest }) = &self.doubt else {
            return Vec::new();
        };
        let players = cx.store.players();
        if players.is_same_name(Some(name), typed) {
            self.part_players(session, cx)
        } else if contest.is_some() && players.is_same_name(before.name.as_deref(), typed) {
            // With its old name back, the game goes to whoever is added under that.
            let request = sign_if_harmless(*game_id, before.clone(), cx);
            self.doubt = None;
            cx.notices.withdraw(Phrase::NowCalled);
            Vec::from_iter(request)
        } else {
            Vec::new()
        }
    }

    /// Either way a player is added, who takes the games that bear their name.
    fn part_players(&mut self, session: &Session, cx: &mut Context) -> Vec<Request> {
        let Some(doubt) = self.doubt.take() else { return Vec::new() };
        cx.notices.dismiss();
        match doubt {
            Doubt::Renamed { game_id, before, name, contest } => {
                cx.store.rename_player(&before.player, before.name.as_deref());
                let (owner, next) = match contest {
                    Some(contest) => (before, Request::AddGuest(contest, name)),
                    // Nobody has said whose it is, and handing it over would cost an attempt.
                    None if self.posted_itself == Some(game_id) => {
                        let receiver =
                            Owner { player: cx.store.add_player(&name), name: Some(name) };
                        let giver = before.clone();
                        (before, Request::Warn(Warning::TakesAttempt { game_id, giver, receiver }))
                    }
                    None => {
                        let player = cx.store.add_player(&name);
                        (
                            Owner { player: player.clone(), name: Some(name) },
                            Request::SwitchPlayer(player),
                        )
                    }
                };
                sign_if_harmless(game_id, owner, cx).into_iter().chain([next]).collect()
            }
            Doubt::Played { contest, name } => {
                cx.store.add_player(&name);
                vec![Request::EnterContest { contest, player: session.player().clone() }]
            }
        }
    }
}

/// Says so while a field holds more than a name can. `maxlength` would count an emoji twice.
pub(crate) fn check_length(text: &str, cx: &mut Context) {
    if name::single_spaced(text).chars().count() > name::MAX_LENGTH {
        cx.notices.inform(Notice::with_number(Phrase::NameTooLong, name::MAX_LENGTH as u64));
    } else {
        cx.notices.withdraw(Phrase::NameTooLong);
    }
}

/// The player has had no warning, so the game stays as it is if this would make it practice.
fn sign_if_harmless(game_id: GameId, owner: Owner, cx: &mut Context) -> Option<Request> {
    let saved = cx.store.load(game_id)?;
    (!cx.store.would_be_practice(&saved, &owner)).then_some(Request::Sign(game_id, owner))
}

fn hand_over(saved: &SavedGame, owner: Owner, cx: &mut Context) -> Request {
    if cx.store.would_be_practice(saved, &owner) {
        return Request::Warn(Warning::MakesPractice(saved.id, owner));
    }
    if saved.is_attempt() && (saved.labels.is_posted || cx.store.seen().bars(saved)) {
        let giver = cx.store.players().owner(&saved.owner().player);
        return Request::Warn(Warning::TakesAttempt { game_id: saved.id, giver, receiver: owner });
    }
    if !saved.is_attempt()
        && cx.store.sight_that_goes_with(saved).is_some()
        && fair_play::has_attempt_to_lose(saved, &owner.player, cx)
    {
        return Request::Warn(Warning::SpoilsAttempt(saved.id, owner));
    }
    Request::Sign(saved.id, owner)
}
