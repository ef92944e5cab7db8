//! Expectimax: the best of the moves, and the average over new tiles. `rounds` decides how deep.
//!
//! An *outlook* runs from 0, a certain loss, to 1. It estimates the share of the coming moves
//! that the player lives to make, with nearer moves counting for more.

mod rounds;

pub use rounds::{outlooks, tile_outlooks};

use super::{
    bits::bits,
    memo::Memo,
    model::Model,
    network::{HORIZON, Network, logistic},
    protocol::Question,
    sprint::{self, TileOutlooks},
};
use dial2048_core::rules::{Odds, Tile};

/// A move is searched only if its odds are at least this share of the favourite's.
const CONTENDER_ODDS: f32 = 0.75;
/// Making the goal tile secures this much of the outlook, whatever happens afterwards.
const WIN_SHARE: f32 = 0.75;
/// Stands in for the outlook of a slide that the rules do not count, and is below any real one.
const NOT_A_MOVE: f32 = -1.0;

/// The board after each slide, and the network's outlook for it.
struct Moves<B> {
    boards: [B; 4],
    estimates: [f32; 4],
}

impl<B: Copy> Moves<B> {
    /// The number of each legal move's direction, and its board.
    fn legal(&self) -> impl Iterator<Item = (usize, B)> {
        self.boards.into_iter().enumerate().filter(|&(i, _)| self.estimates[i] != NOT_A_MOVE)
    }

    /// Takes out the move with the best estimate.
    fn take_best(&mut self) -> Option<(B, f32)> {
        let better = |a: usize, b: usize| if self.estimates[b] > self.estimates[a] { b } else { a };
        let best = better(better(0, 1), better(2, 3));
        let estimate = std::mem::replace(&mut self.estimates[best], NOT_A_MOVE);
        (estimate != NOT_A_MOVE).then_some((self.boards[best], estimate))
    }
}

struct Search<'a, M> {
    model: &'a M,
    network: &'static Network,
    memo: &'a mut Memo,
    /// The chance of each of [`Odds::TILES`].
    chances: [f32; 4],
    spawns: usize,
    can_pass: bool,
    wants_goal: bool,
    /// The moves that the game has left after this one.
    later_moves: usize,
    /// The share of a board's danger that can strike before they run out.
    exposure: f32,
    /// What a point adds to an outlook, where points count.
    point_worth: Option<f32>,
    /// [`Model::points`] of the question's board.
    first_points: u64,
    /// A line of play whose spawns are less likely than this is estimated rather than searched.
    least_reach: f32,
    /// The boards looked at so far, each with its new tiles in place.
    nodes: u64,
    budget: u64,
}

impl<'a, M: Model> Search<'a, M> {
    fn new(model: &'a M, board: M::Board, question: &Question, memo: &'a mut Memo) -> Self {
        let weights = question.rules.odds(question.level).weights();
        let later_moves = question.moves_left.map_or(usize::MAX, |left| left.saturating_sub(1));
        Self {
            model,
            network: Network::learned(question.board.size()),
            memo,
            chances: weights.map(|weight| f32::from(weight) / f32::from(Odds::TOTAL)),
            spawns: question.rules.spawns(),
            can_pass: question.rules.spawns_when_blocked(),
            wants_goal: question.moves_left.is_none() && !question.board.has_goal(),
            later_moves,
            exposure: sprint::exposure(later_moves),
            point_worth: question.moves_left.and_then(sprint::point_worth),
            first_points: M::points(board),
            least_reach: 0.0,
            nodes: 0,
            budget: question.budget.into(),
        }
    }

    fn is_spent(&self) -> bool {
        self.nodes > self.budget
    }

    fn moves(&self, board: M::Board) -> Moves<M::Board> {
        let can_pass = self.can_pass && M::empty_cells(board) != 0;
        let mut moves = Moves { boards: self.model.slides(board), estimates: [NOT_A_MOVE; 4] };
        for (estimate, &slid) in moves.estimates.iter_mut().zip(&moves.boards) {
            if slid != board || can_pass {
                *estimate = self.estimate(slid);
            }
        }
        moves
    }

