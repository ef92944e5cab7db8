//! Keeping in step with the server's copy.
//!
//! What comes from the server is stored as it is, so two devices end with the same bytes. Whatever
//! this device had changed meanwhile is then merged back in like a backup, and sent. So an undo or
//! a new name simply follows the player, and only a change on both sides needs the merge.

use dial2048_core::code::{self, CodeError};
use dial2048_core::history::{Answer, Entry, Question};

use super::Store;
use super::merging::Merged;
use crate::batch::Batch;
use crate::disk::Problem;
use crate::entries::{chosen_at, deletion, is_code, is_shared};
use crate::notes;
use crate::players::{Player, PlayerId};
use crate::post::Post;
use crate::review::GameReview;
use crate::saved_game::{ListedGame, SavedGame};
use crate::shadow::Shadow;
use crate::value::Value;

/// A browser lets a request outlive its page only if it is under 64 KB.
const BYTES_AT_ONCE: usize = 48_000;
/// The server takes no request over a megabyte.
const LONGEST_ENTRY: usize = 900_000;

impl Store {
    /// The version of the server's copy that this device has taken in, or 0.
    pub fn copy_version(&self) -> u64 {
        self.shadow().version
    }

    /// Whether the player has turned the copy off.
    pub fn is_copy_off(&self) -> bool {
        self.shadow().is_off
    }

    /// The server says that the copy is off.
    pub fn turn_copy_off(&mut self) {
        self.put_shadow(Shadow::off());
    }

    /// What to ask the server next. It has no entries until this device has met the copy.
    pub fn question(&mut self) -> Question {
        let mut shadow = self.shadow();
        let unsent = if shadow.version > 0 { self.changed(&shadow) } else { Vec::new() };
        // Deletions make room in a full copy, and players must get there before their games.
        let is_first = |it: &&Entry| deletion(it).is_some() || it.0.starts_with(Player::PREFIX);
        let in_order =
            unsent.iter().filter(is_first).chain(unsent.iter().filter(|it| !is_first(it)));
        let (mut entries, mut bytes) = (Vec::new(), 0);
        for entry in in_order {
            if bytes < BYTES_AT_ONCE && is_worth_sending(entry) {
                bytes += entry.0.len() + entry.1.len();
                shadow.note_sent(entry);
                entries.push(entry.clone());
            }
        }
        let since = shadow.version;
        self.put_shadow(shadow);
        // Another device may have added the same person under another id.
        let needs_latest = entries.iter().any(|it| it.0.starts_with(Player::PREFIX));
        Question { since, tokens: self.tokens(), entries, needs_latest, ..Question::default() }
    }

    /// Takes in a whole answer. If any of it is from a newer release, nothing is taken.
    /// `is_last` says that no other question is under way.
    pub fn take_answer(&mut self, answer: &Answer, is_last: bool) -> Option<Merged> {
        let mut shadow = if answer.since == 0 { Shadow::default() } else { self.shadow() };
        let mut news = Vec::new();
        let mut checked = Batch::default();
        for entry in answer.entries.iter().filter(|it| is_shared(&it.0)) {
            if shadow.has_sent(entry) {
                shadow.hold(entry);
                continue;
            }
            match check(entry, &mut checked) {
                Ok(()) => news.push(entry),
                Err(CodeError::Newer) => {
                    self.disk.report(Problem::Newer);
                    return None;
                }
                // If this device has a sound one, that is sent in its place.
                Err(_) => {}
            }
        }
        let games = self.keys(SavedGame::PREFIX).len();
        // Where room is short, what only the server has must be what waits in memory.
        let is_first =
            |it: &&Entry| it.0.starts_with(Player::PREFIX) || self.disk.get(&it.0).is_some();
        let (first, rest): (Vec<_>, Vec<_>) = news.into_iter().partition(is_first);
        let merged = self.take_in(&first, &shadow, !checked.players.is_empty());
        self.take_in(&rest, &shadow, false);
        for saved in &checked.games {
            self.merge_note(notes::ORDER, &saved.order.to_string());
        }
        shadow.advance(answer.version, &answer.entries, is_last);
        self.make_room_after_sync(games, &shadow);
        self.put_shadow(shadow);
        Some(merged)
    }

