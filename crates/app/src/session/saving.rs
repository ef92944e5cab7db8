//! Saving the player's game, and putting it aside for another.

use dial2048_core::game::{Game, Mode, Setup};
use dial2048_core::rules::Level;
use dial2048_core::status::Origin;
use dial2048_store::{GameId, Ladder, PlayerId, Previous, Rival, SavedGame};

use super::{BRING_BACK_MOVES, Outcome, Session, Unsaved};
use crate::change::Change;
use crate::context::Context;
use crate::race::Race;
use crate::words::Phrase;

/// Long enough to gather a burst of moves into one write.
const SAVE_DELAY_MS: u32 = 250;

/// A game that has yet to be stored, under the name that `player` has now.
pub fn unsaved_game(
    game: Game,
    level: Level,
    player: &PlayerId,
    origin: Origin,
    cx: &mut Context,
) -> Box<SavedGame> {
    let owner = cx.store.players().owner(player);
    let mut saved = SavedGame::new(cx.host.entropy(), game, owner, origin);
    saved.ui.level = level;
    saved.labels.played_at = cx.host.now();
    saved.labels.is_bare_copy = !saved.game.turns().is_empty();
    saved.ui.best_before = cx.store.bests(saved.game.setup().mode()).overall();
    Box::new(saved)
}

/// An [`unsaved_game`] from a random seed.
pub fn fresh_game(mode: Mode, level: Level, player: &PlayerId, cx: &mut Context) -> Box<SavedGame> {
    let setup = Setup::new(mode.rules, mode.size, level, cx.host.entropy());
    unsaved_game(Game::new(setup), level, player, Origin::FirstTry, cx)
}

impl Session {
    /// Opens this tab's own game, or the one opened last, or the one played last, or a new one.
    pub fn open(cx: &mut Context) -> Self {
        let (current, level) = cx.store.current();
        let remembered = [cx.host.tab_game(), current];
        let mut stored = remembered.into_iter().flatten().find_map(|id| cx.store.load(id));
        if stored.is_none()
            && let Some(latest) = cx.store.entries().first()
        {
            stored = cx.store.load(latest.id);
        }
        let saved =
            stored.unwrap_or_else(|| *fresh_game(Mode::default(), level, &PlayerId::FIRST, cx));
        Self::of(saved, cx)
    }

    fn of(saved: SavedGame, cx: &mut Context) -> Self {
        cx.host.set_tab_game(saved.id);
        let mut session = Self {
            unsaved: if saved.labels.order == 0 { Unsaved::Moves } else { Unsaved::Nothing },
            bests: cx.store.bests(saved.game.setup().mode()),
            ladder: cx.store.ladder(saved.game.setup().mode()),
            own_ladder: Ladder::new(saved.game.setup().mode()),
            climbed_at: None,
            lowest_level: saved.game.level_range().map_or(Level::MAX, |(lowest, _)| lowest),
            race: None,
            outcome: Outcome::default(),
            has_had_help: false,
            has_just_finished: false,
            saved,
        };
        session.load_race();
        session.judge(cx);
        session.sum_up(cx);
        session
    }

    pub fn save_delay(&self) -> Option<u32> {
        (self.unsaved != Unsaved::Nothing).then_some(SAVE_DELAY_MS)
    }

    pub fn save(&mut self, cx: &mut Context) {
        cx.store.retry();
        if self.unsaved == Unsaved::Moves {
            self.judge(cx);
        }
        let unsaved = std::mem::replace(&mut self.unsaved, Unsaved::Nothing);
        if unsaved == Unsaved::Nothing {
            return;
        }
        let has_moved = unsaved == Unsaved::Moves;
        if has_moved {
            self.saved.labels.order = cx.store.latest_order(self.saved.labels.order, cx.host.now());
        }
        let id = self.saved.id;
        let is_new_in_list = cx.store.save(&mut self.saved, has_moved);
        if self.saved.id != id {
            // Of an attempt that has forked, only the line that kept the id counts.
            self.judge(cx);
            self.save(cx);
        }
        self.store_bests(cx);
        if is_new_in_list {
            self.trim_list(cx);
        }
        cx.store.set_current(&self.saved);
        cx.host.set_tab_game(self.saved.id);
    }

    /// For when the game may not be played again: it is finished, put aside, or the page is hidden.
    pub fn save_with_record(&mut self, cx: &mut Context) {
        // First, since saving may give the game another id, or show that its attempt does not count.
        self.save(cx);
        if let Some(mut later) = cx.store.later_copy(&self.saved) {
            cx.store.offer_record(&mut later);
            return;
        }
        let recorded_at = self.saved.recorded_at();
        cx.store.offer_record(&mut self.saved);
        if self.saved.recorded_at() != recorded_at {
            self.mark(Unsaved::Labels);
            self.save(cx);
        }
    }

