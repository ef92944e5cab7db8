//! Moves, the dial, and starting and ending games.

use super::{
    App, Effect, link::Link, notice::Notice, replay::Replay, scene::Scene, speech, text::Phrase,
};
use crate::game::{Game, Mode, Setup, State};
use crate::rules::{Direction, Level, Step, Turn};
use crate::store::{SavedGame, Speed};

impl App {
    pub(super) fn player_moves(&mut self, direction: Direction) {
        self.coaching.stop_autoplay();
        match (&self.replay, direction) {
            (None, _) => self.play(direction),
            (Some(_), Direction::Left) => self.undo(),
            (Some(_), Direction::Right) => self.redo(),
            (Some(_), Direction::Up | Direction::Down) => {}
        }
    }

    pub(super) fn play(&mut self, direction: Direction) {
        let Some(step) = self.own.game.play(Turn::new(direction, self.settings.level)) else {
            if self.own.game.state() == State::Playing {
                self.say(Phrase::Blocked.text(self.language()).to_owned());
            }
            return;
        };
        self.tally.count(self.own.id, &self.own.game);
        self.own_game_played();
        self.show_step(step);
        if self.own.game.moves() == Game::MAX_MOVES + 1 {
            self.notice = Some(Notice::problem(Phrase::GameOutgrewLimit, Game::MAX_MOVES));
        }
        if self.own.game.state() == State::Won {
            self.show_sheet(None);
            self.effects.push(Effect::Focus("keep-going"));
        }
    }

    pub(super) fn undo(&mut self) {
        self.coaching.stop_autoplay();
        if self.replay.is_some() {
            self.seek(self.shown().moves().saturating_sub(1));
        } else if self.own.game.undo() {
            self.own_game_played();
            self.show_position(Scene::still(self.shown()), Phrase::Undone);
        }
    }

    pub(super) fn redo(&mut self) {
        self.coaching.stop_autoplay();
        if let Some(replay) = &mut self.replay {
            replay.playing = false;
            self.advance_replay();
        } else if let Some(step) = self.own.game.redo() {
            self.own_game_played();
            self.show_step(step);
        }
    }

    pub(super) fn dial_is_live(&self) -> bool {
        self.replay.is_none() && self.mode().rules.has_dial()
    }

    pub(super) fn set_level(&mut self, level: Level) {
        if self.dial_is_live() {
            self.settings.level = level;
        }
    }

    /// The keys turn the dial while the focus is elsewhere, so it cannot speak for itself.
    pub(super) fn turn_dial(&mut self, notches: i8) {
        self.set_level(self.settings.level.turned(notches));
        self.say(speech::dial(self.mode().rules, self.shown_level(), self.language()));
    }

    /// Where the dial stands: in a replay, where it stood for the move on show.
    pub(super) fn shown_level(&self) -> Level {
        self.replay.as_ref().map_or(self.settings.level, Replay::level)
    }

    pub(super) fn keep_going(&mut self) {
        if self.shown_state() == State::Won {
            self.own.game.keep_going();
            self.own_game_changed();
            self.effects.push(Effect::Focus("board"));
            self.say(self.with_result(String::new()));
        }
    }

    pub(super) fn can_end(&self) -> bool {
        self.replay.is_none() && !self.shown_state().is_finished()
    }

    pub(super) fn end_game(&mut self) {
        if self.can_end() {
            self.own.game.end();
            self.own_game_played();
            self.show_sheet(None);
            self.say(self.with_result(String::new()));
        }
    }

    pub(super) fn new_game(&mut self, Mode { rules, size }: Mode) {
        self.start(Game::new(Setup::new(rules, size, self.settings.level, self.host.entropy())));
    }

    pub(super) fn start(&mut self, game: Game) {
        let player = self.settings.player.clone();
        self.switch_to(SavedGame::new(self.host.entropy(), game, self.host.now(), player));
        self.own_game_changed();
        let how = if self.own.game.can_undo() { Phrase::Resumed } else { Phrase::Started };
        self.show_position(Scene::dealt(self.shown()), how);
    }

    pub(super) fn open_link(&mut self, fragment: &str) {
        let link = match Link::parse(fragment) {
            Ok(link) => link,
            Err(phrase) => return self.notice = Some(Notice::bad_link(phrase, Game::MAX_MOVES)),
        };
        self.notice.take_if(|notice| notice.is_about_link);
        self.settings.language = link.language.or(self.settings.language);
        let start = link.start(self.host.entropy());
        if let Some(game) = link.replay {
            self.open_replay(Replay::at_end(game));
        } else if let Some((setup, level)) = start {
            self.show_sheet(None);
            self.start(Game::new(setup));
            self.settings.level = level;
        } else if let Some(level) = link.level {
            self.settings.level = level;
        }
    }

    pub(super) fn shown_state(&self) -> State {
        self.replay.as_ref().map_or(self.own.game.state(), Replay::state)
    }

    /// Lets the player see, hear and feel a move.
    pub(super) fn show_step(&mut self, step: Step) {
        let is_automatic = self.coaching.is_autoplaying()
            || self.replay.as_ref().is_some_and(|replay| replay.playing);
        let is_racing = is_automatic && self.settings.speed == Speed::Max;
        self.gain = if is_racing { 0 } else { step.gain() };
        let scene =
            if is_racing { Scene::still(self.shown()) } else { Scene::moved(self.shown(), step) };
        self.effects.push(Effect::Draw(scene));

        let merged = speech::merged_tiles(&step);
        if self.settings.sound && !is_racing {
            self.effects.push(Effect::Tone(merged.iter().copied().max()));
        }
        if self.settings.vibration && !is_automatic && !merged.is_empty() {
            self.effects.push(Effect::Vibrate);
        }
        // A stream of automatic moves would drown a screen reader, so only their end is told.
        if !is_automatic || self.shown_state() != State::Playing {
            self.say(self.with_result(speech::step(&step, self.language())));
        }
    }

    /// Shows a position that no single move led to.
    pub(super) fn show_position(&mut self, scene: Scene, how: Phrase) {
        self.gain = 0;
        self.effects.push(Effect::Draw(scene));
        self.say(how.fill_number(self.language(), self.shown().moves() as u64));
    }

    pub(super) fn say(&mut self, words: String) {
        self.speech.say(words, self.host.now());
    }

    fn with_result(&self, mut words: String) -> String {
        if let Some(title) = Phrase::result(self.shown_state()) {
            for part in [" ", title.text(self.language()), " ", &self.result_line()] {
                words += part;
            }
        }
        words
    }
}
