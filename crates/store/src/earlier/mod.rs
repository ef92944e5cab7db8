//! What releases 1 to 3 stored. `codes` reads each of their kinds, and this turns the whole into
//! today's values. Nothing here runs once a device has been migrated.

mod codes;
pub mod protocol;

use dial2048_core::code;
use dial2048_core::name;
use dial2048_core::rules::Level;
use dial2048_core::status::Origin;

use crate::batch::Batch;
use crate::label::{GameId, Label};
use crate::notes;
use crate::players::{NameKey, Player, PlayerId, Players};
use crate::result::GameResult;
use crate::saved_game::{SavedGame, fingerprint};
use crate::summary::Peaks;
use codes::{Attempt, Earlier, OldGame, PLAYER_NOTE};

/// Releases 2 and 3 copied release 1's keys, left them in place, and listed them here.
pub const COPIED_KEY: &str = "v2:copied";

pub fn is_key(key: &str) -> bool {
    ["v2:", "game:", "tally:"].iter().any(|prefix| key.starts_with(prefix)) || key == "settings"
}

pub fn is_settings_key(key: &str) -> bool {
    key == "settings" || key == "v2:settings"
}

pub fn game_at(key: &str) -> Option<GameId> {
    key.trim_start_matches("v2:").strip_prefix("game:")?.parse().ok()
}

/// Whether this value has nothing new. Its copy may since have been deleted on purpose.
pub fn was_copied(key: &str, code: &str, copied: Option<&str>) -> bool {
    let copied = copied.and_then(|list| notes::read(&code::open(list).ok()?).ok());
    let mark = copied.as_ref().and_then(|copied| notes::find(copied, key));
    key.ends_with(COPIED_KEY) || mark.is_some_and(|mark| fingerprint(mark) == fingerprint(code))
}

impl Earlier {
    /// Adds today's form of it all to `batch`, which already has the notes.
    pub fn upgrade(mut self, batch: &mut Batch, name_key: NameKey) {
        batch.notes.append(&mut self.notes);
        let typed_name = notes::find(&batch.notes, PLAYER_NOTE).and_then(name::tidy);
        batch.notes.retain(|(name, _)| name != PLAYER_NOTE);
        self.give_release_1_its_dial(batch);
        let players = self.settle_players(typed_name, name_key);
        let mut results = self.results();
        self.mark_attempts(&mut results);

        // A floor keeps only what no result proves, so that a game is not taken for its own rival.
        for floor in &mut self.floors {
            let of_mode = results.iter().filter(|result| result.summary.mode == floor.mode);
            let proved = of_mode.fold(Peaks::default(), |peaks, result| peaks.max(result.peaks));
            let figures = floor.peaks.scores.iter_mut().chain(&mut floor.peaks.tiles);
            for (figure, proved) in figures.zip(proved.scores.into_iter().chain(proved.tiles)) {
                *figure = if *figure > proved { *figure } else { 0 };
            }
        }

        batch.players.extend(players.all().cloned());
        batch.games.extend(self.games.into_iter().map(|old| old.saved));
        batch.results.append(&mut results);
        batch.posts.append(&mut self.posts);
        batch.floors.append(&mut self.floors);
    }

    /// Release 1 had one dial, which belonged to the current game.
    fn give_release_1_its_dial(&mut self, batch: &Batch) {
        let note = |name| notes::find(&batch.notes, name);
        let level = note(notes::LEVEL).and_then(|level| Level::new(level.parse().ok()?));
        for OldGame { saved, .. } in &mut self.games {
            if note(notes::CURRENT) == Some(&saved.id.to_string()) {
                saved.level = level.unwrap_or(saved.level);
            }
        }
    }

    /// Gives every game, record and attempt one of the players that it returns.
    fn settle_players(&mut self, typed_name: Option<String>, name_key: NameKey) -> Players {
        let mut players = Players::new(name_key);
        self.players.iter().for_each(|player| players.insert(player.clone()));
        if self.players.is_empty() {
            self.find_players(&mut players, typed_name);
        }
        // Release 2 took `Tom` and `tom` for two guests, and wrote no player outside contests.
        let player_of = |label: &Label| {
            let alias = self.aliases.iter().find(|(alias, _)| *alias == label.player);
            let by_name = match &label.name {
                Some(name) if label.player == PlayerId::FIRST && label.contest.is_none() => {
                    players.named(name)
                }
                _ => players.find(&label.player).or_else(|| players.named(&label.player.0)),
            };
            let id = alias.map(|(_, id)| id).or(by_name.map(|player| &player.id));
            players.get(id.unwrap_or(&label.player))
        };
        let games = self.games.iter_mut().map(|old| &mut old.saved.label);
        let records = self.records.iter_mut().map(|record| &mut record.label);
        let attempts = self.attempts.iter_mut().map(|attempt| &mut attempt.label);
        for label in games.chain(records).chain(attempts) {
            let player = player_of(label);
            label.name.take_if(|name| Some(&*name) == player.name.as_ref());
            label.player = player.id;
        }
        players
    }

