//! The highest tile that has been made on each band of the dial, in an endless game.

use dial2048_core::code::{CodeError, Kind, Reader, Writer};
use dial2048_core::game::{Game, Mode};
use dial2048_core::rules::{Band, Tile};

use crate::by_band::ByBand;
use crate::disk::Store;
use crate::saved_game::Entry;
use crate::summary::Summary;
use crate::value::{Value, mode_key};

pub(crate) const PREFIX: &str = "v2:ladder:";

/// The highest tiles of one rule set and size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ladder {
    /// The rule set and size.
    pub mode: Mode,
    tiles: ByBand,
}

impl Ladder {
    /// No tiles yet.
    pub fn new(mode: Mode) -> Self {
        Self { mode, tiles: ByBand::default() }
    }

    /// Whether `mode` has one. In a Sprint a higher level pays, so its bands are no rungs.
    pub fn exists_in(mode: Mode) -> bool {
        mode.rules.has_dial() && mode.rules.move_limit().is_none()
    }

    /// The value of the highest tile made without a move below `band`, or 0.
    pub const fn on(&self, band: Band) -> u64 {
        self.tiles.get(band)
    }

    /// Counts a tile. One whose `lowest` move was on Hard counts for Hard, Normal and Easy.
    pub fn raise(&mut self, lowest: Band, tile: u64) {
        if Self::exists_in(self.mode) {
            self.tiles.raise(lowest, tile);
        }
    }

    /// What one game has climbed, by replaying it.
    fn of(game: &Game) -> Self {
        let mut ladder = Self::new(game.setup().mode());
        let mut replay = game.clone();
        replay.seek(0);
        let mut lowest = Band::Chaos;
        for turn in &game.turns()[..game.moves()] {
            replay.redo();
            lowest = lowest.min(turn.level.band());
            ladder.raise(lowest, replay.position().board().highest().map_or(0, Tile::value));
        }
        ladder
    }

    /// Counts the highest tile of a game that earns records.
    pub(crate) fn add(&mut self, game: &Summary) {
        if game.mode == self.mode && game.moves > 0 {
            self.raise(game.lowest_level.band(), game.highest);
        }
    }

    pub(crate) fn merge(&mut self, other: &Self) {
        self.tiles.merge(&other.tiles);
    }
}

impl Value for Ladder {
    const KIND: Kind = Kind { id: 12, version: 2 };

    fn write(&self, out: &mut Writer) {
        out.mode(self.mode);
        out.numbers(&self.tiles.0);
    }

    fn read(reader: &mut Reader) -> Result<Self, CodeError> {
        let ladder = Self { mode: reader.mode()?, tiles: ByBand(reader.numbers()?) };
        let is_tile = |&value: &u64| value == 0 || value.is_power_of_two();
        if ladder.tiles.0.iter().all(is_tile) { Ok(ladder) } else { Err(CodeError::Damaged) }
    }
}

impl Store {
    /// The ladder of `mode`. Until one is stored, it is what the games and the records prove.
    pub fn ladder(&mut self, mode: Mode) -> Ladder {
        if !Ladder::exists_in(mode) {
            return Ladder::new(mode);
        }
        self.disk.read(&mode_key(PREFIX, mode), Ladder::decode).unwrap_or_else(|| {
            let games = self.stored_entries();
            self.ladder_proved_by(&games, mode)
        })
    }

    /// Stores whichever tiles of `ladder` are higher than the stored ones, and returns the highest of both.
    pub fn merge_ladder(&mut self, mut ladder: Ladder) -> Ladder {
        ladder.merge(&self.ladder(ladder.mode));
        let key = mode_key(PREFIX, ladder.mode);
        self.disk.edit(&key, Ladder::new(ladder.mode), |stored| *stored = ladder)
    }

    /// What `games` and the top ten prove. A tab of an earlier release adds to those, and not to the ladder.
    pub fn ladder_proved_by(&mut self, games: &[Entry], mode: Mode) -> Ladder {
        let mut ladder = Ladder::new(mode);
        for entry in games.iter().filter(|entry| entry.status().earns_record()) {
            ladder.add(&entry.summary);
        }
        self.table(mode).records.iter().for_each(|record| ladder.add(&record.summary));
        ladder
    }

    /// Any band whose tile `game` may have set falls back to what `others` prove.
    pub(crate) fn withdraw_tiles(&mut self, game: &Game, others: &[Entry]) {
        let withdrawn = Ladder::of(game);
        let proved = self.ladder_proved_by(others, withdrawn.mode);
        self.disk.edit(&mode_key(PREFIX, withdrawn.mode), Ladder::new(withdrawn.mode), |stored| {
            for (tile, its) in stored.tiles.0.iter_mut().zip(withdrawn.tiles.0) {
                if *tile == its {
                    *tile = 0;
                }
            }
            stored.merge(&proved);
        });
    }
}
