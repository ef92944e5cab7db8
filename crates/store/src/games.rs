//! The stored games: one key each, so that a tab writes only the game that it is playing.

use crate::disk::{Problem, Store};
use crate::players::Owner;
use crate::saved_game::{Entry, GameId, SavedGame, fingerprint};
use crate::value::Value;
use dial2048_core::game::Game;

/// Release 1 trims the keys that begin with `game:` to 20, and leaves these alone.
pub(crate) const PREFIX: &str = "v2:game:";
/// So many games are kept. See [`Store::trim`].
pub const MAX_GAMES: usize = 500;
/// So many of the games played last are never dropped.
pub const RECENT_GAMES: usize = 20;

fn key(id: GameId) -> String {
    format!("{PREFIX}{id}")
}

/// Where a game goes if `other` holds its id. That follows from where the two part ways, so a
/// second import finds the first one's copy, even after either has been played further.
fn fork_id(saved: &SavedGame, other: &Game) -> GameId {
    let turns = saved.game.turns();
    let shared =
        turns.iter().zip(other.turns()).take_while(|(ours, theirs)| ours == theirs).count();
    let next = turns
        .get(shared)
        .map_or(0, |turn| 1 + turn.direction as u64 + 4 * u64::from(turn.level.get()));
    let parting = saved.game.setup().seed().wrapping_add((shared as u64) << 16 | next);
    saved.id.wrapping_add(parting << 1 | 1)
}

/// Takes a plain function, so that the page holds one copy of the sorting code.
fn sort(entries: &mut [Entry], key: fn(&Entry) -> (u64, u64)) {
    entries.sort_unstable_by_key(key);
}

impl Store {
    /// Every stored game, the latest played first.
    pub fn entries(&mut self) -> Vec<Entry> {
        let players = self.players();
        let mut entries = self.stored_entries();
        for entry in &mut entries {
            entry.owner.player = players.player_of(&entry.owner, entry.contest.is_some());
        }
        entries
    }

    /// As [`Store::entries`], with the players as they were written.
    pub(crate) fn stored_entries(&mut self) -> Vec<Entry> {
        let keys = self.disk.keys(PREFIX);
        let mut entries: Vec<Entry> =
            keys.iter().filter_map(|key| self.disk.read(key, Entry::decode)).collect();
        sort(&mut entries, |entry| (entry.order, entry.id));
        entries.reverse();
        entries
    }

    /// The game with this id, replayed in full.
    pub fn load(&mut self, id: GameId) -> Option<SavedGame> {
        let mut saved = self.disk.read(&key(id), SavedGame::decode_stored)?;
        saved.owner.player = self.players().player_of(&saved.owner, saved.contest.is_some());
        (saved.id == id).then_some(saved)
    }

    /// Whether there is a game with this id.
    pub fn has_game(&self, id: GameId) -> bool {
        self.game_code(id).is_some()
    }

    /// Whether storage no longer holds the game as this tab last saw it.
    pub fn has_changed(&self, saved: &SavedGame) -> bool {
        self.disk.get(&key(saved.id)).map(|code| fingerprint(&code)) != saved.sync.seen
    }

    /// The copy that another tab has written since, knowing all that this one does.
    pub fn later_copy(&mut self, saved: &SavedGame) -> Option<SavedGame> {
        if saved.sync.seen.is_none() || !self.has_changed(saved) {
            return None;
        }
        self.load(saved.id).filter(|stored| stored.sync.revision > saved.sync.revision)
    }

    /// Writes this tab's game. If another tab has played it another way, it gets a new id, and both
    /// lines of play are kept. A tab that is merely behind, and has not `moved`, writes nothing.
    /// Returns whether the list of games may have grown.
    pub fn save(&mut self, saved: &mut SavedGame, moved: bool) -> bool {
        if !moved && self.later_copy(saved).is_some() {
            return false;
        }
        let id = saved.id;
        let was_stored = saved.sync.seen.is_some();
        let was_listed = saved.sync.was_listed;
        if self.find_place(saved, moved) {
            self.put(saved);
        }
        if saved.id != id && was_stored {
            self.disk.report(Problem::Forked);
        }
        saved.id != id || saved.sync.was_listed && !was_listed
    }

