//! What the page and the standings server say to each other about a finished game.
//!
//! The page posts a form with the fields in [`field`] to [`ROUTE`]. The server answers in JSON:
//! with the keys in [`accepted`] if the game counts, and otherwise with those in [`refused`].
//! A page and a server can be of different releases, so none of these names ever changes.

/// Where a post goes, relative to the server's root.
pub const ROUTE: &str = "api/results";

/// Where the same form goes to take the game out of its table again.
pub const WITHDRAWAL_ROUTE: &str = "api/withdrawals";

/// The one key of the answer from there, which is `true` once the game is in no table.
pub const WITHDRAWN: &str = "withdrawn";

/// The fields of the posted form.
pub mod field {
    /// The game's code.
    pub const REPLAY: &str = "replay";
    /// The player's name.
    pub const NAME: &str = "name";
    /// The player's secret, which proves that the name is theirs.
    pub const TOKEN: &str = "token";
    /// The contest's name. Absent or empty for an all-time table.
    pub const CONTEST: &str = "contest";
}

/// The keys of the answer to a post that counts.
pub mod accepted {
    /// This game's score, as the server replayed it.
    pub const SCORE: &str = "score";
    /// The player's place in the table, from 1.
    pub const RANK: &str = "rank";
    /// How many players the table has.
    pub const OF: &str = "of";
    /// The address of the player's row, relative to the server's root.
    pub const TABLE: &str = "table";
}

/// The keys of the answer to a request that is refused.
pub mod refused {
    /// The [word](super::Cause::word) for the cause.
    pub const ERROR: &str = "error";
    /// A sentence in English, for people who use the API.
    pub const MESSAGE: &str = "message";
    /// `true` beside `game-taken` if it was the host who removed the game. Otherwise absent.
    /// The page then keeps this word as the cause.
    pub const REMOVED: &str = "removed";
}

/// How the page reads a table, to learn a player's rank now and whether a contest is closed.
pub mod table {
    /// Where it asks, relative to the server's root.
    pub const ROUTE: &str = "api/standings";
    /// The answer's key for how many players the table has.
    pub const TOTAL: &str = "total";
    /// The answer's key for whether the table takes no more results.
    pub const CLOSED: &str = "closed";
    /// The answer's key for the list of rows.
    pub const ROWS: &str = "rows";
    /// A row's key for its place, from 1.
    pub const RANK: &str = "rank";
    /// A row's key for its score.
    pub const SCORE: &str = "score";
}

/// Declares [`Cause`] from one list, so that no cause can lack a word or be left out of `ALL`.
macro_rules! causes {
    ($($(#[$doc:meta])* $cause:ident = $word:literal,)*) => {
        /// Why the server refused a request.
        ///
        /// ```
        /// use dial2048_core::post::Cause;
        ///
        /// assert_eq!(Cause::NameTaken.word(), "name-taken");
        /// assert_eq!(Cause::from_word("busy"), Some(Cause::Busy));
        /// assert!(Cause::Busy.is_temporary());
        /// ```
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Cause {
            $($(#[$doc])* $cause,)*
        }

        impl Cause {
            /// Every cause that this release knows.
            pub const ALL: &[Self] = &[$(Self::$cause),*];

            /// The cause's name in an answer.
            pub const fn word(self) -> &'static str {
                match self {
                    $(Self::$cause => $word,)*
                }
            }
        }
    };
}

causes! {
    /// A field is missing or repeated, a query's value is bad, or the method is wrong.
    BadRequest = "bad-request",
    /// The player's name is beyond its limits.
    BadName = "bad-name",
    /// The token is beyond its limits.
    BadToken = "bad-token",
    /// The contest's name is beyond its limits.
    BadContest = "bad-contest",
    /// The game's code has lost its end.
    CutShort = "cut-short",
    /// The game's code cannot be read.
    Damaged = "damaged",
    /// The game's code is from a newer release than the server.
    Newer = "newer",
    /// The game has more moves than a code may hold.
    TooLong = "too-long",
    /// The rules do not allow one of the moves.
    IllegalMove = "illegal-move",
    /// The game is not over.
    Unfinished = "unfinished",
    /// The game had help from undo, a hint or autoplay.
    Assisted = "assisted",
    /// The game started from a practice board.
    Practice = "practice",
    /// The game was not played with the tiles of the contest that the post names.
    WrongTiles = "wrong-tiles",
    /// The game has a contest's tiles, but the post names no contest.
    ContestGame = "contest-game",
    /// The Daily's date has not begun anywhere.
    NotOpen = "not-open",
    /// The contest takes no more results.
    Closed = "closed",
    /// The host has removed the name.
    NameBarred = "name-barred",
    /// The name belongs to another token.
    NameTaken = "name-taken",
    /// The all-time table already has a game with this seed.
    SeedTaken = "seed-taken",
    /// Another token posted these moves, or the host removed them.
    GameTaken = "game-taken",
    /// The name already has its one result in this contest.
    AttemptTaken = "attempt-taken",
    /// There is no such route, name or replay.
    NotFound = "not-found",
    /// The request's body is too large.
    TooLarge = "too-large",
    /// The request took too long to arrive.
    TooSlow = "too-slow",
    /// Too many posts came from one address.
    TooMany = "too-many",
    /// One of the server's queues is full.
    Busy = "busy",
    /// The server's disk is full, or its database failed.
    Storage = "storage",
}

impl Cause {
    /// The cause with this [word](Self::word). A newer server may send one that is unknown here.
    pub fn from_word(word: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|cause| cause.word() == word)
    }

    /// Whether the refusal says nothing about the post itself, so that the page sends it again
    /// later. These are exactly the causes that come with the status 408, 429 or 5xx.
    pub const fn is_temporary(self) -> bool {
        matches!(self, Self::TooSlow | Self::TooMany | Self::Busy | Self::Storage)
    }

    /// Whether the same post might count under another of the player's tokens.
    pub const fn depends_on_token(self) -> bool {
        matches!(self, Self::NameTaken | Self::GameTaken)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_cause_is_found_by_its_word() {
        for &cause in Cause::ALL {
            assert_eq!(Cause::from_word(cause.word()), Some(cause));
        }
        assert_eq!(Cause::from_word("from-a-newer-server"), None);
    }
}
