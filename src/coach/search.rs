//! Expectimax, deepened until the budget is spent.

use super::{
    memo::Memo,
    protocol::{Advice, Question},
};
use crate::rules::{Odds, Tile};

/// What the search needs of a board.
pub trait Model {
    type Board: Copy + Eq;
    fn slides(&self, board: Self::Board) -> [Self::Board; 4];
    fn empty_cells(board: Self::Board) -> u64;
    fn with_tile(board: Self::Board, cell: u32, tile: Tile) -> Self::Board;
    fn key(board: Self::Board) -> u64;
    fn evaluate(&self, board: Self::Board) -> f32;
}

pub fn advise<M: Model>(
    model: &M,
    board: M::Board,
    question: &Question,
    memo: &mut Memo,
) -> Advice {
    memo.clear();
    let mut search = Search { model, question, memo, nodes: 0 };
    let moves = search.moves(board);
    let mut values = [None; 4];
    for depth in 0..8 {
        values = moves.map(|slid| Some(search.after_slide(slid?, depth)));
        if search.nodes > question.budget / 100 {
            break;
        }
    }
    Advice { outlooks: values.map(|value| Some((value? * 1e9) as u32)) }
}

struct Search<'a, M> {
    model: &'a M,
    question: &'a Question,
    memo: &'a mut Memo,
    nodes: u32,
}

impl<M: Model> Search<'_, M> {
    fn moves(&self, board: M::Board) -> [Option<M::Board>; 4] {
        let can_pass = self.question.rules.spawns_when_blocked() && M::empty_cells(board) != 0;
        self.model.slides(board).map(|slid| (slid != board || can_pass).then_some(slid))
    }

    fn after_slide(&mut self, board: M::Board, depth: u8) -> f32 {
        self.nodes += 1;
        if depth == 0 {
            return self.model.evaluate(board);
        }
        if let Some(value) = self.memo.get(M::key(board), depth) {
            return value;
        }
        let value = self.spawn(board, self.question.rules.spawns(), depth);
        self.memo.insert(M::key(board), depth, value);
        value
    }

    fn spawn(&mut self, board: M::Board, spawns: usize, depth: u8) -> f32 {
        let empty = M::empty_cells(board);
        if spawns == 0 || empty == 0 {
            let moves = self.moves(board).into_iter().flatten();
            return moves.map(|slid| self.after_slide(slid, depth - 1)).fold(0.0, f32::max);
        }
        let weights = self.question.rules.odds(self.question.level).weights();
        let mut sum = 0.0;
        for cell in (0..u64::BITS).filter(|cell| empty >> cell & 1 == 1) {
            for (tile, weight) in Odds::TILES.into_iter().zip(weights).filter(|&(_, w)| w > 0) {
                sum += f32::from(weight)
                    * self.spawn(M::with_tile(board, cell, tile), spawns - 1, depth);
            }
        }
        sum / f32::from(Odds::TOTAL) / empty.count_ones() as f32
    }
}
