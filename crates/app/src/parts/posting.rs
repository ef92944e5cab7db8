//! Posting results to a standings server. A post is stored until the server has answered, so play
//! never waits for the network.

use dial2048_core::post::{self, Cause, field, refused::REMOVED};
use dial2048_store::{Delivery, PlayerId, Post, Store, TableRow};

use super::standings::Standings;
use crate::context::{Context, Notice};
use crate::effect::Effect;
use crate::request::{Request, Write};
use crate::session::Session;
use crate::words::Phrase;

const FIRST_RETRY_MS: u32 = 5000;
const LONGEST_RETRY_MS: u32 = 60_000;

/// What the server has said to a post.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    /// It could not be reached, or was busy.
    Failed,
    /// Its word for the cause.
    Refused(String),
    /// The game is in a table.
    Accepted {
        /// The player's place, from 1.
        rank: u64,
        /// How many players the table has.
        of: u64,
        /// The address of the player's row, relative to the server's.
        table: String,
    },
    /// The game is in no table any more.
    Withdrawn,
}

pub(crate) struct Posting {
    /// The server's address. Without one there is nothing to show, and nothing is ever sent.
    server: Option<String>,
    /// The post that is on its way, and which of the tokens it went with.
    sent: Option<(Post, usize)>,
    /// How long to wait, after a failure.
    retry_ms: Option<u32>,
}

