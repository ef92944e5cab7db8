//! What the app asks the browser to do.

use dial2048_board::Scene;
use dial2048_coach::protocol::Query;
use dial2048_core::history::Question;
use dial2048_core::rules::{Band, Tile};

use crate::ids::Id;

/// Something for the browser to do once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Shows a scene on the canvas.
    Draw(Scene),
    /// Plays the tone of the highest tile that a move merged, or of a mere slide.
    Tone(Option<Tile>),
    /// Plays so many rising notes.
    Fanfare(u8),
    /// Plays the low note of a heavy tile as it lands.
    Thud,
    /// Plays the click of the dial as it enters this band.
    Click(Band),
    /// Makes a phone tick.
    Vibrate,
    /// Moves the keyboard's focus.
    Focus(Id),
    /// Shows the dialog from its top, however far the page before was scrolled.
    RewindDialog,
    /// Offers a line, and the link that follows it, by the share sheet or the clipboard.
    Share(String, String),
    /// Puts a text on the clipboard.
    Copy(String),
    /// Reads a backup from the clipboard.
    Paste,
    /// Saves a backup as a file.
    Download(String),
    /// Asks the coach. The answer comes back with the same id.
    Ask(u32, Query),
    /// Ends the worker, so that the next question starts a fresh one.
    DropCoach,
    /// Fetches the solver's module.
    LoadSolver,
    /// Fetches the readers of earlier releases, and then imports this backup again.
    ImportEarlier(String),
    /// Fetches a file of `words/`.
    LoadWords(String),
    /// Reads a table of the standings server at this address.
    ReadTable(String),
    /// Sends a form to the standings server at this address: each field's name and value.
    Post(String, Vec<(&'static str, String)>),
    /// Asks the server at this address about the player's history.
    AskServer(String, Box<Question>),
}

/// A timer that the app may want running. See [`App::delay`](crate::App::delay).
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum Timer {
    /// The game has changes to save.
    Save,
    /// A screen reader can be given the next sentence.
    Speech,
    /// Autoplay makes its next move.
    Autoplay,
    /// A replay shows its next move.
    Replay,
    /// The coach has yet to answer.
    CoachSilent,
    /// The date, or the time until the next Daily, has changed.
    Calendar,
    /// A post that failed is sent again.
    Repost,
    /// The server's copy has its next exchange.
    History,
    /// A finished game may be waiting for its review.
    Review,
    /// The rank on show is read again.
    Rank,
}
