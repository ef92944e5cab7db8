//! Taking in values from elsewhere: a backup, the server's copy, an earlier release, or a write that had to wait.
//! All go through one merge, which loses nothing and can be repeated.

use dial2048_core::code;
use dial2048_core::rules::Level;

use super::{Store, result_key};
use crate::backup::{self, BackupError};
use crate::batch::Batch;
use crate::earlier::protocol::upgrade;
use crate::figures::Floor;
use crate::label::GameId;
use crate::notes;
use crate::players::{Player, PlayerId};
use crate::post::Delivery;
use crate::result::GameResult;
use crate::review::GameReview;
use crate::value::Value;

/// What an import has brought.
pub struct Imported {
    /// How many games were new, or further on.
    pub games: usize,
    /// The game that was open when the backup was made.
    pub current: Option<GameId>,
    /// The game that was played last.
    pub latest: Option<GameId>,
    /// Where the dial stood.
    pub level: Option<Level>,
}

/// What a merge has done to the games.
#[derive(Default)]
pub struct Merged {
    /// How many were new, or further on.
    pub news: usize,
    /// The old and the new id of each that has split.
    pub splits: Vec<(GameId, GameId)>,
}

impl Store {
    /// Checks the whole text, and only then merges it.
    pub fn import(&mut self, text: &str) -> Result<Imported, BackupError> {
        let mut batch = self.read_backup(text)?;
        let note = |name| notes::find(&batch.notes, name);
        let current = note(notes::CURRENT).and_then(|id| id.parse().ok());
        let level = note(notes::LEVEL).and_then(|level| Level::new(level.parse().ok()?));
        let latest = batch.games.first().map(|saved| saved.id);
        self.match_players(&mut batch);
        Ok(Imported { games: self.merge(batch).news, current, latest, level })
    }

    fn read_backup(&self, text: &str) -> Result<Batch, BackupError> {
        let (mut batch, mut codes, mut is_todays) = (Batch::default(), Vec::new(), true);
        backup::read(text, &mut |code| {
            codes.push(code.to_owned());
            is_todays &= batch.add(&code::open(code)?)?;
            Ok(())
        })?;
        // Today's always have a first player.
        if is_todays && !batch.players.is_empty() {
            return Ok(batch);
        }
        let (verdicts, batch) = upgrade(&codes, self.upgrader).ok_or(BackupError::NoReader)?;
        let mut verdicts = verdicts.into_iter();
        backup::read(text, &mut |_| verdicts.next().unwrap_or(Ok(())))?;
        Ok(batch)
    }

    /// Offers storage again whatever it refused, and merges what another tab has written meanwhile.
    pub(super) fn write_again(&mut self) {
        let overtaken = self.disk.retry();
        if !overtaken.is_empty() {
            let mut batch = Batch::default();
            // A note is no code. The other tab's is the later one, and stays.
            for opened in overtaken.iter().filter_map(|(_, code)| code::open(code).ok()) {
                _ = batch.add(&opened);
            }
            self.read_all(&self.disk.keys());
            self.merge(batch);
        }
    }

    /// Gives everything in a batch from another device to the players of this one.
    pub(super) fn match_players(&mut self, batch: &mut Batch) {
        let mut matches = Vec::new();
        for theirs in &batch.players {
            let ours = self.same_player(theirs, batch);
            matches.push((theirs.id.clone(), ours.id.clone()));
            self.put_player(Player { name: ours.name.or(theirs.name.clone()), ..ours });
        }
        let our_id = |id: &PlayerId| {
            matches.iter().find(|(theirs, _)| theirs == id).map_or(id, |(_, ours)| ours).clone()
        };
        let games = batch.games.iter_mut().map(|saved| &mut saved.label);
        for label in games.chain(batch.results.iter_mut().map(|result| &mut result.label)) {
            label.player = our_id(&label.player);
        }
        for (name, _) in &mut batch.notes {
            if let Some(id) = notes::player_in(name) {
                *name = name[..name.len() - id.len()].to_owned() + &our_id(&PlayerId(id.into())).0;
            }
        }
    }

    /// Two players are the same if they have the same name, or if each is a device's first and one
    /// has no name, or if they have a game in common that has not changed hands. Anyone else is new here.
    fn same_player(&self, theirs: &Player, batch: &Batch) -> Player {
        let first = self.players.get(&PlayerId::FIRST);
        let Some(name) = &theirs.name else { return first };
        if let Some(named) = self.players.named(name) {
            return named.clone();
        } else if theirs.id == PlayerId::FIRST && first.name.is_none() {
            return first;
        }
        let mut results = batch.results.iter().filter(|result| result.label.player == theirs.id);
        let shared = |theirs: &GameResult| {
            self.stored_result(theirs.id).filter(|ours| ours.label.changes == theirs.label.changes)
        };
        match results.find_map(shared) {
            Some(shared) => self.players.get(&shared.label.player),
            None if self.players.find(&theirs.id).is_none() => {
                Player { place: self.players.all().count() as u64, ..theirs.clone() }
            }
            None => Player { is_removed: theirs.is_removed, ..self.players.named_or_new(name) },
        }
    }

    pub(super) fn merge(&mut self, mut batch: Batch) -> Merged {
        for (name, text) in &batch.notes {
            self.merge_note(name, text);
        }
        self.read_settings();
        for floor in batch.floors {
            let mut merged = self.floor(floor.mode).cloned().unwrap_or(Floor::new(floor.mode));
            merged.merge(&floor);
            self.disk.put(&merged);
            self.floors.retain(|other| other.mode != floor.mode);
            self.floors.push(merged);
        }

        let mut news = 0;
        let mut splits = Vec::new();
        for saved in &mut batch.games {
            let id = saved.id;
            news += usize::from(self.merge_game(saved) && !saved.game.turns().is_empty());
            splits.extend((saved.id != id).then_some((id, saved.id)));
            self.merge_note(notes::ORDER, &saved.order.to_string());
        }
        let new_id = |id| splits.iter().find(|(old, _)| *old == id).map_or(id, |&(_, new)| new);
        for result in batch.results {
            self.merge_result(GameResult { id: new_id(result.id), ..result });
        }
        batch.games.iter().for_each(|saved| self.raise_result(saved));
        for review in batch.reviews {
            self.merge_review(GameReview { id: new_id(review.id), ..review });
        }
        for mut post in batch.posts {
            post.game_id = new_id(post.game_id);
            let is_withdrawn = matches!(post.delivery, Delivery::Waiting(_))
                && self.stored_result(post.game_id).is_some_and(|it| it.label.is_practice());
            if self.post_of(post.game_id).is_none() && !is_withdrawn {
                self.put_post(post);
            }
        }
        Merged { news, splits }
    }

    fn stored_result(&self, id: GameId) -> Option<GameResult> {
        GameResult::decode(&self.disk.get(&result_key(id))?).ok()
    }

    /// What has been chosen here wins, and what has been achieved anywhere stays.
    pub(super) fn merge_note(&mut self, name: &str, text: &str) {
        let Some(ours) = self.note(name) else { return self.set_note(name, text) };
        let [our_number, theirs] = [&ours, text].map(|it| it.parse::<u64>().unwrap_or(0));
        if name.starts_with(notes::FIVE) {
            self.set_note(name, &(our_number | theirs).to_string());
        } else if name.starts_with(notes::RUN) || name == notes::ORDER {
            self.set_note(name, &our_number.max(theirs).to_string());
        } else if name.starts_with(notes::LESSONS) && !ours.contains(text) {
            self.set_note(name, &format!("{ours} {text}"));
        }
    }
}
