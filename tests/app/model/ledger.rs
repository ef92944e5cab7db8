//! The model's account of what storage holds, and the rules by which that may change: no record is
//! gone unless better ones pushed it out or the player gave it up, no finished game or record has
//! changed, and no game is gone except by the rule for a full list or by the player's wish.

use std::{collections::BTreeMap, rc::Rc};

use dial2048::game::{Game, Mode};
use dial2048::rules::{RuleSet, Size};
use dial2048_core::ext::GameExt;
use dial2048_core::status::Origin;
use dial2048_store::{MAX_GAMES, RECENT_GAMES, SavedGame, Store};

use crate::device::{Device, Dump, name_key};

const TABLE_LENGTH: usize = 10;
const HANDFUL: usize = 5;

/// What the player has asked to lose in one step.
#[derive(Default)]
pub struct Wishes {
    pub deletes_a_game: bool,
    pub deleted_records: Vec<Game>,
    pub reopened: Vec<Game>,
}

#[derive(Default)]
pub struct Ledger {
    dump: Dump,
    games: BTreeMap<String, Rc<SavedGame>>,
    /// The games that prove the records of each table, the best first.
    tables: BTreeMap<String, Vec<Game>>,
    dropped: u64,
    /// These wishes may reach storage only with a later save.
    reopened: Vec<Game>,
    deleted_records: Vec<Game>,
    /// Deleted or undone by the player, or dropped by the rule. Another tab may still show one.
    forfeited: Vec<Game>,
}

/// A store of this one key, so that reading it changes nothing on the device.
fn store_of(key: &str, dump: &Dump) -> Store {
    let value = dump.get(key).map(|value| format!("{key}\t{value}"));
    Store::open(Box::new(Device::holding(&value.unwrap_or_default())), name_key)
}

fn total(game: &Game) -> u64 {
    game.position().score().total()
}

fn is_same(a: &Game, b: &Game) -> bool {
    a.has_same_log(b)
        && (a.moves(), a.state().is_finished()) == (b.moves(), b.state().is_finished())
}

impl Ledger {
    pub fn of(device: &Device) -> Self {
        Self::default().read(device.dump())
    }

    /// Checks what one tab's step has done to storage. That tab has `shown` these games. Returns
    /// whether anything has changed.
    pub fn advance(&mut self, device: &Device, shown: &[Game], wishes: &Wishes) -> bool {
        self.reopened.extend_from_slice(&wishes.reopened);
        self.deleted_records.extend_from_slice(&wishes.deleted_records);
        if *device.values.borrow() == self.dump {
            return false;
        }
        let mut next = self.read(device.dump());
        let gone = [self.games_gone(&next, shown, wishes), self.records_gone(&next)];
        next.reopened = std::mem::take(&mut self.reopened);
        next.deleted_records = std::mem::take(&mut self.deleted_records);
        next.forfeited = [std::mem::take(&mut self.forfeited), gone.concat()].concat();
        *self = next;
        true
    }

    /// How many games have a move of their own.
    pub fn count(&self) -> usize {
        self.games.values().filter(|saved| !saved.is_blank()).count()
    }

    /// Whether there are too many games to read them all at every step.
    pub fn is_crowded(&self) -> bool {
        self.games.len() > MAX_GAMES / 2
    }

    /// Fails unless a game that a tab has just left is stored, with the record that it has earned.
    pub fn assert_keeps(&self, game: &Game) {
        if game.turns().is_empty() || self.forfeited.iter().any(|gone| gone.contains(game)) {
            return;
        }
        let holders: Vec<_> = self.games.values().filter(|held| held.game.contains(game)).collect();
        assert!(!holders.is_empty(), "a game of {} moves was not stored", game.moves());
        if holders.iter().all(|held| held.origin() < Origin::Practice) {
            self.assert_has_record(game);
        }
    }

    pub fn assert_has_record(&self, game: &Game) {
        let is_forfeited = self.forfeited.iter().any(|gone| gone.contains(game));
        if game.is_ranked() && game.moves() > HANDFUL && !is_forfeited {
            let mode = game.setup().mode();
            let table = self.tables.values().find(|table| table[0].setup().mode() == mode);
            let table = table.map_or(&[][..], Vec::as_slice);
            assert!(self.stands(game, table), "a game of {} moves has no record", game.moves());
        }
    }

