//! Saving the player's game, and putting it aside for another.

use super::{Session, Unsaved};
use crate::parts::announcer::{Announcer, Change};
use crate::parts::rival::Rival;
use crate::words::Phrase;
use crate::world::World;
use dial2048_core::game::{Game, Mode, Setup};
use dial2048_core::rules::Level;
use dial2048_store::{GameId, Previous, SavedGame};

/// Long enough to gather a burst of moves into one write.
const SAVE_DELAY_MS: u32 = 250;
/// A player who hits New game by accident often swipes a few times before noticing.
pub const BRING_BACK_MOVES: usize = 5;

/// A game that has yet to be stored, under the name that the player last gave.
pub fn unsaved_game(game: Game, level: Level, world: &mut World) -> SavedGame {
    let mut saved = SavedGame::new(world.host.entropy(), game, level, world.host.now());
    saved.player = world.store.player();
    saved.best_before = world.store.bests(saved.game.setup().mode()).overall();
    saved.is_bare_copy = !saved.game.turns().is_empty();
    saved
}

fn fresh_game(Mode { rules, size }: Mode, level: Level, world: &mut World) -> SavedGame {
    unsaved_game(Game::new(Setup::new(rules, size, level, world.host.entropy())), level, world)
}

impl Session {
    /// Opens this tab's own game, or the one opened last, or the one played last, or a new one.
    pub fn open(world: &mut World) -> Self {
        let (current, level) = world.store.current();
        let stored = [world.host.tab_game(), current]
            .into_iter()
            .flatten()
            .find_map(|id| world.store.load(id));
        let stored = stored
            .or_else(|| world.store.entries().first().and_then(|entry| world.store.load(entry.id)));
        let saved = stored.unwrap_or_else(|| fresh_game(Mode::default(), level, world));
        Self::of(saved, world)
    }

    fn of(saved: SavedGame, world: &mut World) -> Self {
        world.host.set_tab_game(saved.id);
        let mut session = Self {
            unsaved: if saved.order == 0 { Unsaved::Moves } else { Unsaved::Nothing },
            bests: world.store.bests(saved.game.setup().mode()),
            lowest_level: saved.game.level_range().map_or(Level::MAX, |(lowest, _)| lowest),
            rival: None,
            chart: Default::default(),
            has_just_finished: false,
            saved,
        };
        session.load_rival();
        session.check_attempt(world);
        session.draw_chart();
        session
    }

    pub fn save_delay(&self) -> Option<u32> {
        (self.unsaved != Unsaved::Nothing).then_some(SAVE_DELAY_MS)
    }

    pub fn save(&mut self, world: &mut World) {
        world.store.retry();
        let unsaved = std::mem::replace(&mut self.unsaved, Unsaved::Nothing);
        if unsaved == Unsaved::Nothing {
            return;
        }
        let (id, order) = (self.saved.id, self.saved.order);
        if unsaved == Unsaved::Moves {
            self.saved.order = world.store.latest_order(order, world.host.now());
        }
        self.bests = world.store.merge_bests(self.bests);
        let is_new_in_list = world.store.save(&mut self.saved, unsaved == Unsaved::Moves);
        if self.saved.id != id {
            // Of a first attempt that has forked, only the line that kept the id counts.
            self.check_attempt(world);
            self.save(world);
        }
        if is_new_in_list {
            self.trim_list(world);
        }
        world.store.set_current(&self.saved);
        world.host.set_tab_game(self.saved.id);
    }

    /// For when the game may not be played again: it is finished, put aside, or the page is hidden.
    pub fn save_with_record(&mut self, world: &mut World) {
        // First, since saving may give the game another id, or show that its attempt does not count.
        self.save(world);
        let recorded_at = self.saved.recorded_at;
        world.store.record(&mut self.saved);
        if self.saved.recorded_at != recorded_at {
            self.mark(Unsaved::Labels);
            self.save(world);
        }
    }

    pub fn trim_list(&self, world: &mut World) {
        let previous = self.saved.previous.map_or(self.saved.id, |previous| previous.id);
        world.store.trim(&[self.saved.id, previous]);
    }

