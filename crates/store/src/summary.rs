//! What lists say about a game. It is stored beside the log, so that listing games replays none.

use dial2048_core::code::{CodeError, Reader, Writer};

use dial2048_core::game::{Game, Mode};
use dial2048_core::rules::Level;

/// A game in a few figures.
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
