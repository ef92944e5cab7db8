//! A game in a few figures. They are stored beside its moves, so that a list replays no game.

use dial2048_core::code::{CodeError, Reader, Writer};

use dial2048_core::game::{Game, Mode, Setup};
use dial2048_core::rules::{Band, Level, Tile};

/// How a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Summary {
    /// The rule set and size.
    pub mode: Mode,
    /// The seed of its tiles.
    pub seed: u64,
    /// The score.
    pub total: u64,
    /// The value of the highest tile.
    pub highest: u64,
    /// Moves played and not undone.
    pub moves: usize,
    /// The lowest level at which a move was played.
    pub lowest_level: Level,
    /// The highest level at which a move was played.
    pub highest_level: Level,
    /// Whether a move was ever played. True even if every move has been undone.
    pub has_turns: bool,
    /// Whether it has had help.
    pub assisted: bool,
    /// Whether it began from a given board.
    pub practice: bool,
    /// Whether it made the goal tile.
    pub won: bool,
    /// Whether it is over, or was ended.
    pub finished: bool,
}

impl Summary {
    /// The summary of `game`, as far as its cursor.
    pub fn of(game: &Game) -> Self {
        let opening = game.last_level().unwrap_or_default();
        let (lowest_level, highest_level) = game.level_range().unwrap_or((opening, opening));
        Self {
            mode: game.setup().mode(),
            seed: game.setup().seed(),
            total: game.position().score().total(),
            highest: game.position().board().highest().map_or(0, |tile| tile.value()),
            moves: game.moves(),
            lowest_level,
            highest_level,
            has_turns: !game.turns().is_empty(),
            assisted: game.is_assisted(),
            practice: game.setup().is_practice(),
            won: game.is_won(),
            finished: game.state().is_finished(),
        }
    }

    /// The summary of a game of which nothing counts.
    pub(crate) fn empty(mode: Mode, seed: u64) -> Self {
        let start = Game::new(Setup::new(mode.rules, mode.size, Level::default(), seed));
        Self { total: 0, highest: 0, ..Self::of(&start) }
    }

    pub(crate) fn write(&self, out: &mut Writer) {
        out.mode(self.mode);
        out.numbers(&[self.seed, self.total, self.highest, self.moves as u64]);
        out.bytes(&[self.lowest_level.get(), self.highest_level.get()]);
        out.flags(&[self.has_turns, self.assisted, self.practice, self.won, self.finished]);
    }

    pub(crate) fn read(reader: &mut Reader) -> Result<Self, CodeError> {
        let mode = reader.mode()?;
        let [seed, total, highest] = reader.numbers()?;
        let moves = reader.count()?;
        let lowest_level = reader.level()?;
        let highest_level = reader.level()?;
        let [has_turns, assisted, practice, won, finished] = reader.flags()?;
        Ok(Self {
            mode,
            seed,
            total,
            highest,
            moves,
            lowest_level,
            highest_level,
            has_turns,
            assisted,
            practice,
            won,
            finished,
        })
    }
}

/// For each band, the best score and the highest tile that were reached with no move below it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Peaks {
    pub(crate) scores: [u64; Band::ALL.len()],
    pub(crate) tiles: [u64; Band::ALL.len()],
}

impl Peaks {
    /// Those of one game, as far as its cursor.
    pub fn of(game: &Game) -> Self {
        let mut peaks = Self::default();
        let mut lowest = None;
        for (moves, turn) in game.turns()[..game.moves()].iter().enumerate() {
            let band = turn.level.band();
            if let Some(left) = lowest.filter(|&lowest| band < lowest) {
                let mut before = game.clone();
                before.seek(moves);
                peaks.raise(left, &before);
            }
            lowest = Some(band.min(lowest.unwrap_or(band)));
        }
        lowest.inspect(|&band| peaks.raise(band, game));
        peaks
    }

    /// The best score with no move below `band`.
    pub const fn score(&self, band: Band) -> u64 {
        self.scores[band as usize]
    }

    /// The best score, on whatever band.
    pub const fn best(&self) -> u64 {
        self.score(Band::Easy)
    }

    /// The value of the highest tile made with no move below `band`, or 0.
    pub const fn tile(&self, band: Band) -> u64 {
        self.tiles[band as usize]
    }

    /// The highest band on which the highest tile was made.
    pub fn band_of_highest_tile(&self) -> Option<Band> {
        let highest = Some(self.tile(Band::Easy)).filter(|&tile| tile > 0)?;
        Band::ALL.into_iter().rfind(|&band| self.tile(band) == highest)
    }

    /// Counts a game as it stands. If its `lowest` move was on Hard, it counts for Hard, Normal and Easy.
    pub fn raise(&mut self, lowest: Band, game: &Game) {
        let position = game.position();
        let mut reached = Self::default();
        reached.scores[..=lowest as usize].fill(position.score().total());
        reached.tiles[..=lowest as usize].fill(position.board().highest().map_or(0, Tile::value));
        *self = self.max(reached);
    }

    /// The higher of each figure.
    #[must_use]
    pub fn max(self, other: Self) -> Self {
        Self {
            scores: std::array::from_fn(|band| self.scores[band].max(other.scores[band])),
            tiles: std::array::from_fn(|band| self.tiles[band].max(other.tiles[band])),
        }
    }

    pub(crate) fn write(&self, out: &mut Writer) {
        out.numbers(&self.scores);
        out.numbers(&self.tiles);
    }

    pub(crate) fn read(reader: &mut Reader) -> Result<Self, CodeError> {
        Ok(Self { scores: reader.numbers()?, tiles: reader.numbers()? })
    }
}
