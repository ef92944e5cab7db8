//! How a game from a link stands to the player's own games on the same tiles.

use dial2048_core::ext::GameExt;
use dial2048_core::game::State;
use dial2048_core::status::Status;
use dial2048_store::{GameId, Log, PlayerId, SavedGame, Store};

use crate::race::{Race, Verdict};
use crate::recording::Recording;

/// What the button that takes up a replay does.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Challenge {
    /// Plays the tiles for the first time.
    First,
    /// Plays them again.
    Rematch,
    /// Goes on with this game on them.
    Resume(GameId),
}

/// The player's own game against the link's.
pub struct OwnResult {
    pub id: GameId,
    pub race: Race,
    pub verdict: Verdict,
}

/// One player's games on the tiles of a recording.
pub struct OwnGames(Vec<SavedGame>);

impl OwnGames {
    pub fn read(recording: &Recording, player: &PlayerId, store: &mut Store) -> Self {
        let setup = recording.game.setup();
        let mut games = Vec::new();
        for entry in store.entries() {
            let has_same_tiles =
                (entry.summary.mode, entry.summary.seed) == (setup.mode(), setup.seed());
            if has_same_tiles && entry.owner.player == *player && entry.summary.has_turns {
                games.extend(store.load(entry.id));
            }
        }
        Self(games)
    }

    /// The game that the link was made from, if it is one of these. An earlier release's link and a
    /// server's have no id, and go by their moves and their name.
    pub fn source_of(&self, recording: &Recording, store: &mut Store) -> Option<&SavedGame> {
        let players = store.players();
        self.0.iter().find(|own| match (recording.notes.id, &recording.player) {
            (Some(id), _) => id == own.link_id() && own.game.contains(&recording.game),
            (None, name) => {
                let own_name = own.owner().name.as_deref();
                own.game.has_same_log(&recording.game)
                    && name.as_ref().is_none_or(|name| players.is_same_name(own_name, name))
            }
        })
    }

    /// The verdict of the game that stands for the player: the one that the link answers, or else
    /// their attempt, or else their best, with practice last.
    pub fn result(&self, recording: &Recording) -> Option<OwnResult> {
        let Recording { game, player, notes, .. } = recording;
        let is_comparable =
            |own: &&SavedGame| !own.game.setup().is_practice() && !game.setup().is_practice();
        let results = self.0.iter().filter(is_comparable).filter_map(|own| {
            let mut race = Race::against(player.clone(), game, notes.origin);
            let answered =
                notes.answers.filter(|&(at, total)| own.game.totals().get(at) == Some(&total));
            if let Some((at, _)) = answered {
                race.compare_at(at);
            }
            race.follow(&own.game);
            let verdict = race.verdict(own.status())?;
            let merit = (
                answered.is_some(),
                own.is_attempt(),
                own.status().earns_record(),
                verdict.own_total,
            );
            Some((merit, OwnResult { id: own.id, race, verdict }))
        });
        results.max_by_key(|(merit, _)| *merit).map(|(_, result)| result)
    }

    pub fn challenge(&self, recording: &Recording) -> Challenge {
        let log = Log::of(&recording.game);
        let mut played = self.0.iter().filter(|own| own.status() != Status::TakenOver);
        let is_racing = |own: &&SavedGame| {
            let has_this_rival = own.ui.rival.as_ref().is_some_and(|rival| rival.log == log);
            let can_take_it_up = own.is_attempt() || has_this_rival && own.status().earns_verdict();
            can_take_it_up && !own.game.state().is_finished()
        };
        match played.clone().find(is_racing) {
            Some(own) => Challenge::Resume(own.id),
            None if played.next().is_some() => Challenge::Rematch,
            None => Challenge::First,
        }
    }

    /// Whether the player has had their game on these tiles, and Resume cannot add to an attempt.
    pub fn is_settled(&self) -> bool {
        let can_go_on = |own: &SavedGame| {
            own.is_attempt() && own.game.state() != State::Over && !own.labels.is_posted
        };
        self.0.iter().any(|own| own.game.state().is_finished()) && !self.0.iter().any(can_go_on)
    }
}
