//! Why the server says no.

/// Each is sent as a word, such as `name-taken`, and has a text in `words/rooms/` under `why.` and that.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    strum::AsRefStr,
    strum::IntoStaticStr,
    strum::EnumString,
    strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Refused {
    /// No room has this code.
    NoRoom,
    /// The host has deleted the room.
    Deleted,
    /// This address has tried too many wrong codes or keys.
    TooManyTries,
    /// The room has as many players as it takes.
    Full,
    /// The host has locked the room.
    Locked,
    /// The name shows nothing, or holds a control character.
    BadName,
    /// The name has too many characters.
    LongName,
    /// Another seat has this name.
    NameTaken,
    /// The host has removed the player who had this name.
    NameBarred,
    /// The host has chosen or hidden this seat's name, so its player cannot change it.
    NameDecided,
    /// A player cannot change seats during a round.
    InRound,
    /// The phone has no seat from which to play.
    NoSeat,
    /// The server has missed a request of this visit, or has forgotten the visit.
    LostVisit,
    /// The round has not begun, or is closed.
    NotPlaying,
    /// The batch leaves a gap, or differs from the moves that the server has.
    OutOfStep,
    /// The rules do not allow a move of the batch, or another game.
    IllegalMove,
    /// More moves than a person makes.
    TooFast,
    /// The request is too long.
    TooLarge,
    /// The message is none that the server knows.
    Unreadable,
    /// The key is not one of this room's.
    WrongKey,
    /// The link for the host's phone is used up or too old.
    OldPass,
    /// This takes the owner's secret.
    NotOwner,
    /// The request came from a page of another site.
    ForeignPage,
    /// This address has made too many rooms.
    TooManyRooms,
    /// The room has had as many rounds as it takes.
    TooManyRounds,
    /// The server has as many requests as it takes.
    Busy,
    /// The server cannot read or write its database.
    Storage,
}

impl Refused {
    /// Whether connecting again would be of no use.
    pub const fn is_final(self) -> bool {
        matches!(self, Self::NoRoom | Self::Deleted | Self::WrongKey)
    }
}
