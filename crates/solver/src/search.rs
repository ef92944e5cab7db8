//! The proof: some move works, whichever tile follows it.

use dial2048_core::ext::BoardExt;
use dial2048_core::puzzle::{Goal, Puzzle};
use dial2048_core::rules::{Board, Direction, Odds, RuleSet, Slide, Tile};
use rustc_hash::FxHashMap;

/// The solver has done as much work as it may, and knows neither way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooDeep;

/// Proves puzzles, within one allowance of work for all that it is asked.
pub struct Solver {
    /// Counted in boards rather than time, so that a question always gets the same answer.
    boards_left: u32,
    /// Whether each puzzle so far can be solved.
    memo: FxHashMap<Puzzle, bool>,
}

impl Solver {
    /// A solver that looks at no more than so many `boards`.
    pub fn new(boards: u32) -> Self {
        Self { boards_left: boards, memo: FxHashMap::default() }
    }

    /// Whether it has done all the work that it may.
    pub const fn is_spent(&self) -> bool {
        self.boards_left == 0
    }

    /// Every first move that works.
    pub fn answers(&mut self, puzzle: &Puzzle) -> Result<Vec<Direction>, TooDeep> {
        let mut answers = Vec::new();
        for slide in legal_moves(&puzzle.board) {
            if self.works(puzzle, &slide)? {
                answers.push(slide.direction());
            }
        }
        Ok(answers)
    }

    /// A first move that works, if there is one. In a Make it is one of the quickest, so a claim that
    /// allows far more moves than it needs is as easy to check as one that does not.
    pub fn answer(&mut self, puzzle: &Puzzle) -> Result<Option<Direction>, TooDeep> {
        let fewest = if puzzle.goal == Goal::Survive { puzzle.moves } else { 1 };
        for moves in fewest..=puzzle.moves {
            if let Some(direction) = self.first_answer(&Puzzle { moves, ..*puzzle })? {
                return Ok(Some(direction));
            }
        }
        Ok(None)
    }

    /// Whether some first move works.
    pub(crate) fn holds(&mut self, puzzle: &Puzzle) -> Result<bool, TooDeep> {
        self.boards_left = self.boards_left.checked_sub(1).ok_or(TooDeep)?;
        if let Some(holds) = is_plain(puzzle).or_else(|| self.memo.get(puzzle).copied()) {
            return Ok(holds);
        }
        let holds = self.first_answer(puzzle)?.is_some();
        self.memo.insert(*puzzle, holds);
        Ok(holds)
    }

    fn first_answer(&mut self, puzzle: &Puzzle) -> Result<Option<Direction>, TooDeep> {
        for slide in legal_moves(&puzzle.board) {
            if self.works(puzzle, &slide)? {
                return Ok(Some(slide.direction()));
            }
        }
        Ok(None)
    }

    /// Whether `slide` reaches the goal, or keeps it within reach after any tile.
    fn works(&mut self, puzzle: &Puzzle, slide: &Slide) -> Result<bool, TooDeep> {
        if reaches_goal(puzzle, slide) {
            return Ok(true);
        }
        for (_, rest) in sequels(puzzle, slide) {
            if !self.holds(&rest)? {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

/// The slides that change the board.
pub fn legal_moves(board: &Board) -> impl Iterator<Item = Slide> {
    Direction::ALL.into_iter().map(|way| board.slide(way)).filter(|slide| !slide.is_blocked())
}

pub fn reaches_goal(puzzle: &Puzzle, slide: &Slide) -> bool {
    match puzzle.goal {
        Goal::Survive => puzzle.moves == 1,
        Goal::Make(tile) => {
            slide.merged() >= tile.value()
                && slide.movements().iter().any(|it| it.merged && it.tile.doubled() == tile)
        }
    }
}

/// Each tile that can follow `slide`, with its cell, and what is then left of the puzzle.
pub fn sequels(puzzle: &Puzzle, slide: &Slide) -> impl Iterator<Item = ((usize, Tile), Puzzle)> {
    let weights = RuleSet::Variable.odds(puzzle.level).weights();
    let tiles = &Odds::TILES[..weights.iter().filter(|&&weight| weight > 0).count()];
    let drops =
        slide.board().empty_cells().flat_map(move |cell| tiles.iter().map(move |&it| (cell, it)));
    drops.map(|(cell, tile)| {
        let mut board = *slide.board();
        board.set(cell, Some(tile));
        ((cell, tile), Puzzle { board, moves: puzzle.moves - 1, ..*puzzle })
    })
}

/// The verdict, where counting gives it.
fn is_plain(puzzle: &Puzzle) -> Option<bool> {
    match puzzle.goal {
        Goal::Survive if puzzle.moves == 1 => Some(!puzzle.board.is_locked()),
        // A board with an empty cell has a move, and a move fills one cell at most.
        Goal::Survive => {
            (puzzle.board.empty_cells().count() >= puzzle.moves.into()).then_some(true)
        }
        Goal::Make(tile) => (material(puzzle, tile) < tile.value()).then_some(false),
    }
}

/// The most that could go into `goal` if only 2s came. A tile doubles once a move at most, so one that
/// is too small, or comes too late, cannot be part of it.
fn material(puzzle: &Puzzle, goal: Tile) -> u64 {
    let usable = goal.rank().saturating_sub(puzzle.moves)..goal.rank();
    let tiles = puzzle.board.cells().iter().flatten().filter(|it| usable.contains(&it.rank()));
    let twos_in_time = puzzle.moves.saturating_sub(goal.rank() - 1);
    tiles.map(|tile| tile.value()).fold(2 * u64::from(twos_in_time), u64::saturating_add)
}
