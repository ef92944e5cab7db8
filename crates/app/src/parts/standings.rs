//! What the standings server says now about the game on the board: its rank, and whether its contest
//! is closed. None of this is stored, since it may not be true at the next visit.

use dial2048_core::link;
use dial2048_core::post::{Cause, table};
use dial2048_store::{Answer, GameId, Post, SavedGame};

use crate::context::Context;
use crate::effect::Effect;
use crate::words::Phrase;

/// How often a rank on show is read again.
const REFRESH_MS: u32 = 20_000;

/// What can happen in reading a table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Msg {
    /// The answer to [`Effect::ReadTable`].
    Read(Reading),
    /// What is known may have gone stale.
    Refresh,
    /// The player has followed a link to the standings, and the server did not answer.
    Unreachable,
}

/// What the server has said about a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reading {
    /// It did not answer.
    Failed,
    /// The name is not in the table.
    NotListed,
    /// It has the table.
    Table {
        /// Whether that takes no more results.
        is_closed: bool,
        /// How many players it has.
        total: u64,
        /// The rank and the score in the row that was asked for.
        row: Option<(u64, u64)>,
    },
}

/// A question for the server.
#[derive(Clone, PartialEq, Eq)]
struct Question {
    game_id: GameId,
    query: String,
    /// Whether it is about the row of a post, and not only about the table.
    is_about_row: bool,
    /// The end of a game is a reason to ask again.
    is_finished: bool,
}

pub(crate) struct Standings {
    server: Option<String>,
    /// The question about the game on the board.
    wanted: Option<Question>,
    asked: Option<Question>,
    known: Option<(Question, Reading)>,
    is_stale: bool,
}

impl Standings {
    pub fn new(cx: &Context) -> Self {
        Self {
            server: cx.host.standings(),
            wanted: None,
            asked: None,
            known: None,
            is_stale: false,
        }
    }

    /// The address of one of the server's pages, in the language and the theme on show.
    pub fn page(&self, path: &str, cx: &Context) -> Option<String> {
        let joint = if path.contains('?') { '&' } else { '?' };
        let (language, theme) = (cx.words.language(), <&str>::from(cx.settings.theme));
        Some(format!("{}{path}{joint}lang={language}&theme={theme}", self.server.as_ref()?))
    }

    /// The rank of the game on the board and the size of its table, if the server has just said them.
    pub fn rank(&self) -> Option<(u64, u64)> {
        match self.reading()? {
            Reading::Table { total, row: Some((rank, _)), .. } => Some((rank, total)),
            _ => None,
        }
    }

    /// Whether the contest of the game on the board takes no more results.
    pub fn is_closed(&self) -> bool {
        matches!(self.reading(), Some(Reading::Table { is_closed: true, .. }))
    }

    pub fn refresh_delay(&self, cx: &Context) -> Option<u32> {
        let shows_rank = self.wanted.as_ref().is_some_and(|question| question.is_about_row);
        (shows_rank && self.asked.is_none() && cx.host.is_visible()).then_some(REFRESH_MS)
    }

    /// The answer to a post is as fresh as any reading.
    pub fn learn_from(&mut self, post: &Post) {
        if let (Some(question), &Answer::Accepted { rank, of, .. }) =
            (Question::about_row(post), &post.answer)
        {
            let reading = Reading::Table { is_closed: false, total: of, row: Some((rank, 0)) };
            self.known = Some((question, reading));
        }
    }

    /// Runs after every message, and asks what is wanted. `shown` is the player's game, if it is on the board.
    pub fn follow(&mut self, shown: Option<&SavedGame>, cx: &mut Context) {
        let Some(server) = &self.server else { return };
        self.wanted = shown.and_then(|saved| Question::about(saved, cx));
        self.known.take_if(|(question, _)| Some(&*question) != self.wanted.as_ref());
        let Some(question) = &self.wanted else { return };
        if self.asked.is_none() && (self.is_stale || self.known.is_none()) && cx.host.is_visible() {
            cx.effect(Effect::ReadTable(format!(
                "{server}{}?{}&limit=1",
                table::ROUTE,
                question.query
            )));
            self.asked = Some(question.clone());
            self.is_stale = false;
        }
    }

    pub fn update(&mut self, msg: Msg, own: &SavedGame, cx: &mut Context) {
        match msg {
            Msg::Refresh => self.is_stale = true,
            Msg::Unreachable => cx.notices.inform(Phrase::StandingsUnreachable),
            Msg::Read(reading) => {
                let asked = self.asked.take().filter(|asked| Some(asked) == self.wanted.as_ref());
                let Some(question) = asked else { return };
                if question.is_about_row && has_lost(reading, own) {
                    note_loss(&question, cx);
                }
                let was_closed = self.is_closed();
                self.known = Some((question, reading));
                if self.is_closed() && !was_closed && !own.game.state().is_finished() {
                    cx.notices.inform(Phrase::TableClosed);
                }
            }
        }
    }

    fn reading(&self) -> Option<Reading> {
        self.known.as_ref().map(|(_, reading)| *reading)
    }
}

impl Question {
    fn about(saved: &SavedGame, cx: &Context) -> Option<Self> {
        if let Some(post) = cx.snapshot.outbox.post_of(saved.id) {
            return Self::about_row(post);
        }
        let contest = saved.contest.as_ref().filter(|_| saved.is_attempt())?;
        Some(Self {
            game_id: saved.id,
            query: format!("contest={}", link::encoded(contest.name())),
            is_about_row: false,
            is_finished: saved.game.state().is_finished(),
        })
    }

    /// The page of a row and its JSON have the same query.
    fn about_row(post: &Post) -> Option<Self> {
        let Answer::Accepted { table, .. } = &post.answer else { return None };
        let query = table.split_once('?')?.1.to_owned();
        Some(Self { game_id: post.game_id, query, is_about_row: true, is_finished: true })
    }
}

/// In a contest the name's row is this game. In an all-time table it is the name's best.
fn has_lost(reading: Reading, own: &SavedGame) -> bool {
    let total = own.game.position().score().total();
    match reading {
        Reading::NotListed => true,
        Reading::Table { row: Some((_, score)), .. } if own.contest.is_some() => score != total,
        Reading::Table { row: Some((_, score)), .. } => score < total,
        Reading::Table { row: None, .. } | Reading::Failed => false,
    }
}

fn note_loss(question: &Question, cx: &mut Context) {
    cx.store.edit_outbox(&mut |outbox| {
        // Another tab may have renamed the post since the question went out.
        let post = outbox.post_of(question.game_id);
        if let Some(post) = post.filter(|post| Question::about_row(post).as_ref() == Some(question))
        {
            let answer = Answer::Refused(Cause::NotFound.word().to_owned());
            outbox.settle(Post { answer, ..post.clone() });
        }
    });
}
