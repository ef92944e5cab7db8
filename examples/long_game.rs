//! Prints a long game for the benchmark: its code, then the first letter of each direction.
//!
//! `cargo run --release --example long_game -- 100000`

#[path = "../tests/support/bot.rs"]
mod bot;

use std::process::ExitCode;

fn main() -> ExitCode {
    let Some(moves) = std::env::args().nth(1).and_then(|moves| moves.parse().ok()) else {
        eprintln!("Give the number of moves, such as 100000.");
        return ExitCode::FAILURE;
    };
    let game = bot::long_game(moves);
    let letters: String = game.turns().iter().map(|turn| &turn.direction.name()[..1]).collect();
    println!("{}\n{letters}", game.encode());
    ExitCode::SUCCESS
}
