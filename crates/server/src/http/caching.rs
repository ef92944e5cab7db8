//! How long a browser may keep an answer.

/// For an address that changes whenever its contents do.
pub const FOR_GOOD: &str = "max-age=31536000, immutable";
/// For the API, which the game asks in order to show what is true now.
pub const NEVER: &str = "no-store";
/// For all else: the browser keeps it, but asks before each use.
pub const ASK_FIRST: &str = "no-cache";
