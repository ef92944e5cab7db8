//! Posting results to a standings server. A post waits in the outbox until the server has answered,
//! so play never waits for the network.

use super::announcer::Announcer;
use super::session::Session;
use crate::effect::Effect;
use crate::view::{Id, View};
use crate::words::{Phrase, Words, grouped};
use crate::world::World;
use dial2048_store::{Answer, Outbox, Post, SavedGame};

const FIRST_RETRY_MS: u32 = 5000;
const LONGEST_RETRY_MS: u32 = 300_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Msg {
    Post,
    /// The network is back, or the wait after a failure is over.
    Retry,
    /// [`Answer::Waiting`] if the server could not be reached, or was busy.
    Answered(Answer),
}

pub struct Posting {
    /// The server's address. Without one there is nothing to show, and nothing is ever sent.
    server: Option<String>,
    outbox: Outbox,
    /// The post that is on its way, and which of the tokens it went with.
    sent: Option<(Post, usize)>,
    /// How long to wait, after a failure.
    retry_ms: Option<u32>,
}

impl Posting {
    pub fn open(world: &mut World, announcer: &mut Announcer) -> Self {
        let mut posting = Self {
            server: world.host.standings(),
            outbox: Outbox::default(),
            sent: None,
            retry_ms: None,
        };
        posting.send_next(world, announcer);
        posting
    }

    pub fn retry_delay(&self) -> Option<u32> {
        self.retry_ms.filter(|_| self.sent.is_none())
    }

    pub fn refresh(&mut self, world: &mut World) {
        self.outbox = world.store.outbox();
    }

    pub fn update(
        &mut self,
        msg: Msg,
        session: &mut Session,
        world: &mut World,
        announcer: &mut Announcer,
    ) {
        match msg {
            Msg::Post => self.post(session, world, announcer),
            Msg::Retry => self.send_next(world, announcer),
            Msg::Answered(answer) => self.take_answer(answer, session, world, announcer),
        }
    }

    /// The link in the menu and, where `shown` is a result, the button and the server's answer.
    pub fn view(&self, view: &mut View, shown: Option<&SavedGame>) {
        let words = view.words;
        let page = |address: &str| {
            let joint = if address.contains('?') { '&' } else { '?' };
            format!(
                "{}{address}{joint}lang={}",
                self.server.as_deref().unwrap_or_default(),
                words.language()
            )
        };
        view.visible(Id::StandingsLink, self.server.is_some());
        view.attribute(Id::StandingsLink, "href", &page("standings"));

        let shown = shown.filter(|saved| self.can_post(saved));
        let answer = shown.and_then(|saved| self.outbox.post_of(saved.id)).map(|post| &post.answer);
        view.visible(
            Id::Post,
            shown.is_some() && matches!(answer, None | Some(Answer::Refused(_))),
        );
        view.visible(Id::Standing, answer.is_some());
        view.visible(Id::StandingLink, matches!(answer, Some(Answer::Accepted { .. })));
        let text = match answer {
            None => String::new(),
            Some(Answer::Waiting) if self.retry_ms.is_some() => {
                words.get(Phrase::PostWaits).to_owned()
            }
            Some(Answer::Waiting) => words.get(Phrase::Posting).to_owned(),
            Some(Answer::Refused(cause)) => refusal(words, cause).to_owned(),
            Some(Answer::Accepted { rank, of, table }) => {
                view.attribute(Id::StandingLink, "href", &page(table));
                words.fill(Phrase::RankOf, &[("rank", &grouped(*rank)), ("of", &grouped(*of))])
            }
        };
        view.text(Id::StandingText, &text);
    }

    fn can_post(&self, saved: &SavedGame) -> bool {
        self.server.is_some()
            && saved.is_ranked()
            && saved.game.state().is_finished()
            && saved.game.moves() > 0
    }

    fn post(&mut self, session: &mut Session, world: &mut World, announcer: &mut Announcer) {
        if !self.can_post(session.saved()) {
            return;
        }
        if session.saved().player.is_empty() {
            announcer.confirm(Phrase::NameNeeded, "");
            return announcer.focus(Id::Player);
        }
        announcer.withdraw(Phrase::NameNeeded);
        session.mark_posted(world);
        let saved = session.saved();
        let post = Post {
            game_id: saved.id,
            replay: saved.game.encode(),
            name: saved.player.clone(),
            contest: saved
                .contest
                .as_ref()
                .map(|contest| contest.name().to_owned())
                .unwrap_or_default(),
            answer: Answer::Waiting,
        };
        let token = format!("{:016x}{:016x}", world.host.entropy(), world.host.entropy());
        world.store.edit_outbox(&mut |outbox| {
            if outbox.tokens.is_empty() {
                outbox.tokens.push(token.clone());
            }
            outbox.put(post.clone());
        });
        self.send_next(world, announcer);
    }

    fn take_answer(
        &mut self,
        answer: Answer,
        session: &Session,
        world: &mut World,
        announcer: &mut Announcer,
    ) {
        let Some((post, token)) = self.sent.take() else { return };
        match &answer {
            Answer::Waiting => {
                self.retry_ms =
                    Some(self.retry_ms.map_or(FIRST_RETRY_MS, |ms| LONGEST_RETRY_MS.min(2 * ms)));
                return;
            }
            // The name may belong to a token that came with a backup.
            Answer::Refused(cause)
                if matches!(cause.as_str(), "name-taken" | "game-taken")
                    && token + 1 < self.outbox.tokens.len() =>
            {
                return self.send(post, token + 1, announcer);
            }
            Answer::Refused(cause) if post.game_id != session.saved().id => {
                let reason = refusal(announcer.words(), cause).to_owned();
                announcer.warn(Phrase::EarlierPostRefused, &reason);
            }
            _ => {}
        }
        self.retry_ms = None;
        let answered = Post { answer, ..post };
        world.store.edit_outbox(&mut |outbox| outbox.put(answered.clone()));
        self.send_next(world, announcer);
    }

    fn send_next(&mut self, world: &mut World, announcer: &mut Announcer) {
        self.refresh(world);
        match self.outbox.posts.iter().find(|post| post.answer == Answer::Waiting) {
            Some(post) if self.sent.is_none() => self.send(post.clone(), 0, announcer),
            Some(_) => {}
            None => self.retry_ms = None,
        }
    }

    fn send(&mut self, post: Post, token: usize, announcer: &mut Announcer) {
        let (Some(server), Some(secret)) = (&self.server, self.outbox.tokens.get(token)) else {
            return;
        };
        let fields = [
            ("replay", &post.replay),
            ("name", &post.name),
            ("token", secret),
            ("contest", &post.contest),
        ];
        let form = fields
            .into_iter()
            .filter(|(_, value)| !value.is_empty())
            .map(|(name, value)| (name, value.clone()));
        announcer
            .effect(Effect::Post { address: format!("{server}api/results"), form: form.collect() });
        self.sent = Some((post, token));
    }
}

fn refusal<'a>(words: &'a Words, cause: &str) -> &'a str {
    Some(words.named("refused", cause))
        .filter(|reason| !reason.is_empty())
        .unwrap_or(words.get(Phrase::Refused))
}
