//! The player's own game: its moves and its dial. `saving` keeps it in storage and puts it aside for
//! another, and `view` shows it.

mod saving;
mod view;

pub use saving::unsaved_game;

use dial2048_core::name;

use super::announcer::{Announcer, Change};
use super::rival::Rival;
use crate::view::Id;
use crate::words::{Phrase, grouped, speech};
use crate::world::World;
use dial2048_core::game::{Game, Mode, State};
use dial2048_core::rules::{Direction, Level, Turn};
use dial2048_store::{Bests, SavedGame};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Msg {
    Move(Direction),
    Undo,
    Redo,
    SetLevel(Level),
    TurnDial(i8),
    KeepGoing,
    End,
    /// Takes back [`Msg::End`].
    Reopen,
    Rename(String),
    NewGame(Mode),
    BringBack,
}

/// What storage has yet to get, least first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Unsaved {
    Nothing,
    /// Only such things as the name and the dial.
    Labels,
    Moves,
}

pub struct Session {
    saved: SavedGame,
    unsaved: Unsaved,
    bests: Bests,
    /// The lowest level at which a move has been played.
    lowest_level: Level,
    rival: Option<Rival>,
    /// The lines of score and dial on the result, drawn once as play stops.
    chart: [String; 2],
    /// Set as the game finishes in this tab, so that a reload does not celebrate again.
    has_just_finished: bool,
}

impl Session {
    pub const fn saved(&self) -> &SavedGame {
        &self.saved
    }

    pub const fn game(&self) -> &Game {
        &self.saved.game
    }

    pub const fn mode(&self) -> Mode {
        self.game().setup().mode()
    }

    /// A first attempt at a contest gets no undo, hint or autoplay until it is finished.
    pub fn allows_help(&self) -> bool {
        !self.saved.is_first_attempt() || self.game().state().is_finished()
    }

    pub fn update(
        &mut self,
        msg: Msg,
        world: &mut World,
        announcer: &mut Announcer,
    ) -> Option<Change> {
        match msg {
            Msg::Move(direction) => return self.play(direction, world, announcer),
            Msg::Undo => return self.undo(world, announcer),
            Msg::Redo => {
                let step = self.saved.game.redo()?;
                self.note_play(world);
                return Some(Change::Step(step));
            }
            Msg::KeepGoing | Msg::End | Msg::Reopen => {
                return self.stop_or_go_on(&msg, world, announcer);
            }
            Msg::NewGame(mode) => return Some(self.new_game(mode, world)),
            Msg::BringBack => return self.bring_back(world, announcer),
            Msg::SetLevel(level) => self.set_level(level),
            Msg::TurnDial(notches) => {
                let rules = self.mode().rules;
                if rules.has_dial() {
                    self.set_level(self.saved.level.turned(notches));
                }
                // The keys turn the dial while the focus is elsewhere, so it cannot speak for itself.
                announcer.say(speech::dial(announcer.words(), rules, self.saved.level));
            }
            Msg::Rename(text) => self.rename(&text, world),
        }
        None
    }

    pub fn set_level(&mut self, level: Level) {
        self.saved.level = level;
        self.mark(Unsaved::Labels);
    }

    /// Secures the record, and only then marks the game as assisted. A finished game never changes,
    /// so play goes on in a copy.
    pub fn accept_help(&mut self, world: &mut World, announcer: &mut Announcer) {
        let is_recorded = world.store.record(&mut self.saved);
        if self.saved.is_ranked() {
            let records = world.store.table(self.mode()).records;
            let stands =
                is_recorded && records.iter().any(|record| record.summary.total == self.total());
            let phrase = if stands { Phrase::RecordStands } else { Phrase::NowAssisted };
            announcer.confirm(phrase, &grouped(self.total()));
        }
        if self.game().state().is_finished() {
            self.carry_on_in_copy(world);
        }
        self.saved.game.mark_assisted();
        self.mark(Unsaved::Moves);
    }