    /// Catches up with what another tab wrote, and mends what it overwrote if both wrote at once.
    pub fn follow_storage(&mut self, world: &mut World) -> Option<Change> {
        world.store.retry();
        self.bests = world.store.merge_bests(self.bests);
        self.check_attempt(world);
        if self.unsaved == Unsaved::Moves || !world.store.has_changed(&self.saved) {
            return None;
        }
        let stored = world.store.load(self.saved.id)?;
        if stored.is_same_game(&self.saved) {
            // It may have been named or posted there. The dial and the way back are this tab's own.
            let own = std::mem::replace(&mut self.saved, stored);
            (self.saved.level, self.saved.previous) = (own.level, own.previous);
            self.load_rival();
            self.draw_chart();
        } else if stored.was_written_without_seeing(&self.saved) {
            self.mark(Unsaved::Moves);
        } else if stored.is_first_attempt() {
            // There is one first attempt, so every tab shows it as it stands.
            *self = Self::of(stored, world);
            return Some(Change::Jump(Phrase::Resumed));
        }
        None
    }

    pub(super) fn new_game(&mut self, mode: Mode, world: &mut World) -> Change {
        let next = fresh_game(mode, self.saved.level, world);
        self.switch_to(next, world)
    }

    /// Makes `next` the player's game, and puts the present one aside.
    pub fn switch_to(&mut self, mut next: SavedGame, world: &mut World) -> Change {
        self.put_aside(world);
        let id = if self.saved.is_blank() {
            self.saved.previous.map(|previous| previous.id)
        } else {
            Some(self.saved.id)
        };
        let replaced_at = next.game.moves();
        next.previous = id.filter(|&id| id != next.id).map(|id| Previous { id, replaced_at });
        *self = Self::of(next, world);
        self.mark(Unsaved::Labels);
        Change::Switch(if replaced_at > 0 { Phrase::Resumed } else { Phrase::Started })
    }

    /// Turns to a stored game as it stands now. That goes for the present one too, which another
    /// tab may have played on.
    pub fn resume(
        &mut self,
        id: GameId,
        world: &mut World,
        announcer: &mut Announcer,
    ) -> Option<Change> {
        self.save(world);
        let Some(stored) = world.store.load(id) else {
            announcer.warn(Phrase::GameGone, "");
            return None;
        };
        if id != self.saved.id {
            return Some(self.switch_to(stored, world));
        }
        *self = Self::of(stored, world);
        Some(Change::Switch(Phrase::Resumed))
    }

    pub fn set_rival(&mut self, rival: dial2048_store::Rival) {
        self.saved.rival = Some(rival);
        self.load_rival();
        self.mark(Unsaved::Labels);
    }

    /// For when the game to go back to has been deleted.
    pub fn forget(&mut self, id: GameId) {
        if self.saved.previous.take_if(|previous| previous.id == id).is_some() {
            self.mark(Unsaved::Labels);
        }
    }

    pub(super) fn bring_back(
        &mut self,
        world: &mut World,
        announcer: &mut Announcer,
    ) -> Option<Change> {
        let previous = self.saved.previous.take()?;
        let change = self.resume(previous.id, world, announcer);
        self.saved.previous = None;
        change
    }

    pub(super) fn carry_on_in_copy(&mut self, world: &mut World) {
        let mut copy = unsaved_game(self.game().clone(), self.saved.level, world);
        copy.player.clone_from(&self.saved.player);
        copy.rival.clone_from(&self.saved.rival);
        self.switch_to(copy, world);
    }

    /// Settles whether a game in a contest is its player's first attempt. Once it is not, it never is.
    pub(super) fn check_attempt(&mut self, world: &mut World) {
        if self.saved.is_first_attempt()
            && !world.store.attempts().counts(&self.saved, world.today())
        {
            self.saved.is_extra_attempt = true;
            self.mark(Unsaved::Labels);
        }
    }

    fn put_aside(&mut self, world: &mut World) {
        if !self.saved.is_blank() {
            // If it has vanished from storage while it was being played, this stores it again.
            self.mark(Unsaved::Labels);
            self.save_with_record(world);
        } else if !world.store.has_changed(&self.saved) {
            world.store.delete_game(self.saved.id);
        }
    }

    fn load_rival(&mut self) {
        let rival = self.saved.rival.as_ref();
        self.rival = rival.and_then(|rival| Some(Rival::new(&rival.name, &rival.log.game().ok()?)));
    }
}
