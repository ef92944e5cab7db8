//! Saving the player's game, following other tabs, and putting the game aside for another.

use dial2048_core::game::{Mode, State};
use dial2048_core::link::Notes;
use dial2048_store::{GameId, Label, Peaks, PlayerId, Previous, Rival, SavedGame, Store, Summary};

use super::{BRING_BACK_MOVES, Derived, Session, Unsaved, new_game, random_start};
use crate::change::Change;
use crate::chart;
use crate::context::Context;
use crate::race::Race;
use crate::words::Phrase;

/// Long enough to gather a burst of moves into one write.
const SAVE_DELAY_MS: u32 = 250;

impl Session {
    /// Opens this tab's own game, or the one opened last, or the one played last, or a new one.
    pub fn open(store: Store, cx: &mut Context) -> Self {
        let (current, level) = store.current();
        let remembered =
            [cx.host.tab_game(), current].into_iter().flatten().find_map(|id| store.load(id));
        let saved =
            remembered.or_else(|| store.load(store.games().first()?.id)).unwrap_or_else(|| {
                new_game(random_start(Mode::default(), level, cx), level, &PlayerId::FIRST, cx)
            });
        let (unsaved, derived) = (Unsaved::Nothing, Derived::default());
        let mut session =
            Self { store, saved, unsaved, derived, climbed_at: None, has_just_finished: false };
        session.begin(cx);
        session
    }

    pub fn save_delay(&self) -> Option<u32> {
        (self.unsaved != Unsaved::Nothing).then_some(SAVE_DELAY_MS)
    }

    /// Stores the game and its result, if either has changed.
    pub fn save(&mut self, cx: &mut Context) {
        self.store.retry();
        let unsaved = std::mem::replace(&mut self.unsaved, Unsaved::Nothing);
        if unsaved != Unsaved::Nothing {
            self.store.save(&mut self.saved, unsaved == Unsaved::Moves, cx.host.now());
            cx.host.set_tab_game(self.saved.id);
            self.judge(cx);
        }
    }

    /// Whether another tab has written this game, and this one has no moves of its own to keep.
    pub fn is_behind(&self) -> bool {
        self.unsaved != Unsaved::Moves && self.store.has_changed(&self.saved)
    }

    /// Takes in what another tab has written at `key`, or anywhere. If both wrote this game at the
    /// same instant, the next save keeps both.
    pub fn catch_up(&mut self, key: Option<&str>, cx: &mut Context) -> Option<Change> {
        self.store.refresh(key);
        match self.is_behind().then(|| self.store.load(self.saved.id)).flatten() {
            Some(mut stored) if stored.is_same_game(&self.saved) => {
                // The dial and the way back are this tab's own.
                (stored.level, stored.previous) = (self.saved.level, self.saved.previous);
                self.saved = stored;
            }
            Some(stored) if stored.was_written_without_seeing(&self.saved) => {
                self.mark(Unsaved::Moves);
            }
            Some(stored) => {
                self.saved = stored;
                self.begin(cx);
                return Some(Change::Jump(Phrase::Resumed));
            }
            None => {}
        }
        self.judge(cx);
        self.derive();
        None
    }

    /// Makes `next` the player's game, and puts the present one aside.
    pub fn switch_to(&mut self, mut next: SavedGame, cx: &mut Context) -> Change {
        if !self.saved.is_blank() {
            // If it has vanished from storage while it was being played, this stores it again.
            self.mark(Unsaved::Surroundings);
            self.save(cx);
        } else if !self.store.has_changed(&self.saved) {
            self.store.drop_game(self.saved.id);
        }
        let way_back = self.way_back().filter(|_| next.label.player == *self.player());
        let replaced_at = next.game.moves();
        next.previous = way_back.filter(|&id| id != next.id).map(|id| Previous { id, replaced_at });
        self.saved = next;
        self.begin(cx);
        self.mark(Unsaved::Surroundings);
        Change::Switch(if replaced_at > 0 { Phrase::Resumed } else { Phrase::Started })
    }

    /// Turns to a stored game as it stands now. That goes for the present one too, which another
    /// tab may have played on.
    pub fn resume(&mut self, id: GameId, cx: &mut Context) -> Option<Change> {
        self.save(cx);
        let Some(stored) = self.store.load(id) else {
            cx.notices.warn(Phrase::GameGone);
            return None;
        };
        if id != self.saved.id {
            return Some(self.switch_to(stored, cx));
        }
        self.saved = stored;
        self.begin(cx);
        Some(Change::Switch(Phrase::Resumed))
    }

