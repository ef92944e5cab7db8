//! Prints the codes of different 500-move games of one contest, for the benchmark to post.

use std::io::{self, BufWriter, Write};

use clap::Parser;
use dial2048_core::rules::{Direction, Level, Position, Turn};
use dial2048_core::{contest::Contest, game::Game};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus as Dice};

/// Playing well is slow, so this many games share all but their last moves.
const GAMES_AN_OPENING: usize = 200;
const OWN_MOVES: usize = 12;

#[derive(Parser)]
struct Cli {
    #[arg(value_parser = Contest::new)]
    contest: Contest,
    count: usize,
}

fn main() -> io::Result<()> {
    let Cli { contest, count } = Cli::parse();
    let dice = &mut Dice::seed_from_u64(1);
    let mut out = BufWriter::new(io::stdout().lock());
    let mut printed = 0;
    while printed < count {
        let Some(opening) = opening(&contest, dice) else { continue };
        let games = (0..GAMES_AN_OPENING).filter_map(|_| finish(opening.clone(), dice));
        for game in games.take(count - printed) {
            writeln!(out, "{}", game.encode())?;
            printed += 1;
        }
    }
    out.flush()
}

fn any_level(dice: &mut Dice) -> Level {
    Level::new(dice.random_range(0..=100)).unwrap_or_default()
}

/// Turns the dial every hundred moves. `None` if the board locks.
fn opening(contest: &Contest, dice: &mut Dice) -> Option<Game> {
    let mut game = Game::new(contest.setup());
    let mut level = Level::default();
    while game.moves_left()? > OWN_MOVES {
        if game.moves().is_multiple_of(100) {
            level = any_level(dice);
        }
        game.play(look_ahead(game.position(), level, 3)?.1);
        game.keep_going();
    }
    Some(game)
}

fn finish(mut game: Game, dice: &mut Dice) -> Option<Game> {
    while game.moves_left()? > 0 {
        game.play(look_ahead(game.position(), any_level(dice), 1)?.1);
        game.keep_going();
    }
    Some(game)
}

/// The most empty cells that can be had in `depth` moves, and how to begin. It peeks at the tiles.
fn look_ahead(position: &Position, level: Level, depth: u8) -> Option<(usize, Turn)> {
    let outcomes = Direction::ALL.into_iter().filter_map(|direction| {
        let mut next = position.clone();
        let turn = Turn::new(direction, level);
        next.step(turn)?;
        let empty = match depth {
            1 => next.board().cells().iter().filter(|cell| cell.is_none()).count(),
            _ => look_ahead(&next, level, depth - 1).map_or(0, |(empty, _)| empty),
        };
        Some((empty, turn))
    });
    outcomes.max_by_key(|&(empty, _)| empty)
}