    fn trim_list(&self, cx: &mut Context) {
        let previous = self.saved.ui.previous.map_or(self.saved.id, |previous| previous.id);
        cx.store.trim(&[self.saved.id, previous]);
    }

    /// Catches up with what another tab wrote, and mends what it overwrote if both wrote at once.
    pub fn follow_storage(&mut self, cx: &mut Context) -> Option<Change> {
        cx.store.retry();
        let change = self.take_stored_copy(cx);
        self.judge(cx);
        self.ladder = cx.store.ladder(self.mode());
        self.store_bests(cx);
        change
    }

    /// Whether another tab has written this game, and this one has no moves of its own to keep.
    pub fn is_behind(&self, cx: &Context) -> bool {
        self.unsaved != Unsaved::Moves && cx.store.has_changed(&self.saved)
    }

    fn take_stored_copy(&mut self, cx: &mut Context) -> Option<Change> {
        if !self.is_behind(cx) {
            return None;
        }
        let mut stored = cx.store.load(self.saved.id)?;
        if stored.is_same_game(&self.saved) {
            // It may have been named or posted there. The dial and the way back are this tab's own.
            stored.ui.level = self.saved.ui.level;
            stored.ui.previous = self.saved.ui.previous;
            self.saved = stored;
            self.has_had_help = false;
            self.load_race();
            self.sum_up(cx);
            None
        } else if stored.was_written_without_seeing(&self.saved) {
            self.mark(Unsaved::Moves);
            None
        } else {
            *self = Self::of(stored, cx);
            Some(Change::Jump(Phrase::Resumed))
        }
    }

    /// Makes `next` the player's game, and puts the present one aside.
    pub fn switch_to(&mut self, mut next: SavedGame, cx: &mut Context) -> Change {
        self.put_aside(cx);
        let way_back = self.way_back().filter(|_| next.owner().player == *self.player());
        let replaced_at = next.game.moves();
        next.ui.previous =
            way_back.filter(|&id| id != next.id).map(|id| Previous { id, replaced_at });
        *self = Self::of(next, cx);
        self.mark(Unsaved::Labels);
        Change::Switch(if replaced_at > 0 { Phrase::Resumed } else { Phrase::Started })
    }

    /// Where Back to last game should lead from the next game. It passes over one that was barely begun.
    fn way_back(&self) -> Option<GameId> {
        let before = self.saved.ui.previous.map(|previous| previous.id);
        let is_barely_begun = self.game().turns().len() <= BRING_BACK_MOVES
            && self.saved.contest.is_none()
            && before.is_some();
        if self.saved.is_blank() || is_barely_begun { before } else { Some(self.saved.id) }
    }

    /// Turns to a stored game as it stands now. That goes for the present one too, which another
    /// tab may have played on.
    pub fn resume(&mut self, id: GameId, cx: &mut Context) -> Option<Change> {
        self.save(cx);
        let Some(stored) = cx.store.load(id) else {
            cx.notices.warn(Phrase::GameGone);
            return None;
        };
        if id != self.saved.id {
            return Some(self.switch_to(stored, cx));
        }
        *self = Self::of(stored, cx);
        Some(Change::Switch(Phrase::Resumed))
    }

    /// Turns to the game that this one replaced.
    pub fn bring_back(&mut self, cx: &mut Context) -> Option<Change> {
        let previous = self.saved.ui.previous.take()?;
        let change = self.resume(previous.id, cx);
        self.forget_way_back();
        change
    }

    pub const fn forget_way_back(&mut self) {
        self.saved.ui.previous = None;
    }

    pub fn set_rival(&mut self, rival: Rival) {
        self.saved.ui.rival = Some(rival);
        self.load_race();
        self.mark(Unsaved::Labels);
    }

    /// For when a game is deleted: it can no longer be brought back.
    pub fn forget(&mut self, id: GameId) {
        if self.saved.ui.previous.take_if(|previous| previous.id == id).is_some() {
            self.mark(Unsaved::Labels);
        }
    }

    fn put_aside(&mut self, cx: &mut Context) {
        if !self.saved.is_blank() {
            // If it has vanished from storage while it was being played, this stores it again.
            self.mark(Unsaved::Labels);
            self.save_with_record(cx);
        } else if !cx.store.has_changed(&self.saved) {
            cx.store.delete_game(self.saved.id);
        }
    }

    fn load_race(&mut self) {
        self.race = self.saved.ui.rival.as_ref().and_then(|rival| {
            let mut race = Race::against(rival.name.clone(), &rival.log.game().ok()?, rival.origin);
            race.is_coach = rival.is_coach;
            race.follow(&self.saved.game);
            Some(race)
        });
    }
}
