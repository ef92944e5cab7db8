//! The command line.

use std::{fs, path::PathBuf, process::ExitCode};

use clap::Parser;
use dial2048_core::rules::Size;
use indicatif::ProgressBar;

use crate::syllabus::Syllabus;

/// Learns the coach's evaluation by self-play. The same flags always give the same files.
#[derive(Parser)]
#[command(name = "tune")]
struct Flags {
    /// The board sizes to learn, from 3 to 6
    #[arg(long, value_delimiter = ',', default_value = "3,4,5,6", value_parser = parse_size)]
    sizes: Vec<Size>,
    /// Moves to play on each size, instead of as many as the shipped weights took
    #[arg(long, value_parser = clap::value_parser!(u64).range(1..))]
    moves: Option<u64>,
    /// The folder to write to
    #[arg(long, default_value = concat!(env!("CARGO_MANIFEST_DIR"), "/weights"))]
    #[arg(hide_default_value = true)]
    out: PathBuf,
}

fn parse_size(text: &str) -> Result<Size, &'static str> {
    text.parse().ok().and_then(Size::new).ok_or("a size is 3, 4, 5 or 6")
}

pub fn main() -> ExitCode {
    let flags = Flags::parse();
    // Checked first, so that minutes of learning are not lost to a typing mistake.
    if !flags.out.is_dir() {
        eprintln!("error: {} is not a folder", flags.out.display());
        return ExitCode::FAILURE;
    }
    for size in flags.sizes {
        let mut syllabus = Syllabus::new(size);
        syllabus.moves = flags.moves.unwrap_or(syllabus.moves);
        let progress = ProgressBar::new(syllabus.moves);
        let weights = syllabus.teach(|moves| progress.set_position(moves));
        progress.finish_and_clear();

        let path = flags.out.join(format!("{0}x{0}.bin", size.side()));
        if let Err(error) = fs::write(&path, &weights) {
            eprintln!("error: cannot write {}: {error}", path.display());
            return ExitCode::FAILURE;
        }
        println!("{}: {} weights", path.display(), weights.len());
    }
    ExitCode::SUCCESS
}
