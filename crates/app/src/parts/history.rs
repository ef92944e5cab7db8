//! The copy of the player's history on the server: when to exchange with it, and what its answers
//! mean. Play never waits for any of this.

use dial2048_core::history::{Answer, Invitation, Question, ROUTE, Status, Wish};
use dial2048_store::Store;

use crate::context::Context;
use crate::effect::Effect;
use crate::page::Page;
use crate::request::Request;
use crate::words::Phrase;

/// Long enough to gather what one press writes.
const SOON_MS: u32 = 500;
/// So often while its link is on show.
const JOINING_MS: u32 = 3000;
/// So often a page that is in view looks for other devices' games, and sends the one under way.
const ROUTINE_MS: u32 = 60_000;

#[derive(Default)]
pub(crate) struct History {
    server: Option<String>,
    /// The server's last word.
    status: Option<Status>,
    /// In a row.
    failures: u32,
    under_way: u32,
    is_due: bool,
    /// The server has set its cookie, which has yet to come back.
    is_welcomed: bool,
    /// The pages of a long answer so far. They are taken in together, since players may be on any.
    pages: Option<Answer>,
    /// The switch, while the server has yet to agree.
    turning: Option<bool>,
    pub invitation: Option<Invitation>,
    pub typed_code: String,
}

impl History {
    pub fn new(cx: &Context) -> Self {
        Self { server: cx.host.standings(), ..Self::default() }
    }

    /// Whether the settings should offer it.
    pub fn is_offered(&self) -> bool {
        let is_blocked =
            self.is_welcomed && self.status == Some(Status::Stranger) && self.is_at_rest();
        self.server.is_some() && self.status != Some(Status::Unavailable) && !is_blocked
    }

    /// Whether it is known that no server keeps these games, and not by the player's choice.
    pub fn is_missing(&self) -> bool {
        !self.is_offered()
            || matches!(self.status, Some(Status::CopyFull | Status::ServerFull | Status::TooMany))
    }

    pub fn is_on(&self, store: &Store) -> bool {
        let is_off = || self.status.map_or_else(|| store.is_copy_off(), |it| it == Status::Off);
        self.turning.unwrap_or_else(|| !is_off())
    }

    /// Whether the games are kept, in one line.
    pub fn line(&self, store: &Store) -> Phrase {
        match self.status {
            _ if !self.is_offered() => Phrase::OnlyHere,
            _ if !self.is_on(store) => Phrase::CopyErased,
            _ if self.failures > 0 => Phrase::ServerIsAway,
            Some(Status::Stranger) => Phrase::KeptFromFirstGame,
            Some(Status::Kept) => Phrase::KeptOnServer,
            status => status.and_then(refusal).unwrap_or(Phrase::OneMoment),
        }
    }

    pub const fn is_at_rest(&self) -> bool {
        self.under_way == 0
    }

    /// Something has been stored that should not wait for the routine.
    pub const fn mark_due(&mut self) {
        self.is_due = true;
    }

    pub fn delay(&self, page: Option<Page>, cx: &Context) -> Option<u32> {
        if self.is_due && self.is_offered() {
            Some(SOON_MS)
        } else if !self.is_offered() || self.under_way > 0 {
            None
        } else if self.failures > 0 {
            Some(ROUTINE_MS.min(1000 << self.failures.min(6)))
        } else if page == Some(Page::Devices) {
            Some(JOINING_MS)
        } else {
            (self.status != Some(Status::Stranger) && cx.host.is_visible()).then_some(ROUTINE_MS)
        }
    }

    /// The switch in the settings.
    pub fn turn(&mut self, is_on: bool) -> Request {
        self.turning = Some(is_on);
        ask(if is_on { Wish::TurnOn } else { Wish::TurnOff })
    }

    /// Opens the page with the link for another device.
    pub fn invite(&mut self) -> Vec<Request> {
        self.invitation = None;
        vec![Request::Show(Page::Devices), ask(Wish::Invite)]
    }

    /// Completes the store's question, and sends it.
    pub fn send(&mut self, mut question: Question, store: &Store, cx: &mut Context) {
        let Some(server) = &self.server else { return };
        if let Some(pages) = &self.pages {
            (question.since, question.entries) = (pages.version, Vec::new());
        }
        if matches!(question.wish, Wish::Invite | Wish::SignOutOthers) {
            question.detail = cx.host.address();
        }
        let is_wanted = || question.wish != Wish::Exchange || has_games_to_keep(store);
        question.may_begin = !self.is_welcomed && is_wanted();
        (self.under_way, self.is_due) = (self.under_way + 1, false);
        cx.effect(Effect::AskServer(format!("{server}{ROUTE}"), Box::new(question)));
    }

