//! The list of players, the name on a result, and a game that was someone else's.

use dial2048_core::contest::Contest;
use dial2048_core::name;
use dial2048_store::{Player, PlayerId};

use super::{contests, new_game};
use crate::context::{Context, Notice};
use crate::controls::Button;
use crate::ids::Id;
use crate::page::Page;
use crate::request::{Request, Write};
use crate::session::Session;
use crate::words::{Phrase, isolated};

#[derive(Default)]
pub(crate) struct Players {
    /// What the field under the list holds.
    pub typed: String,
    /// What is being typed on the result. On the way to "Tom" it reads "To", who may be a player too.
    pub draft: Option<String>,
    /// The player who is being renamed, or has just been, with their name before.
    renamed: Player,
}

impl Players {
    /// `row` is in the list of `page`. On [`Page::SomeoneElse`], choosing a player gives them the game.
    pub fn click(
        &mut self,
        button: Button,
        row: usize,
        page: Option<Page>,
        session: &Session,
        cx: &mut Context,
    ) -> Option<Vec<Request>> {
        let players = session.store.players();
        let in_row = in_list(page, session).nth(row).cloned();
        let is_current =
            |name: &str| players.named(name).is_some_and(|it| it.id == *session.player());
        let choose = |player, cx: &Context| match page {
            Some(Page::SomeoneElse) => hand_over(player, session, cx),
            _ => Request::SwitchPlayer(player),
        };
        Some(match button {
            Button::ChoosePlayer => vec![choose(in_row?, cx)],
            Button::RenamePlayer => {
                self.renamed = in_row?;
                self.typed = self.renamed.name.clone().unwrap_or_default();
                vec![Request::Show(Page::Rename), Request::Focus(Id::NewPlayer)]
            }
            Button::RemovePlayer => {
                let mut player = in_row.filter(|it| can_remove(&it.id, session))?;
                cx.notices.inform(Phrase::PlayerRemoved);
                player.is_removed = true;
                vec![Request::Write(Write::Player(player))]
            }
            Button::AddPlayer => {
                let refusal = match name::tidy(&self.typed) {
                    None => Phrase::NameNeeded.into(),
                    Some(name) if page == Some(Page::SomeoneElse) && is_current(&name) => {
                        Notice::with_text(Phrase::AlreadyTheirs, isolated(&name))
                    }
                    Some(name) if page != Some(Page::Rename) => {
                        return Some(vec![choose(players.named_or_new(&name), cx)]);
                    }
                    Some(name)
                        if players.named(&name).is_some_and(|it| it.id != self.renamed.id) =>
                    {
                        Notice::with_text(Phrase::NameIsTaken, isolated(&name))
                    }
                    name => {
                        let rename = Request::Rename(self.renamed.id.clone(), name);
                        return Some(vec![rename, Request::PreviousPage]);
                    }
                };
                cx.notices.inform(refusal);
                return None;
            }
            // The name that was just typed over another is a second player's.
            Button::NotARename if cx.notices.shows(Phrase::NowCalled) => {
                cx.notices.dismiss();
                let Player { id, name, .. } = self.renamed.clone();
                let newcomer = players.newcomer(&session.name().unwrap_or_default());
                vec![Request::Rename(id, name), Request::HandOver(newcomer)]
            }
            _ => return None,
        })
    }

    /// The dialog shows another page, or has closed.
    pub fn turn_to(&mut self, page: Option<Page>) {
        if page != Some(Page::Rename) {
            self.typed.clear();
        }
    }

    /// Names the current player by what has been typed on the result.
    pub fn settle_draft(&mut self, session: &Session, cx: &mut Context) -> Option<Request> {
        let name = name::tidy(&self.draft.take()?);
        let players = session.store.players();
        let player = players.get(session.player());
        match name.as_deref().map(|name| (name, players.named(name))) {
            Some((_, Some(other))) if other.id != player.id => {
                return Some(ask_to_hand_over(other.clone(), session, cx));
            }
            // A second player on a device is likely to type over the first one's name.
            Some((name, None)) if player.name.is_some() => {
                cx.notices.offer(Notice::with_text(Phrase::NowCalled, isolated(name)));
                self.renamed = player.clone();
            }
            None if player.id != PlayerId::FIRST => return None,
            _ => {}
        }
        Some(Request::Rename(player.id, name))
    }
}

/// The players whom `page` lists.
pub(crate) fn in_list(page: Option<Page>, session: &Session) -> impl Iterator<Item = &Player> {
    session.store.players().listed().filter(move |player| match page {
        Some(Page::SomeoneElse) => player.id != *session.player(),
        _ => page != Some(Page::Rename),
    })
}

pub(crate) fn can_remove(player: &PlayerId, session: &Session) -> bool {
    *player != PlayerId::FIRST && player != session.player()
}

/// The game with which `player` takes their turn: theirs in the contest on the board, or the one
/// that they played last, or a new one. After any Daily, that contest is today's.
pub(crate) fn first_game(player: &PlayerId, session: &Session, cx: &mut Context) -> Request {
    let open = &session.saved().label;
    match open.contest.clone() {
        Some(daily) if daily.date().is_some() => {
            contests::way_in(Contest::daily(cx.today()), true, player, session, cx)
        }
        Some(named) => contests::way_in(named, open.origin.is_in_open_contest, player, session, cx),
        None => {
            let mut games = session.store.games().into_iter();
            match games.find(|game| game.label.player == *player && game.has_own_moves()) {
                Some(game) => Request::Resume(game.id),
                None => Request::Start(new_game::usual(player, session, cx)),
            }
        }
    }
}

/// It asks only if the game would stop counting.
fn hand_over(player: Player, session: &Session, cx: &Context) -> Request {
    if stops_counting_for(&player, session) {
        ask_to_hand_over(player, session, cx)
    } else {
        Request::HandOver(player)
    }
}

fn ask_to_hand_over(player: Player, session: &Session, cx: &Context) -> Request {
    let stops = stops_counting_for(&player, session);
    let phrase = if stops { Phrase::MakesPractice } else { Phrase::WasItTheirs };
    let question = Notice::with_text(phrase, cx.words.player(&player));
    Request::HandOver(player).after_asking(question, Phrase::HandOver)
}

fn stops_counting_for(player: &Player, session: &Session) -> bool {
    let seed = session.game().setup().seed();
    session.store.results().has_counted(seed, &player.id)
        && player.id != *session.player()
        && !session.saved().label.is_practice()
}

/// Says so while a field holds more than a name can. `maxlength` would count an emoji twice.
pub fn checked(text: String, cx: &mut Context) -> String {
    if name::single_spaced(&text).chars().count() > name::MAX_LENGTH {
        cx.notices.inform(Notice::with_number(Phrase::NameTooLong, name::MAX_LENGTH as u64));
    } else {
        cx.notices.withdraw(Phrase::NameTooLong);
    }
    text
}
