//! The rules by which a game counts: one attempt for each player at a contest, and never after help.
//!
//! A game's [`Origin`] and its player change here, so that the attempts, the records and what each
//! player has seen always follow. `settling` does the same after a merge.

use dial2048_core::status::Origin;

use crate::disk::Store;
use crate::players::{Owner, PlayerId, Players};
use crate::saved_game::SavedGame;
use crate::seen::{Seen, Sight, Sighting};

impl Sighting {
    /// An attempt is spoilt by any look at its tiles, and another game only by help.
    fn spoils(&self, saved: &SavedGame) -> bool {
        saved.status().earns_record() && (self.sight == Sight::Help || saved.is_attempt())
    }

    pub(crate) fn is_under(&self, name: &str, players: &Players) -> bool {
        self.names.iter().any(|known| players.is_same_name(Some(known), name))
    }
}

impl Seen {
    /// What this game's player has seen that would make any further move in it practice.
    pub fn bars(&self, saved: &SavedGame) -> bool {
        self.against(saved, &saved.owner().player).is_some()
    }

    fn against(&self, saved: &SavedGame, player: &PlayerId) -> Option<&Sighting> {
        self.get(saved.game.setup().seed(), player).filter(|sighting| sighting.spoils(saved))
    }
}

impl Store {
    /// Notes that `player` sees something of `seed`. `shown` is the game that they have open.
    pub fn note_sight(&mut self, seed: u64, sight: Sight, shown: &SavedGame) {
        let player = shown.owner().player.clone();
        // A game without moves has no result to keep, and could still be played under another name.
        let has_result = shown.game.setup().seed() == seed
            && shown.game.state().is_finished()
            && !shown.game.turns().is_empty();
        let after = match self.attempts().on_seed(seed).find(|attempt| attempt.player == player) {
            Some(attempt) => attempt.total.map(|_| attempt.game_id),
            None => has_result.then_some(shown.id),
        };
        let names = vec![self.players().owner(&player).name.unwrap_or_default()];
        self.merge_seen(vec![Sighting { seed, player, sight, after, names }]);
    }

    /// Makes a game practice if it no longer counts, and returns whether it did. `can_begin` says
    /// whether its contest takes a new attempt today, and `has_moved` whether storage lacks moves of it.
    pub fn judge(&mut self, saved: &mut SavedGame, can_begin: bool, has_moved: bool) -> bool {
        if !saved.status().earns_record() {
            return false;
        }
        let is_finished = saved.game.state().is_finished();
        let total = saved.game.position().score().total();
        let is_spoilt = match self.seen().against(saved, &saved.owner().player) {
            Some(sighting) => !is_finished || has_moved && sighting.after != Some(saved.id),
            None => false,
        };
        let is_extra = saved.contest.as_ref().is_some_and(|contest| {
            match self.attempts().get(contest, &saved.owner().player) {
                Some(attempt) if attempt.game_id != saved.id => true,
                // An earlier moment of an attempt that has been finished, and perhaps deleted.
                Some(attempt) if is_finished => {
                    !has_moved && attempt.total.is_some_and(|it| it != total)
                }
                Some(attempt) => attempt.total.is_some() && !self.has_game(saved.id),
                None => !can_begin || !saved.game.turns().is_empty(),
            }
        });
        if is_spoilt || is_extra {
            self.make_practice(saved);
        }
        is_spoilt || is_extra
    }

    /// Whether a game that counts would be practice under another owner.
    pub fn would_be_practice(&mut self, saved: &SavedGame, Owner { player, name }: &Owner) -> bool {
        let seen = self.seen();
        let is_other = |sighting: &Sighting| sighting.after != Some(saved.id);
        let players = self.players();
        let is_name_spent = |name: &str| {
            let on_seed = seen.0.iter().filter(|it| it.seed == saved.game.setup().seed());
            let mut of_others = on_seed.filter(|it| it.player != saved.owner().player);
            of_others.any(|it| is_other(it) && it.spoils(saved) && it.is_under(name, &players))
        };
        let is_new = |name: &&str| !players.is_same_name(saved.owner().name.as_deref(), name);
        if name.as_deref().filter(is_new).is_some_and(is_name_spent) {
            return true;
        }
        let attempts = self.attempts();
        let attempt = saved.contest.as_ref().and_then(|contest| attempts.get(contest, player));
        let has_attempt = saved.is_attempt() && attempt.is_some_and(|it| it.game_id != saved.id);
        *player != saved.owner().player
            && (has_attempt || seen.against(saved, player).is_some_and(is_other))
    }

    /// Whoever played a game has also seen what its player had seen of its tiles.
    pub fn sight_that_goes_with(&mut self, saved: &SavedGame) -> Option<Sight> {
        let seen = self.seen();
        let sighting = seen.get(saved.game.setup().seed(), &saved.owner().player)?;
        (!saved.game.turns().is_empty()).then_some(sighting.sight)
    }

    /// Gives a game another name or another player. Any moves of `saved` must have been stored.
    pub fn sign(&mut self, saved: &mut SavedGame, owner: Owner) {
        if self.has_changed(saved)
            && let Some(stored) = self.load(saved.id)
        {
            *saved = stored;
        }
        if self.would_be_practice(saved, &owner) {
            self.withdraw_record(saved);
            self.make_practice(saved);
        }
        self.give(saved, owner);
    }

    /// As [`Store::sign`], for a game that was this owner's all along.
    pub(crate) fn give(&mut self, saved: &mut SavedGame, owner: Owner) {
        if owner.player != saved.owner().player {
            self.hand_over(saved, &owner);
        }
        saved.owner = owner;
        self.note_attempt(saved);
        self.name_record_of(saved);
        self.put(saved);
    }

    fn hand_over(&mut self, saved: &SavedGame, receiver: &Owner) {
        self.forget_attempt(saved.id);

        let seed = saved.game.setup().seed();
        let giver = saved.owner().player.clone();
        let after = saved.game.state().is_finished().then_some(saved.id);
        let mut sightings = Vec::new();
        if let Some(sight) = self.sight_that_goes_with(saved) {
            let names = Vec::from_iter(receiver.name.clone());
            sightings.push(Sighting { seed, player: receiver.player.clone(), sight, after, names });
        }
        // A player who only takes back a slip has lost nothing by it.
        let seen = self.seen();
        let is_handed_back =
            seen.get(seed, &receiver.player).is_some_and(|it| it.after == Some(saved.id));
        if saved.labels.is_posted && saved.contest.is_some() && !is_handed_back {
            sightings.push(Sighting {
                seed,
                player: giver,
                sight: Sight::Tiles,
                after,
                names: Vec::new(),
            });
        }
        self.merge_seen(sightings);
    }

    /// Also for an attempt that the host has removed: its player can then begin another.
    pub fn make_practice(&mut self, saved: &mut SavedGame) {
        saved.origin = saved.origin.max(Origin::Practice);
        // A stale tab's copy says nothing about the game that storage holds under the same id.
        if self.has_game(saved.id) && !self.has_changed(saved) {
            self.forget_attempt(saved.id);
            self.put(saved);
        }
    }
}
