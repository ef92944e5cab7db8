use super::Setup;
use crate::rules::{Level, Position, Step, Turn};

/// Undo replays from the last checkpoint, so this bounds its cost however long the game is.
const CHECKPOINT_INTERVAL: usize = 256;

/// Whether a game takes moves, and if not, why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum State {
    /// It takes moves.
    Playing,
    /// The goal tile was just made. Play waits for [`Game::keep_going`].
    Won,
    /// No move changes the board, or the rule set's moves are used up.
    Over,
    /// The player called [`Game::end`].
    Ended,
}

impl State {
    /// Whether the game is [`Over`](State::Over) or [`Ended`](State::Ended).
    pub const fn is_finished(self) -> bool {
        matches!(self, Self::Over | Self::Ended)
    }
}

/// A whole game, with unlimited undo and redo.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    setup: Setup,
    turns: Vec<Turn>,
    /// How many of `turns` have been played. The rest can be redone.
    cursor: usize,
    position: Position,
    /// The positions after 0, 256, 512, … turns.
    checkpoints: Vec<Position>,
    pub(super) assisted: bool,
    pub(crate) win_seen: bool,
    pub(super) ended: bool,
}

impl Game {
    /// A game at its start.
    pub fn new(setup: Setup) -> Self {
        let position = setup.position();
        Self {
            setup,
            turns: Vec::new(),
            cursor: 0,
            checkpoints: vec![position.clone()],
            assisted: false,
            win_seen: position.board().has_goal(),
            ended: false,
            position,
        }
    }

    /// How the game began.
    pub const fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The board and score now.
    pub const fn position(&self) -> &Position {
        &self.position
    }

    /// The number of moves played and not undone.
    pub const fn moves(&self) -> usize {
        self.cursor
    }

    /// How many more moves the rule set allows, if it has a [limit](crate::rules::RuleSet::move_limit).
    pub fn moves_left(&self) -> Option<usize> {
        Some(self.setup.rules.move_limit()? - self.cursor)
    }

    /// Every turn in the log. Those from index [`Game::moves`] on are undone.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// Whether the game takes moves. A move that wins and locks the board is a win first,
    /// but the last move that the rule set allows ends the game whatever it makes.
    pub fn state(&self) -> State {
        let board = self.position.board();
        if self.ended {
            State::Ended
        } else if self.moves_left() == Some(0) {
            State::Over
        } else if !self.win_seen && board.has_goal() {
            State::Won
        } else if board.is_locked() {
            State::Over
        } else {
            State::Playing
        }
    }

    /// Whether the player has had help, such as undo. Nothing clears this.
    pub const fn is_assisted(&self) -> bool {
        self.assisted
    }

    /// Makes a move and forgets what could be redone. Returns `None`, and changes nothing, if the
    /// move is blocked or the game is not [`State::Playing`].
    pub fn play(&mut self, turn: Turn) -> Option<Step> {
        if self.state() == State::Playing { self.append(turn) } else { None }
    }

    /// Takes back one move, if there is one and the game was not ended. The random generator goes
    /// back too, so the same turn brings the same tile:
    ///
    /// ```
    /// use dial2048_core::game::{Game, Setup};
    /// use dial2048_core::rules::{Direction, Level, RuleSet, Turn};
    ///
    /// let mut game = Game::new(Setup::practice(RuleSet::Classic, "2 2 . . . . . . .".parse()?, 7));
    /// let turn = Turn::new(Direction::Left, Level::default());
    /// let first = game.play(turn);
    /// assert!(game.undo());
    /// assert_eq!(game.play(turn), first);
    /// # Ok::<(), dial2048_core::rules::BoardError>(())
    /// ```
    pub fn undo(&mut self) -> bool {
        let possible = self.can_undo();
        if possible {
            // The win is announced once a game, even if the player backs away from it.
            self.keep_going();
            self.mark_assisted();
            self.seek(self.cursor - 1);
        }
        possible
    }

    /// Plays the next undone turn again, at the level that it was recorded with.
    pub fn redo(&mut self) -> Option<Step> {
        let turn = *self.turns.get(self.cursor)?;
        self.cursor += 1;
        self.position.step(turn)
    }

    /// Lets play continue after [`State::Won`].
    pub fn keep_going(&mut self) {
        self.win_seen |= self.position.board().has_goal();
    }

    /// Stops the game, and forgets what could be redone.
    pub fn end(&mut self) {
        self.drop_undone();
        self.ended = true;
    }

    /// Takes back [`Game::end`].
    pub const fn reopen(&mut self) {
        self.ended = false;
    }

    /// Whether [`Game::undo`] would take back a move.
    pub const fn can_undo(&self) -> bool {
        self.cursor > 0 && !self.ended
    }

    /// Whether there is an undone turn for [`Game::redo`] to play.
    pub const fn can_redo(&self) -> bool {
        self.cursor < self.turns.len()
    }

    /// Records that the player has had help of another kind than undo, such as a hint.
    pub const fn mark_assisted(&mut self) {
        self.assisted = true;
    }

    /// Whether the player made the goal tile, rather than starting with it.
    pub fn is_won(&self) -> bool {
        self.position.board().has_goal() && !self.checkpoints[0].board().has_goal()
    }

    /// The level at which the newest tiles appeared.
    pub fn last_level(&self) -> Option<Level> {
        let last = self.turns[..self.cursor].last();
        last.map(|turn| turn.level).or(self.setup.opening_level())
    }

    /// The lowest and the highest level at which a move was played.
    pub fn level_range(&self) -> Option<(Level, Level)> {
        let levels = self.turns[..self.cursor].iter().map(|turn| turn.level);
        Some((levels.clone().min()?, levels.max()?))
    }

    /// The total score at the start, and after each move played.
    pub fn totals(&self) -> Vec<u64> {
        let mut position = self.setup.position();
        let mut totals = vec![position.score().total()];
        for &turn in &self.turns[..self.cursor] {
            position.step(turn);
            totals.push(position.score().total());
        }
        totals
    }

    /// Goes to the position after `moves` moves, or to the last one. Unlike [`Game::undo`], it does
    /// not mark the game as assisted: it is for watching.
    pub fn seek(&mut self, moves: usize) {
        let moves = moves.min(self.turns.len());
        let checkpoint = moves / CHECKPOINT_INTERVAL;
        self.cursor = checkpoint * CHECKPOINT_INTERVAL;
        self.position = self.checkpoints[checkpoint].clone();
        while self.cursor < moves {
            self.redo();
        }
    }

    /// Adds a turn to the log, whatever prompt a player would be looking at. Play and decoding both
    /// come through here, so no code can hold a game beyond the rule set's limit.
    pub(super) fn append(&mut self, turn: Turn) -> Option<Step> {
        if self.moves_left() == Some(0) {
            return None;
        }
        let turn = Turn::new(turn.direction, self.setup.rules.effective(turn.level));
        let step = self.position.step(turn)?;
        self.drop_undone();
        self.turns.push(turn);
        self.cursor += 1;
        if self.cursor.is_multiple_of(CHECKPOINT_INTERVAL) {
            self.checkpoints.push(self.position.clone());
        }
        Some(step)
    }

    pub(crate) fn drop_undone(&mut self) {
        self.turns.truncate(self.cursor);
        self.checkpoints.truncate(self.cursor / CHECKPOINT_INTERVAL + 1);
    }
}
