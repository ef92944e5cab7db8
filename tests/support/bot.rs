//! A player for making long games. It cheats, by looking at the tiles to come, and on 6×6 it
//! outlives the longest game that can be saved.

use dial2048::game::{Game, Setup};
use dial2048::rules::{Board, Direction, Level, Position, RuleSet, Size, Turn};

/// Counts against a board its tiles, and how far neighbours differ.
fn disorder(board: &Board) -> u32 {
    let side = board.size().side();
    let mut ranks = [0; 36];
    for (rank, tile) in ranks.iter_mut().zip(board.cells()) {
        *rank = tile.map_or(0, |tile| u32::from(tile.rank()));
    }
    let rank = |cell: usize| ranks[cell];
    let mut disorder = 0;
    for row in 0..side {
        for cell in row * side..(row + 1) * side {
            let left = if cell > row * side { cell - 1 } else { cell };
            let above = if row > 0 { cell - side } else { cell };
            disorder +=
                2 * rank(cell) + rank(cell).abs_diff(rank(left)) + rank(cell).abs_diff(rank(above));
        }
    }
    disorder
}

fn search(position: &Position, level: Level, depth: u32) -> Option<(u32, Turn)> {
    let outcomes = Direction::ALL.into_iter().filter_map(|direction| {
        let (mut next, turn) = (position.clone(), Turn::new(direction, level));
        next.step(turn)?;
        let outlook = match depth {
            1 => disorder(next.board()),
            _ => search(&next, level, depth - 1).map_or(u32::MAX, |(outlook, _)| outlook),
        };
        Some((outlook, turn))
    });
    outcomes.min_by_key(|&(outlook, _)| outlook)
}

/// Looks further as the board fills.
pub fn best_turn(position: &Position, level: Level) -> Option<Turn> {
    let depth = match position.board().cells().iter().filter(|cell| cell.is_none()).count() {
        0..=3 => 5,
        4..=7 => 3,
        _ => 1,
    };
    search(position, level, depth).map(|(_, turn)| turn)
}

/// A 6×6 Variable game of exactly `moves` moves at level 20, from seed 1.
pub fn long_game(moves: usize) -> Game {
    let level = Level::default();
    let mut game = Game::new(Setup::new(RuleSet::Variable, Size::ALL[3], level, 1));
    while game.moves() < moves {
        let turn = best_turn(game.position(), level);
        game.play(turn.unwrap_or_else(|| panic!("the bot lost at move {}", game.moves())));
        game.keep_going();
    }
    game
}
