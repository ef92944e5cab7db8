//! What the standings server says now about the game on the board: its rank, and whether its contest
//! is closed. None of this is stored, since it may not be true at the next visit.

use dial2048_core::link;
use dial2048_core::post::{Cause, table};
use dial2048_store::{Delivery, GameId, Post, SavedGame, Settings, TableRow};

use crate::context::Context;
use crate::effect::Effect;
use crate::request::{Request, Write};
use crate::session::Session;
use crate::words::Phrase;

/// How often a rank on show is read again.
const REFRESH_MS: u32 = 20_000;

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
struct Lookup {
    game_id: GameId,
    query: String,
    /// Whether it is about the row of a post, and not only about the table.
    is_about_row: bool,
    /// The end of a game is a reason to ask again.
    is_finished: bool,
}

#[derive(Default)]
pub(crate) struct Standings {
    server: Option<String>,
    /// The question about the game on the board.
    wanted: Option<Lookup>,
    asked: Option<Lookup>,
    known: Option<(Lookup, Reading)>,
    is_stale: bool,
}

impl Standings {
    pub fn new(cx: &Context) -> Self {
        Self { server: cx.host.standings(), ..Self::default() }
    }

    /// The address of one of the server's pages, in the language and the theme on show.
    pub fn page(&self, path: &str, settings: &Settings, cx: &Context) -> Option<String> {
        let joint = if path.contains('?') { '&' } else { '?' };
        let (language, theme) = (cx.words.language(), <&str>::from(settings.theme));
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
        let shows_rank = self.wanted.as_ref().is_some_and(|lookup| lookup.is_about_row);
        (shows_rank && self.asked.is_none() && cx.host.is_visible()).then_some(REFRESH_MS)
    }

    pub const fn mark_stale(&mut self) {
        self.is_stale = true;
    }

    /// The answer to a post is as fresh as any reading.
    pub fn learn_from(&mut self, game_id: GameId, row: &TableRow) {
        let reading = Reading::Table { is_closed: false, total: row.of, row: Some((row.rank, 0)) };
        self.known = Lookup::about_row(game_id, row).map(|lookup| (lookup, reading));
    }

    /// Runs after every message, and asks what is wanted. `shown` is absent while another game is on the board.
    pub fn follow(&mut self, shown: Option<&Session>, cx: &mut Context) {
        let Some(server) = &self.server else { return };
        self.wanted = shown.and_then(Lookup::about);
        self.known.take_if(|(lookup, _)| Some(&*lookup) != self.wanted.as_ref());
        let Some(lookup) = &self.wanted else { return };
        if self.asked.is_none() && (self.is_stale || self.known.is_none()) && cx.host.is_visible() {
            let address = format!("{server}{}?{}&limit=1", table::ROUTE, lookup.query);
            cx.effect(Effect::ReadTable(address));
            self.asked = Some(lookup.clone());
            self.is_stale = false;
        }
    }

    pub fn take(
        &mut self,
        reading: Reading,
        session: &Session,
        cx: &mut Context,
    ) -> Option<Request> {
        let asked = self.asked.take().filter(|asked| Some(asked) == self.wanted.as_ref())?;
        let is_lost = asked.is_about_row && has_lost(reading, session.saved());
        let was_closed = self.is_closed();
        self.known = Some((asked, reading));
        if self.is_closed() && !was_closed && !session.is_finished() {
            cx.notices.inform(Phrase::TableClosed);
        }
        let post = session.store.post_of(session.saved().id).filter(|_| is_lost)?;
        let delivery = Delivery::Refused(Cause::NotFound.word().to_owned());
        Some(Request::Write(Write::Post(Post { delivery, row: None, ..post.clone() })))
    }

    fn reading(&self) -> Option<Reading> {
        self.known.as_ref().map(|(_, reading)| *reading)
    }
}

impl Lookup {
    fn about(session: &Session) -> Option<Self> {
        let saved = session.saved();
        if let Some(post) = session.store.post_of(saved.id) {
            let row = post.row.as_ref().filter(|_| post.delivery == Delivery::Accepted)?;
            return Self::about_row(saved.id, row);
        }
        let contest = saved.label.contest.as_ref().filter(|_| saved.is_attempt())?;
        Some(Self {
            game_id: saved.id,
            query: format!("contest={}", link::encoded(contest.name())),
            is_about_row: false,
            is_finished: saved.game.state().is_finished(),
        })
    }

    /// The page of a row and its JSON have the same query.
    fn about_row(game_id: GameId, row: &TableRow) -> Option<Self> {
        let query = row.address.split_once('?')?.1.to_owned();
        Some(Self { game_id, query, is_about_row: true, is_finished: true })
    }
}

/// In a contest the name's row is this game. In an all-time table it is the name's best.
fn has_lost(reading: Reading, own: &SavedGame) -> bool {
    let total = own.game.position().score().total();
    match reading {
        Reading::NotListed => true,
        Reading::Table { row: Some((_, score)), .. } if own.label.contest.is_some() => {
            score != total
        }
        Reading::Table { row: Some((_, score)), .. } => score < total,
        Reading::Table { row: None, .. } | Reading::Failed => false,
    }
}
