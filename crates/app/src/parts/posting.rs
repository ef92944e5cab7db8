//! Posting results to a standings server. A post waits in the outbox until the server has answered,
//! so play never waits for the network.

use dial2048_core::game::State;
use dial2048_core::post::{self, Cause, field, refused::REMOVED};
use dial2048_core::status::Status;
use dial2048_store::{Answer, GameId, PlayerId, Post, SavedGame};

use super::Request;
use super::standings::Standings;
use super::warning::Warning;
use crate::context::{Context, Notice, Snapshot};
use crate::effect::Effect;
use crate::ids::Id;
use crate::session::Session;
use crate::words::Phrase;

const FIRST_RETRY_MS: u32 = 5000;
const LONGEST_RETRY_MS: u32 = 60_000;

/// What can happen to a post.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Msg {
    /// The player posts the result on show.
    Post,
    /// The player takes the attempt that the host has allowed by removing their result.
    NewAttempt,
    /// The network may be back, or the wait after a failure is over.
    Retry,
    /// [`Answer::Waiting`] if the server could not be reached, or was busy.
    Answered(Answer),
}

/// A post that is on its way.
struct Sent {
    post: Post,
    /// Which of the outbox's tokens it went with.
    token: usize,
}

pub(crate) struct Posting {
    /// The server's address. Without one there is nothing to show, and nothing is ever sent.
    server: Option<String>,
    /// The players whose accepted posts are known to have gone to this server.
    regulars: Vec<PlayerId>,
    sent: Option<Sent>,
    /// How long to wait, after a failure.
    retry_ms: Option<u32>,
}

impl Posting {
    /// Sends whatever was left waiting at the last visit.
    pub fn open(cx: &mut Context) -> Self {
        let mut posting =
            Self { server: cx.host.standings(), regulars: Vec::new(), sent: None, retry_ms: None };
        posting.send_next(cx);
        posting
    }

    pub fn retry_delay(&self) -> Option<u32> {
        self.retry_ms.filter(|_| self.sent.is_none())
    }

    /// Whether the last try at sending has failed.
    pub const fn has_failed(&self) -> bool {
        self.retry_ms.is_some()
    }

    pub const fn has_server(&self) -> bool {
        self.server.is_some()
    }

    /// An all-time table takes a seed once, and this game's seed was its rival's.
    pub fn is_answer_to_challenge(&self, saved: &SavedGame) -> bool {
        self.has_server()
            && saved.status().earns_record()
            && saved.contest.is_none()
            && saved.ui.rival.is_some()
    }

    pub fn can_post(&self, saved: &SavedGame) -> bool {
        self.has_server()
            && saved.status() == Status::Counts
            && saved.game.state().is_finished()
            && saved.game.moves() > 0
            && !self.is_answer_to_challenge(saved)
    }

    /// Whether this attempt is posted as soon as it is played to its end: its player has posted
    /// here before, under the name that they have now.
    pub fn posts_itself(&self, saved: &SavedGame, snapshot: &Snapshot) -> bool {
        let name = saved.owner().name.as_deref();
        let is_theirs =
            |post: &Post| post.is_accepted() && snapshot.players.is_same_name(name, &post.name);
        self.regulars.contains(&saved.owner().player)
            && saved.is_attempt()
            && snapshot.outbox.posts.iter().any(is_theirs)
    }

    /// For right after the board has changed. A game that was ended early waits for Post, since Resume can take that back.
    pub fn is_due(&self, saved: &SavedGame, standings: &Standings, cx: &Context) -> bool {
        saved.game.state() == State::Over
            && !saved.labels.is_posted
            && self.posts_itself(saved, &cx.snapshot)
            && !standings.is_closed()
    }

    pub fn update(
        &mut self,
        msg: Msg,
        standings: &mut Standings,
        session: &Session,
        cx: &mut Context,
    ) -> Vec<Request> {
        match msg {
            Msg::Post if !self.can_post(session.saved()) => {}
            Msg::Post if session.saved().owner().name.is_none() => {
                cx.notices.inform(Phrase::NameNeeded);
                cx.focus(Id::Player);
            }
            Msg::Post if cx.store.has_unwritten() && cx.store.outbox().tokens.is_empty() => {
                return vec![Request::Warn(Warning::PostsUnsaved)];
            }
            Msg::Post => {
                cx.notices.withdraw(Phrase::NameNeeded);
                return vec![Request::Post];
            }
            Msg::NewAttempt if has_new_attempt(session.saved(), &cx.snapshot) => {
                return vec![Request::NewAttempt];
            }
            Msg::NewAttempt => {}
            Msg::Retry => self.send_next(cx),
            Msg::Answered(answer) => self.take_answer(answer, standings, session, cx),
        }
        Vec::new()
    }

