//! Why the server says no.

/// Makes the enum and its words from one table, so that they cannot disagree.
macro_rules! reasons {
    ($($(#[$attribute:meta])* $variant:ident = $word:literal,)+) => {
        /// Each has a text in `words/rooms/`, under `why.` and its word.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Refused {
            $($(#[$attribute])* $variant,)+
        }

        impl Refused {
            /// Every reason.
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            /// How it is sent, such as `name-taken`.
            pub const fn word(self) -> &'static str {
                [$($word),+][self as usize]
            }
        }
    };
}

reasons! {
    /// No room has this code.
    NoRoom = "no-room",
    /// The host has deleted the room.
    Deleted = "deleted",
    /// This address has tried too many wrong codes or keys.
    TooManyTries = "too-many-tries",
    /// The room has as many players as it takes.
    Full = "full",
    /// The host has locked the room.
    Locked = "locked",
    /// The name shows nothing, or holds a control character.
    BadName = "bad-name",
    /// The name has too many characters.
    LongName = "long-name",
    /// Another seat has this name.
    NameTaken = "name-taken",
    /// The host has removed the player who had this name.
    NameBarred = "name-barred",
    /// The host has chosen or hidden this seat's name, so its player cannot change it.
    NameDecided = "name-decided",
    /// A player cannot change seats during a round.
    InRound = "in-round",
    /// The phone has no seat from which to play.
    NoSeat = "no-seat",
    /// The server has missed a request of this visit, or has forgotten the visit.
    LostVisit = "lost-visit",
    /// The round has not begun, or is closed.
    NotPlaying = "not-playing",
    /// The batch leaves a gap, or differs from the moves that the server has.
    OutOfStep = "out-of-step",
    /// The rules do not allow a move of the batch, or another game.
    IllegalMove = "illegal-move",
    /// More moves than a person makes.
    TooFast = "too-fast",
    /// The request is too long.
    TooLarge = "too-large",
    /// The message is none that the server knows.
    Unreadable = "unreadable",
    /// The key is not one of this room's.
    WrongKey = "wrong-key",
    /// The link for the host's phone is used up or too old.
    OldPass = "old-pass",
    /// This takes the owner's secret.
    NotOwner = "not-owner",
    /// The request came from a page of another site.
    ForeignPage = "foreign-page",
    /// This address has made too many rooms.
    TooManyRooms = "too-many-rooms",
    /// The room has had as many rounds as it takes.
    TooManyRounds = "too-many-rounds",
    /// The server has as many requests as it takes.
    Busy = "busy",
    /// The server cannot read or write its database.
    Storage = "storage",
}

impl Refused {
    /// The reason with this [word](Refused::word).
    pub fn from_word(word: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|reason| reason.word() == word)
    }

    /// Whether connecting again would be of no use.
    pub const fn is_final(self) -> bool {
        matches!(self, Self::NoRoom | Self::Deleted | Self::WrongKey)
    }
}
