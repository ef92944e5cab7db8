use std::{error::Error, fmt};

/// Why a code was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CodeError {
    /// Its end is missing.
    CutShort,
    /// It was altered, or is not this kind of code at all.
    Damaged,
    /// A later release wrote it.
    Newer,
    /// It is beyond [`Game::MAX_MOVES`](crate::game::Game::MAX_MOVES), or longer than any such game.
    TooLong,
}

impl fmt::Display for CodeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::CutShort => "the code is cut short",
            Self::Damaged => "the code is damaged",
            Self::Newer => "the code comes from a newer release",
            Self::TooLong => "the code is too long",
        })
    }
}

impl Error for CodeError {}
