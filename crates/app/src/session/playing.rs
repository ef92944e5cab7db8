//! What the player does to their own game.

use dial2048_core::game::{Game, State};
use dial2048_core::rules::{Direction, Level, Turn};
use dial2048_core::status::Origin;
use dial2048_kit::game::spoken_dial;
use dial2048_store::Log;

use super::{BRING_BACK_MOVES, Session, Unsaved};
use crate::change::Change;

use crate::context::{Context, Notice};
use crate::ids::Id;
use crate::words::Phrase;

/// Something that the player does to their own game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// Slides the tiles.
    Move(Direction),
    /// Takes back a move, which is help.
    Undo,
    /// Plays an undone move again.
    Redo,
    /// Sets the dial.
    SetLevel(Level),
    /// Turns the dial by so many levels.
    TurnDial(i8),
    /// Plays on after a win.
    KeepGoing,
    /// Finishes the game where it stands.
    EndGame,
    /// Takes back [`Action::EndGame`].
    Reopen,
}

impl Session {
    /// Returns what the action has done to the board, if anything.
    pub fn act(&mut self, action: Action, cx: &mut Context) -> Option<Change> {
        let was_blank = self.saved.is_blank();
        let change = match action {
            Action::Move(direction) => self.play(direction, cx)?,
            Action::Undo if self.allows_help() && self.game().can_undo() => {
                self.mark_assisted(cx);
                self.saved.game.undo();
                Change::Jump(Phrase::Undone)
            }
            Action::Redo => Change::Step(self.saved.game.redo()?),
            Action::KeepGoing if self.game().state() == State::Won => {
                self.stop_or_go_on(Game::keep_going, cx)
            }
            Action::EndGame if self.can_end() => {
                // Ending a game forgets what could be redone, and Resume has to bring that back.
                self.saved.before_end = self.game().can_redo().then(|| Log::of(self.game()));
                self.stop_or_go_on(Game::end, cx)
            }
            Action::Reopen if self.can_reopen() => {
                if let Some(Ok(game)) = self.saved.before_end.take().map(|log| log.game()) {
                    self.saved.game = game;
                }
                self.stop_or_go_on(Game::reopen, cx)
            }
            Action::Undo | Action::KeepGoing | Action::EndGame | Action::Reopen => return None,
            Action::SetLevel(level) => {
                self.set_level(level);
                return None;
            }
            Action::TurnDial(notches) => {
                self.turn_dial(notches, cx);
                return None;
            }
        };

        self.mark(Unsaved::Moves);
        self.saved.played_at = cx.host.now();
        let moves = self.game().moves();
        self.saved.previous.take_if(|last| last.replaced_at.abs_diff(moves) > BRING_BACK_MOVES);
        self.has_just_finished = self.is_finished();
        if self.game().state() != State::Playing {
            self.derive();
        }
        // A record, a medal and a day in the streak follow from the stored game. And another tab
        // must not post a game that is reopened, or begin an attempt beside this one.
        if self.has_just_finished
            || action == Action::Reopen
            || was_blank && self.saved.is_attempt()
        {
            self.save(cx);
        }
        Some(change)
    }

    /// Ending a game that is undone to its start would leave it blank, and a blank game is not kept.
    pub fn can_end(&self) -> bool {
        let game = self.game();
        !game.state().is_finished() && (game.moves() > 0 || !game.can_redo())
    }

    /// Stores the score so far, and only then marks the game as assisted. A finished game never
    /// changes, so play goes on in a copy.
    pub fn mark_assisted(&mut self, cx: &mut Context) {
        if self.counts() {
            self.save(cx);
            cx.notices.inform(match self.standing_score() {
                Some(total) => Notice::with_number(Phrase::ScoreStands, total),
                None => Phrase::NowAssisted.into(),
            });
        }
        if self.is_finished() {
            let mut copy = self.new_game(self.game().clone(), self.level(), cx);
            copy.game.mark_assisted();
            copy.label.origin = Origin { is_in_open_contest: false, ..self.saved.label.origin };
            copy.rival.clone_from(&self.saved.rival);
            self.switch_to(*copy, cx);
        }
        self.saved.game.mark_assisted();
        self.mark(Unsaved::Moves);
    }

    /// The result has gone out of sight, and must not celebrate again when it comes back.
    pub const fn end_celebration(&mut self) {
        self.has_just_finished = false;
    }

    fn play(&mut self, direction: Direction, cx: &mut Context) -> Option<Change> {
        if self.game().turns().is_empty() {
            self.judge(cx);
        }
        let level = self.level();
        let Some(step) = self.saved.game.play(Turn::new(direction, level)) else {
            if self.game().state() == State::Playing {
                cx.say(Phrase::Blocked);
            }
            return None;
        };
        self.saved.is_bare_copy = false;
        self.raise_peaks();
        if self.game().moves() == Game::MAX_MOVES + 1 {
            cx.notices.warn(Notice::with_number(Phrase::GameOutgrewLimit, Game::MAX_MOVES as u64));
        }
        Some(Change::Step(step))
    }

    fn raise_peaks(&mut self) {
        let played = self.mode().rules.effective(self.level()).band();
        let band = played.min(self.derived.lowest_band.unwrap_or(played));
        self.derived.lowest_band = Some(band);
        if self.counts() {
            let before = self.peaks().tile(band);
            self.derived.peaks.raise(band, &self.saved.game);
            if self.peaks().tile(band) > before {
                self.climbed_at = Some(self.game().moves());
            }
        }
    }

    fn stop_or_go_on(&mut self, change: fn(&mut Game), cx: &mut Context) -> Change {
        change(&mut self.saved.game);
        cx.focus(Id::Board);
        Change::State
    }

    fn set_level(&mut self, level: Level) {
        self.saved.level = level;
        self.mark(Unsaved::Surroundings);
    }

    fn turn_dial(&mut self, notches: i8, cx: &mut Context) {
        let rules = self.mode().rules;
        if rules.has_dial() {
            self.set_level(self.level().turned(notches));
        }
        // The keys turn the dial while the focus is elsewhere, so it cannot speak for itself.
        cx.speech.say(spoken_dial(&cx.words, rules, self.level()));
    }
}
