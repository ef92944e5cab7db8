//! Plays a game in the terminal, on the same rules as the page.
//!
//! `cargo run --example terminal -- [variable|classic|twin|sprint] [size] [seed]`

use std::{io, process::ExitCode};

use dial2048::game::{Game, Setup, State};
use dial2048::rules::{Direction, Level, Odds, RuleSet, Size, Turn};

const HELP: &str =
    "w a s d move, + and - turn the dial, u undoes, r redoes, q quits. Then press Enter.";

fn main() -> ExitCode {
    match setup(std::env::args().skip(1)) {
        Ok(setup) => {
            play(Game::new(setup));
            ExitCode::SUCCESS
        }
        Err(problem) => {
            eprintln!("{problem}\nUsage: terminal [variable|classic|twin|sprint] [size] [seed]");
            ExitCode::FAILURE
        }
    }
}

fn setup(mut args: impl Iterator<Item = String>) -> Result<Setup, &'static str> {
    let rules = args.next().map_or(Some(RuleSet::default()), |name| RuleSet::from_name(&name));
    let size = args.next().map_or(Some(Size::default()), |side| Size::new(side.parse().ok()?));
    let seed = args.next().map_or_else(|| getrandom::u64().ok(), |seed| seed.parse().ok());
    Ok(Setup::new(
        rules.ok_or("The rules must be variable, classic, twin or sprint.")?,
        size.ok_or("The size must be 3, 4, 5 or 6.")?,
        Level::default(),
        seed.ok_or("The seed must be a whole number from 0 to 2^64 - 1.")?,
    ))
}

fn play(mut game: Game) {
    let mut level = Level::default();
    println!("{HELP}");
    show(&game, level);
    for line in io::stdin().lines().map_while(Result::ok) {
        for key in line.trim().to_lowercase().chars() {
            match key {
                '+' | '=' => level = level.turned(5),
                '-' => level = level.turned(-5),
                'u' => _ = game.undo(),
                'r' => _ = game.redo(),
                'q' => return,
                _ => match "wdsa".find(key) {
                    Some(index) => _ = game.play(Turn::new(Direction::ALL[index], level)),
                    None => println!("`{key}` does nothing. {HELP}"),
                },
            }
            if game.state() == State::Won {
                println!("You win! Keep going.");
                game.keep_going();
            }
        }
        show(&game, level);
        if game.state() == State::Over {
            return println!("No moves left. Try again!");
        }
    }
}

fn show(game: &Game, level: Level) {
    let (position, score) = (game.position(), game.position().score());
    println!("\n{}\n", position.board());
    println!(
        "score {} = base {} + bonus {}, moves {}",
        score.total(),
        score.base(),
        score.bonus(),
        game.moves()
    );
    if position.rules().has_dial() {
        print!("{:?} {}, ", level.band(), level.get());
    }
    print!("odds");
    for (tile, weight) in Odds::TILES.iter().zip(position.rules().odds(level).weights()) {
        print!("  [{}] {}%", tile.value(), f64::from(weight) * 100.0 / f64::from(Odds::TOTAL));
    }
    println!();
}