    /// The outlook of a board that has slid, looking `depth` more moves ahead. `reach` is the
    /// chance of the spawns that lead here.
    fn after_slide(&mut self, board: M::Board, depth: u8, reach: f32) -> f32 {
        let key = M::key(board);
        if let Some(outlook) = self.memo.get(key, depth) {
            return outlook;
        }
        let empty = M::empty_cells(board);
        // Twin's second tile needs a second empty cell.
        let outlook = if self.spawns > 1 && empty.count_ones() > 1 {
            self.spawn_two(board, empty, depth, reach)
        } else {
            self.spawn_one(board, empty, depth, reach / empty.count_ones() as f32)
                / empty.count_ones() as f32
        };
        self.memo.insert(key, depth, outlook);
        outlook
    }

    /// Like [`Self::after_slide`], for each tile that could be the one to spawn.
    fn by_tile(&mut self, board: M::Board, depth: u8) -> TileOutlooks {
        let empty = M::empty_cells(board);
        let cells = empty.count_ones() as f32;
        std::array::from_fn(|i| {
            let tile = Odds::TILES[i];
            let reach = self.chances[i] / cells;
            let outlook = |cell| self.choose(M::with_tile(board, cell, tile), depth, reach);
            bits(empty).map(outlook).sum::<f32>() / cells
        })
    }

    /// The sum over `cells` of the average outlook with a new tile in that cell.
    fn spawn_one(&mut self, board: M::Board, cells: u64, depth: u8, reach: f32) -> f32 {
        let mut sum = 0.0;
        for cell in bits(cells) {
            for (tile, chance) in self.tiles() {
                sum += chance * self.choose(M::with_tile(board, cell, tile), depth, reach * chance);
            }
        }
        sum
    }

    /// The average outlook with new tiles in two of `cells`. Their order makes no difference, so
    /// the second only goes in a later cell than the first.
    fn spawn_two(&mut self, board: M::Board, cells: u64, depth: u8, reach: f32) -> f32 {
        let pairs = (cells.count_ones() * (cells.count_ones() - 1) / 2) as f32;
        let mut sum = 0.0;
        for cell in bits(cells) {
            let later = cells & (!1 << cell);
            for (tile, chance) in self.tiles() {
                let board = M::with_tile(board, cell, tile);
                sum += chance * self.spawn_one(board, later, depth, reach * chance / pairs);
            }
        }
        sum / pairs
    }

    fn tiles(&self) -> impl Iterator<Item = (Tile, f32)> + use<M> {
        Odds::TILES.into_iter().zip(self.chances).take_while(|&(_, chance)| chance > 0.0)
    }

    /// The outlook of a board on which it is the player's turn.
    fn choose(&mut self, board: M::Board, depth: u8, reach: f32) -> f32 {
        self.nodes += 1;
        if self.is_spent() {
            return 0.0; // The whole round is thrown away.
        }
        let mut moves = self.moves(board);
        let Some((favourite, expected)) = moves.take_best() else {
            return self.secured(board) + self.gained(board);
        };
        let mut best = expected;
        if depth > 1 && reach >= self.least_reach {
            best = self.after_slide(favourite, depth - 1, reach);
            // A favourite that disappoints lets more of its rivals in.
            while let Some((rival, estimate)) = moves.take_best()
                && (self.point_worth.is_some()
                    || has_odds(estimate, best.min(expected), CONTENDER_ODDS))
            {
                best = best.max(self.after_slide(rival, depth - 1, reach));
            }
        }
        // This move is lived through, so a later loss is better than an earlier one.
        best + (1.0 - best) / HORIZON
    }

    /// The network's outlook for a board that has slid.
    fn estimate(&self, board: M::Board) -> f32 {
        let danger = logistic(-self.network.score(self.model, board));
        1.0 - danger * self.exposure * (1.0 - self.secured(board)) + self.gained(board)
    }

    /// What the points on the way to `board` add to its outlook.
    fn gained(&self, board: M::Board) -> f32 {
        self.point_worth.map_or(0.0, |worth| worth * (M::points(board) - self.first_points) as f32)
    }

    /// The part of the outlook that no loss can take away.
    fn secured(&self, board: M::Board) -> f32 {
        if self.wants_goal && M::has_goal(board) { WIN_SHARE } else { 0.0 }
    }
}

/// Compares odds, `outlook / (1 - outlook)`, so that one margin suits safe and dire positions.
fn has_odds(outlook: f32, favourite: f32, share: f32) -> bool {
    outlook * (1.0 - favourite) >= share * favourite * (1.0 - outlook)
}