impl Posting {
    pub fn new(cx: &Context) -> Self {
        Self { server: cx.host.standings(), sent: None, retry_ms: None }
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

    /// A contest's table takes attempts. An all-time table takes a seed once, so no answer to a challenge.
    pub fn can_post(&self, session: &Session) -> bool {
        let saved = session.saved();
        let has_table =
            saved.is_attempt() || saved.label.contest.is_none() && saved.rival.is_none();
        let is_result = saved.game.state().is_finished() && saved.game.moves() > 0;
        self.has_server() && session.counts() && has_table && is_result
    }

    /// An attempt is posted as it ends on a device with one player, who has posted here before.
    pub fn posts_itself(&self, session: &Session, cx: &Context) -> bool {
        self.has_server()
            && session.saved().is_attempt()
            && !session.store.players().are_several()
            && session.name().is_some()
            && session.store.milestone(&self.topic(cx), &PlayerId::FIRST).is_some()
    }

    /// Sends the oldest post that is waiting, unless one is on its way.
    pub fn send_next(&mut self, store: &Store, cx: &mut Context) {
        let waiting = store.posts().iter().filter(|post| parcel(post).is_some());
        match waiting.min_by_key(|post| post.order) {
            Some(post) if self.sent.is_none() => self.send(post.clone(), 0, store, cx),
            Some(_) => {}
            None => self.retry_ms = None,
        }
    }

    pub fn take_reply(
        &mut self,
        reply: Reply,
        standings: &mut Standings,
        session: &Session,
        cx: &mut Context,
    ) -> Vec<Request> {
        let store = &session.store;
        let Some((sent, token)) = self.sent.take() else { return Vec::new() };
        let mut post = store.post_of(sent.game_id).unwrap_or(&sent).clone();
        // If it was renamed or withdrawn meanwhile, that has yet to be sent.
        let is_as_sent = (&post.name, &post.delivery) == (&sent.name, &sent.delivery);
        let mut writes = Vec::new();
        let delivery = match reply {
            Reply::Failed => {
                let doubled = self.retry_ms.map(|ms| LONGEST_RETRY_MS.min(2 * ms));
                self.retry_ms = Some(doubled.unwrap_or(FIRST_RETRY_MS));
                return Vec::new();
            }
            // The name may belong to a token that came with a backup.
            Reply::Refused(word)
                if Cause::from_word(&word).is_some_and(Cause::depends_on_token)
                    && token + 1 < store.tokens().len() =>
            {
                self.send(sent, token + 1, store, cx);
                return Vec::new();
            }
            Reply::Withdrawn => None,
            Reply::Refused(_) if matches!(sent.delivery, Delivery::Withdrawing(_)) => None,
            // The game has changed hands, and must not keep the first player's place.
            Reply::Refused(_) if is_as_sent && has_anothers_row(&post, store) => {
                parcel(&sent).map(|(_, code)| Delivery::Withdrawing(code.to_owned()))
            }
            Reply::Refused(word) => {
                if post.game_id != session.saved().id {
                    let reason = cx.words.refusal(&word).to_owned();
                    cx.notices.warn(Notice::with_text(Phrase::EarlierPostRefused, reason));
                }
                post.row.take_if(|row| row.name == sent.name && is_lost(&word));
                Some(Delivery::Refused(word))
            }
            Reply::Accepted { rank, of, table } => {
                let row = TableRow { name: sent.name, rank, of, address: table };
                standings.learn_from(post.game_id, &row);
                post.row = Some(row);
                writes.push(Write::Milestone(self.topic(cx), PlayerId::FIRST));
                Some(Delivery::Accepted)
            }
        };
        self.retry_ms = None;
        writes.push(match delivery {
            _ if !is_as_sent => Write::Post(post),
            Some(delivery) => Write::Post(Post { delivery, ..post }),
            None => Write::DeletePost(post),
        });
        writes.into_iter().map(Request::Write).collect()
    }

    /// The milestone of the device's first post to this server, whose address may be relative to the page's.
    fn topic(&self, cx: &Context) -> String {
        format!("accepted {} {}", cx.host.address(), self.server.as_deref().unwrap_or_default())
    }

    fn send(&mut self, post: Post, token: usize, store: &Store, cx: &mut Context) {
        let (Some(server), Some((route, code))) = (&self.server, parcel(&post)) else { return };
        let Some(secret) = store.tokens().into_iter().nth(token) else { return };
        let mut form = vec![
            (field::REPLAY, code.to_owned()),
            (field::NAME, post.name.clone()),
            (field::TOKEN, secret),
        ];
        form.extend(post.contest.clone().map(|contest| (field::CONTEST, contest)));
        cx.effect(Effect::Post(format!("{server}{route}"), form));
        self.sent = Some((post, token));
    }
}

/// The player's game as a post that waits: under the name that they have now or, if it no longer
/// counts or would stay under another player's name, to be withdrawn.
pub(crate) fn waiting_post(session: &Session) -> Option<Post> {
    let (saved, store) = (session.saved(), &session.store);
    let earlier = store.post_of(saved.id);
    let code = saved.game.encode();
    let (name, delivery) = match session.name().filter(|_| session.counts()) {
        Some(name) => (name, Delivery::Waiting(code)),
        None if session.counts() && store.players().named(&earlier?.name).is_none() => return None,
        None => (earlier?.name.clone(), Delivery::Withdrawing(code)),
    };
    Some(Post {
        game_id: saved.id,
        order: store.posts().iter().map(|post| post.order.saturating_add(1)).max().unwrap_or(0),
        name,
        contest: saved.label.contest.as_ref().map(|contest| contest.title().to_owned()),
        delivery,
        row: earlier.and_then(|post| post.row.clone()),
    })
}

/// What has to be sent now that the game has another name or player. One that the table has lost
/// waits for Post.
pub(crate) fn corrected_post(session: &Session) -> Option<Post> {
    let posted = session.store.post_of(session.saved().id)?;
    let is_lost = matches!(&posted.delivery, Delivery::Refused(word) if is_lost(word));
    let is_withdrawal = |post: &Post| matches!(post.delivery, Delivery::Withdrawing(_));
    let differs =
        |post: &Post| post.name != posted.name || is_withdrawal(post) != is_withdrawal(posted);
    waiting_post(session).filter(|post| !is_lost && differs(post))
}

/// Whether the host has removed the player's attempt, and so allows another.
pub(crate) fn has_new_attempt(session: &Session) -> bool {
    let delivery = session.store.post_of(session.saved().id).map(|post| &post.delivery);
    session.saved().is_attempt()
        && matches!(delivery, Some(Delivery::Refused(word)) if word == REMOVED)
}

fn has_anothers_row(post: &Post, store: &Store) -> bool {
    let named = |name| store.players().named(name);
    let listed_as = post.row.as_ref().and_then(|row| named(&row.name));
    listed_as.is_some() && listed_as != named(&post.name)
}

fn is_lost(refusal: &str) -> bool {
    refusal == REMOVED || refusal == Cause::NotFound.word()
}

/// Where a post that waits has to go, and its game's code.
fn parcel(post: &Post) -> Option<(&'static str, &str)> {
    match &post.delivery {
        Delivery::Waiting(code) => Some((post::ROUTE, code)),
        Delivery::Withdrawing(code) => Some((post::WITHDRAWAL_ROUTE, code)),
        Delivery::Refused(_) | Delivery::Accepted => None,
    }
}
