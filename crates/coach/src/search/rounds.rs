//! How the budget is spent: in rounds that each look one move further, on the positions that are
//! in danger and the moves that could be best.

use super::{Moves, NOT_A_MOVE, Search, has_odds};
use crate::{
    memo::Memo,
    model::Model,
    protocol::{FULL_OUTLOOK, Question},
    sprint::{self, TileOutlooks},
};

/// The most moves to look ahead, however few the branches.
const MAX_DEPTH: u8 = 12;
/// A round is expected to cost at most this many times the one before.
const MAX_GROWTH: u64 = 6;
/// The first round's limit on how unlikely a line of play can be, and still be searched.
const FIRST_LEAST_REACH: f32 = 0.2;
/// Each round multiplies that limit by this, and so follows less likely lines.
const REACH_DECAY: f32 = 0.3;
/// Every move of the question's own board is searched this deep, so that each has a fair cost.
const OPEN_DEPTH: u8 = 2;
/// Like [`super::CONTENDER_ODDS`], for those moves in deeper rounds.
const ROOT_ODDS: f32 = 0.6;
/// A position gets the whole budget if its outlook is this far short of 1, and less in proportion.
const FULL_DANGER: f32 = 0.4;
/// The safest position still gets this share of the budget.
const LEAST_SHARE: f32 = 0.02;
/// A budget this small is not worth cutting.
const SAFE_NODES: u64 = 1000;

/// Weighs each move from `board`, which is the question's board as `model` stores it.
pub fn outlooks<M: Model>(
    model: &M,
    board: M::Board,
    question: &Question,
    memo: &mut Memo,
) -> [Option<u32>; 4] {
    let mut search = Search::new(model, board, question, memo);
    let moves = search.moves(board);
    let mut outlooks = moves.estimates;
    if moves.legal().count() > 1 {
        search.spare_budget(highest(outlooks));
        let round = |search: &mut Search<M>, depth, last: Option<&[f32; 4]>| {
            search.each_move(&moves, depth, *last.unwrap_or(&moves.estimates))
        };
        outlooks = search.deepen(round).unwrap_or(outlooks);
    }
    // Points can lift an outlook past 1.
    let full = highest(outlooks).max(1.0);
    let scaled = |outlook: f32| (outlook / full * FULL_OUTLOOK as f32) as u32;
    outlooks.map(|outlook| (outlook != NOT_A_MOVE).then(|| scaled(outlook)))
}

/// The outlooks of each legal move by the tile that follows it, or none if the budget is too small.
pub fn tile_outlooks<M: Model>(
    model: &M,
    board: M::Board,
    question: &Question,
    memo: &mut Memo,
) -> Vec<TileOutlooks> {
    let mut search = Search::new(model, board, question, memo);
    let moves = search.moves(board);
    let round = |search: &mut Search<M>, depth, _: Option<&_>| {
        moves.legal().map(|(_, slid)| search.by_tile(slid, depth)).collect()
    };
    search.deepen(round).unwrap_or_default()
}

impl<M: Model> Search<'_, M> {
    /// Runs `round` at each depth in turn, telling it its last result, and returns the last one
    /// that the budget covered.
    fn deepen<T>(&mut self, round: impl Fn(&mut Self, u8, Option<&T>) -> T) -> Option<T> {
        let mut result = None;
        let mut last_cost = 1;
        self.least_reach = FIRST_LEAST_REACH;
        for depth in 1..=self.later_moves.min(MAX_DEPTH.into()) {
            let nodes_before = self.nodes;
            self.memo.clear();
            self.exposure = sprint::exposure(self.later_moves - depth);
            let deeper = round(self, depth as u8, result.as_ref());
            if self.is_spent() {
                break;
            }
            result = Some(deeper);
            // A round that cannot finish is wasted, so expect the next to grow as this one did.
            let cost = (self.nodes - nodes_before).max(1);
            if self.nodes + cost * (cost / last_cost).min(MAX_GROWTH) > self.budget {
                break;
            }
            last_cost = cost;
            self.least_reach *= REACH_DECAY;
        }
        result
    }

    /// Keeps only as much of the budget as a position with this outlook needs.
    fn spare_budget(&mut self, outlook: f32) {
        if self.point_worth.is_none() {
            let share = ((1.0 - outlook) / FULL_DANGER).clamp(LEAST_SHARE, 1.0);
            self.budget = self.budget.min(((self.budget as f32 * share) as u64).max(SAFE_NODES));
        }
    }

    /// The outlook of each move, looking `depth` more moves ahead. A move that was far behind in
    /// the `last` round keeps the share of the best outlook that it had there.
    fn each_move(&mut self, moves: &Moves<M::Board>, depth: u8, last: [f32; 4]) -> [f32; 4] {
        let is_open = depth <= OPEN_DEPTH || self.point_worth.is_some();
        let is_searched = |i: usize| is_open || has_odds(last[i], highest(last), ROOT_ODDS);
        let mut outlooks = [NOT_A_MOVE; 4];
        for (direction, slid) in moves.legal().filter(|&(i, _)| is_searched(i)) {
            outlooks[direction] = self.after_slide(slid, depth, 1.0);
        }
        let best = highest(outlooks);
        for (direction, _) in moves.legal().filter(|&(i, _)| !is_searched(i)) {
            outlooks[direction] = best * last[direction] / highest(last);
        }
        outlooks
    }
}

fn highest(outlooks: [f32; 4]) -> f32 {
    outlooks.into_iter().fold(NOT_A_MOVE, f32::max)
}
