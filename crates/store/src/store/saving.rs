//! Writing games and their results.
//!
//! Say two tabs show one game, and each makes a different move. The tab that saves second finds the
//! other's move in storage, and saves its own game under a new id. The game has *split*, and both
//! lines of play are kept.

use dial2048_core::contest::Contest;
use dial2048_core::game::Game;
use dial2048_core::status::Origin;

use super::{Store, game_key};
use crate::disk::Problem;
use crate::entries;
use crate::label::{GameId, Label};
use crate::notes;
use crate::players::PlayerId;
use crate::result::GameResult;
use crate::saved_game::{ListedGame, SavedGame, fingerprint};
use crate::shadow::Shadow;
use crate::value::{Log, Value};

/// So many games are kept. After that, each new one takes the place of the shortest.
pub const MAX_GAMES: usize = 500;
/// Games from the player's other devices make the list longer, up to this.
const MAX_SYNCED_GAMES: usize = 2 * MAX_GAMES;
/// So many of the games played last are never dropped.
pub const RECENT_GAMES: usize = 20;

impl Store {
    /// Writes a tab's game and its result, and makes it the game that a new tab opens. A tab that
    /// is merely behind another, and has not `moved`, writes nothing over it.
    pub fn save(&mut self, saved: &mut SavedGame, moved: bool, now: u64) {
        let (id, was_stored, was_listed) = (saved.id, saved.seen.is_some(), saved.was_listed);
        let highest = self.number(notes::ORDER).unwrap_or(0);
        if moved && (saved.order != highest || highest == 0) {
            // A counter that skips ahead to the time, so that another device's games fall into place.
            saved.order = now.max(highest.saturating_add(1));
            self.set_note(notes::ORDER, &saved.order.to_string());
        }
        let is_outdated = !moved && (self.is_behind(saved) || self.is_deleted(saved));
        if !is_outdated && self.find_place(saved, moved) {
            self.put_game(saved);
            self.raise_result(saved);
        }
        if saved.id != id && was_stored {
            self.disk.report(Problem::Forked);
        }
        if saved.id != id || saved.was_listed && !was_listed {
            self.make_room(saved);
        }
        self.set_note(notes::CURRENT, &saved.id.to_string());
        self.set_note(notes::LEVEL, &saved.level.get().to_string());
    }

    /// Gives a game that has just been saved another player, name or origin, and its result too.
    pub fn relabel(&mut self, saved: &mut SavedGame, label: Label) {
        if label == saved.label {
            return;
        }
        let label = Label { changes: label.changes.saturating_add(1), ..label };
        saved.label = label.clone();
        self.put_game(saved);
        let setup = saved.game.setup();
        let mut result =
            GameResult::empty(saved.id, label, setup.mode(), setup.seed(), saved.played_at);
        if let Some(stored) = self.disk.check(&result.key(), GameResult::decode) {
            result.merge(stored);
            self.put_result(result);
        }
        self.raise_result(saved);
    }

    /// Stores an attempt that has no game, for a player who watches the contest instead.
    pub fn spend_attempt(&mut self, contest: Contest, player: PlayerId, id: GameId, now: u64) {
        let setup = contest.setup();
        let origin = Origin { is_in_open_contest: true, ..Origin::default() };
        let contest = Some(contest);
        let label = Label { first_id: id, player, contest, origin, ..Label::default() };
        self.put_result(GameResult::empty(id, label, setup.mode(), setup.seed(), now));
    }

    /// Takes a result out of the top ten, or with its moves puts it back.
    pub fn set_record(&mut self, result: &GameResult, record: Option<Log>) {
        let stored = self.disk.check(&result.key(), GameResult::decode);
        if let Some(stored) = stored.filter(|stored| stored.summary == result.summary) {
            self.put_result(GameResult { record, ..stored });
        }
    }

    /// Deletes a game, on the player's other devices too. Its result stays.
    pub fn delete_game(&mut self, id: GameId) {
        if let Some(game) = self.listed(id) {
            self.disk.delete(&game_key(id), game.played_at);
            self.remove_old_keys();
        }
    }

    /// Removes a game from this device alone.
    pub fn drop_game(&mut self, id: GameId) {
        self.disk.discard(&game_key(id));
        self.remove_old_keys();
    }

    /// Whether the player has deleted this game since its last move.
    pub(super) fn is_deleted(&self, saved: &SavedGame) -> bool {
        let deletion = self.disk.entry(&saved.key()).as_ref().and_then(entries::deletion);
        deletion.is_some_and(|last_played| saved.played_at <= last_played)
    }

    /// Adds a game from elsewhere without losing a move of any copy. Returns whether it was news.
    pub fn merge_game(&mut self, saved: &mut SavedGame) -> bool {
        saved.seen = None;
        let is_news = self.find_place(saved, false);
        if is_news {
            self.put_game(saved);
        }
        is_news
    }

    /// Whether another tab has written this game since, knowing all that this one does.
    fn is_behind(&self, saved: &SavedGame) -> bool {
        saved.seen.is_some()
            && self.has_changed(saved)
            && self.load(saved.id).is_some_and(|stored| stored.revision > saved.revision)
    }

