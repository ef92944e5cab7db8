//! Queries and answers as the words that are posted between the page and the worker.

use dial2048_core::ext::BoardExt;
use dial2048_core::rules::{Board, Direction, Level, RuleSet, Size, Tile};

use super::{Advice, Answer, LINE_MOVES, Line, Query, Question};

/// Stands for `None`.
const NONE: u32 = u32::MAX;

impl Query {
    /// Id, budget, rule set, level, moves left, side, each cell's rank, and then any directions.
    pub fn encode(&self, id: u32) -> Vec<u32> {
        let (Self::Advice(question) | Self::Lines(question, _)) = self;
        let Question { board, rules, level, moves_left, budget } = *question;
        let left = moves_left.map_or(NONE, |left| left as u32);
        let side = board.size().side() as u32;
        let mut words = vec![id, budget, rules as u32, level.get().into(), left, side];
        words.extend(board.ranks().map(u32::from));
        if let Self::Lines(_, directions) = self {
            words.extend(directions.map(|direction| direction as u32));
        }
        words
    }

    /// The id and the query, unless `words` are not what [`Query::encode`] writes.
    pub fn decode(words: &[u32]) -> Option<(u32, Self)> {
        let (&[id, budget, rules, level, left, side], rest) = words.split_first_chunk()?;
        let size = Size::new(side.try_into().ok()?)?;
        let (ranks, directions) = rest.split_at_checked(size.cells())?;
        let mut board = Board::empty(size);
        for (cell, &rank) in ranks.iter().enumerate().filter(|&(_, &rank)| rank != 0) {
            board.set(cell, Some(Tile::from_rank(rank.try_into().ok()?)?));
        }
        let rules = *RuleSet::ALL.get(rules as usize)?;
        let level = Level::new(level.try_into().ok()?)?;
        let moves_left = (left != NONE).then_some(left as usize);
        if moves_left > rules.move_limit() {
            return None;
        }
        let question = Question { board, rules, level, moves_left, budget };
        match *directions {
            [] => Some((id, Self::Advice(question))),
            [one, other] => Some((id, Self::Lines(question, [direction(one)?, direction(other)?]))),
            _ => None,
        }
    }
}

impl Answer {
    /// The query's id. Then the four outlooks, the dial and its cost; or each line's seed, outlook and moves.
    pub fn encode(&self, id: u32) -> Vec<u32> {
        let mut words = vec![id];
        match self {
            Self::Advice(advice) => {
                words.extend(advice.outlooks.map(|outlook| outlook.unwrap_or(NONE)));
                words.push(advice.dial.map_or(NONE, |level| level.get().into()));
                words.push(advice.dial_cost);
            }
            Self::Lines(lines) => {
                for line in lines {
                    words.extend([line.seed, line.outlook.into()]);
                    words.extend(line.moves.map(|way| way.map_or(NONE, |way| way as u32)));
                }
            }
        }
        words
    }

    /// The id and the answer, unless `words` are not what [`Answer::encode`] writes.
    pub fn decode(words: &[u32]) -> Option<(u32, Self)> {
        let (&id, rest) = words.split_first()?;
        if let &[up, right, down, left, dial, dial_cost] = rest {
            let outlooks = [up, right, down, left].map(|word| (word != NONE).then_some(word));
            let dial = dial.try_into().ok().and_then(Level::new);
            return Some((id, Self::Advice(Advice { outlooks, dial, dial_cost })));
        }
        let (&[one, other], []) = rest.as_chunks::<{ 2 + LINE_MOVES }>() else { return None };
        let line = |[seed, outlook, moves @ ..]: [u32; 2 + LINE_MOVES]| {
            Some(Line { seed, moves: moves.map(direction), outlook: outlook.try_into().ok()? })
        };
        Some((id, Self::Lines([line(one)?, line(other)?])))
    }
}

fn direction(word: u32) -> Option<Direction> {
    Direction::ALL.get(word as usize).copied()
}
