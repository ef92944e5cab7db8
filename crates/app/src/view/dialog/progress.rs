//! Progress, on the page of games: medals, the ladder, averages, the tiles reached, and scores over time.

use dial2048_core::medal::Medal;
use dial2048_core::rules::Band;
use dial2048_store::{Entry, Ladder, Owner, PlayerId, Record};

use crate::app::App;
use crate::chart;
use crate::context::{Host, Lists, Snapshot};
use crate::ids::{Id, Slot};
use crate::view::bindings::{Row, View};
use crate::words::{Phrase, Words, grouped};

/// The second average is of so many of the latest games.
const LATEST_GAMES: usize = 10;
/// How often a tile was reached is shown for so many, from the highest down.
const TILES_SHOWN: usize = 5;

pub struct ProgressSection<'a> {
    lists: &'a Lists,
    /// The player's finished games that count, in the mode on show, oldest first.
    games: Vec<&'a Entry>,
    /// The medal of each of those, and of each attempt and record whose game is gone.
    medals: Vec<Medal>,
    /// For dates in the player's time zone.
    host: &'a dyn Host,
}

impl<'a> ProgressSection<'a> {
    pub fn of(app: &'a App) -> Option<Self> {
        let lists = app.cx.snapshot.lists.as_ref()?;
        let player = app.session.player();
        let counts = |entry: &&Entry| {
            entry.summary.mode == lists.bests.mode
                && entry.summary.finished
                && entry.status().earns_record()
                && entry.owner.player == *player
        };
        let games: Vec<&Entry> = lists.games.iter().rev().filter(counts).collect();
        let medals = medals_of(player, &games, lists, &app.cx.snapshot);
        Some(Self { lists, games, medals, host: &*app.cx.host })
    }

    pub fn write(&self, view: &mut View, words: &Words) {
        self.write_medals(view, words);
        self.write_ladder(view, words);
        view.visible(Id::History, !self.games.is_empty());
        view.visible(Id::NoHistory, self.games.is_empty());
        let totals: Vec<u64> = self.games.iter().map(|entry| entry.summary.total).collect();
        self.write_figures(&totals, view, words);
        self.write_tiles(view);
        self.write_history(&totals, view, words);
    }

    fn write_medals(&self, view: &mut View, words: &Words) {
        let row = |medal: Medal| {
            let count = self.medals.iter().filter(|&&earned| earned == medal).count();
            Row::default()
                .attribute(Slot::Row, "data-medal", medal.name())
                .flag(Slot::Row, "data-never", count == 0)
                .text(Slot::Total, &grouped(count as u64))
                .text(Slot::Title, words.medal(medal))
                .text(Slot::Detail, &words.count(Phrase::MedalFrom, medal.score()))
        };
        view.visible(Id::MedalRows, Medal::is_offered_in(self.lists.bests.mode));
        view.list(Id::MedalRows, Medal::ALL.map(row).into());
    }

    fn write_ladder(&self, view: &mut View, words: &Words) {
        let Lists { bests, ladder, .. } = self.lists;
        let row = |band: Band| {
            let [tile, best] = [ladder.on(band), bests.in_band(band)];
            Row::default()
                .attribute(Slot::Row, "data-band", band.name())
                .text(Slot::Title, words.band(band))
                .text(Slot::Highest, &if tile > 0 { tile.to_string() } else { "–".to_owned() })
                .text(Slot::Total, &if best > 0 { grouped(best) } else { "–".to_owned() })
        };
        view.visible(Id::Bands, Ladder::exists_in(bests.mode));
        view.list(Id::BandRows, Band::ALL.map(row).into());
    }

    fn write_figures(&self, totals: &[u64], view: &mut View, words: &Words) {
        let mut figures = vec![(words.get(Phrase::Best).to_owned(), self.lists.bests.overall())];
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
        view.list(Id::FigureRows, figures.into_iter().map(row).collect());
    }

    fn write_tiles(&self, view: &mut View) {
        let highest = self.games.iter().map(|entry| entry.summary.highest).max().unwrap_or(0);
        let tiles = (0..TILES_SHOWN).map(|halvings| highest >> halvings).filter(|&tile| tile >= 2);
        let row = |tile: u64| {
            let reached = self.games.iter().filter(|entry| entry.summary.highest >= tile).count();
            Row::default()
                .attribute(Slot::Row, "data-tile", &tile.to_string())
                .style("--percent", reached * 100 / self.games.len())
                .text(Slot::Highest, &tile.to_string())
                .text(Slot::Detail, &format!("{reached} / {}", self.games.len()))
        };
        view.list(Id::TileRows, tiles.map(row).collect());
    }

    fn write_history(&self, totals: &[u64], view: &mut View, words: &Words) {
        view.visible(Id::HistoryChart, totals.len() > 1);
        let (Some(first), Some(last)) = (self.games.first(), self.games.last()) else { return };
        let top = totals.iter().copied().max().unwrap_or(0);
        view.attribute(Id::HistoryScores, "points", &chart::line(totals, top));
        view.attribute(
            Id::HistoryDots,
            "d",
            &chart::dots(totals, top, &Vec::from_iter(0..totals.len())),
        );
        let [from, to] = [first, last].map(|entry| words.date(self.host.date_at(entry.played_at)));
        let [count, top, latest] = [totals.len() as u64, top, last.summary.total].map(grouped);
        let blanks =
            [("count", &*count), ("from", &from), ("to", &to), ("top", &top), ("latest", &latest)];
        view.text(Id::HistoryCaption, &words.fill(Phrase::HistoryIs, &blanks));
    }
}

fn medals_of(
    player: &PlayerId,
    games: &[&Entry],
    lists: &Lists,
    snapshot: &Snapshot,
) -> Vec<Medal> {
    let mut totals = Vec::from_iter(games.iter().map(|entry| entry.summary.total));
    let is_gone = |id| !lists.games.iter().any(|entry| entry.id == id);
    let attempts = snapshot.attempts.of(player).filter(|attempt| is_gone(attempt.game_id));
    totals.extend(attempts.filter_map(|attempt| attempt.total));
    for Record { game_id, player: name, summary, .. } in &lists.table.records {
        let is_attempt = snapshot.attempts.on_seed(summary.seed).any(|it| it.game_id == *game_id);
        let named = Owner { player: PlayerId::FIRST, name: name.clone() };
        let is_theirs = snapshot.players.player_of(&named, false) == *player;
        if summary.finished && is_gone(*game_id) && !is_attempt && is_theirs {
            totals.push(summary.total);
        }
    }
    totals.into_iter().filter_map(Medal::for_score).collect()
}

fn mean(totals: &[u64]) -> u64 {
    totals.iter().fold(0, |sum: u64, &total| sum.saturating_add(total)) / totals.len() as u64
}
