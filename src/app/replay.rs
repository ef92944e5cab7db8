//! Sharing a game, and watching one.

use super::{App, Effect, Sheet, notice::Notice, review::Verdict, scene::Scene, text::Phrase};
use crate::game::{Game, State};
use crate::rules::Level;

pub struct Replay {
    pub game: Game,
    pub playing: bool,
    /// The move that a review opened this replay for.
    mistake: Option<Verdict>,
}

impl Replay {
    pub fn at_end(game: Game) -> Self {
        Self { game: game.into_played(), playing: false, mistake: None }
    }

    pub fn before_mistake(mut game: Game, mistake: Verdict) -> Self {
        game.seek(mistake.index);
        Self { game, playing: false, mistake: Some(mistake) }
    }

    /// That move, while it is the next one.
    pub fn mistake(&self) -> Option<&Verdict> {
        self.mistake.as_ref().filter(|mistake| mistake.index == self.game.moves())
    }

    /// A viewer never gets the win prompt, and the game is over only at its last position.
    pub fn state(&self) -> State {
        match self.game.state() {
            State::Ended if !self.game.can_redo() => State::Ended,
            _ if self.game.position().board().is_locked() => State::Over,
            _ => State::Playing,
        }
    }

    /// The level that brought the newest tiles or, beside the coach's arrow, the one it reckoned with.
    pub fn level(&self) -> Level {
        let last = self.game.last_level().filter(|_| self.mistake().is_none());
        last.unwrap_or(self.next_level())
    }

    fn next_level(&self) -> Level {
        let next = self.game.turns().get(self.game.moves()).map(|turn| turn.level);
        next.or(self.game.last_level()).unwrap_or_default()
    }
}

impl App {
    pub(super) fn share(&mut self) {
        self.show_sheet(Some(Sheet::Menu));
        let game = self.whole_shown_game();
        if game.moves() > Game::MAX_MOVES {
            self.notice = Some(Notice::problem(Phrase::GameOutgrewLimit, Game::MAX_MOVES));
        }
        self.share_link = self.host.address() + "#replay=" + &game.encode();
        self.effects.push(Effect::Share(self.share_link.clone()));
    }

    /// All of a replay wherever the viewer is in it, or the player's game up to the cursor.
    pub(super) fn whole_shown_game(&self) -> Game {
        let mut game = self.shown().clone();
        if self.replay.is_some() {
            game.seek(usize::MAX);
        }
        game.into_played()
    }

    pub(super) fn open_replay(&mut self, replay: Replay) {
        self.show_sheet(None);
        self.show_game(Some(replay));
        self.show_position(Scene::still(self.shown()), Phrase::ReplayAt);
    }

    pub(super) fn close_replay(&mut self) {
        self.show_game(None);
        self.show_position(Scene::still(self.shown()), Phrase::Resumed);
    }

    pub(super) fn seek(&mut self, moves: usize) {
        let Some(replay) = &mut self.replay else { return };
        replay.playing = false;
        replay.game.seek(moves);
        self.show_position(Scene::still(self.shown()), Phrase::ReplayAt);
    }

    pub(super) fn toggle_playback(&mut self) {
        let was_playing = self.replay.as_ref().is_some_and(|replay| replay.playing);
        if !self.shown().can_redo() {
            self.seek(0);
        }
        if let Some(replay) = &mut self.replay {
            replay.playing = !was_playing && replay.game.can_redo();
        }
    }

    pub(super) fn advance_replay(&mut self) {
        let Some(replay) = &mut self.replay else { return };
        let step = replay.game.redo();
        replay.playing &= replay.game.can_redo();
        if let Some(step) = step {
            self.show_step(step);
        }
    }

    pub(super) fn take_over(&mut self) {
        let Some(replay) = &self.replay else { return };
        let level = replay.next_level();
        self.start(replay.game.taken_over());
        self.set_level(level);
    }

    /// The same seed and rules from move 0.
    pub(super) fn challenge(&mut self) {
        let Some(replay) = &mut self.replay else { return };
        replay.game.seek(0);
        let (level, setup) = (replay.next_level(), *replay.game.setup());
        self.start(Game::new(setup));
        self.set_level(level);
    }
}
