//! The player's own game: its moves and its dial. `saving` keeps it in storage and puts it aside for
//! another, `counting` settles whose it is and whether it counts, and `bests` compares it with the
//! player's other games.

mod bests;
mod counting;
mod saving;

pub use saving::{fresh_game, unsaved_game};

use dial2048_core::game::{Game, Mode, State};
use dial2048_core::rules::{Direction, Level, Turn};
use dial2048_store::{Bests, Ladder, Log, PlayerId, SavedGame, Seen, Sight};

use crate::change::Change;
use crate::chart::ScoreChart;
use crate::context::{Context, Notice};
use crate::ids::Id;
use crate::race::{Race, Verdict};
use crate::shown::{Shown, medal_of};
use crate::words::{Phrase, spoken};

/// A player who hits New by accident often swipes a few times before noticing.
const BRING_BACK_MOVES: usize = 5;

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

/// What storage has yet to get, least first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Unsaved {
    Nothing,
    /// Only such things as the name and the dial.
    Labels,
    Moves,
}

/// What the result shows that takes a replay of the game or a read of storage. It is worked out
/// once, as play stops.
#[derive(Default)]
pub struct Outcome {
    pub chart: ScoreChart,
    /// Whether it is the first result of a player who has never played the Daily.
    pub is_newcomers_first: bool,
    /// The score at which the game made a record before it stopped counting.
    pub earlier_record: Option<u64>,
}

pub struct Session {
    saved: SavedGame,
    unsaved: Unsaved,
    /// The stored bests, raised by this game's moves until the next save.
    bests: Bests,
    /// The same for the highest tiles.
    ladder: Ladder,
    /// What this game has added to that. It may since have dropped to a lower band.
    own_ladder: Ladder,
    /// The move that last raised the ladder.
    climbed_at: Option<usize>,
    /// The lowest level at which a move has been played.
    lowest_level: Level,
    race: Option<Race>,
    outcome: Outcome,
    /// Whether storage already knows that the player has had help on these tiles.
    has_had_help: bool,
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

    pub const fn level(&self) -> Level {
        self.saved.ui.level
    }

    pub fn total(&self) -> u64 {
        self.game().position().score().total()
    }

    pub const fn race(&self) -> Option<&Race> {
        self.race.as_ref()
    }

    pub fn verdict(&self) -> Option<Verdict> {
        self.race.as_ref()?.verdict(self.saved.status())
    }

    /// Who is playing: the player of the game that is open.
    pub const fn player(&self) -> &PlayerId {
        &self.saved.owner().player
    }

    pub const fn outcome(&self) -> &Outcome {
        &self.outcome
    }

    pub const fn has_just_finished(&self) -> bool {
        self.has_just_finished
    }

