//! The model's account of what storage holds, and the rules by which that may change: no result is
//! gone or lower unless its game was given away, no finished game has changed, and no game is gone
//! except by the rule for a full list or by the player's wish.

use std::{collections::BTreeMap, rc::Rc};

use dial2048::game::Game;
use dial2048_core::ext::GameExt;
use dial2048_store::{GameResult, MAX_GAMES, RECENT_GAMES, SavedGame, Store};

use crate::device::{Device, Dump};

/// What the player has asked to lose in one step.
#[derive(Default)]
pub struct Wishes {
    pub deletes_a_game: bool,
    /// The scores in their rows. Full storage holds another top ten than the tab shows.
    pub deleted_records: Vec<u64>,
    pub reopened: Vec<Game>,
    pub gives_away: bool,
    pub imports: bool,
}

#[derive(Default)]
pub struct Ledger {
    dump: Dump,
    games: BTreeMap<String, Rc<SavedGame>>,
    results: BTreeMap<String, Rc<GameResult>>,
    dropped: u64,
    /// These wishes may reach storage only with a later save.
    reopened: Vec<Game>,
    deleted_records: Vec<u64>,
    /// Deleted or undone by the player, or dropped by the rule. Another tab may still show one.
    forfeited: Vec<Game>,
}

/// A store of this one key, so that reading it changes nothing on the device.
fn store_of(key: &str, dump: &Dump) -> Store {
    let value = dump.get(key).map(|value| format!("{key}\t{value}"));
    Device::holding(&value.unwrap_or_default()).open_store()
}

fn is_same(a: &Game, b: &Game) -> bool {
    a.has_same_log(b)
        && (a.moves(), a.state().is_finished()) == (b.moves(), b.state().is_finished())
}

impl Ledger {
    pub fn of(device: &Device) -> Self {
        Self::default().read(device.dump())
    }

    /// Checks what a step has done to storage. Its tabs have `shown` these games. Returns whether
    /// anything has changed.
    pub fn advance(&mut self, device: &Device, shown: &[Game], wishes: &Wishes) -> bool {
        self.reopened.extend_from_slice(&wishes.reopened);
        self.deleted_records.extend_from_slice(&wishes.deleted_records);
        if *device.values.borrow() == self.dump {
            return false;
        }
        let mut next = self.read(device.dump());
        self.check_results(&next, wishes);
        let gone = self.games_gone(&next, shown, wishes);
        next.reopened = std::mem::take(&mut self.reopened);
        next.deleted_records = std::mem::take(&mut self.deleted_records);
        next.forfeited = [std::mem::take(&mut self.forfeited), gone].concat();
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

    /// Fails unless a game that a tab has saved is stored, with the result that it has earned.
    pub fn assert_keeps(&self, game: &Game) {
        if game.turns().is_empty() || self.forfeited.iter().any(|gone| gone.contains(game)) {
            return;
        }
        let holders: Vec<_> = self.games.values().filter(|held| held.game.contains(game)).collect();
        assert!(!holders.is_empty(), "a game of {} moves was not stored", game.moves());
        if game.is_ranked() && holders.iter().all(|held| !held.label.is_practice()) {
            let stands = |result: &Rc<GameResult>| {
                result.summary.seed == game.setup().seed()
                    && result.summary.total >= game.position().score().total()
            };
            assert!(self.results.values().any(stands), "{} moves left no result", game.moves());
        }
    }

    /// Returns the games that are rightly gone, and fails if any other is gone or changed.
    fn games_gone(&self, next: &Self, shown: &[Game], wishes: &Wishes) -> Vec<Game> {
        let (mut gone, mut taken_back) = (Vec::new(), Vec::new());
        for (key, saved) in self.games.iter().filter(|(_, saved)| !saved.is_blank()) {
            let Some(now) = next.games.get(key) else {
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
            let later = kept.iter().filter(|other| other.order >= saved.order).count();
            let shorter = kept.iter().filter(|other| other.game.moves() < saved.game.moves());
            // Beside the recent ones, the game on the board and the way back from it are spared.
            later >= RECENT_GAMES && shorter.count() <= RECENT_GAMES + 2
        };
        let has_dropped = next.dropped > self.dropped && kept.len() >= MAX_GAMES - 1;
        let unexplained = gone.iter().filter(|saved| !(has_dropped && is_by_rule(saved))).count();
        assert!(unexplained <= wishes.deletes_a_game.into(), "{unexplained} games are gone");
        gone.iter().chain(&taken_back).map(|saved| saved.game.clone()).collect()
    }

    fn check_results(&self, next: &Self, wishes: &Wishes) {
        for (key, before) in &self.results {
            let now = next.results.get(key).unwrap_or_else(|| panic!("{key} is gone"));
            if now.label != before.label {
                // A backup may hold a hand-over that full storage had refused.
                let is_later = wishes.imports && now.label.changes > before.label.changes;
                assert!(wishes.gives_away || is_later, "{key} has changed hands or origin");
                continue;
            }
            assert!(now.summary.total >= before.summary.total, "{key} has fallen");
            if before.label.is_attempt() && before.summary.finished {
                assert_eq!(now.summary, before.summary, "the finished attempt {key} has changed");
            }
            let has_lost_record = before.record.is_some() && now.record.is_none();
            let is_pushed_out = || {
                let records = next.results.values().filter(|it| it.record.is_some());
                let rivals = records.filter(|it| it.summary.mode == now.summary.mode);
                rivals.filter(|it| it.summary.total >= now.summary.total).count() >= 10
            };
            let may_lose_it = self.deleted_records.contains(&now.summary.total) || is_pushed_out();
            assert!(!has_lost_record || may_lose_it, "the record of {key} is gone");
        }
    }

    /// Decodes only what has changed.
    fn read(&self, dump: Dump) -> Self {
        let mut next = Self::default();
        for (key, value) in &dump {
            let is_known = self.dump.get(key) == Some(value);
            if let Some((_, id)) = key.split_once(":game:") {
                let load = || Rc::new(store_of(key, &dump).load(id.parse().unwrap()).unwrap());
                let saved = if is_known { self.games[key].clone() } else { load() };
                next.games.insert(key.clone(), saved);
            } else if key.contains(":result:") {
                let load = || Rc::new(proved_result(&store_of(key, &dump)));
                let result = if is_known { self.results[key].clone() } else { load() };
                next.results.insert(key.clone(), result);
            }
        }
        next.dropped = store_of("dial2048:v4:note:dropped", &dump).dropped_games();
        Self { dump, ..next }
    }
}

/// The store's one result. If it has moves, they had no help, and make its score.
fn proved_result(store: &Store) -> GameResult {
    let result = store.results().counted().next().unwrap().clone();
    assert!(!result.summary.assisted, "a result has had help");
    if let Some(game) = result.record.as_ref().map(|log| log.game().unwrap()) {
        assert!(game.is_ranked() && game.position().score().total() == result.summary.total);
    }
    result
}