    /// Puts a result in the outbox, and sends it unless an earlier one is waiting.
    pub fn enqueue(&mut self, saved: &SavedGame, cx: &mut Context) {
        let Some(name) = saved.owner().name.clone() else { return };
        let post = Post {
            game_id: saved.id,
            replay: saved.game.encode(),
            name,
            contest: saved.contest.as_ref().map(|contest| contest.title().to_owned()),
            answer: Answer::Waiting,
        };
        let token = format!("{:016x}{:016x}", cx.host.entropy(), cx.host.entropy());
        cx.store.edit_outbox(&mut |outbox| {
            if outbox.tokens.is_empty() {
                outbox.tokens.push(token.clone());
            }
            outbox.add(post.clone());
        });
        self.send_next(cx);
    }

    /// Sends a game's post again under its new name. One that the table has lost waits for Post.
    pub fn rename(&mut self, game_id: GameId, name: &str, cx: &mut Context) {
        let outbox = cx.store.outbox();
        let Some(post) = outbox.post_of(game_id).filter(|post| post.name != name) else { return };
        let is_lost = |word: &str| word == REMOVED || word == Cause::NotFound.word();
        if !matches!(&post.answer, Answer::Refused(word) if is_lost(word)) {
            let renamed = Post { name: name.to_owned(), ..post.clone() };
            cx.store.edit_outbox(&mut |outbox| outbox.add(renamed.clone()));
            self.send_next(cx);
        }
    }

    /// Takes in the outbox as it is now, and sends the oldest post that is waiting, unless one is on its way.
    pub fn send_next(&mut self, cx: &mut Context) {
        self.find_regulars(cx);
        match cx.store.outbox().posts.into_iter().find(|post| post.answer == Answer::Waiting) {
            Some(post) if self.sent.is_none() => self.send(post, 0, cx),
            Some(_) => {}
            None => self.retry_ms = None,
        }
    }

    fn take_answer(
        &mut self,
        answer: Answer,
        standings: &mut Standings,
        session: &Session,
        cx: &mut Context,
    ) {
        let Some(Sent { post, token }) = self.sent.take() else { return };
        match &answer {
            Answer::Waiting => {
                let doubled = self.retry_ms.map(|ms| LONGEST_RETRY_MS.min(2 * ms));
                self.retry_ms = Some(doubled.unwrap_or(FIRST_RETRY_MS));
                return;
            }
            // The name may belong to a token that came with a backup.
            Answer::Refused(word)
                if Cause::from_word(word).is_some_and(Cause::depends_on_token)
                    && token + 1 < cx.store.outbox().tokens.len() =>
            {
                return self.send(post, token + 1, cx);
            }
            Answer::Refused(word) if post.game_id != session.saved().id => {
                let reason = cx.words.refusal(word).to_owned();
                cx.notices.warn(Notice::with_text(Phrase::EarlierPostRefused, reason));
            }
            _ => {}
        }
        self.retry_ms = None;
        let answered = Post { answer, ..post };
        if answered.is_accepted()
            && let Some(player) = cx.store.players().named(&answered.name)
        {
            cx.store.note_told(&self.topic(cx), &player.id, answered.game_id);
        }
        standings.learn_from(&answered);
        cx.store.edit_outbox(&mut |outbox| outbox.settle(answered.clone()));
        self.send_next(cx);
    }

    /// A post does not say which server took it, and a backup may bring posts from another.
    fn find_regulars(&mut self, cx: &mut Context) {
        if !self.has_server() {
            return;
        }
        let has_imported = cx.store.has_imported_posts();
        let topic = self.topic(cx);
        self.regulars = cx.store.players().listed().map(|player| player.id.clone()).collect();
        self.regulars.retain(|player| !has_imported || cx.store.told_in(&topic, player).is_some());
    }

    /// The name under which storage notes that this server has accepted a post. The server's
    /// address may be relative to the page's.
    fn topic(&self, cx: &Context) -> String {
        format!("accepted {} {}", cx.host.address(), self.server.as_deref().unwrap_or_default())
    }

    fn send(&mut self, post: Post, token: usize, cx: &mut Context) {
        let Some(server) = &self.server else { return };
        let Some(secret) = cx.store.outbox().tokens.into_iter().nth(token) else { return };
        let mut form = vec![
            (field::REPLAY, post.replay.clone()),
            (field::NAME, post.name.clone()),
            (field::TOKEN, secret),
        ];
        if let Some(contest) = &post.contest {
            form.push((field::CONTEST, contest.clone()));
        }
        cx.effect(Effect::Post { address: format!("{server}{}", post::ROUTE), form });
        self.sent = Some(Sent { post, token });
    }
}

/// Whether the host has removed this attempt, and its player has seen nothing that bars another.
pub(crate) fn has_new_attempt(saved: &SavedGame, snapshot: &Snapshot) -> bool {
    let answer = snapshot.outbox.post_of(saved.id).map(|post| &post.answer);
    matches!(answer, Some(Answer::Refused(word)) if word == REMOVED)
        && saved.is_attempt()
        && !snapshot.seen.bars(saved)
}
