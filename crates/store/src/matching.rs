//! Which of this device's players the players in a backup are.

use crate::batch::Batch;
use crate::disk::Store;
use crate::lessons;
use crate::players::{Player, PlayerId, Players};
use crate::release_2;
use crate::saved_game::Entry;

impl Store {
    /// Gives everything in a batch from another device to the players of this one.
    pub(crate) fn match_players(&mut self, batch: &mut Batch) {
        let theirs = self.take_players(batch);
        let entries = self.entries();
        let mut pairs: Vec<(&PlayerId, PlayerId)> = Vec::new();
        for player in theirs.all() {
            pairs.push((&player.id, self.match_player(player, batch, &entries)));
        }
        let new_id = |id: &PlayerId| {
            let id = theirs.owner(id).player;
            pairs.iter().find(|pair| *pair.0 == id).map_or(id.clone(), |pair| pair.1.clone())
        };
        batch.games.iter_mut().for_each(|saved| saved.owner.player = new_id(&saved.owner.player));
        batch.seen.0.iter_mut().for_each(|sighting| sighting.player = new_id(&sighting.player));
        batch.attempts = std::mem::take(&mut batch.attempts).reassigned(&new_id);
        lessons::reassign(&mut batch.settings, &pairs);
    }

    /// The batch's own players. Each of its games then names one of them.
    fn take_players(&self, batch: &mut Batch) -> Players {
        let listed = batch.players.take();
        let has_list = listed.is_some();
        let mut players = listed.unwrap_or_default();
        players.key = self.name_key;
        if !has_list {
            let games = Vec::from_iter(batch.games.iter().map(|saved| (saved.id, saved.owner())));
            let last_name = batch.settings.player();
            release_2::find_players(&mut players, &games, &batch.attempts, last_name.as_deref());
        }
        for saved in &mut batch.games {
            saved.owner.player = players.player_of(&saved.owner, saved.contest.is_some());
        }
        players
    }

    /// Two are the same player if they have the same name or a game in common, or if each is a
    /// device's first and one has no name. Anyone else is added.
    fn match_player(&mut self, player: &Player, batch: &Batch, entries: &[Entry]) -> PlayerId {
        let ours = self.players();
        let name = player.name.as_deref();
        if let Some(same) = name.and_then(|name| ours.named(name)) {
            return same.id.clone();
        }
        if player.id == PlayerId::FIRST && ours.owner(&PlayerId::FIRST).name.is_none() {
            self.rename_player(&PlayerId::FIRST, name);
            return PlayerId::FIRST;
        }
        let mut games = batch.games.iter().filter(|saved| saved.owner.player == player.id);
        if let Some(entry) = games.find_map(|saved| entries.iter().find(|it| it.id == saved.id)) {
            return entry.owner.player.clone();
        }
        let Some(name) = name else { return PlayerId::FIRST };
        let id = self.add_player(name);
        self.set_player_removed(&id, player.is_removed);
        id
    }
}