    /// Releases 1 and 2 kept no list. Every attempt that was no guest's stays with the first player,
    /// so that the streak is whole. Each guest is a player, and so is each other name on a game.
    fn find_players(&self, players: &mut Players, typed_name: Option<String>) {
        let mut games: Vec<&OldGame> = Vec::new();
        for old in &self.games {
            games.insert(games.partition_point(|it| it.saved.order >= old.saved.order), old);
        }
        let labels = games.iter().map(|old| &old.saved.label);
        let is_first_players = |label: &&Label| label.player == PlayerId::FIRST;
        let own_attempts = labels.clone().filter(is_first_players).filter(|it| it.is_attempt());
        let own_names = Vec::from_iter(own_attempts.filter_map(|label| label.name.clone()));
        let name = own_names.first().cloned().or(typed_name);
        players.insert(Player { name, ..Player::default() });

        let name_key = players.name_key();
        let is_own = |name: &str| own_names.iter().any(|own| name_key(own) == name_key(name));
        for label in self.attempts.iter().map(|attempt| &attempt.label).chain(labels) {
            let other_name = label.name.as_ref().filter(|name| !is_own(name));
            let guest = Some(&label.player.0).filter(|guest| !guest.is_empty());
            if let Some(name) = guest.or(other_name) {
                players.insert(players.named_or_new(name));
            }
        }
    }

    /// One for each game that counted, and for each record.
    fn results(&mut self) -> Vec<GameResult> {
        let mut results = Vec::new();
        for OldGame { saved, has_counted, was_offered } in &self.games {
            if !saved.is_blank() && !saved.game.setup().is_practice() {
                let mut result = GameResult::of(saved);
                if *has_counted {
                    result.score(&saved.game);
                }
                // If it belongs in the top ten, its record follows. The player may have deleted that.
                result.record.take_if(|_| *was_offered);
                results.push(result);
            }
        }
        for mut record in std::mem::take(&mut self.records) {
            match results.iter_mut().find(|result| result.id == record.id) {
                // Two devices played this game two ways, and both are in the top ten.
                Some(result)
                    if result.record.is_some() && result.progress() <= record.progress() =>
                {
                    record.id = record.id.wrapping_add(record.summary.total << 1 | 1);
                    results.push(record);
                }
                Some(result) if result.record.is_some() => {}
                Some(result) => *result = GameResult { label: result.label.clone(), ..record },
                None => results.push(record),
            }
        }
        results
    }

    /// The list of attempts says which games are attempts. Of two by one player, the earlier is.
    fn mark_attempts(&mut self, results: &mut Vec<GameResult>) {
        let is_first = |attempt: &&Attempt| {
            !self.attempts.iter().any(|other| {
                (other.seed, &other.label.player) == (attempt.seed, &attempt.label.player)
                    && other.begun_at < attempt.begun_at
            })
        };
        let attempts = Vec::from_iter(self.attempts.iter().filter(is_first));
        let games = self.games.iter_mut().filter(|old| !old.saved.is_blank());
        let games = games.map(|old| (old.saved.id, &mut old.saved.label));
        for (id, label) in games.chain(results.iter_mut().map(|it| (it.id, &mut it.label))) {
            label.origin.is_repeat |= label.is_attempt() && attempts.iter().all(|it| it.id != id);
        }
        for attempt in attempts {
            let Some(result) = results.iter_mut().find(|result| result.id == attempt.id) else {
                results.push(attempt.result());
                continue;
            };
            result.begun_at = attempt.begun_at;
            result.label.player = attempt.label.player.clone();
            result.label.contest = attempt.label.contest.clone();
            result.label.origin = Origin { is_in_open_contest: true, ..Origin::default() };
            if attempt.total > result.summary.finished.then_some(result.summary.total) {
                result.summary.total = attempt.result().summary.total;
                result.summary.finished = true;
            }
            // Earlier releases let an attempt be resumed after End game.
            let is_played_further = |saved: &&SavedGame| {
                saved.id == attempt.id
                    && saved.is_attempt()
                    && GameResult::of(saved).progress() > result.progress()
            };
            if let Some(resumed) = self.games.iter().map(|old| &old.saved).find(is_played_further) {
                result.score(&resumed.game);
                result.played_at = resumed.played_at;
            }
        }
    }
}
