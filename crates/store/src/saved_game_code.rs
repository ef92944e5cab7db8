//! A saved game as a code. docs/format.md has the layout.

use dial2048_core::code::{self, CodeError, Kind, Reader, Writer};
use dial2048_core::contest::Contest;
use dial2048_core::status::Origin;

use crate::players::{Owner, PlayerId};
use crate::saved_game::{
    Entry, Labels, Previous, Rival, SavedGame, SyncState, UiState, fingerprint,
};
use crate::summary::Summary;
use crate::value::{Log, Value, read_name, write_name};

/// All that comes before the logs.
struct Head {
    entry: Entry,
    ui: UiState,
    sync: SyncState,
}

impl Head {
    fn read(reader: &mut Reader) -> Result<Self, CodeError> {
        let [id, order, played_at] = reader.numbers()?;
        let name = read_name(reader)?;
        let contest = Contest::new(&reader.text()?).ok();
        let [is_practice, is_bare_copy, is_rematch, is_taken_over] = reader.flags()?;
        let origin = match (is_taken_over, is_practice, is_rematch) {
            (true, _, _) => Origin::TakenOver,
            (_, true, _) => Origin::Practice,
            (_, _, true) => Origin::Rematch,
            _ => Origin::FirstTry,
        };
        let summary = Summary::read(reader)?;
        let [first_id, revision, best_before] = reader.numbers()?;
        let recorded_at = reader.count()?;
        let level = reader.level()?;
        let owner = Owner { player: PlayerId::read(reader)?, name };
        Ok(Self {
            entry: Entry { id, order, played_at, owner, contest, origin, is_bare_copy, summary },
            ui: UiState { level, best_before, ..UiState::default() },
            sync: SyncState { first_id, recorded_at, revision, ..SyncState::default() },
        })
    }
}

impl Entry {
    pub(crate) fn decode(code: &str) -> Result<Self, CodeError> {
        Ok(Head::read(&mut code::open(code)?.reader(SavedGame::KIND)?)?.entry)
    }
}

impl SavedGame {
    /// As [`Value::decode`], for a code that came from storage.
    pub(crate) fn decode_stored(code: &str) -> Result<Self, CodeError> {
        let mut saved = Self::decode(code)?;
        saved.sync.seen = Some(fingerprint(code));
        saved.sync.was_listed = !saved.is_blank();
        Ok(saved)
    }

    fn has_marked_rival(&self) -> bool {
        self.ui.rival.as_ref().is_some_and(|rival| rival.origin != Origin::FirstTry)
    }

    fn races_coach(&self) -> bool {
        self.ui.rival.as_ref().is_some_and(|rival| rival.is_coach)
    }
}

impl Value for SavedGame {
    const KIND: Kind = Kind { id: 4, version: 3 };

    fn version(&self) -> u8 {
        let has_new_origin = matches!(self.origin, Origin::Rematch | Origin::TakenOver);
        let has_new_rival = self.has_marked_rival() || self.races_coach();
        if has_new_origin || has_new_rival || self.ui.before_end.is_some() { 3 } else { 2 }
    }

    fn write(&self, out: &mut Writer) {
        let Self { id, game, contest, owner, origin, labels, ui, sync } = self;
        out.numbers(&[*id, labels.order, labels.played_at]);
        write_name(out, owner.name.as_deref());
        write_name(out, contest.as_ref().map(Contest::title));
        out.flags(&[
            *origin == Origin::Practice,
            labels.is_bare_copy,
            *origin == Origin::Rematch,
            *origin == Origin::TakenOver,
        ]);
        Summary::of(game).write(out);
        out.numbers(&[sync.first_id, sync.revision, ui.best_before, sync.recorded_at as u64]);
        out.byte(ui.level.get());
        owner.player.write(out);

        out.flags(&[
            labels.is_posted,
            ui.previous.is_some(),
            ui.rival.is_some(),
            self.has_marked_rival(),
            ui.before_end.is_some(),
            self.races_coach(),
        ]);
        if let Some(previous) = ui.previous {
            out.numbers(&[previous.id, previous.replaced_at as u64]);
        }
        if let Some(rival) = &ui.rival {
            write_name(out, rival.name.as_deref());
            rival.log.write(out);
            if self.has_marked_rival() {
                out.byte(rival.origin as u8);
            }
        }
        if let Some(log) = &ui.before_end {
            log.write(out);
        }
        Log::of(game).write(out);
    }

    /// The stored summary is dropped: from here on the replayed log speaks for itself.
    fn read(reader: &mut Reader) -> Result<Self, CodeError> {
        let Head { entry, mut ui, sync } = Head::read(reader)?;
        let Entry { id, order, played_at, owner, contest, origin, is_bare_copy, .. } = entry;
        let [is_posted, has_previous, has_rival, is_rival_marked, has_undone, is_coach] =
            reader.flags()?;
        if has_previous {
            ui.previous = Some(Previous { id: reader.number()?, replaced_at: reader.count()? });
        }
        if has_rival {
            let name = read_name(reader)?;
            let log = Log::read(reader)?;
            let origin =
                if is_rival_marked { reader.choice(&Origin::ALL)? } else { Origin::FirstTry };
            ui.rival = Some(Rival { name, origin, log, is_coach });
        }
        if has_undone {
            ui.before_end = Some(Log::read(reader)?);
        }
        let game = Log::read(reader)?.game()?;
        let contest = contest.filter(|contest| contest.setup() == *game.setup());
        let labels = Labels { played_at, order, is_bare_copy, is_posted };
        Ok(Self { id, game, contest, owner, origin, labels, ui, sync })
    }
}
