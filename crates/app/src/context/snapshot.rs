//! What the view shows of storage and of the date, read in one place.

use dial2048_core::{date::Date, game::Mode};
use dial2048_store::{
    Attempts, Bests, Entry, GameId, Ladder, Lessons, Outbox, Players, Seen, Store, Table,
};

use super::host::Host;

pub struct Snapshot {
    pub today: Date,
    pub ms_until_midnight: u64,
    pub players: Players,
    pub attempts: Attempts,
    pub seen: Seen,
    pub outbox: Outbox,
    pub lessons: Lessons,
    /// Only while a list is open, since it takes a read of every game.
    pub lists: Option<Lists>,
    is_stale: bool,
}

pub struct Lists {
    /// The latest played first.
    pub games: Vec<Entry>,
    /// How many games have been dropped to make room.
    pub dropped: u64,
    pub table: Table,
    pub bests: Bests,
    pub ladder: Ladder,
}

impl Snapshot {
    /// The first message reads it, before there is any view.
    pub fn unread() -> Self {
        Self {
            today: Date::from_days(0),
            ms_until_midnight: 0,
            players: Players::default(),
            attempts: Attempts::default(),
            seen: Seen::default(),
            outbox: Outbox::default(),
            lessons: Lessons::default(),
            lists: None,
            is_stale: true,
        }
    }

    /// For when time has passed, or another tab may have written. The store itself says when this
    /// tab has.
    pub const fn mark_stale(&mut self) {
        self.is_stale = true;
    }

    /// The lists are read again only on request or after another tab has written, so that
    /// this tab moves no row under the player's finger.
    pub fn forget_lists(&mut self) {
        self.lists = None;
    }

    /// Runs at the end of every message, and reads whatever is stale or missing.
    pub(super) fn reload(
        &mut self,
        listed: Option<Mode>,
        own: GameId,
        store: &mut Store,
        host: &dyn Host,
    ) {
        if store.take_stale_mark() || self.is_stale {
            self.today = host.date_at(host.now());
            self.ms_until_midnight = host.ms_until_midnight();
            self.players = store.players();
            self.attempts = store.attempts();
            self.seen = store.seen();
            self.outbox = store.outbox();
            self.lessons = store.lessons();
            self.is_stale = false;
        }
        match (listed, &mut self.lists) {
            (None, _) => self.lists = None,
            (Some(mode), None) => self.lists = Some(Lists::read(mode, own, store)),
            (Some(mode), Some(lists)) if mode != lists.bests.mode => {
                lists.table = store.table(mode);
                lists.bests = store.bests(mode);
                lists.ladder = read_ladder(&lists.games, mode, store);
            }
            (Some(_), Some(_)) => {}
        }
    }
}

impl Lists {
    /// A copy without a move of its own is listed only while it is the player's `own` game.
    fn read(mode: Mode, own: GameId, store: &mut Store) -> Self {
        let mut games = store.entries();
        games.retain(|entry| entry.has_own_moves() || entry.is_bare_copy && entry.id == own);
        Self {
            ladder: read_ladder(&games, mode, store),
            games,
            dropped: store.dropped_games(),
            table: store.table(mode),
            bests: store.bests(mode),
        }
    }
}

/// With every game at hand, the ladder can take in those that an earlier release's tab has played.
fn read_ladder(games: &[Entry], mode: Mode, store: &mut Store) -> Ladder {
    let proved = store.ladder_proved_by(games, mode);
    store.merge_ladder(proved)
}
