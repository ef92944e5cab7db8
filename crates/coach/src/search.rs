//! Expectimax, deepened one move at a time until the budget is spent.
//!
//! An *outlook* runs from 0, a certain loss, to 1. It estimates the share of the coming moves
//! that the player lives to make, with nearer moves counting for more.

use super::{
    bits::bits,
    memo::Memo,
    model::Model,
    network::{HORIZON, WEIGHT_STEP, logistic},
    protocol::{Advice, FULL_OUTLOOK, Question},
};
use dial2048_core::rules::{Odds, Tile};

/// The most moves to look ahead, however few the branches.
const MAX_DEPTH: u8 = 12;
/// A round is expected to cost at most this many times the one before.
const MAX_GROWTH: u64 = 6;
/// A line of play whose spawns are less likely than this is estimated rather than searched.
const FIRST_LEAST_REACH: f32 = 0.2;
/// Each round multiplies that limit by this, and so follows less likely lines.
const REACH_DECAY: f32 = 0.3;
/// A move is searched only if its odds are at least this share of the favourite's.
const CONTENDER_ODDS: f32 = 0.75;
/// Making the goal tile secures this much of the outlook, whatever happens afterwards.
const WIN_SHARE: f32 = 0.75;
/// Stands in for the outlook of a slide that the rules do not count, and is below any real one.
const NOT_A_MOVE: f32 = -1.0;

/// Weighs each move from `board`, which is the question's board as `model` stores it.
pub fn advise<M: Model>(
    model: &M,
    board: M::Board,
    question: &Question,
    memo: &mut Memo,
) -> Advice {
    let mut search = Search::new(model, question, memo);
    let moves = search.moves(board);
    let mut outlooks = moves.estimates;
    let is_forced = moves.estimates.iter().filter(|&&estimate| estimate != NOT_A_MOVE).count() < 2;
    let last_depth = if is_forced { 0 } else { MAX_DEPTH };
    let mut last_cost = 1;
    for depth in 1..=last_depth {
        let nodes_before = search.nodes;
        let Some(deeper) = search.round(&moves, depth) else { break };
        outlooks = deeper;
        // A round that cannot finish is wasted, so expect the next to grow as this one did.
        let cost = (search.nodes - nodes_before).max(1);
        if search.nodes + cost * (cost / last_cost).min(MAX_GROWTH) > search.budget {
            break;
        }
        last_cost = cost;
    }
    let scaled =
        |outlook: f32| (outlook != NOT_A_MOVE).then_some((outlook * FULL_OUTLOOK as f32) as u32);
    Advice { outlooks: outlooks.map(scaled), dial: None }
}

/// The board after each slide, and the network's outlook for it.
struct Moves<B> {
    boards: [B; 4],
    estimates: [f32; 4],
}

impl<B: Copy> Moves<B> {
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
    memo: &'a mut Memo,
    /// The chance of each of [`Odds::TILES`].
    chances: [f32; 4],
    spawns: usize,
    can_pass: bool,
    wants_goal: bool,
    least_reach: f32,
    /// The boards looked at so far, each with its new tiles in place.
    nodes: u64,
    budget: u64,
}

impl<'a, M: Model> Search<'a, M> {
    fn new(model: &'a M, question: &Question, memo: &'a mut Memo) -> Self {
        let weights = question.rules.odds(question.level).weights();
        Self {
            model,
            memo,
            chances: weights.map(|weight| f32::from(weight) / f32::from(Odds::TOTAL)),
            spawns: question.rules.spawns(),
            can_pass: question.rules.spawns_when_blocked(),
            wants_goal: !question.board.has_goal(),
            least_reach: FIRST_LEAST_REACH,
            nodes: 0,
            budget: question.budget.into(),
        }
    }

    fn is_spent(&self) -> bool {
        self.nodes > self.budget
    }

    /// The outlook of each move, looking `depth` more moves ahead, unless the budget runs out.
    fn round(&mut self, moves: &Moves<M::Board>, depth: u8) -> Option<[f32; 4]> {
        self.memo.clear();
        let mut outlooks = moves.estimates;
        for (outlook, &board) in outlooks.iter_mut().zip(&moves.boards) {
            if *outlook != NOT_A_MOVE {
                *outlook = self.after_slide(board, depth, 1.0);
            }
        }
        self.least_reach *= REACH_DECAY;
        (!self.is_spent()).then_some(outlooks)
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
        let Some((favourite, expected)) = moves.take_best() else { return self.secured(board) };
        let mut best = expected;
        if depth > 1 && reach >= self.least_reach {
            best = self.after_slide(favourite, depth - 1, reach);
            // A favourite that disappoints lets more of its rivals in.
            while let Some((rival, estimate)) = moves.take_best()
                && is_contender(estimate, best.min(expected))
            {
                best = best.max(self.after_slide(rival, depth - 1, reach));
            }
        }
        // This move is lived through, so a later loss is better than an earlier one.
        best + (1.0 - best) / HORIZON
    }

    /// The network's outlook for a board that has slid.
    fn estimate(&self, board: M::Board) -> f32 {
        let secured = self.secured(board);
        secured + (1.0 - secured) * logistic(self.model.score(board) as f32 * WEIGHT_STEP)
    }

    /// The part of the outlook that no loss can take away.
    fn secured(&self, board: M::Board) -> f32 {
        if self.wants_goal && M::has_goal(board) { WIN_SHARE } else { 0.0 }
    }
}

/// Compares odds, `outlook / (1 - outlook)`, so that one margin suits safe and dire positions.
fn is_contender(estimate: f32, favourite: f32) -> bool {
    estimate * (1.0 - favourite) >= CONTENDER_ODDS * favourite * (1.0 - estimate)
}
