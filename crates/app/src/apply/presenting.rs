//! What the player sees, hears and feels of a change to the board or the dialog.

use dial2048_board::Scene;
use dial2048_core::game::{Game, State};
use dial2048_store::Speed;

use crate::app::App;
use crate::change::{self, Change, Pace};
use crate::effect::Effect;
use crate::ids::Id;

impl App {
    /// Another game than before is on the board.
    pub(super) fn present_other_board(&mut self, change: Change) {
        self.cx.notices.move_on();
        self.coaching.stop_autoplay();
        self.session.end_celebration();
        if self.screens.page().is_none() {
            // Off the button that was pressed, so that Space or Enter cannot press it again.
            self.cx.focus(Id::Board);
        }
        self.present(change);
    }

    pub(super) fn present(&mut self, change: Change) {
        let is_won = self.shown().state == State::Won;
        if is_won {
            self.coaching.wait_at_win();
        }
        let pace = self.pace();
        let scene = scene_of(change, self.shown().game, pace);
        // An exercise is no game, and has its own things to say.
        let is_game = self.screens.solving().is_none();
        let sentence =
            change::sentence(change, self.shown(), pace, &self.cx.words).filter(|_| is_game);

        if !matches!(change, Change::Step(_)) {
            self.moments.end();
        }
        if let Change::Step(step) = change
            && pace != Pace::Racing
        {
            for effect in change::feedback(&step, pace, self.session.settings()) {
                self.cx.effect(effect);
            }
        }
        self.cx.effect(Effect::Draw(scene));
        if let Some(sentence) = sentence {
            self.cx.speech.say(sentence);
        }
        if matches!(change, Change::State) {
            self.close_dialog();
        }
        if is_won && self.screens.page().is_none() {
            self.cx.focus(Id::KeepGoing);
        }
    }

    /// The player has turned the dial into another band.
    pub(crate) fn present_detent(&mut self) {
        if self.settings().sound {
            self.cx.effect(Effect::Click(self.shown().level.band()));
        }
        if self.settings().vibration {
            self.cx.effect(Effect::Vibrate);
        }
    }

    /// The dialog has opened, closed, or turned to another page.
    pub(super) fn present_page(&mut self) {
        self.cx.notices.clear_information();
        self.cx.speech.hold();
        self.players.turn_to(self.screens.page());
        if self.screens.page().is_some() {
            self.cx.focus(Id::DialogTitle);
            self.cx.effect(Effect::RewindDialog);
        } else if self.shown().state == State::Won {
            // Autoplay may have won behind the dialog.
            self.cx.focus(Id::KeepGoing);
        }
    }

    fn pace(&self) -> Pace {
        if !self.coaching.is_autoplaying() && !self.screens.is_replay_running() {
            Pace::Player
        } else if self.settings().speed == Speed::Max {
            Pace::Racing
        } else {
            Pace::Automatic
        }
    }
}

/// The animation for a change. `game` is as the change has left it.
fn scene_of(change: Change, game: &Game, pace: Pace) -> Scene {
    match change {
        Change::Step(step) if pace != Pace::Racing => Scene::moved(game, step),
        Change::Switch(_) | Change::Deal => Scene::dealt(game),
        Change::Step(_) | Change::Jump(_) | Change::State => Scene::still(game),
    }
}
