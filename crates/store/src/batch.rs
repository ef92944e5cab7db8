//! Values of every kind and version, gathered from elsewhere and merged into storage.

use dial2048_core::code::{self, CodeError};
use dial2048_core::game::Mode;

use crate::attempts::Attempts;
use crate::bests::Bests;
use crate::disk::Store;
use crate::ladder::Ladder;
use crate::outbox::Outbox;
use crate::players::Players;
use crate::records::Table;
use crate::release_1;
use crate::saved_game::SavedGame;
use crate::seen::Seen;
use crate::settings::{CURRENT, Texts};
use crate::summary::Summary;
use crate::value::Value;

/// Of posts, tokens and attempts together. More would be slow to merge, and no player has them.
const MAX_ENTRIES: usize = 10_000;
/// Of games played and won in one table. More would not fit in one code.
const MAX_IDS: usize = 200_000;
/// Of players. Each name is compared with every other.
const MAX_PLAYERS: usize = 200;
/// Of seeds that players have seen.
const MAX_SIGHTINGS: usize = 50_000;

/// Decoded and checked, but not yet stored. Values are merged as they come, so that each key is
/// rewritten once, however many codes add to it.
#[derive(Default)]
pub struct Batch {
    pub games: Vec<SavedGame>,
    bests: Vec<Bests>,
    ladders: Vec<Ladder>,
    tables: Vec<Table>,
    pub attempts: Attempts,
    outbox: Outbox,
    pub players: Option<Players>,
    pub seen: Seen,
    entries: usize,
    pub settings: Texts,
}

impl Batch {
    pub fn add(&mut self, code: &str) -> Result<(), CodeError> {
        let opened = code::open(code)?;
        match opened.kind {
            kind if kind.id == SavedGame::KIND.id => {
                self.games.push(SavedGame::from_opened(&opened)?)
            }
            Bests::KIND => self.add_bests(Bests::from_opened(&opened)?),
            Ladder::KIND => {
                let ladder = Ladder::from_opened(&opened)?;
                self.ladder(ladder.mode).merge(&ladder);
            }
            Table::KIND => self.add_table(Table::from_opened(&opened)?.verified()?)?,
            Attempts::KIND => {
                let attempts = Attempts::from_opened(&opened)?;
                self.count_entries(attempts.0.len())?;
                self.attempts.merge(attempts);
            }
            Outbox::KIND => {
                let outbox = Outbox::from_opened(&opened)?;
                self.count_entries(outbox.tokens.len() + outbox.posts.len())?;
                self.outbox.merge(&outbox);
            }
            Players::KIND => {
                let players = Players::from_opened(&opened)?;
                if players.all().len() > MAX_PLAYERS {
                    return Err(CodeError::TooLong);
                }
                self.players = Some(players);
            }
            Seen::KIND => {
                self.seen.0.append(&mut Seen::from_opened(&opened)?.0);
                if self.seen.0.len() > MAX_SIGHTINGS {
                    return Err(CodeError::TooLong);
                }
            }
            Texts::KIND => self.settings = Texts::from_opened(&opened)?,
            release_1::TALLY => {
                let (bests, table) = release_1::read_tally(opened.reader(release_1::TALLY)?)?;
                self.add_bests(bests);
                self.add_table(table)?;
            }
            release_1::SETTINGS => {
                let all = release_1::read_settings(opened.reader(release_1::SETTINGS)?)?;
                self.settings = release_1::changed_settings(None, &all);
            }
            // The reader also says why a code of any other kind is refused.
            _ => {
                let (saved, bests, table) = release_1::read_game(opened.reader(release_1::GAME)?)?;
                self.games.push(saved);
                self.add_bests(bests);
                self.add_table(table)?;
            }
        }
        Ok(())
    }

    pub fn has_posts(&self) -> bool {
        !self.outbox.posts.is_empty()
    }

    fn add_bests(&mut self, bests: Bests) {
        match self.bests.iter_mut().find(|known| known.mode == bests.mode) {
            Some(known) => known.merge(&bests),
            None => self.bests.push(bests),
        }
    }

