//! The top ten and the list of games.

use super::{
    View,
    main_screen::{mode_name, result_line},
};
use crate::app::{
    App,
    text::{Phrase, digits, grouped},
};
use crate::store::{Entry, Summary, top_ten};

impl App {
    pub(super) fn view_games(&self, view: &mut View) {
        let language = self.language();
        view.text(
            "records-title",
            &Phrase::TopTen.fill(language, &[&mode_name(self.mode(), language)]),
        );
        let (played, won) = (grouped(self.tally.played() as u64), grouped(self.tally.won() as u64));
        view.text("tally", &Phrase::PlayedAndWon.fill(language, &[&played, &won]));

        let top = top_ten(&self.entries, self.mode());
        view.visible("records", !top.is_empty());
        view.visible("no-records", top.is_empty());
        view.list("record-rows", top.iter().map(|entry| self.record_row(entry)).collect());
        view.visible("no-games", self.entries.is_empty());
        view.list("game-rows", self.entries.iter().map(|entry| self.game_row(entry)).collect());
    }

    fn record_row(&self, entry: &Entry) -> Vec<String> {
        let summary = &entry.summary;
        vec![
            if entry.player.is_empty() { "–".to_owned() } else { entry.player.clone() },
            self.host.date(entry.played_at, self.language()),
            grouped(summary.total),
            digits(summary.highest),
            grouped(summary.moves as u64),
            level_range(summary),
        ]
    }

    fn game_row(&self, entry: &Entry) -> Vec<String> {
        let (summary, language) = (&entry.summary, self.language());
        let word = |phrase: Phrase, applies: bool| {
            if applies { phrase.text(language) } else { "" }.to_owned()
        };
        vec![
            mode_name(summary.mode, language),
            word(Phrase::Current, entry.id == self.own.id),
            word(
                if summary.won { Phrase::Won } else { Phrase::Finished },
                summary.won || summary.finished,
            ),
            word(Phrase::Practice, summary.practice),
            word(Phrase::Assisted, summary.assisted),
            self.host.date(entry.played_at, language),
            result_line(summary.total, summary.highest, summary.moves, language),
            word(if summary.finished { Phrase::Open } else { Phrase::Resume }, true),
            word(Phrase::ReplayBadge, true),
            word(Phrase::Delete, true),
        ]
    }
}

fn level_range(summary: &Summary) -> String {
    let (lowest, highest) = (summary.lowest_level.get(), summary.highest_level.get());
    if !summary.mode.rules.has_dial() {
        "–".to_owned()
    } else if lowest == highest {
        digits(lowest.into())
    } else {
        digits(lowest.into()) + "–" + &digits(highest.into())
    }
}
