//! The command line.

use std::{
    error::Error,
    io::{self, Write},
    num::{NonZeroU32, NonZeroUsize},
    process::ExitCode,
};

use clap::Parser;
use dial2048_coach::protocol::PLAY_BUDGET;
use dial2048_core::rules::{Level, RuleSet, Size, Tile};
use indicatif::{ProgressBar, ProgressStyle};

use crate::{
    games::{Outcome, Setup},
    player::Dial,
    report::{Format, Row},
};

/// Lets the coach play seeded games, and reports how it did with 95% confidence intervals.
#[derive(Parser)]
#[command(name = "calibrate", allow_negative_numbers = true)]
struct Flags {
    /// The rule set: variable, classic, twin or sprint
    #[arg(long, default_value = "variable", value_parser = parse_rules)]
    rules: RuleSet,
    /// Cells along one side, from 3 to 6
    #[arg(long, default_value = "4", value_parser = parse_size)]
    size: Size,
    /// Levels from 0 to 100, separated by commas
    #[arg(long, value_delimiter = ',', default_value = "100", value_parser = parse_level)]
    levels: Vec<Level>,
    /// Games at each level
    #[arg(long, default_value = "100")]
    games: NonZeroU32,
    /// The seed of the first game; the others count up from it
    #[arg(long, default_value_t = 0)]
    first_seed: u32,
    /// Nodes for each move; the default is what the page uses
    #[arg(long, default_value_t = PLAY_BUDGET)]
    budget: u32,
    /// Stop a game at this tile and count that as the win [default: play to the end, and count
    /// the board's goal tile]
    #[arg(long, value_name = "TILE", value_parser = parse_tile)]
    stop_at: Option<Tile>,
    /// Who works the dial. Unless it is fixed, a game only opens at its level
    #[arg(long, value_enum, default_value = "fixed")]
    dial: Dial,
    /// The percentage of moves that are made at random, to stand in for a weaker player
    #[arg(long, value_name = "PERCENT", default_value_t = 0)]
    #[arg(value_parser = clap::value_parser!(u8).range(..=100))]
    random_moves: u8,
    /// Review each game as the page does, and add the median accuracy and the mean cost of the dial
    #[arg(long)]
    review: bool,
    /// Games to play at once [default: one for each core]
    #[arg(long)]
    threads: Option<NonZeroUsize>,
    /// Also print each game as it ends, on standard error
    #[arg(long)]
    each_game: bool,
    /// How to print the results
    #[arg(long, value_enum, default_value = "table")]
    format: Format,
}

fn parse_rules(text: &str) -> Result<RuleSet, &'static str> {
    RuleSet::from_name(text).ok_or("a rule set is variable, classic, twin or sprint")
}

fn parse_size(text: &str) -> Result<Size, &'static str> {
    text.parse().ok().and_then(Size::new).ok_or("a size is 3, 4, 5 or 6")
}

fn parse_level(text: &str) -> Result<Level, &'static str> {
    text.parse().ok().and_then(Level::new).ok_or("a level is a whole number from 0 to 100")
}

fn parse_tile(text: &str) -> Result<Tile, &'static str> {
    text.parse().ok().and_then(Tile::new).ok_or("a tile is a power of two from 2 up, such as 2048")
}

pub fn main() -> ExitCode {
    match run(Flags::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run(flags: Flags) -> Result<(), Box<dyn Error>> {
    let Flags { rules, size, levels, games, first_seed, budget, stop_at, threads, format, .. } =
        flags;
    let (dial, random_percent, reviews) = (flags.dial, flags.random_moves, flags.review);
    if dial == Dial::Coach && rules.move_limit().is_none() {
        return Err("the coach works the dial only with --rules sprint".into());
    }
    // Rayon takes 0 to mean one thread for each core.
    let threads = threads.map_or(0, NonZeroUsize::get);
    rayon::ThreadPoolBuilder::new().num_threads(threads).build_global()?;

    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {eta} left")?;
    let progress = ProgressBar::new(u64::from(games.get()) * levels.len() as u64).with_style(style);
    let mut out = io::stdout();
    progress.suspend(|| writeln!(out, "{}", format.heading(reviews)))?;
    for level in levels {
        let setup = Setup { rules, size, level, budget, stop_at, dial, random_percent, reviews };
        let seeds = u64::from(first_seed)..u64::from(first_seed) + u64::from(games.get());
        let outcomes = setup.play_all(seeds, |Outcome { seed, score, top_tile, moves, .. }| {
            if flags.each_game {
                progress.suspend(|| {
                    eprintln!("seed {seed}: {score} points, top tile {top_tile}, {moves} moves")
                });
            }
            progress.inc(1);
        });
        progress.suspend(|| writeln!(out, "{}", format.line(&Row::new(level, &outcomes))))?;
    }
    progress.finish_and_clear();
    Ok(())
}