    fn ladder(&mut self, mode: Mode) -> &mut Ladder {
        let index = self.ladders.iter().position(|known| known.mode == mode).unwrap_or_else(|| {
            self.ladders.push(Ladder::new(mode));
            self.ladders.len() - 1
        });
        &mut self.ladders[index]
    }

    /// An earlier release kept no ladders, so they are raised by its games and records.
    fn take_ladders(&mut self) -> Vec<Ladder> {
        let games = self.games.iter().filter(|saved| saved.status().earns_record());
        let mut summaries = Vec::from_iter(games.map(|saved| Summary::of(&saved.game)));
        summaries.extend(self.tables.iter().flat_map(|it| &it.records).map(|it| it.summary));
        summaries.iter().for_each(|summary| self.ladder(summary.mode).add(summary));
        std::mem::take(&mut self.ladders)
    }

    fn add_table(&mut self, table: Table) -> Result<(), CodeError> {
        match self.tables.iter_mut().find(|known| known.mode == table.mode) {
            Some(known) => known.append(table),
            None => self.tables.push(table),
        }
        let fits = |table: &Table| table.played.len() + table.won.len() <= MAX_IDS;
        if self.tables.iter().all(fits) { Ok(()) } else { Err(CodeError::TooLong) }
    }

    fn count_entries(&mut self, more: usize) -> Result<(), CodeError> {
        self.entries += more;
        if self.entries <= MAX_ENTRIES { Ok(()) } else { Err(CodeError::TooLong) }
    }
}

impl Store {
    /// Merges everything, and returns how many games were new or further on. What is small and
    /// hard-earned goes first, in case storage fills up.
    pub(crate) fn merge(&mut self, mut batch: Batch) -> usize {
        batch.take_ladders().into_iter().for_each(|ladder| _ = self.merge_ladder(ladder));
        batch.bests.into_iter().for_each(|bests| _ = self.merge_bests(bests));
        if let Some(players) = &batch.players {
            self.edit_players(&mut |stored| stored.merge(players));
        }
        self.merge_seen(batch.seen.0);
        let attempts_before = self.attempts();
        let has_contests =
            !batch.attempts.0.is_empty() || batch.games.iter().any(SavedGame::is_attempt);
        if has_contests {
            self.drop_outdated(&mut batch.attempts);
            self.edit_attempts(&mut |stored| stored.merge(batch.attempts.clone()));
        }
        self.edit_outbox(&mut |stored| stored.merge(&batch.outbox));
        batch.tables.into_iter().for_each(|table| self.merge_table(table));
        self.merge_texts(&batch.settings);
        self.copy_settings_for_boot();
        if let Some(order) = batch.games.iter().map(|saved| saved.labels.order).max() {
            self.note_order(order);
        }
        let mut news = 0;
        for mut saved in batch.games {
            // Release 1 had one dial, which belonged to the current game.
            if batch.settings.number(CURRENT) == Some(saved.id) {
                saved.ui.level = batch.settings.level().unwrap_or(saved.ui.level);
            }
            // There may be room for a game and none for its record, which it must then offer again.
            if self.has_unwritten() {
                saved.sync.recorded_at = 0;
            }
            self.bar_replay_of_attempt(&mut saved, &attempts_before);
            news += usize::from(self.merge_game(&mut saved) && !saved.game.turns().is_empty());
        }
        if has_contests {
            self.settle_attempts();
        }
        news
    }

    /// Offers storage again whatever it refused.
    pub fn retry(&mut self) {
        let overtaken = self.disk.retry();
        if !overtaken.is_empty() {
            let mut batch = Batch::default();
            // The copies for boot.js are no codes. They, and the marks of what was copied, are made again.
            for (_, code) in overtaken.iter().filter(|(key, _)| key != release_1::COPIED_KEY) {
                _ = batch.add(code);
            }
            self.merge(batch);
        }
    }
}
