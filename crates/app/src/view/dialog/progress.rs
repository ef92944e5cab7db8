//! Progress, on the page of games: medals, tile records, averages, the tiles reached, and scores over time.

use dial2048_core::medal::Medal;
use dial2048_core::rules::Band;
use dial2048_kit::{Property, Row, View};
use dial2048_store::{GameResult, Peaks};

use super::games::date_of;
use crate::app::App;
use crate::chart;
use crate::ids::{Id, Slot};
use crate::parts::library::Lists;
use crate::words::{Phrase, Words, grouped};

/// The second average is of so many of the latest games.
const LATEST_GAMES: usize = 10;
/// How often a tile was reached is shown for so many, from the highest down.
const TILES_SHOWN: usize = 5;

pub fn write(Lists { mode, peaks, figures, .. }: &Lists, app: &App, view: &mut View) {
    let words = app.words();
    let is_own = |game: &&GameResult| game.label.player == *app.session.player();
    let games = &Vec::from_iter(figures.games.iter().filter(is_own));
    view.visible(Id::MedalRows, Medal::is_offered_in(*mode));
    view.list(Id::MedalRows, Medal::ALL.map(|medal| medal_row(medal, games, words)).into());
    view.visible(Id::Bands, mode.rules.has_dial());
    view.list(Id::BandRows, Band::ALL.map(|band| band_row(band, peaks, words)).into());

    let totals: Vec<u64> = games.iter().map(|game| game.summary.total).collect();
    view.list(Id::FigureRows, figure_rows(peaks.best(), &totals, words));
    view.visible(Id::History, !games.is_empty());
    view.visible(Id::NoHistory, games.is_empty());
    view.list(Id::TileRows, tile_rows(games));
    view.visible(Id::HistoryChart, games.len() > 1);

    let (Some(first), Some(last)) = (games.first(), games.last()) else { return };
    let top = totals.iter().copied().max().unwrap_or(0);
    view.attribute(Id::HistoryScores, "points", &chart::line(&totals, top));
    view.attribute(
        Id::HistoryDots,
        "d",
        &chart::dots(&totals, top, &Vec::from_iter(0..totals.len())),
    );
    let [from, to] = [first, last].map(|game| date_of(game.played_at, app));
    let [count, top, latest] = [totals.len() as u64, top, last.summary.total].map(grouped);
    let blanks =
        [("count", &*count), ("from", &from), ("to", &to), ("top", &top), ("latest", &latest)];
    view.text(Id::HistoryCaption, &words.fill(Phrase::HistoryIs, &blanks));
}

fn medal_row(medal: Medal, games: &[&GameResult], words: &Words) -> Row {
    let count = games.iter().filter(|game| game.medal() == Some(medal)).count();
    Row::default()
        .attribute(Slot::Picture, "data-medal", medal.name())
        .flag(Slot::Row, "data-never", count == 0)
        .text(Slot::Total, &grouped(count as u64))
        .attribute(Slot::Picture, "aria-label", words.medal(medal))
        .text(Slot::Detail, &words.count(Phrase::MedalFrom, medal.score()))
}

fn band_row(band: Band, peaks: &Peaks, words: &Words) -> Row {
    let [tile, best] = [peaks.tile(band), peaks.score(band)];
    tile_chip(tile)
        .text(Slot::Title, words.band(band))
        .text(Slot::Total, &if best > 0 { grouped(best) } else { String::new() })
}

/// 0 is no tile.
fn tile_chip(tile: u64) -> Row {
    let value = (tile > 0).then(|| tile.to_string());
    Row::default().text(Slot::Highest, value.as_deref().unwrap_or("–")).with(
        Slot::Highest,
        Property::Attribute("data-tile"),
        value.as_deref(),
    )
}

fn figure_rows(best: u64, totals: &[u64], words: &Words) -> Vec<Row> {
    let mut figures = vec![(words.get(Phrase::Best).to_owned(), best)];
    if !totals.is_empty() {
        figures.push((words.get(Phrase::Average).to_owned(), mean(totals)));
    }
    if totals.len() > LATEST_GAMES {
        let label = words.count(Phrase::AverageOfLatest, LATEST_GAMES as u64);
        figures.push((label, mean(&totals[totals.len() - LATEST_GAMES..])));
    }
    let row = |(label, figure): (String, u64)| {
        Row::default().text(Slot::Title, &label).text(Slot::Total, &grouped(figure))
    };
    figures.into_iter().map(row).collect()
}

fn tile_rows(games: &[&GameResult]) -> Vec<Row> {
    let highest = games.iter().map(|game| game.summary.highest).max().unwrap_or(0);
    let tiles = (0..TILES_SHOWN).map(|halvings| highest >> halvings).filter(|&tile| tile >= 2);
    let row = |tile: u64| {
        let reached = games.iter().filter(|game| game.summary.highest >= tile).count();
        tile_chip(tile).text(Slot::Detail, &format!("{reached} / {}", games.len()))
    };
    tiles.map(row).collect()
}

fn mean(totals: &[u64]) -> u64 {
    totals.iter().fold(0, |sum: u64, &total| sum.saturating_add(total)) / totals.len() as u64
}
