/// A position of the difficulty dial, from 0 to 100. The default is 20.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

impl Level {
    /// The easiest level, 0.
    pub const MIN: Self = Self(0);
    /// The highest level, 100.
    pub const MAX: Self = Self(100);

    /// The level with this number, if the dial has one.
    pub const fn new(level: u8) -> Option<Self> {
        if level <= Self::MAX.0 { Some(Self(level)) } else { None }
    }

    /// The level's number.
    pub const fn get(self) -> u8 {
        self.0
    }

    /// The level `notches` further up the dial, stopping at either end.
    #[must_use]
    pub fn turned(self, notches: i8) -> Self {
        Self(self.0.saturating_add_signed(notches)).min(Self::MAX)
    }

    /// The named stretch of the dial that this level lies in.
    pub const fn band(self) -> Band {
        match self.0 {
            0..20 => Band::Easy,
            20..40 => Band::Normal,
            40..60 => Band::Hard,
            60..80 => Band::Hell,
            _ => Band::Chaos,
        }
    }
}

impl Default for Level {
    fn default() -> Self {
        Self(20)
    }
}

/// A named fifth of the dial.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Band {
    /// Levels 0 to 19.
    Easy,
    /// Levels 20 to 39.
    Normal,
    /// Levels 40 to 59.
    Hard,
    /// Levels 60 to 79.
    Hell,
    /// Levels 80 to 100.
    Chaos,
}

impl Band {
    /// Every band, easiest first.
    pub const ALL: [Self; 5] = [Self::Easy, Self::Normal, Self::Hard, Self::Hell, Self::Chaos];

    /// The name used in addresses, such as `easy`.
    pub const fn name(self) -> &'static str {
        ["easy", "normal", "hard", "hell", "chaos"][self as usize]
    }
}