    /// Takes the answer to a question from version `since`, if the server could be reached.
    pub fn take(
        &mut self,
        wish: Wish,
        since: u64,
        answer: Option<Answer>,
        store: &Store,
        cx: &mut Context,
    ) -> Vec<Request> {
        self.under_way -= 1;
        let status = answer.as_ref().map(|answer| answer.status);
        if matches!(wish, Wish::TurnOn | Wish::TurnOff) && status != Some(Status::Welcomed) {
            self.turning = None;
        }
        if wish != Wish::Exchange {
            cx.notices.dismiss();
            match status.map_or(Some(Phrase::ServerUnreachable), refusal) {
                Some(why) => cx.notices.warn(why),
                None if wish == Wish::SignOutOthers => cx.notices.inform(Phrase::OthersSignedOut),
                None => {}
            }
        }
        let Some(mut answer) = answer else {
            self.failures += 1;
            return Vec::new();
        };
        self.failures = 0;
        match answer.status {
            Status::BadCode | Status::UnknownCode | Status::OwnCode => return Vec::new(),
            Status::Welcomed if wish == Wish::Join => {
                let (server, under_way) = (self.server.take(), self.under_way);
                *self = Self { server, under_way, is_welcomed: true, ..Self::default() };
                cx.notices.inform(Phrase::Joined);
                return vec![Request::CloseDialog, ask(Wish::Exchange)];
            }
            Status::Welcomed => {
                if store.copy_version() > 0 {
                    cx.notices.warn(Phrase::SignedOut);
                }
                (self.status, self.is_welcomed) = (None, true);
                return vec![ask(wish)];
            }
            status => {
                self.is_welcomed &= status == Status::Stranger;
                self.status = Some(status);
            }
        }
        self.invitation = answer.invitation.take().or(self.invitation.take());
        let pages = self.pages.take();
        if answer.version == 0 {
            // A device that was signed out of a history which kept no copy still keeps none.
            let stays_off = answer.status == Status::Stranger && !self.is_welcomed;
            return match answer.status {
                Status::Off => vec![Request::TurnCopyOff],
                _ => Vec::from_iter((stays_off && store.is_copy_off()).then(|| ask(Wish::TurnOff))),
            };
        }
        // Another tab, or another question of this one, has got there first.
        if since != pages.as_ref().map_or_else(|| store.copy_version(), |it| it.version) {
            (self.pages, self.is_due) = (pages, true);
            return Vec::new();
        }
        if let Some(mut pages) = pages.filter(|_| answer.since > 0) {
            pages.entries.retain(|old| answer.entries.iter().all(|new| new.0 != old.0));
            pages.entries.append(&mut answer.entries);
            (answer.since, answer.entries) = (pages.since, pages.entries);
        }
        if answer.has_more {
            self.pages = Some(answer);
            return vec![ask(Wish::Exchange)];
        }
        vec![Request::TakeFromServer(Box::new(answer))]
    }
}

pub fn ask(wish: Wish) -> Request {
    Request::AskServer(wish, String::new())
}

/// A link may come from anyone, so it asks first.
pub(crate) fn join(code: &str) -> Request {
    Request::AskServer(Wish::Join, code.to_owned()).after_asking(Phrase::JoinsHistory, Phrase::Join)
}

fn has_games_to_keep(store: &Store) -> bool {
    let is_finished = || store.games().iter().any(|it| it.has_own_moves() && it.summary.finished);
    !store.is_copy_off()
        && (store.results().counted().any(|it| it.summary.finished) || is_finished())
}

/// Why the server has not done as it was asked, if it has not.
const fn refusal(status: Status) -> Option<Phrase> {
    Some(match status {
        Status::Welcomed | Status::Kept | Status::Off => return None,
        Status::Stranger => Phrase::CookieBlocked,
        Status::Unavailable => Phrase::NoCopiesHere,
        Status::CopyFull => Phrase::CopyFull,
        Status::ServerFull => Phrase::ServerFull,
        Status::TooMany => Phrase::TooManyCopies,
        Status::BadCode => Phrase::BadCode,
        Status::OwnCode => Phrase::OwnCode,
        Status::UnknownCode => Phrase::UnknownCode,
    })
}
