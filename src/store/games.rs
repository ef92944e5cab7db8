//! The stored games: one key each, so that a tab writes only the game that it is playing.

use super::{Entry, GameId, Problem, SavedGame, Store, saved_game::fingerprint, top_ten};

const KEY: &str = "game:";
const RECENT_GAMES: usize = 20;
/// A game with no moves may be open in another tab, so it is left alone for a day.
const EMPTY_GAME_LIFE_MS: u64 = 24 * 60 * 60 * 1000;

fn key(id: GameId) -> String {
    KEY.to_owned() + &id.to_string()
}

/// The id for a second line of play. It is derived, so that a second import finds the first's copy.
fn sibling(id: GameId) -> GameId {
    id.wrapping_add(1)
}

impl Store {
    /// Every stored game, the latest played first.
    pub fn entries(&mut self) -> Vec<Entry> {
        let mut entries: Vec<Entry> = Vec::new();
        for key in self.disk.keys(KEY) {
            if let Some(entry) = self.disk.read(&key, Entry::decode) {
                let later =
                    |other: &Entry| (other.played_at, other.id) > (entry.played_at, entry.id);
                entries.insert(entries.partition_point(later), entry);
            }
        }
        entries
    }

    pub fn load(&mut self, id: GameId) -> Option<SavedGame> {
        self.disk.read(&key(id), SavedGame::decode).filter(|saved| saved.id == id)
    }

    /// The game for a page that opens: the tab's own, or the last one opened, or the last played.
    pub fn resume(&mut self, in_tab: Option<GameId>, current: GameId) -> Option<SavedGame> {
        in_tab.and_then(|id| self.load(id)).or_else(|| self.load(current)).or_else(|| {
            let latest = self.entries().first()?.id;
            self.load(latest)
        })
    }

    /// Writes the game. If another tab has played it since this one saved, it gets a new id instead,
    /// and both lines of play are kept. Returns whether the list of games may have grown.
    pub fn save(&mut self, saved: &mut SavedGame) -> bool {
        if self.is_taken(saved) && !self.rejoin(saved) {
            if saved.seen.is_some() {
                self.disk.report(Problem::Forked);
            }
            saved.seen = None;
            while self.is_taken(saved) {
                saved.id = sibling(saved.id);
            }
        }
        let was_listed = saved.seen.is_some() && saved.had_turns;
        saved.revision = saved.revision.saturating_add(1);
        self.put(saved);
        !was_listed
    }

    /// Whether another tab saved over this game without having seen this tab's last save, as can
    /// happen when both write within a moment of each other.
    pub fn was_overwritten(&self, saved: &SavedGame) -> bool {
        let stored = self.disk.get(&key(saved.id)).and_then(|code| Entry::decode(&code).ok());
        stored.is_some_and(|stored| stored.revision <= saved.revision) && self.is_taken(saved)
    }

    pub fn delete(&mut self, id: GameId) {
        self.disk.remove(&key(id));
    }

    /// The player turns to another game. This one is dropped if nobody has made a move in it, and
    /// stored again if it vanished while it was being played.
    pub fn leave(&mut self, saved: &mut SavedGame) {
        if saved.game.turns().is_empty() {
            if !self.is_taken(saved) {
                self.delete(saved.id);
            }
        } else if self.game_code(saved.id).is_none() {
            self.put(saved);
        }
    }

    /// Keeps the games `in_use`, the latest games and those in a top ten.
    pub fn prune(&mut self, in_use: [GameId; 2], now: u64) {
        let entries = self.entries();
        let mut played = 0;
        for entry in &entries {
            let keep = if entry.summary.has_turns {
                played += 1;
                played <= RECENT_GAMES
                    || top_ten(&entries, entry.summary.mode).iter().any(|top| top.id == entry.id)
            } else {
                now.saturating_sub(entry.played_at) < EMPTY_GAME_LIFE_MS
            };
            if !keep && !in_use.contains(&entry.id) {
                self.delete(entry.id);
            }
        }
    }

    /// Adds a game from elsewhere without losing a move of either copy.
    pub(super) fn absorb_game(&mut self, mut incoming: SavedGame) {
        while self.disk.get(&key(incoming.id)).is_some() {
            if let Some(local) = self.load(incoming.id) {
                let is_further = incoming.game.contains(&local.game);
                let is_behind = local.game.contains(&incoming.game);
                if is_behind && (!is_further || local.revision >= incoming.revision) {
                    return;
                }
                if is_further {
                    incoming.succeed(&local);
                    break;
                }
            }
            incoming.id = sibling(incoming.id);
        }
        self.put(&mut incoming);
    }

    pub(super) fn game_code(&self, id: GameId) -> Option<String> {
        self.disk.get(&key(id))
    }

    /// If another tab's save has just the same moves, there is no second line of play to keep.
    fn rejoin(&mut self, saved: &mut SavedGame) -> bool {
        let Some(stored) =
            self.load(saved.id).filter(|stored| stored.game.has_same_log(&saved.game))
        else {
            return false;
        };
        saved.succeed(&stored);
        true
    }

    fn is_taken(&self, saved: &SavedGame) -> bool {
        self.game_code(saved.id)
            .is_some_and(|code| saved.seen.is_none() || fingerprint(&code) != saved.seen)
    }

    fn put(&mut self, saved: &mut SavedGame) {
        let code = saved.encode();
        saved.seen = fingerprint(&code);
        saved.had_turns = !saved.game.turns().is_empty();
        self.disk.write(&key(saved.id), code);
    }
}
