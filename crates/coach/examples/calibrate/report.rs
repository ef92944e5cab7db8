//! One line of results for each level.

use clap::ValueEnum;
use dial2048_core::rules::Level;

use crate::{games::Outcome, statistics::Estimate};

pub struct Row {
    level: u8,
    games: usize,
    wins: usize,
    win_percent: Estimate,
    score: Estimate,
    moves: Estimate,
    ms_a_move: f64,
}

impl Row {
    pub fn new(level: Level, outcomes: &[Outcome]) -> Self {
        let wins = outcomes.iter().filter(|outcome| outcome.won).count();
        let moves = || outcomes.iter().map(|outcome| outcome.moves);
        let seconds: f64 = outcomes.iter().map(|outcome| outcome.time.as_secs_f64()).sum();
        Self {
            level: level.get(),
            games: outcomes.len(),
            wins,
            win_percent: Estimate::percentage(wins, outcomes.len()),
            score: Estimate::mean(outcomes.iter().map(|outcome| outcome.score)),
            moves: Estimate::mean(moves()),
            ms_a_move: 1000.0 * seconds / moves().sum::<u64>().max(1) as f64,
        }
    }
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Format {
    Table,
    Csv,
}

impl Format {
    pub fn heading(self) -> String {
        match self {
            Self::Table => {
                columns(["level", "games", "wins", "win %", "score", "moves", "ms a move"])
            }
            Self::Csv => "level,games,wins,win_percent,win_percent_low,win_percent_high,\
                score,score_low,score_high,moves,moves_low,moves_high,ms_a_move"
                .into(),
        }
    }

    pub fn line(self, row: &Row) -> String {
        let interval = |Estimate { value, low, high }, digits: usize| match self {
            Self::Table => format!("{value:.digits$} ({low:.digits$}-{high:.digits$})"),
            Self::Csv => format!("{value:.2},{low:.2},{high:.2}"),
        };
        let cells = [
            row.level.to_string(),
            row.games.to_string(),
            row.wins.to_string(),
            interval(row.win_percent, 1),
            interval(row.score, 0),
            interval(row.moves, 0),
            format!("{:.3}", row.ms_a_move),
        ];
        match self {
            Self::Table => columns(cells),
            Self::Csv => cells.join(","),
        }
    }
}

fn columns(cells: [impl AsRef<str>; 7]) -> String {
    const WIDTHS: [usize; 7] = [5, 6, 6, 20, 26, 20, 10];
    let padded = cells.iter().zip(WIDTHS).map(|(cell, width)| format!("{:>width$}", cell.as_ref()));
    padded.collect::<Vec<_>>().join(" ")
}
