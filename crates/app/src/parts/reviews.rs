//! Has the coach review each finished game in the background, and keeps the last review for the screen.

use std::rc::Rc;

use dial2048_coach::protocol::{Findings, Query};
use dial2048_core::ext::GameExt;
use dial2048_core::game::Game;
use dial2048_store::{GameReview, SavedGame, Schedule};

use crate::context::Context;
use crate::progress;
use crate::request::{Request, Write};
use crate::session::Session;

/// The result has its moment first.
const PAUSE_MS: u32 = 1500;

/// A game whose review is finished. The review and Explore both show it.
pub struct Reviewed {
    /// At its last position.
    pub game: Game,
    pub findings: Findings,
}

#[derive(Default)]
pub(crate) struct Reviews {
    /// Whether storage has been searched for a game to review since one may have come.
    has_looked: bool,
    background: Option<(Query, Game)>,
    /// The review that the coach has last worked on, and how many of its moves are judged.
    progress: Option<(Query, usize)>,
    last: Option<(Query, Rc<Reviewed>)>,
}

impl Reviews {
    /// A game may have been finished or imported, the player may be another, or the coach may be within reach again.
    pub const fn mark_stale(&mut self) {
        self.has_looked = false;
    }

    /// When to call [`Reviews::look`]. A tab that is out of sight leaves the work to one that is not.
    pub fn delay(&self, cx: &Context) -> Option<u32> {
        (!self.has_looked && self.background.is_none() && cx.host.is_visible()).then_some(PAUSE_MS)
    }

    pub fn look(&mut self, session: &Session) {
        self.has_looked = true;
        let next = session.store.unreviewed(session.player(), None).next();
        self.background = next.map(|saved| (Query::review(&saved.game), saved.game));
    }

    pub fn query(&self) -> Option<Query> {
        self.background.as_ref().map(|(query, _)| query.clone())
    }

    /// Nobody has asked for it, so nobody is told.
    pub fn give_up(&mut self) {
        self.background = None;
    }

    pub fn moves_judged(&self, query: &Query) -> usize {
        self.progress.as_ref().filter(|(its, _)| its == query).map_or(0, |&(_, moves)| moves)
    }

    pub fn finished(&self, query: &Query) -> Option<Rc<Reviewed>> {
        self.last.as_ref().filter(|(its, _)| its == query).map(|(_, reviewed)| reviewed.clone())
    }

    pub fn take_progress(&mut self, query: Query, moves: usize) {
        self.progress = Some((query, moves));
    }

    /// `on_screen` is the game, if it is the one that the screen has asked about.
    pub fn take_findings(
        &mut self,
        query: Query,
        findings: Findings,
        on_screen: Option<&Game>,
        session: &Session,
        cx: &Context,
    ) -> Vec<Request> {
        let background = self.background.take_if(|(its, _)| *its == query).map(|(_, game)| game);
        self.has_looked &= background.is_none();
        let Some(game) = background.or(on_screen.cloned()) else { return Vec::new() };
        let on_its_tiles = session.store.unreviewed(session.player(), Some(game.setup().seed()));
        let stored = on_its_tiles.filter(|saved| saved.game.has_same_log(&game));
        let writes = stored.map(|saved| Write::Review(figures(&saved, &findings, session, cx)));
        let requests = writes.map(Request::Write).collect();
        self.last = Some((query, Rc::new(Reviewed { game, findings })));
        requests
    }
}

/// What the player usually gets in their other games of this size.
pub(crate) fn usual_accuracy(game: &Game, session: &Session) -> Option<u64> {
    let (store, setup) = (&session.store, game.setup());
    let mut others = store.reviews(session.player());
    for result in store.results().on_seed(setup.seed(), session.player()) {
        others.retain(|review| review.id != result.id);
    }
    progress::usual(&progress::accuracies(&others, setup.mode().size))
}

fn figures(saved: &SavedGame, findings: &Findings, session: &Session, cx: &Context) -> GameReview {
    let day = cx.host.date_at(saved.played_at);
    let moments = findings.moments().map(|(index, exercise)| {
        let mut schedule = Schedule::new(day);
        if let Some(was_right) = session.store.lesson(saved, index, exercise.board()) {
            schedule.note_try(was_right, day);
        }
        (exercise, schedule)
    });
    let (id, moves) = (saved.id, saved.game.moves() as u64);
    let (&Findings { accuracy, choices, topics, .. }, size) =
        (findings, saved.game.setup().mode().size);
    GameReview { id, size, moves, choices, accuracy, topics, moments: moments.collect() }
}
