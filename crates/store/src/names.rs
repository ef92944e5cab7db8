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
                self.sign(&mut saved, Owner { player: player.clone(), name: entry.owner.name });
                claimed.push((entry.summary.seed, entry.owner.player));
            }
        }
        self.take_name(player, name);
        let is_claimed = |sighting: &Sighting| {
            claimed.contains(&(sighting.seed, sighting.player.clone()))
                && sighting.names.len() == 1
                && sighting.is_under(name, &players)
        };
        self.disk.edit(seen::KEY, Seen::default(), |stored| stored.0.retain(|it| !is_claimed(it)));
    }

    /// A name brings with it what was seen under it, so two players gain nothing by trading names.
    pub(crate) fn take_name(&mut self, player: &PlayerId, name: &str) {
        let players = self.players();
        let mut sightings = Vec::new();
        for sighting in self.seen().0 {
            if sighting.player == *player && sighting.names.is_empty() {
                sightings.push(Sighting { names: vec![name.to_owned()], ..sighting });
            } else if sighting.player != *player && sighting.is_under(name, &players) {
                let sight = sighting.sight.max(Sight::Tiles);
                sightings.push(Sighting { player: player.clone(), sight, ..sighting });
            }
        }
        self.merge_seen(sightings);
    }
}
