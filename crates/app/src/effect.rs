//! What the app asks the browser to do.

use dial2048_coach::protocol::Question;

use super::view::Id;
use dial2048_board::Scene;
use dial2048_core::rules::Tile;

/// Something for the browser to do once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    Draw(Scene),
    /// The highest tile that a move merged, if any.
    Tone(Option<Tile>),
    Vibrate,
    Focus(Id),
    /// Offers a line and a link by the share sheet or the clipboard.
    Share {
        line: String,
        link: String,
    },
    Copy(String),
    Download(String),
    Ask(u32, Question),
    /// Ends the worker, so that the next question starts a fresh one.
    DropCoach,
    /// Fetches a file of `words/`.
    LoadWords(String),
    /// Sends a form to the standings server.
    Post {
        address: String,
        form: Vec<(&'static str, String)>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum Timer {
    Save,
    Speech,
    Autoplay,
    Replay,
    CoachSilent,
    /// The date, or the time until the next Daily, has changed.
    Calendar,
    Repost,
}
