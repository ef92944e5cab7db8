//! What a game's moves say of chance: the tiles that its dial promised, and those that came. The two
//! opening tiles are left out, since no player's dial chose them.

use dial2048_core::game::Game;
use dial2048_core::rules::Odds;
use serde::{Deserialize, Serialize};

use crate::round::{self, RULES};

/// The new tiles of one game, or of many. Each array is in the order of [`Odds::TILES`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tiles {
    /// How many came.
    pub dealt: [u64; 4],
    /// The sum of each move's odds, in parts of [`Odds::TOTAL`].
    pub odds: [u64; 4],
}

/// One game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Facts {
    /// One for each move.
    pub tiles: Tiles,
    /// The sum of the dial's level at each move.
    pub levels: u64,
    /// The bonus that those levels pay on average, to the nearest point.
    pub expected_bonus: u64,
}

impl Tiles {
    /// How many there are, which is the number of moves.
    pub fn count(&self) -> u64 {
        self.dealt.iter().sum()
    }

    /// How many of each the odds promised.
    pub fn expected(&self) -> [f64; 4] {
        self.odds.map(|odds| odds as f64 / f64::from(Odds::TOTAL))
    }

    /// The values of all that came, added up.
    pub fn dealt_value(&self) -> u64 {
        worth(self.dealt)
    }

    /// The expected value of one.
    pub fn expected_mean(&self) -> f64 {
        worth(self.odds) as f64 / f64::from(Odds::TOTAL) / self.count() as f64
    }

    /// These and the others together.
    #[must_use]
    pub fn and(self, other: Self) -> Self {
        let sum = |a: [u64; 4], b: [u64; 4]| std::array::from_fn(|at| a[at] + b[at]);
        Self { dealt: sum(self.dealt, other.dealt), odds: sum(self.odds, other.odds) }
    }
}

impl Facts {
    /// Replays a game of a room.
    pub fn of(game: &Game) -> Self {
        const PARTS_OF_A_POINT: u64 = 100 * Odds::TOTAL as u64;
        let (mut facts, mut bonus) = (Self::default(), 0);
        let mut replay = Game::new(*game.setup());
        for &turn in game.turns() {
            let Some(step) = round::play(&mut replay, turn) else { break };
            let odds = RULES.odds(turn.level).weights().map(u64::from);
            let dealt = Odds::TILES.map(|tile| step.spawns().any(|it| it.tile == tile).into());
            facts.tiles = facts.tiles.and(Tiles { dealt, odds });
            facts.levels += u64::from(turn.level.get());
            bonus += worth(odds) * u64::from(RULES.bonus_rate(turn.level));
        }
        Self { expected_bonus: (bonus + PARTS_OF_A_POINT / 2) / PARTS_OF_A_POINT, ..facts }
    }

    /// The dial's mean level over the moves, in tenths. 0 with no move.
    pub fn mean_level_tenths(&self) -> u64 {
        let moves = self.tiles.count().max(1);
        (10 * self.levels + moves / 2) / moves
    }
}

fn worth(counts: [u64; 4]) -> u64 {
    counts.iter().zip(Odds::TILES).map(|(count, tile)| count * tile.value()).sum()
}