    /// Adds a game from elsewhere without losing a move of any copy. Returns whether it was news.
    pub fn merge_game(&mut self, saved: &mut SavedGame) -> bool {
        saved.sync.seen = None;
        let is_news = self.find_place(saved, false);
        if is_news {
            self.put(saved);
        }
        is_news
    }

    /// Deletes a game. Its record, if it made one, stays.
    pub fn delete_game(&mut self, id: GameId) {
        self.disk.remove(&key(id));
    }

    /// Past [`MAX_GAMES`], makes room for one new game by dropping the one with the fewest moves, so a
    /// list that an import has made longer stays that long. It spares games that are recent or
    /// `in_use`, and attempts under way.
    pub fn trim(&mut self, in_use: &[GameId]) {
        if self.disk.keys(PREFIX).len() <= MAX_GAMES {
            return;
        }
        let is_spare = |entry: &Entry| !in_use.contains(&entry.id) && !entry.is_attempt_under_way();
        let (played, unplayed): (Vec<_>, Vec<_>) =
            self.entries().into_iter().partition(Entry::has_own_moves);
        // A tab that has one of these open stores it again with its first move.
        for entry in unplayed.iter().filter(|entry| is_spare(entry)) {
            self.delete_game(entry.id);
        }
        // No stored game makes way for one that may never be stored.
        let excess = played.len().saturating_sub(MAX_GAMES + self.disk.refused_count());
        let mut dropped: Vec<Entry> =
            played.into_iter().skip(RECENT_GAMES).filter(is_spare).collect();
        sort(&mut dropped, |entry| (entry.summary.moves as u64, entry.order));
        dropped.truncate(excess.min(1));
        for entry in &dropped {
            self.delete_game(entry.id);
        }
        self.count_dropped_games(dropped.len());
    }

    pub(crate) fn game_code(&self, id: GameId) -> Option<String> {
        self.disk.get(&key(id))
    }

    /// Gives `saved` an id under which writing it loses nothing. Returns false if there is no need
    /// to write it: it has not `moved`, and storage holds all of it already.
    fn find_place(&mut self, saved: &mut SavedGame, moved: bool) -> bool {
        while self.has_changed(saved) {
            let Some(mut stored) = self.load(saved.id) else {
                if self.game_code(saved.id).is_none() {
                    break;
                }
                saved.id = saved.id.wrapping_add(1);
                saved.sync.seen = None;
                continue;
            };
            if !moved && saved.leads_to(&stored) {
                if stored.owner == Owner::default() && saved.owner != stored.owner {
                    stored.owner.name.clone_from(&saved.owner.name);
                    self.put(&mut stored);
                }
                return false;
            }
            if stored.leads_to(saved) {
                self.replace(&mut stored, saved);
                break;
            }
            saved.id = fork_id(saved, &stored.game);
            saved.sync.seen = None;
        }
        true
    }

    /// `later` is about to be written over `earlier`, and takes along what only that one knows.
    fn replace(&mut self, earlier: &mut SavedGame, later: &mut SavedGame) {
        if earlier.game.state().is_finished() {
            // Then the two are the same game, and help in one tab must not change the other's result.
            self.offer_record(later);
            later.game.clone_from(&earlier.game);
            later.origin = earlier.origin;
        } else if earlier.game.is_assisted() && earlier.is_same_game(later) {
            self.offer_record(later);
            later.game.mark_assisted();
        } else if later.game.is_assisted() {
            self.offer_record(earlier);
        }
        // A name is stored as it is given, so the stored one is the latest.
        if earlier.owner != Owner::default() || later.owner.player != earlier.owner.player {
            later.owner.clone_from(&earlier.owner);
        }
        later.origin = later.origin.max(earlier.origin);
        later.labels.is_posted |= earlier.labels.is_posted;
        later.sync.revision = later.sync.revision.max(earlier.sync.revision);
        later.labels.order = later.labels.order.max(earlier.labels.order);
    }

    pub(crate) fn put(&mut self, saved: &mut SavedGame) {
        saved.sync.revision = saved.sync.revision.saturating_add(1);
        saved.sync.was_listed = !saved.is_blank();
        let code = saved.encode();
        saved.sync.seen = Some(fingerprint(&code));
        self.disk.write(&key(saved.id), code);
    }
}
