//! What the app needs from outside, so that tests can stand in for all of it.

use dial2048_core::date::Date;
use dial2048_solver::protocol::AskSolver;
use dial2048_store::{GameId, NameKey, Upgrader};

/// The browser, apart from its storage. The solver is asked only once it has been loaded.
pub trait Host: AskSolver {
    /// Milliseconds since 1970.
    fn now(&self) -> u64;
    /// A random number.
    fn entropy(&self) -> u64;
    /// The date at `time`, in the player's time zone.
    fn date_at(&self, time: u64) -> Date;
    /// Milliseconds until the date changes.
    fn ms_until_midnight(&self) -> u64;
    /// The names of the files in `words/`.
    fn languages(&self) -> Vec<String>;
    /// The first of the browser's languages that is among those.
    fn browser_language(&self) -> String;
    /// The address that links lead to, without a query or a fragment.
    fn address(&self) -> String;
    /// The address of the standings server, if the page's host has named one.
    fn standings(&self) -> Option<String>;
    /// How to compare names as the standings server does.
    fn name_key(&self) -> NameKey;
    /// How to have an earlier release's codes read.
    fn upgrader(&self) -> Upgrader;
    /// The text in Unicode's compatibility form (NFKC), in which `３` is `3`.
    fn normalized(&self, text: &str) -> String;
    /// Whether the player is likely to have only a finger, and no keys.
    fn is_touch_screen(&self) -> bool;
    /// Whether the page is in view.
    fn is_visible(&self) -> bool;
    /// Whether the page has been opened from the Home Screen.
    fn is_installed(&self) -> bool;
    /// Whether the browser has promised not to erase storage.
    fn keeps_storage(&self) -> bool;
    /// Whether the page is inside another one.
    fn is_framed(&self) -> bool;
    /// The game that this tab had open before a reload.
    fn tab_game(&self) -> Option<GameId>;
    /// Remembers this tab's game, for after a reload.
    fn set_tab_game(&self, id: GameId);
}