    /// Returns the games that are rightly gone, and fails if any other is gone or changed.
    fn games_gone(&self, next: &Self, shown: &[Game], wishes: &Wishes) -> Vec<Game> {
        let (mut gone, mut taken_back) = (Vec::new(), Vec::new());
        for (key, saved) in self.games.iter().filter(|(_, saved)| !saved.is_blank()) {
            let Some(now) = next.games.get(key) else {
                let is_under_way = saved.is_attempt() && !saved.game.state().is_finished();
                assert!(!is_under_way, "the unfinished attempt {key} is gone");
                gone.push(saved);
                continue;
            };
            let game = &saved.game;
            let is_in = |games: &[Game]| games.iter().any(|other| is_same(other, game));
            if game.state().is_finished() && !(is_in(&self.reopened) && is_in(shown)) {
                assert!(now.game == *game, "the finished {key} has changed");
            } else if !now.game.contains(game) {
                assert!(is_in(shown), "{key} has lost moves");
                taken_back.push(saved);
            }
        }
        let kept: Vec<_> = next.games.values().filter(|saved| !saved.is_blank()).collect();
        let is_by_rule = |saved: &SavedGame| {
            let later =
                kept.iter().filter(|other| other.labels.order >= saved.labels.order).count();
            let shorter = kept.iter().filter(|other| other.game.moves() < saved.game.moves());
            // Beside the recent ones, the game on the board and the way back from it are spared.
            later >= RECENT_GAMES && shorter.count() <= RECENT_GAMES + 2
        };
        let has_dropped = next.dropped > self.dropped && kept.len() >= MAX_GAMES - 1;
        let unexplained = gone.iter().filter(|saved| !(has_dropped && is_by_rule(saved))).count();
        assert!(unexplained <= wishes.deletes_a_game.into(), "{unexplained} games are gone");
        gone.iter().chain(&taken_back).map(|saved| saved.game.clone()).collect()
    }

    /// Returns the records that the player deleted, and fails if any other is wrongly gone.
    fn records_gone(&self, next: &Self) -> Vec<Game> {
        let mut gone = Vec::new();
        for (key, table) in &self.tables {
            let now = next.tables.get(key).map_or(&[][..], Vec::as_slice);
            gone.extend(table.iter().filter(|record| !self.stands(record, now)).cloned());
        }
        for record in &gone {
            // While storage was full, the stored record may have been an earlier moment of that one.
            let was_deleted = self.deleted_records.iter().any(|deleted| deleted.contains(record));
            assert!(was_deleted, "the record of {} is gone", total(record));
        }
        gone
    }

    /// Whether the table has this line of play, or ten that are no worse have pushed it out. The
    /// player may since have deleted some of those.
    fn stands(&self, game: &Game, table: &[Game]) -> bool {
        let totals = table.iter().chain(&self.deleted_records).map(total);
        let may_grow =
            !game.state().is_finished() || self.reopened.iter().any(|it| it.has_same_log(game));
        table.iter().any(|record| record.contains(game) && (may_grow || record.has_same_log(game)))
            || totals.filter(|&other| other >= total(game)).count() >= TABLE_LENGTH
    }

    /// Decodes only what has changed.
    fn read(&self, dump: Dump) -> Self {
        let mut next = Self::default();
        for (key, value) in &dump {
            let is_known = self.dump.get(key) == Some(value);
            let name = key.rsplit(':').next().unwrap();
            if key.contains(":game:") {
                let load = || Rc::new(store_of(key, &dump).load(name.parse().unwrap()).unwrap());
                next.games
                    .insert(key.clone(), if is_known { self.games[key].clone() } else { load() });
            } else if is_known {
                next.tables.extend(self.tables.get(key).map(|table| (key.clone(), table.clone())));
            } else if key.contains(":records:") {
                let (rules, side) = name.split_once('-').unwrap();
                let (rules, size) = (RuleSet::from_name(rules), Size::new(side.parse().unwrap()));
                let mode = Mode { rules: rules.unwrap(), size: size.unwrap() };
                let records = store_of(key, &dump).table(mode).records;
                let games: Vec<Game> = records.iter().map(|r| r.log.game().unwrap()).collect();
                assert!(games.iter().all(Game::is_ranked), "{key} has an assisted record");
                next.tables.extend((!games.is_empty()).then(|| (key.clone(), games)));
            }
        }
        next.dropped = store_of("dial2048:v2:settings", &dump).dropped_games();
        Self { dump, ..next }
    }
}