    fn take_in(&mut self, news: &[&Entry], shadow: &Shadow, brings_players: bool) -> Merged {
        if news.is_empty() {
            return Merged::default();
        }
        let mut ours = Batch::default();
        // Two devices may have given one id to two people, or two ids to one. The copy's ids hold.
        let is_unmet = |player: &&Player| {
            let is_first = player.id == PlayerId::FIRST;
            shadow.version == 0 || !is_first && !shadow.has_key(&player.key())
        };
        let unmet = Vec::from_iter(self.players.all().filter(is_unmet).cloned());
        let matches_players = brings_players && unmet.iter().any(|player| player.name.is_some());
        if matches_players {
            unmet.iter().for_each(|player| self.disk.remove(&player.key()));
            ours.players = unmet;
        }
        for entry in self.changed(shadow) {
            let may_split = game_of(&entry.0).is_some_and(|key| news.iter().any(|it| it.0 == key));
            if (may_split || matches_players && may_be_a_players(&entry.0))
                && lift(&entry, &mut ours)
            {
                self.disk.discard(&entry.0);
            }
        }

        for &theirs in news {
            let own = self.disk.entry(&theirs.0).filter(|own| own != theirs && !shadow.holds(own));
            if own.as_ref().is_some_and(|own| outranks(own, theirs)) {
                continue;
            }
            own.inspect(|own| _ = lift(own, &mut ours));
            self.disk.put_entry(theirs);
        }
        self.read_all(&self.disk.keys());

        ours.games.retain(|saved| !self.is_deleted(saved));
        let deleted_records = ours.results.iter().filter(|result| result.record.is_none());
        let deleted_records = Vec::from_iter(deleted_records.cloned());
        self.match_players(&mut ours);
        let merged = self.merge(ours);
        deleted_records.iter().for_each(|result| self.set_record(result, None));
        merged
    }

    /// The entries that the copy lacks.
    fn changed(&self, shadow: &Shadow) -> Vec<Entry> {
        let mut entries = self.disk.entries();
        entries.retain(|entry| !shadow.holds(entry));
        entries
    }

    fn shadow(&self) -> Shadow {
        let stored = || Shadow::decode(&self.disk.get(Shadow::PREFIX)?).ok();
        self.unwritten_shadow.clone().or_else(stored).unwrap_or_default()
    }

    /// It is not stored ahead of a value that storage has refused. After a reload that value would be
    /// missing, and never fetched again.
    fn put_shadow(&mut self, shadow: Shadow) {
        if self.has_unwritten() {
            self.unwritten_shadow = Some(shadow);
        } else if self.unwritten_shadow.take().is_some() || shadow != self.shadow() {
            self.disk.put(&shadow);
        }
    }
}

/// A game with no move is not, and nor is a value that this release cannot read.
fn is_worth_sending(entry: &Entry) -> bool {
    let (key, value) = entry;
    if deletion(entry).is_some() {
        true
    } else if key.starts_with(SavedGame::PREFIX) {
        value.len() < LONGEST_ENTRY && ListedGame::decode(value).is_ok_and(|it| it.has_own_moves())
    } else {
        value.len() < LONGEST_ENTRY && check(entry, &mut Batch::default()).is_ok()
    }
}

/// The key of the game that a post or a review follows if that splits.
fn game_of(key: &str) -> Option<String> {
    let id = key.strip_prefix(Post::PREFIX).or(key.strip_prefix(GameReview::PREFIX))?;
    Some(format!("{}{id}", SavedGame::PREFIX))
}

fn may_be_a_players(key: &str) -> bool {
    notes::name(key).map_or(!key.starts_with(Player::PREFIX), |it| notes::player_in(it).is_some())
}

/// Decodes and replays an entry as an import would, and adds it to `batch` if it is a code.
fn check(entry: &Entry, batch: &mut Batch) -> Result<(), CodeError> {
    if !is_code(&entry.0) || deletion(entry).is_some() || batch.add(&code::open(&entry.1)?)? {
        Ok(())
    } else {
        Err(CodeError::Newer)
    }
}

/// Adds this device's version of a value to what will be merged back. Returns whether it could.
fn lift(entry: &Entry, ours: &mut Batch) -> bool {
    let (key, value) = entry;
    match notes::name(key) {
        Some(name) => ours.notes.push((name.to_owned(), value.clone())),
        // Of two names for one player, the copy's holds.
        None if deletion(entry).is_some() || key.starts_with(Player::PREFIX) => return false,
        None => return check(entry, ours).is_ok(),
    }
    true
}

/// Whether this device's change simply wins: a later setting, or the deletion of a game that has
/// not been played since.
fn outranks(own: &Entry, theirs: &Entry) -> bool {
    match deletion(own) {
        Some(last) => ListedGame::decode(&theirs.1).is_ok_and(|game| game.played_at <= last),
        None => chosen_at(own) > chosen_at(theirs),
    }
}