    /// Gives `saved` an id under which writing it loses nothing. Returns false if there is no need
    /// to write it: it has not `moved`, and storage holds all of it already.
    fn find_place(&self, saved: &mut SavedGame, moved: bool) -> bool {
        while self.has_changed(saved) && self.has_game(saved.id) {
            saved.id = match self.load(saved.id) {
                Some(stored) if !moved && saved.leads_to(&stored) => return false,
                Some(stored) if stored.can_become(saved) => {
                    saved.revision = saved.revision.max(stored.revision);
                    saved.order = saved.order.max(stored.order);
                    // It may have been handed over since.
                    if !stored.is_blank() {
                        saved.label = stored.label;
                    }
                    break;
                }
                Some(stored) => split_id(saved, &stored.game),
                None => saved.id.wrapping_add(1),
            };
            saved.seen = None;
        }
        true
    }

    fn put_game(&mut self, saved: &mut SavedGame) {
        saved.revision = saved.revision.saturating_add(1);
        saved.was_listed = !saved.is_blank();
        let code = saved.encode();
        saved.seen = Some(fingerprint(&code));
        self.disk.write(&saved.key(), code);
    }

    /// Brings a game's result up to date. One that does not count leaves a result only to say that
    /// its tiles have been played.
    pub fn raise_result(&mut self, saved: &SavedGame) {
        let setup = saved.game.setup();
        let is_news = saved.status().counts()
            || !setup.is_practice() && !self.results.has_played(setup.seed(), &saved.label.player);
        if is_news && !saved.is_blank() {
            let mut result = GameResult::of(saved);
            if result.record.is_some() && !self.results.gets_into_top_ten(&result) {
                result.record = None;
            }
            self.merge_result(result);
        }
    }

    pub(super) fn merge_result(&mut self, result: GameResult) {
        let Some(stored) = self.disk.check(&result.key(), GameResult::decode) else {
            return self.put_result(result);
        };
        let mut merged = stored.clone();
        merged.merge(result);
        if merged != stored {
            self.disk.put(&merged);
        }
        self.results.insert(merged);
    }

    fn put_result(&mut self, result: GameResult) {
        self.disk.put(&result);
        self.results.insert(result);
    }

    /// Past [`MAX_GAMES`], drops one game for `new`, so a list that an import has made longer stays
    /// that long. It spares the recent games, the way back from `new`, and attempts under way.
    fn make_room(&mut self, new: &SavedGame) {
        if self.keys(SavedGame::PREFIX).len() <= MAX_GAMES {
            return;
        }
        let is_spare = |game: &ListedGame| {
            game.id != new.id && new.previous.is_none_or(|previous| previous.id != game.id)
        };
        let (played, unplayed): (Vec<_>, Vec<_>) =
            self.games().into_iter().partition(ListedGame::has_own_moves);
        // Another tab may be making the first move of a recent one. It would store any other again.
        let unplayed = unplayed.iter().skip(RECENT_GAMES);
        unplayed.filter(|game| is_spare(game)).for_each(|game| self.drop_game(game.id));
        // No stored game makes way for one that may never be stored.
        if played.len() > MAX_GAMES + self.disk.unwritten() {
            let older = played.iter().skip(RECENT_GAMES);
            self.drop_shortest(1, older.filter(|it| is_spare(it)).collect());
        }
    }

    /// The list had so many games `before`. Only those that the copy has are dropped.
    pub(super) fn make_room_after_sync(&mut self, before: usize, shadow: &Shadow) {
        let limit = before.max(MAX_SYNCED_GAMES);
        if self.keys(SavedGame::PREFIX).len() > limit {
            let mut played = self.games();
            played.retain(ListedGame::has_own_moves);
            let is_in_copy = |game: &&ListedGame| {
                self.disk.entry(&game_key(game.id)).is_some_and(|entry| shadow.holds(&entry))
            };
            let spare = played.iter().skip(RECENT_GAMES).filter(is_in_copy).collect();
            self.drop_shortest(played.len().saturating_sub(limit), spare);
        }
    }

    fn drop_shortest(&mut self, count: usize, mut spare: Vec<&ListedGame>) {
        spare.retain(|game| !game.is_attempt_under_way());
        for _ in 0..count {
            let shortest = spare.iter().min_by_key(|game| (game.summary.moves, game.order));
            let Some(id) = shortest.map(|game| game.id) else { return };
            spare.retain(|game| game.id != id);
            self.drop_game(id);
            self.set_note(notes::DROPPED, &self.dropped_games().saturating_add(1).to_string());
        }
    }
}

/// Where a game goes if `other` holds its id. That follows from where the two part ways, so a
/// second import finds the first one's copy, even after either has been played further.
fn split_id(saved: &SavedGame, other: &Game) -> GameId {
    let turns = saved.game.turns();
    let shared =
        turns.iter().zip(other.turns()).take_while(|(ours, theirs)| ours == theirs).count();
    let next = turns
        .get(shared)
        .map_or(0, |turn| 1 + turn.direction as u64 + 4 * u64::from(turn.level.get()));
    let parting = saved.game.setup().seed().wrapping_add((shared as u64) << 16 | next);
    saved.id.wrapping_add(parting << 1 | 1)
}
