//! The top ten and the list on the page of games, and the page of one record.

use dial2048_core::game::Mode;
use dial2048_core::rules::RuleSet;
use dial2048_store::{Entry, GameId, MAX_GAMES, Record};

use crate::app::App;
use crate::context::{Host, Lists};
use crate::ids::{Id, Slot};
use crate::view::bindings::{Row, View};
use crate::words::{Phrase, Words, grouped, level_range};

pub struct GamesPage<'a> {
    lists: &'a Lists,
    backup_text: &'a str,
    current: GameId,
    /// For dates in the player's time zone.
    host: &'a dyn Host,
}

impl<'a> GamesPage<'a> {
    pub fn of(app: &'a App) -> Option<Self> {
        Some(Self {
            lists: app.cx.snapshot.lists.as_ref()?,
            backup_text: &app.screens.library()?.backup_text,
            current: app.session.saved().id,
            host: &*app.cx.host,
        })
    }

    pub fn write(&self, view: &mut View, words: &Words) {
        let Lists { games, dropped, table, bests, .. } = self.lists;
        write_mode_picker(bests.mode, view, words);
        let [played, won] = [&table.played, &table.won].map(|ids| grouped(ids.len() as u64));
        // A Sprint is played for points, so few of its games are "won".
        let tally = if bests.mode.rules.move_limit().is_some() {
            words.count(Phrase::PlayedOnly, table.played.len() as u64)
        } else {
            words.fill(Phrase::PlayedAndWon, &[("played", &played), ("won", &won)])
        };
        view.text(Id::Tally, &tally);
        view.visible(Id::Records, !table.records.is_empty());
        view.visible(Id::NoRecords, table.records.is_empty());
        view.list(
            Id::RecordRows,
            table.records.iter().map(|record| self.record_row(record, words)).collect(),
        );

        view.value(Id::BackupText, self.backup_text);

        view.visible(Id::NoGames, games.is_empty());
        view.visible(Id::Dropped, *dropped > 0);
        let [dropped, kept] = [*dropped, MAX_GAMES as u64].map(grouped);
        view.text(
            Id::Dropped,
            &words.fill(Phrase::GamesDropped, &[("dropped", &dropped), ("kept", &kept)]),
        );
        view.list(Id::GameRows, games.iter().map(|entry| self.game_row(entry, words)).collect());
    }

    fn record_row(&self, record: &Record, words: &Words) -> Row {
        let Record { player, played_at, summary, .. } = record;
        Row::default()
            .text(Slot::Player, player.as_deref().unwrap_or(words.get(Phrase::AddName)))
            .text(Slot::Date, &words.date(self.host.date_at(*played_at)))
            .text(Slot::Total, &grouped(summary.total))
            .text(Slot::Highest, &summary.highest.to_string())
            .text(Slot::Moves, &grouped(summary.moves as u64))
            .text(Slot::Levels, level_range(summary).as_deref().unwrap_or("–"))
    }

    fn game_row(&self, entry: &Entry, words: &Words) -> Row {
        let summary = &entry.summary;
        let mut tags = Vec::new();
        if summary.won || summary.finished {
            tags.push(words.get(if summary.won { Phrase::Won } else { Phrase::Finished }));
        }
        tags.extend(entry.medal().map(|medal| words.medal(medal)));
        tags.extend(words.status(entry.status()));
        let current = (entry.id == self.current).then(|| words.get(Phrase::Current));
        Row::default()
            .text(Slot::Title, &words.title(summary.mode, entry.contest.as_ref()))
            .text(Slot::Current, current.unwrap_or_default())
            .text(Slot::Tags, &tags.join(" · "))
            .text(Slot::Player, entry.owner.name.as_deref().unwrap_or_default())
            .text(Slot::Date, &words.date(self.host.date_at(entry.played_at)))
            .text(Slot::Detail, &words.result(summary))
            .text(
                Slot::Resume,
                words.get(if summary.finished { Phrase::Open } else { Phrase::Resume }),
            )
    }
}

pub struct RecordPage<'a> {
    line: String,
    player: Option<&'a str>,
}

impl<'a> RecordPage<'a> {
    pub fn of(app: &'a App) -> Option<Self> {
        let record = app.screens.library()?.open_record.as_ref()?;
        let mode = app.words().mode(record.summary.mode);
        let date = app.words().date(app.cx.host.date_at(record.played_at));
        let result = app.words().result(&record.summary);
        Some(Self {
            line: format!("{mode} · {date} · {result}"),
            player: app.naming.draft().or(record.player.as_deref()),
        })
    }

    pub fn write(&self, view: &mut View) {
        view.text(Id::RecordLine, &self.line);
        view.value(Id::RecordName, self.player.unwrap_or_default());
    }
}

/// The choice of whose records to show.
fn write_mode_picker(mode: Mode, view: &mut View, words: &Words) {
    let options = RuleSet::ALL.iter().map(|&rules| {
        Row::default()
            .attribute(Slot::Row, "value", rules.name())
            .text(Slot::Row, words.rules(rules))
    });
    view.list(Id::TableRules, options.collect());
    view.value(Id::TableRules, mode.rules.name());
    view.value(Id::TableSize, &mode.size.side().to_string());
}