    /// Another device has played the game another way, and this one's moves now have the id `id`.
    pub fn follow_split(&mut self, id: GameId, cx: &mut Context) {
        if let Some(stored) = self.store.load(id) {
            self.saved = stored;
            self.begin(cx);
            self.mark(Unsaved::Surroundings);
        }
    }

    /// Turns to the game that this one replaced.
    pub fn bring_back(&mut self, cx: &mut Context) -> Option<Change> {
        let previous = self.saved.previous.take()?;
        let change = self.resume(previous.id, cx);
        self.forget_way_back();
        change
    }

    pub fn forget_way_back(&mut self) {
        if self.saved.previous.take().is_some() {
            self.mark(Unsaved::Surroundings);
        }
    }

    pub fn set_rival(&mut self, rival: Rival) {
        self.derived.race = Race::against(&rival);
        self.saved.rival = Some(rival);
        self.mark(Unsaved::Surroundings);
    }

    /// Gives the game, which has just been saved, to `player` and to the name that they have now.
    /// It then counts as it would have if they had begun it.
    pub fn give_to(&mut self, player: PlayerId) {
        let mut label = Label { player, name: None, ..self.saved.label.clone() };
        if label.player != *self.player() {
            let seed = self.game().setup().seed();
            label.origin.is_repeat = self.store.results().has_counted(seed, &label.player)
                || label.origin.is_in_open_contest && self.game().is_assisted();
            self.forget_way_back();
        }
        self.store.relabel(&mut self.saved, label);
        self.derive();
    }

    /// The host has removed this attempt from the table. As practice, it leaves room for another.
    pub fn return_attempt(&mut self) {
        let mut label = self.saved.label.clone();
        label.origin.is_repeat = true;
        self.store.relabel(&mut self.saved, label);
    }

    /// Brings the game's label up to date. From the first move on, only another attempt or a
    /// hand-over changes it.
    pub(super) fn judge(&mut self, cx: &mut Context) {
        let Self { store, saved: SavedGame { id, label, game, .. }, .. } = self;
        let was_practice = label.is_practice();
        if game.turns().is_empty() {
            label.origin.is_repeat = store.results().has_played(game.setup().seed(), &label.player);
            if let Some(daily) = label.contest.as_ref().filter(|contest| contest.date().is_some()) {
                label.origin.is_in_open_contest = cx.is_open(daily, &Notes::default());
            }
        } else {
            *label = store.results().label_now(*id, label, &Summary::of(game));
        }
        if label.is_practice() && !was_practice {
            cx.notices.inform(Phrase::TilesPlayed);
        }
    }

    pub(super) fn mark(&mut self, unsaved: Unsaved) {
        self.unsaved = self.unsaved.max(unsaved);
    }

    /// Another game has become `saved`.
    fn begin(&mut self, cx: &mut Context) {
        cx.host.set_tab_game(self.saved.id);
        self.unsaved = if self.saved.order == 0 { Unsaved::Moves } else { Unsaved::Nothing };
        (self.climbed_at, self.has_just_finished) = (None, false);
        self.judge(cx);
        // Full storage may have taken the game, and had no room for its result.
        self.store.raise_result(&self.saved);
        self.derive();
    }

    pub(super) fn derive(&mut self) {
        let (game, mode) = (self.game(), self.mode());
        let own = if self.counts() { Peaks::of(game) } else { Peaks::default() };
        let has_stopped = game.state() != State::Playing;
        self.derived = Derived {
            peaks: self.store.peaks(mode, None).max(own),
            best_of_other_games: self.store.peaks(mode, Some(self.saved.label.first_id)).best(),
            lowest_band: game.level_range().map(|(lowest, _)| lowest.band()),
            race: self.saved.rival.as_ref().and_then(Race::against),
            chart: if has_stopped { chart::areas(game) } else { Vec::new() },
            band_of_highest_tile: own.band_of_highest_tile(),
        };
    }

    /// Where the button Last game should lead from the next game. It passes over one that was barely begun.
    fn way_back(&self) -> Option<GameId> {
        let before = self.saved.previous.map(|previous| previous.id);
        let is_barely_begun = self.game().turns().len() <= BRING_BACK_MOVES
            && self.saved.label.contest.is_none()
            && before.is_some();
        if self.saved.is_blank() || is_barely_begun { before } else { Some(self.saved.id) }
    }
}
