//! The server's copies of histories, imitated. The server's and the browser's tests use the real ones.

use std::collections::BTreeMap;

use dial2048_app::{Button, Msg, Timer};
use dial2048_core::history::{Answer, Invitation, Question, Status, Wish};

use crate::device::Device;
use crate::tab::Tab;

/// So that a few games already need several pages.
const ENTRIES_IN_A_PAGE: usize = 12;

#[derive(Clone, Default)]
pub struct Copy {
    is_off: bool,
    versions: Vec<u64>,
    pub entries: BTreeMap<String, (u64, String)>,
}

#[derive(Default)]
pub struct Copies {
    /// A cookie and a code are each a place in this.
    pub all: Vec<Copy>,
    pub is_down: bool,
    /// It acts on a question, but its answer is lost.
    pub loses_answers: bool,
    pub refusal: Option<Status>,
    pub blocks_cookies: bool,
    /// Of questions and answers.
    pub bytes: usize,
    last_version: u64,
}

impl Copies {
    /// Answers all that the tab has asked, and whatever it then asks.
    pub fn serve(&mut self, tab: &mut Tab) {
        for _ in 0..1000 {
            if !self.answer_one(tab) {
                return;
            }
        }
        panic!("the page never stops asking");
    }

    /// The tab's timer runs out, and it is answered.
    pub fn sync(&mut self, tab: &mut Tab) {
        self.serve(tab);
        tab.tick(Timer::History);
        self.serve(tab);
    }

    pub fn meet(&mut self, one: &mut Tab, other: &mut Tab) {
        self.sync(one);
        self.sync(other);
        self.sync(one);
    }

    /// Opens the link of `host` on `guest`, and says yes.
    pub fn join(&mut self, guest: &mut Tab, host: &mut Tab) {
        self.serve(guest);
        host.press(Button::OtherDevice);
        self.serve(host);
        guest.follow(&host.value("device-link"));
        host.press(Button::Close);
        guest.press(Button::Confirm);
        self.meet(guest, host);
    }

    pub fn answer_one(&mut self, tab: &mut Tab) -> bool {
        let Some(question) = tab.history_questions.pop_front() else { return false };
        let answer = (!self.is_down).then(|| self.answer(&question, &tab.device));
        self.bytes += question.encode().len() + answer.as_ref().map_or(0, |it| it.encode().len());
        let answer = answer.filter(|_| !self.loses_answers).map(Box::new);
        tab.send(Msg::HistoryAnswered(question.wish, question.since, answer));
        true
    }

    fn answer(&mut self, question: &Question, device: &Device) -> Answer {
        self.last_version += 1;
        let (version, since) = (self.last_version, question.since);
        let welcome = |cookie| {
            device.cookie.set(Some(cookie).filter(|_| !self.blocks_cookies && !self.loses_answers));
            Answer::of(Status::Welcomed)
        };
        let cookie = match device.cookie.get().filter(|&cookie| cookie < self.all.len()) {
            _ if self.refusal == Some(Status::Unavailable) => {
                return Answer::of(Status::Unavailable);
            }
            _ if question.wish == Wish::Join => {
                let code = question.detail.parse().ok().filter(|&code| code < self.all.len());
                return code.map_or(Answer::of(Status::UnknownCode), welcome);
            }
            Some(cookie) => cookie,
            None if question.may_begin => {
                let answer = welcome(self.all.len());
                self.all.push(Copy { versions: vec![version], ..Copy::default() });
                return answer;
            }
            None => return Answer::of(Status::Stranger),
        };
        let copy = &mut self.all[cookie];
        match question.wish {
            Wish::TurnOff => *copy = Copy { is_off: true, ..Copy::default() },
            Wish::TurnOn if copy.is_off => {
                *copy = Copy { versions: vec![version], ..Copy::default() }
            }
            _ => {}
        }
        if copy.is_off {
            return Answer::of(Status::Off);
        }
        let since = if copy.versions.contains(&since) { since } else { 0 };
        let is_unseen = |(key, _): &_| copy.entries.get(key).is_some_and(|it| it.0 > since);
        let is_late = question.needs_latest && copy.versions.last() != Some(&since);
        let may_store = since > 0 && !is_late && !question.entries.iter().any(is_unseen);
        if may_store && !question.entries.is_empty() && self.refusal.is_none() {
            copy.versions.push(version);
            let entries = question.entries.iter().cloned();
            copy.entries.extend(entries.map(|(key, value)| (key, (version, value))));
        }
        let link = format!("#device={cookie}");
        let invitation = Invitation { link, ..Invitation::default() };
        Answer {
            status: self.refusal.filter(|_| !question.entries.is_empty()).unwrap_or(Status::Kept),
            invitation: Some(invitation).filter(|_| question.wish == Wish::Invite),
            ..copy.page_after(since)
        }
    }
}

impl Copy {
    fn page_after(&self, since: u64) -> Answer {
        let mut answer = Answer { since, version: since, ..Answer::default() };
        for &version in self.versions.iter().filter(|&&version| version > since) {
            if answer.entries.len() > ENTRIES_IN_A_PAGE {
                return Answer { has_more: true, ..answer };
            }
            let entries = self.entries.iter().filter(|(_, it)| it.0 == version);
            answer.entries.extend(entries.map(|(key, it)| (key.clone(), it.1.clone())));
            answer.version = version;
        }
        answer
    }
}

/// All that two devices of one history must agree on.
pub fn shared(device: &Device) -> BTreeMap<String, String> {
    let own =
        [":shadow", ":chosen:", ":deleted-", ":token:", ":current", ":level", ":order", ":dropped"];
    let games = device.store().games();
    let is_blank = |key: &str| {
        games.iter().any(|it| !it.has_own_moves() && key.ends_with(&format!(":game:{}", it.id)))
    };
    let mut dump = device.dump();
    dump.retain(|key, _| !own.iter().any(|part| key.contains(part)) && !is_blank(key));
    dump
}
