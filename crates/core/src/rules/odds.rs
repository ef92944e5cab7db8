use super::{Level, Tile};

/// How likely a new tile is to be a 2, a 4, an 8 or a 16.
///
/// ```
/// use dial2048_core::rules::{Level, Odds, RuleSet};
///
/// let odds = RuleSet::Variable.odds(Level::MAX);
/// assert_eq!(odds.weights().map(|weight| weight * 100 / Odds::TOTAL), [40, 40, 15, 5]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Odds([u16; 4]);

impl Odds {
    /// What the weights add up to. Every rule set's odds are whole quarter-percents.
    pub const TOTAL: u16 = 400;

    /// The tiles that can spawn, in the order of [`Odds::weights`].
    pub const TILES: [Tile; 4] = [
        Tile::new(2).unwrap(),
        Tile::new(4).unwrap(),
        Tile::new(8).unwrap(),
        Tile::new(16).unwrap(),
    ];

    /// The weights of 2, 4, 8 and 16, out of [`Odds::TOTAL`].
    pub const fn weights(self) -> [u16; 4] {
        self.0
    }

    pub(super) fn classic(_: Level) -> Self {
        Self([360, 40, 0, 0])
    }

    pub(super) fn smooth(level: Level) -> Self {
        let d = u16::from(level.get());
        Self(match d {
            0..60 => [320 - 2 * d, 80 + 2 * d, 0, 0],
            60..80 => [320 - 2 * d, 200, 2 * d - 120, 0],
            _ => [160, 360 - 2 * d, d - 40, d - 80],
        })
    }

    /// Twin's table. Its cliff at level 80, where 16s jump to 20%, is part of the rule set.
    pub(super) fn stepped(level: Level) -> Self {
        let d = u16::from(level.get());
        let twos = 80 - d.div_ceil(2);
        let percents = match d {
            0..60 => [twos, 100 - twos, 0, 0],
            60..80 => [twos, 50, 50 - twos, 0],
            _ => [40, d / 2 - 10, d / 4 - 10, 80 - d / 2 - d / 4],
        };
        Self(percents.map(|percent| percent * 4))
    }

    /// The tile that `roll`, a number below [`Odds::TOTAL`], stands for.
    pub(super) fn tile_for(self, roll: u32) -> Tile {
        let mut bound = 0;
        let passed = self.0[..3].iter().filter(|&&weight| {
            bound += u32::from(weight);
            roll >= bound
        });
        Self::TILES[passed.count()]
    }
}
