//! What goes with a name when it passes from one player to another.

use crate::disk::Store;
use crate::players::{Owner, PlayerId};
use crate::seen::{self, Seen, Sight, Sighting};

impl Store {
    /// A new player gets the games that bear their name. So if a brother has typed over his sister's
    /// name, she has her streak back once she adds herself again, and he has his attempt.
    pub(crate) fn claim_games(&mut self, player: &PlayerId, name: &str) {
        let players = self.players();
        let mut claimed = Vec::new();
        for entry in self.entries() {
            if entry.owner.player != *player
                && players.is_same_name(entry.owner.name.as_deref(), name)
                && let Some(mut saved) = self.load(entry.id)
            {
                self.give(&mut saved, Owner { player: player.clone(), name: entry.owner.name });
                claimed.push((entry.summary.seed, entry.owner.player));
            }
        }
        if !claimed.is_empty() {
            self.settle_attempts();
        }
        self.take_name(player, name);
        let is_claimed = |sighting: &Sighting| {
            claimed.contains(&(sighting.seed, sighting.player.clone()))
                && sighting.names.iter().all(|known| players.is_same_name(Some(known), name))
                && sighting.is_under(name, &players)
        };
        self.disk.edit(seen::KEY, Seen::default(), |stored| stored.0.retain(|it| !is_claimed(it)));
    }

    /// A name brings with it what was seen under it, so two players gain nothing by trading names.
    pub(crate) fn take_name(&mut self, player: &PlayerId, name: &str) {
        let players = self.players();
        self.is_snapshot_stale = true;
        self.disk.edit(seen::KEY, Seen::default(), |stored| {
            let mut inherited = Vec::new();
            for sighting in &mut stored.0 {
                if sighting.player == *player {
                    let unnamed = sighting.names.iter_mut().filter(|known| known.is_empty());
                    unnamed.for_each(|known| name.clone_into(known));
                } else if sighting.is_under(name, &players) {
                    let sight = sighting.sight.max(Sight::Tiles);
                    inherited.push(Sighting { player: player.clone(), sight, ..sighting.clone() });
                }
            }
            inherited.into_iter().for_each(|sighting| stored.add(sighting));
        });
    }
}
