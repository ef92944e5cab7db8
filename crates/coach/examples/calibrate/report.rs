//! One line of results for each level.

use clap::ValueEnum;
use dial2048_core::rules::Level;

use crate::{
    games::Outcome,
    statistics::{Estimate, median},
};

pub struct Row {
    level: u8,
    games: usize,
    wins: usize,
    win_percent: Estimate,
    score: Estimate,
    moves: Estimate,
    ms_a_move: f64,
    /// The median accuracy and the mean cost of the dial, if the games were reviewed.
    review: Option<[String; 2]>,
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
            review: review_cells(outcomes),
        }
    }
}

fn review_cells(outcomes: &[Outcome]) -> Option<[String; 2]> {
    let all: Vec<_> = outcomes.iter().map(|it| it.findings.as_ref()).collect::<Option<_>>()?;
    let accuracy = median(all.iter().filter_map(|findings| findings.accuracy.map(u64::from)));
    let costs: Option<Vec<u64>> = all.iter().map(|it| Some(it.dial?.points)).collect();
    let cost = costs.map(|costs| Estimate::mean(costs.into_iter()).value.round());
    Some([accuracy, cost].map(|figure| figure.map(|it| it.to_string()).unwrap_or_default()))
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Format {
    Table,
    Csv,
}

impl Format {
    pub fn heading(self, reviews: bool) -> String {
        let (usual, review) = match self {
            Self::Table => ("level,games,wins,win %,score,moves,ms a move", ",accuracy,dial cost"),
            Self::Csv => (
                "level,games,wins,win_percent,win_percent_low,win_percent_high,\
                score,score_low,score_high,moves,moves_low,moves_high,ms_a_move",
                ",accuracy,dial_cost",
            ),
        };
        let names = format!("{usual}{}", if reviews { review } else { "" });
        self.join(names.split(',').map(str::to_owned).collect())
    }

    pub fn line(self, row: &Row) -> String {
        let interval = |Estimate { value, low, high }, digits: usize| match self {
            Self::Table => format!("{value:.digits$} ({low:.digits$}-{high:.digits$})"),
            Self::Csv => format!("{value:.2},{low:.2},{high:.2}"),
        };
        let mut cells = vec![
            row.level.to_string(),
            row.games.to_string(),
            row.wins.to_string(),
            interval(row.win_percent, 1),
            interval(row.score, 0),
            interval(row.moves, 0),
            format!("{:.3}", row.ms_a_move),
        ];
        cells.extend(row.review.iter().flatten().cloned());
        self.join(cells)
    }

    fn join(self, cells: Vec<String>) -> String {
        const WIDTHS: [usize; 9] = [5, 6, 6, 20, 26, 20, 10, 9, 10];
        let padded = cells.iter().zip(WIDTHS).map(|(cell, width)| format!("{cell:>width$}"));
        match self {
            Self::Table => padded.collect::<Vec<_>>().join(" "),
            Self::Csv => cells.join(","),
        }
    }
}