    pub fn shown(&self) -> Shown<'_> {
        let game = self.game();
        let medal = medal_of(game, self.saved.status());
        Shown { game, state: game.state(), level: self.level(), best: self.bests.overall(), medal }
    }

    /// An attempt at a contest gets no undo, hint or autoplay until it is finished.
    pub fn allows_help(&self) -> bool {
        !self.saved.is_attempt() || self.game().state().is_finished()
    }

    /// End game can be taken back until the result is posted, or its player has seen too much for it to count.
    pub fn can_reopen(&self, seen: &Seen) -> bool {
        self.game().state() == State::Ended
            && !self.saved.labels.is_posted
            && !seen.bars(&self.saved)
    }

    pub fn game_to_review(&self) -> Option<Game> {
        self.game().state().is_finished().then(|| self.game().clone())
    }

    /// Returns what the action has done to the board, if anything.
    pub fn act(&mut self, action: Action, cx: &mut Context) -> Option<Change> {
        match action {
            Action::Move(direction) => return self.play(direction, cx),
            Action::Undo => return self.undo(cx),
            Action::Redo => return self.redo(cx),
            Action::KeepGoing if self.game().state() == State::Won => {
                return Some(self.stop_or_go_on(Game::keep_going, cx));
            }
            Action::EndGame if !self.game().state().is_finished() => return Some(self.end(cx)),
            Action::Reopen if self.can_reopen(&cx.store.seen()) => return Some(self.reopen(cx)),
            Action::KeepGoing | Action::EndGame | Action::Reopen => {}
            Action::SetLevel(level) => self.set_level(level),
            Action::TurnDial(notches) => self.turn_dial(notches, cx),
        }
        None
    }

    /// The result has gone out of sight, and must not celebrate again when it comes back.
    pub const fn end_celebration(&mut self) {
        self.has_just_finished = false;
    }

    /// From here on End game cannot be taken back.
    pub fn mark_posted(&mut self, cx: &mut Context) {
        self.saved.labels.is_posted = true;
        self.mark(Unsaved::Labels);
        self.save(cx);
        if self.saved.is_attempt() {
            cx.store.note_sight(self.game().setup().seed(), Sight::Posted, &self.saved);
        }
    }

    fn play(&mut self, direction: Direction, cx: &mut Context) -> Option<Change> {
        let is_first_move = self.game().turns().is_empty();
        if self.bests.overall() > self.total() {
            // Another game holds the best, and may have set it since this one began.
            self.saved.ui.best_before = self.bests.overall();
        }
        let level = self.level();
        let Some(step) = self.saved.game.play(Turn::new(direction, level)) else {
            if self.game().state() == State::Playing {
                cx.say(Phrase::Blocked);
            }
            return None;
        };
        self.saved.labels.is_bare_copy = false;
        self.lowest_level = self.lowest_level.min(self.mode().rules.effective(level));
        self.raise_bests();
        self.note_play(cx);
        if is_first_move && self.saved.is_attempt() {
            cx.store.note_attempt(&self.saved);
            self.save(cx);
        }
        if self.game().moves() == Game::MAX_MOVES + 1 {
            cx.notices.warn(Notice::with_number(Phrase::GameOutgrewLimit, Game::MAX_MOVES as u64));
        }
        Some(Change::Step(step))
    }

    fn undo(&mut self, cx: &mut Context) -> Option<Change> {
        if !self.allows_help() {
            cx.notices.inform(Phrase::NoHelpInContest);
            return None;
        }
        if !self.game().can_undo() {
            return None;
        }
        self.become_assisted(cx);
        self.saved.game.undo();
        self.note_play(cx);
        Some(Change::Jump(Phrase::Undone))
    }

    fn redo(&mut self, cx: &mut Context) -> Option<Change> {
        let step = self.saved.game.redo()?;
        self.note_play(cx);
        Some(Change::Step(step))
    }

    /// [`Game::end`] forgets what could be redone, and Resume has to bring that back.
    fn end(&mut self, cx: &mut Context) -> Change {
        self.saved.ui.before_end = self.game().can_redo().then(|| Log::of(self.game()));
        self.stop_or_go_on(Game::end, cx)
    }

    fn reopen(&mut self, cx: &mut Context) -> Change {
        if let Some(Ok(game)) = self.saved.ui.before_end.take().map(|log| log.game()) {
            self.saved.game = game;
        }
        let change = self.stop_or_go_on(Game::reopen, cx);
        self.store_ending(cx);
        change
    }

    fn stop_or_go_on(&mut self, change: fn(&mut Game), cx: &mut Context) -> Change {
        change(&mut self.saved.game);
        self.note_play(cx);
        cx.focus(Id::Board);
        Change::State
    }

    fn set_level(&mut self, level: Level) {
        self.saved.ui.level = level;
        self.mark(Unsaved::Labels);
    }

    fn turn_dial(&mut self, notches: i8, cx: &mut Context) {
        let rules = self.mode().rules;
        if rules.has_dial() {
            self.set_level(self.level().turned(notches));
        }
        // The keys turn the dial while the focus is elsewhere, so it cannot speak for itself.
        cx.speech.say(spoken::dial(&cx.words, rules, self.level()));
    }

    /// Follows every change to the moves or the ending. A result is stored at once.
    fn note_play(&mut self, cx: &mut Context) {
        self.mark(Unsaved::Moves);
        self.saved.labels.played_at = cx.host.now();
        let moves = self.game().moves();
        self.saved
            .ui
            .previous
            .take_if(|previous| previous.replaced_at.abs_diff(moves) > BRING_BACK_MOVES);
        self.has_just_finished = self.game().state().is_finished();
        if self.has_just_finished {
            self.store_ending(cx);
            self.save_with_record(cx);
        }
        self.sum_up(cx);
    }

    /// The attempt and the record say whether their game is finished.
    fn store_ending(&mut self, cx: &mut Context) {
        self.save(cx);
        cx.store.note_attempt(&self.saved);
        cx.store.follow_ending(&mut self.saved);
    }

    fn sum_up(&mut self, cx: &mut Context) {
        if let Some(race) = &mut self.race {
            race.follow(&self.saved.game);
        }
        if self.game().state() == State::Playing {
            return;
        }
        let records = cx.store.table(self.mode()).records;
        let record = records.iter().find(|record| record.is_of(&self.saved));
        self.outcome = Outcome {
            chart: ScoreChart::of(self.game()),
            is_newcomers_first: self.is_newcomers_first_result(cx),
            earlier_record: record.filter(|_| !self.earns_record()).map(|it| it.summary.total),
        };
    }

    fn is_newcomers_first_result(&self, cx: &mut Context) -> bool {
        const TOPIC: &str = "first-result";
        if self.has_just_finished
            && cx.store.told_in(TOPIC, self.player()).is_none()
            && !cx.store.attempts().has_played_daily(self.player())
        {
            cx.store.note_told(TOPIC, self.player(), self.saved.id);
        }
        cx.store.told_in(TOPIC, self.player()) == Some(self.saved.id)
    }

    fn mark(&mut self, unsaved: Unsaved) {
        self.unsaved = self.unsaved.max(unsaved);
    }
}
