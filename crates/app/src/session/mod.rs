//! The player's own game, and the store that keeps it. Parts are handed a `&Session`, so they can
//! ask anything and change nothing. `playing` makes the moves, and `saving` keeps the game in step
//! with storage.

mod playing;
mod saving;

pub use playing::Action;

use dial2048_core::game::{Game, Mode, Setup, State};
use dial2048_core::medal::Medal;
use dial2048_core::rules::{Band, Level};
use dial2048_store::{GameResult, Peaks, PlayerId, SavedGame, Settings, Store};

use crate::chart::Area;
use crate::context::Context;
use crate::race::{Race, Verdict};
use crate::shown::{Shown, has_ladder, medal_of};

/// A player who hits New by accident often swipes a few times before noticing.
const BRING_BACK_MOVES: usize = 5;

pub struct Session {
    pub store: Store,
    saved: SavedGame,
    unsaved: Unsaved,
    derived: Derived,
    /// The move that last made the highest tile that its band has seen.
    climbed_at: Option<usize>,
    /// Set as the game finishes in this tab, so that a reload does not celebrate again.
    has_just_finished: bool,
}

/// What storage has yet to get, least first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Unsaved {
    Nothing,
    /// Only such things as the dial and the rival.
    Surroundings,
    Moves,
}

/// What follows from the game and the store, but would cost too much to work out after every key.
#[derive(Default)]
struct Derived {
    /// The device's, with this game's moves so far.
    peaks: Peaks,
    best_of_other_games: u64,
    /// The lowest band on which a move has been played.
    lowest_band: Option<Band>,
    race: Option<Race>,
    /// These two are worked out as play stops.
    chart: Vec<Area>,
    band_of_highest_tile: Option<Band>,
}

impl Session {
    pub const fn saved(&self) -> &SavedGame {
        &self.saved
    }

    pub const fn game(&self) -> &Game {
        &self.saved.game
    }

    pub const fn mode(&self) -> Mode {
        self.game().setup().mode()
    }

    pub const fn level(&self) -> Level {
        self.saved.level
    }

    pub fn total(&self) -> u64 {
        self.game().position().score().total()
    }

    pub fn is_finished(&self) -> bool {
        self.game().state().is_finished()
    }

    pub const fn settings(&self) -> &Settings {
        self.store.settings()
    }

    /// Who is playing: the player of the game that is open.
    pub const fn player(&self) -> &PlayerId {
        &self.saved.label.player
    }

    /// Their name, if they have given one.
    pub fn name(&self) -> Option<String> {
        self.store.players().get(self.player()).name
    }

    pub fn shown(&self) -> Shown<'_> {
        let (game, level, best) = (self.game(), self.level(), self.peaks().best());
        Shown { game, state: game.state(), level, best, medal: medal_of(game, self.saved.status()) }
    }

    pub const fn race(&self) -> Option<&Race> {
        self.derived.race.as_ref()
    }

    pub fn verdict(&self) -> Option<Verdict> {
        Verdict::of(self.game(), self.saved.status(), self.race()?.rival)
    }

    pub fn chart(&self) -> &[Area] {
        &self.derived.chart
    }

    pub const fn band_of_highest_tile(&self) -> Option<Band> {
        self.derived.band_of_highest_tile
    }

    pub const fn has_just_finished(&self) -> bool {
        self.has_just_finished
    }

    pub const fn counts(&self) -> bool {
        self.saved.status().counts()
    }

    /// The score that this game had reached while it counted, unless that was only a few moves.
    pub fn standing_score(&self) -> Option<u64> {
        let mut results = self.store.results().on_seed(self.game().setup().seed(), self.player());
        let result = results.find(|result| result.id == self.saved.id && result.is_played());
        result.map(|result| result.summary.total)
    }

    /// An attempt has no undo, hint or autoplay until it is finished.
    pub fn allows_help(&self) -> bool {
        !self.saved.is_attempt() || self.is_finished()
    }

    /// Whether End game is final. An attempt begins with its first move.
    pub fn is_begun_attempt(&self) -> bool {
        self.saved.is_attempt() && !self.saved.is_blank()
    }

    pub fn can_reopen(&self) -> bool {
        self.game().state() == State::Ended
            && !self.is_begun_attempt()
            && self.store.post_of(self.saved.id).is_none()
    }

    /// The player's attempt on these tiles, if it can still be played on.
    pub fn attempt_under_way(&self, seed: u64) -> Option<&GameResult> {
        let attempt = self.store.results().attempt(seed, self.player())?;
        self.store.listed(attempt.id)?.is_attempt_under_way().then_some(attempt)
    }

    pub const fn peaks(&self) -> &Peaks {
        &self.derived.peaks
    }

    pub const fn best_of_other_games(&self) -> u64 {
        self.derived.best_of_other_games
    }

    pub fn is_new_best(&self) -> bool {
        self.counts() && self.game().moves() > 0 && self.total() > self.best_of_other_games()
    }

    pub fn can_earn_medal(&self) -> bool {
        Medal::is_offered_in(self.mode()) && self.counts()
    }

    /// The band that an endless game counts for so far.
    pub fn lowest_band(&self) -> Option<Band> {
        self.derived.lowest_band.filter(|_| has_ladder(self.mode()) && self.counts())
    }

    /// Whether the last move made the highest tile that its band has seen.
    pub fn has_just_climbed(&self) -> bool {
        self.climbed_at == Some(self.game().moves())
    }

    /// A game of the current player that has yet to be stored.
    pub fn new_game(&self, game: Game, level: Level, cx: &Context) -> Box<SavedGame> {
        Box::new(new_game(game, level, self.player(), cx))
    }

    /// The same from a random seed.
    pub fn random_game(&self, mode: Mode, level: Level, cx: &Context) -> Box<SavedGame> {
        self.new_game(random_start(mode, level, cx), level, cx)
    }
}

fn new_game(game: Game, level: Level, player: &PlayerId, cx: &Context) -> SavedGame {
    let mut saved = SavedGame::new(cx.host.entropy(), game, player.clone());
    saved.level = level;
    saved.played_at = cx.host.now();
    saved
}

fn random_start(mode: Mode, level: Level, cx: &Context) -> Game {
    Game::new(Setup::new(mode.rules, mode.size, level, cx.host.entropy()))
}
