//! The pages that list games, records and progress.

use super::Library;
use crate::view::{Id, Row, Slot, View, chart};
use crate::words::{Phrase, Words, grouped, level_range};
use crate::world::Host;
use dial2048_core::rules::{Band, RuleSet};
use dial2048_store::{Entry, GameId, MAX_GAMES, Record};

impl Library {
    pub fn view_games(&self, view: &mut View, current: GameId, host: &dyn Host) {
        let words = view.words;
        self.view_mode_picker(view);
        let [played, won] =
            [&self.table.played, &self.table.won].map(|ids| grouped(ids.len() as u64));
        view.text(
            Id::Tally,
            &words.fill(Phrase::PlayedAndWon, &[("played", &played), ("won", &won)]),
        );
        let records = &self.table.records;
        view.visible(Id::Records, !records.is_empty());
        view.visible(Id::NoRecords, records.is_empty());
        view.list(
            Id::RecordRows,
            records.iter().map(|record| record_row(record, words, host)).collect(),
        );

        view.visible(Id::NoGames, self.entries.is_empty());
        view.visible(Id::Dropped, self.dropped > 0);
        let [dropped, kept] = [self.dropped, MAX_GAMES as u64].map(grouped);
        view.text(
            Id::Dropped,
            &words.fill(Phrase::GamesDropped, &[("dropped", &dropped), ("kept", &kept)]),
        );
        view.list(
            Id::GameRows,
            self.entries.iter().map(|entry| game_row(entry, current, words, host)).collect(),
        );
    }

    pub fn view_record(&self, view: &mut View, host: &dyn Host) {
        let Some(Record { player, played_at, summary, .. }) = &self.open_record else { return };
        let (mode, result) = (view.words.mode(summary.mode), view.words.result(summary));
        view.text(Id::RecordLine, &format!("{mode} · {} · {result}", host.date_at(*played_at)));
        view.value(Id::RecordName, player);
    }

    /// The best of each band, and the scores of finished games over time.
    pub fn view_progress(&self, view: &mut View, host: &dyn Host) {
        let (words, mode) = (view.words, self.table.mode);
        self.view_mode_picker(view);
        let best_row = |title: &str, band: Band| {
            let best = self.bests.in_band(band);
            Row::default()
                .attribute(Slot::Row, "data-band", band.name())
                .text(Slot::Title, title)
                .text(Slot::Total, &if best > 0 { grouped(best) } else { "–".to_owned() })
        };
        view.visible(Id::BestsAre, self.bests.has_bands());
        let rows = if self.bests.has_bands() {
            Band::ALL.iter().map(|&band| best_row(words.named("band", band.name()), band)).collect()
        } else {
            vec![best_row(words.get(Phrase::Best), Band::Easy)]
        };
        view.list(Id::BandRows, rows);

        let counts = |entry: &&Entry| {
            let game = &entry.summary;
            game.mode == mode
                && game.finished
                && !game.assisted
                && !game.practice
                && !entry.is_extra_attempt
        };
        let games: Vec<&Entry> = self.entries.iter().rev().filter(counts).collect();
        view.visible(Id::History, !games.is_empty());
        view.visible(Id::NoHistory, games.is_empty());
        let (Some(first), Some(last)) = (games.first(), games.last()) else { return };
        let totals: Vec<u64> = games.iter().map(|entry| entry.summary.total).collect();
        let top = totals.iter().copied().max().unwrap_or(0);
        view.attribute(Id::HistoryScores, "points", &chart::line(&totals, top));
        view.attribute(
            Id::HistoryDots,
            "d",
            &chart::dots(&totals, top, &Vec::from_iter(0..totals.len())),
        );
        let [from, to] = [first, last].map(|entry| host.date_at(entry.played_at).to_string());
        let [count, top, latest] = [totals.len() as u64, top, last.summary.total].map(grouped);
        let blanks =
            [("count", &*count), ("from", &from), ("to", &to), ("top", &top), ("latest", &latest)];
        view.text(Id::HistoryCaption, &words.fill(Phrase::HistoryIs, &blanks));
    }

    fn view_mode_picker(&self, view: &mut View) {
        let options = RuleSet::ALL.iter().map(|&rules| {
            Row::default()
                .attribute(Slot::Row, "value", rules.name())
                .text(Slot::Row, view.words.rules(rules))
        });
        view.list(Id::TableRules, options.collect());
        view.value(Id::TableRules, self.table.mode.rules.name());
        view.value(Id::TableSize, &self.table.mode.size.side().to_string());
    }
}

fn record_row(
    Record { player, played_at, summary, .. }: &Record,
    words: &Words,
    host: &dyn Host,
) -> Row {
    Row::default()
        .text(Slot::Player, if player.is_empty() { words.get(Phrase::AddName) } else { player })
        .text(Slot::Date, &host.date_at(*played_at).to_string())
        .text(Slot::Total, &grouped(summary.total))
        .text(Slot::Highest, &summary.highest.to_string())
        .text(Slot::Moves, &grouped(summary.moves as u64))
        .text(Slot::Levels, level_range(summary).as_deref().unwrap_or("–"))
}

fn game_row(entry: &Entry, current: GameId, words: &Words, host: &dyn Host) -> Row {
    let summary = &entry.summary;
    let tags = [
        (Phrase::Won, summary.won),
        (Phrase::Finished, summary.finished && !summary.won),
        (Phrase::Practice, summary.practice || entry.is_extra_attempt),
        (Phrase::Assisted, summary.assisted),
    ];
    let tags: Vec<String> =
        tags.iter().filter(|tag| tag.1).map(|tag| words.get(tag.0).to_owned()).collect();
    Row::default()
        .text(Slot::Title, &words.title(summary.mode, entry.contest.as_ref()))
        .text(Slot::Current, if entry.id == current { words.get(Phrase::Current) } else { "" })
        .text(Slot::Tags, &tags.join(" · "))
        .text(Slot::Player, &entry.player)
        .text(Slot::Date, &host.date_at(entry.played_at).to_string())
        .text(Slot::Detail, &words.result(summary))
        .text(Slot::Resume, words.get(if summary.finished { Phrase::Open } else { Phrase::Resume }))
}
