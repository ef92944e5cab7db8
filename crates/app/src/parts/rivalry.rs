//! How a game from elsewhere stands to the player's own games on the same tiles.

use dial2048_core::ext::GameExt;
use dial2048_core::link::Challenge;
use dial2048_store::{GameId, Log, SavedGame};

use crate::race::Verdict;
use crate::recording::Recording;
use crate::session::Session;

/// What the button that takes up a replay does.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TakeUp {
    /// Plays the tiles for the first time.
    First,
    /// Plays them again, which is practice.
    Again,
    /// Goes on with this game on them.
    Resume(GameId),
}

/// The current player's games on the tiles of a recording.
pub struct OwnGames<'a> {
    games: Vec<SavedGame>,
    recording: &'a Recording,
    session: &'a Session,
}

impl<'a> OwnGames<'a> {
    pub fn read(recording: &'a Recording, session: &'a Session) -> Self {
        let setup = recording.game.setup();
        let mut games = session.store.games();
        games.retain(|game| {
            (game.summary.mode, game.summary.seed) == (setup.mode(), setup.seed())
                && game.label.player == *session.player()
                && game.summary.has_turns
        });
        let games = games.iter().filter_map(|game| session.store.load(game.id)).collect();
        Self { games, recording, session }
    }

    /// Whether the link is to one of these. A server's link has no id, and goes by its moves and its name.
    pub fn made_the_link(&self) -> bool {
        let Recording { game, player, notes, .. } = self.recording;
        let players = self.session.store.players();
        let is_theirs =
            |name: &String| players.named(name).is_some_and(|it| it.id == *self.session.player());
        match notes.id {
            Some(id) => self.has_link_id(id),
            None => {
                self.games.iter().any(|own| own.game.has_same_log(game))
                    && player.as_ref().is_none_or(is_theirs)
            }
        }
    }

    /// The player's verdict, and the game to send back for the friend to get the same.
    pub fn verdict(&self) -> Option<(Verdict, Option<GameId>)> {
        let Recording { game, notes, .. } = self.recording;
        // An answer to the player's own challenge is judged against what their link held.
        if let Some(sent) = notes.answers.filter(|sent| self.sent(sent))
            && let Some(verdict) = Verdict::of(game, self.recording.status(), sent)
        {
            let is_as_sent = |own: &&SavedGame| {
                let now = Recording::of(own, &self.session.store);
                Challenge { id: sent.id, ..Challenge::of(&now.game, &now.notes) } == sent
            };
            return Some((
                verdict.reversed(),
                self.games.iter().find(is_as_sent).map(|own| own.id),
            ));
        }

        let challenge = Challenge::of(game, notes);
        let verdicts = self
            .games
            .iter()
            .filter(|own| self.began_alike(own))
            .filter_map(|own| Some((own, Verdict::of(&own.game, own.status(), challenge)?)));
        let (own, verdict) = verdicts.max_by_key(|(own, verdict)| {
            (own.status().counts(), !own.label.is_practice(), verdict.own_total)
        })?;
        Some((verdict, Some(own.id)))
    }

    pub fn take_up(&self) -> TakeUp {
        let log = Log::of(&self.recording.game);
        let is_racing = |own: &&SavedGame| {
            let has_this_rival = own.rival.as_ref().is_some_and(|rival| rival.log == log);
            (own.is_attempt() || has_this_rival) && !own.game.state().is_finished()
        };
        match self.games.iter().find(is_racing) {
            Some(own) => TakeUp::Resume(own.id),
            None if self.session.store.results().has_played(self.seed(), self.session.player()) => {
                TakeUp::Again
            }
            None => TakeUp::First,
        }
    }

    /// A game that was taken over has somebody else's moves. One from a set-up board has to be a challenge.
    fn began_alike(&self, own: &SavedGame) -> bool {
        let is_same_board = own.rival.is_some() && own.game.setup() == self.recording.game.setup();
        is_same_board || !own.label.origin.is_midway && !self.recording.game.setup().is_practice()
    }

    /// A challenge with no id is known by its score at its last move.
    fn sent(&self, challenge: &Challenge) -> bool {
        let passes =
            |own: &SavedGame| own.game.totals().get(challenge.moves) == Some(&challenge.total);
        challenge.id.map_or_else(|| self.games.iter().any(passes), |id| self.has_link_id(id))
    }

    /// A game that has been deleted has left its result.
    fn has_link_id(&self, id: u32) -> bool {
        let results = self.session.store.results().on_seed(self.seed(), self.session.player());
        let mut labels = results.map(|it| &it.label).chain(self.games.iter().map(|it| &it.label));
        labels.any(|label| label.link_id() == id)
    }

    fn seed(&self) -> u64 {
        self.recording.game.setup().seed()
    }
}