    /// The result is out of sight, and must not celebrate again when it comes back.
    pub const fn end_celebration(&mut self) {
        self.has_just_finished = false;
    }

    /// From here on End game cannot be taken back.
    pub fn mark_posted(&mut self, world: &mut World) {
        self.saved.is_posted = true;
        self.mark(Unsaved::Labels);
        self.save(world);
    }

    /// The record page has corrected this game's name.
    pub fn relabel(&mut self, name: &str) {
        name.clone_into(&mut self.saved.player);
        self.mark(Unsaved::Labels);
    }

    fn play(
        &mut self,
        direction: Direction,
        world: &mut World,
        announcer: &mut Announcer,
    ) -> Option<Change> {
        let is_first_move = self.game().turns().is_empty();
        if is_first_move {
            self.check_attempt(world);
        }
        if self.bests.overall() > self.total() {
            // Another game holds the best, and may have set it since this one began.
            self.saved.best_before = self.bests.overall();
        }
        let level = self.saved.level;
        let Some(step) = self.saved.game.play(Turn::new(direction, level)) else {
            if self.game().state() == State::Playing {
                announcer.say_phrase(Phrase::Blocked);
            }
            return None;
        };
        self.saved.is_bare_copy = false;
        self.lowest_level = self.lowest_level.min(self.mode().rules.effective(level));
        if self.saved.is_ranked() {
            self.bests.raise(self.lowest_level.band(), self.total());
        }
        self.note_play(world);
        if is_first_move && self.saved.is_first_attempt() {
            world.store.note_attempt(&self.saved);
            self.save(world);
        }
        if self.game().moves() == Game::MAX_MOVES + 1 {
            announcer.warn(Phrase::GameOutgrewLimit, &grouped(Game::MAX_MOVES as u64));
        }
        Some(Change::Step(step))
    }

    fn undo(&mut self, world: &mut World, announcer: &mut Announcer) -> Option<Change> {
        if !self.allows_help() {
            announcer.confirm(Phrase::NoHelpInContest, "");
            return None;
        }
        self.game().can_undo().then(|| {
            self.accept_help(world, announcer);
            self.saved.game.undo();
            self.note_play(world);
            Change::Jump(Phrase::Undone)
        })
    }

    fn stop_or_go_on(
        &mut self,
        msg: &Msg,
        world: &mut World,
        announcer: &mut Announcer,
    ) -> Option<Change> {
        match (msg, self.game().state()) {
            (Msg::KeepGoing, State::Won) => self.saved.game.keep_going(),
            (Msg::End, State::Playing | State::Won) => self.saved.game.end(),
            (Msg::Reopen, State::Ended) if !self.saved.is_posted => self.saved.game.reopen(),
            _ => return None,
        }
        self.note_play(world);
        announcer.focus(Id::Board);
        Some(Change::State)
    }

    fn rename(&mut self, text: &str, world: &mut World) {
        self.relabel(&name::tidy(text).unwrap_or_default());
        world.store.name_record_of(&self.saved);
        if self.saved.guest.is_empty() {
            world.store.set_player(&self.saved.player);
        }
    }

    /// Follows every change to the moves or the ending. A result is stored at once.
    fn note_play(&mut self, world: &mut World) {
        self.mark(Unsaved::Moves);
        self.saved.played_at = world.host.now();
        let moves = self.game().moves();
        self.saved
            .previous
            .take_if(|previous| previous.replaced_at.abs_diff(moves) > saving::BRING_BACK_MOVES);
        self.has_just_finished = self.game().state().is_finished();
        self.draw_chart();
        if self.has_just_finished {
            self.save(world);
            world.store.note_attempt(&self.saved);
            self.save_with_record(world);
        }
    }

    fn mark(&mut self, unsaved: Unsaved) {
        self.unsaved = self.unsaved.max(unsaved);
    }

    fn total(&self) -> u64 {
        self.game().position().score().total()
    }
}
