//! Whether a game counts, and if not, why. The screen, the chat line, the link, the verdict and the
//! post all read this one answer.

use crate::game::Game;

/// How a game came about, which its moves cannot tell. A game can move down this list, never up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Origin {
    /// Its player began it from move 0. In a contest, it is their attempt.
    #[default]
    FirstTry,
    /// Its player took up a challenge on tiles that they had played before.
    Rematch,
    /// Its player has had help on these tiles, or it is not their attempt at the tiles' contest.
    Practice,
    /// It began in the middle of a replay or a lesson.
    TakenOver,
}

impl Origin {
    /// In the order of their numbers in a save.
    pub const ALL: [Self; 4] = [Self::FirstTry, Self::Rematch, Self::Practice, Self::TakenOver];

    /// Its word in a link.
    pub const fn name(self) -> &'static str {
        match self {
            Self::FirstTry => "first-try",
            Self::Rematch => "rematch",
            Self::Practice => "practice",
            Self::TakenOver => "taken-over",
        }
    }
}

/// What a game counts for.
///
/// | | Record and best | Verdict | Post |
/// | --- | --- | --- | --- |
/// | `Counts` | Yes | Yes | Yes |
/// | `Rematch` | Yes | Marked | |
/// | `Practice` | | Marked | |
/// | `Assisted`, `TakenOver` | | | |
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// There is nothing to say against it.
    Counts,
    /// As [`Origin::Rematch`].
    Rematch,
    /// As [`Origin::Practice`], or it began from a given board.
    Practice,
    /// It has had undo, a hint or autoplay.
    Assisted,
    /// As [`Origin::TakenOver`].
    TakenOver,
}

impl Status {
    /// The status of `game`.
    pub const fn of(game: &Game, origin: Origin) -> Self {
        Self::new(origin, game.is_assisted(), game.setup().is_practice())
    }

    /// As [`Status::of`], for a game that has not been replayed.
    pub const fn new(origin: Origin, is_assisted: bool, has_given_board: bool) -> Self {
        match origin {
            Origin::TakenOver => Self::TakenOver,
            _ if is_assisted => Self::Assisted,
            _ if has_given_board => Self::Practice,
            Origin::Practice => Self::Practice,
            Origin::Rematch => Self::Rematch,
            Origin::FirstTry => Self::Counts,
        }
    }

    /// Whether its score can be a record or a best.
    pub const fn earns_record(self) -> bool {
        matches!(self, Self::Counts | Self::Rematch)
    }

    /// Whether it can win or lose against a rival.
    pub const fn earns_verdict(self) -> bool {
        !matches!(self, Self::Assisted | Self::TakenOver)
    }
}
