//! Which games count. [`status`] is the whole rule, and the screen, the records, the line for a
//! chat, the verdict and the post all read its answer.

/// How a game began. It is settled at the first move, and stored with the game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Origin {
    /// It began from a set-up board, or partway through another game.
    pub is_midway: bool,
    /// Its player had played the same tiles before.
    pub is_repeat: bool,
    /// It is in a contest that was open.
    pub is_in_open_contest: bool,
}

/// What a game counts for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Status {
    /// It can set records and earn a medal.
    #[default]
    Counts,
    /// It counts, and is its player's one entry in a contest. It has no undo, hint or autoplay.
    Attempt,
    /// It never counted.
    Practice,
    /// It counted until the first undo, hint or autoplay.
    Assisted,
}

/// A game counts unless it is practice or assisted.
///
/// ```
/// use dial2048_core::status::{Origin, Status, status};
///
/// let daily = Origin { is_in_open_contest: true, ..Origin::default() };
/// assert_eq!(status(daily, false), Status::Attempt);
/// assert_eq!(status(Origin { is_repeat: true, ..daily }, false), Status::Practice);
/// assert_eq!(status(Origin::default(), true), Status::Assisted);
/// ```
pub const fn status(origin: Origin, has_had_help: bool) -> Status {
    if origin.is_midway || origin.is_repeat {
        Status::Practice
    } else if has_had_help {
        Status::Assisted
    } else if origin.is_in_open_contest {
        Status::Attempt
    } else {
        Status::Counts
    }
}

impl Status {
    /// Whether the score can be a record.
    pub const fn counts(self) -> bool {
        self.mark().is_none()
    }

    /// The word that goes with a game that does not count, in links and in `words/`.
    pub const fn mark(self) -> Option<&'static str> {
        match self {
            Self::Counts | Self::Attempt => None,
            Self::Practice => Some("practice"),
            Self::Assisted => Some("assisted"),
        }
    }
}
