//! A game with all that the page remembers about it, and the two as one code.
//!
//! To decide where a piece of state belongs, ask whether a player would expect undo to bring it back.
//! If so, it is part of the [`Game`]. All the rest is in one of the other fields of [`SavedGame`].

use dial2048_core::code::{self, CodeError, Kind, Reader, Writer};
use dial2048_core::contest::Contest;
use dial2048_core::ext::GameExt;
use dial2048_core::game::Game;
use dial2048_core::rules::Level;

use crate::summary::Summary;
use crate::value::{Log, Value, read_name, write_name};

/// Chosen at random, so that tabs and devices need not agree on one.
pub type GameId = u64;

/// A game as the page keeps it.
#[derive(Clone, Debug)]
pub struct SavedGame {
    /// Its key in storage. It gets a new one if another tab has played it another way.
    pub id: GameId,
    /// The moves.
    pub game: Game,
    /// Its part in a contest, if it is played in one.
    pub contest: Option<InContest>,
    /// What lists say about it.
    pub labels: Labels,
    /// What stands around its board.
    pub ui: UiState,
    pub(crate) sync: SyncState,
}

/// A game's part in a contest.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InContest {
    /// Which contest.
    pub contest: Contest,
    /// Whose attempt this is, if not the device's usual player's.
    pub guest: Option<String>,
    /// Whether it is its player's first attempt. Any other is practice.
    pub counts: bool,
}

/// Who played a game and when, and what has been done with it.
#[derive(Clone, Debug, Default)]
pub struct Labels {
    /// The player's name, if one was given.
    pub player: Option<String>,
    /// Milliseconds since 1970.
    pub played_at: u64,
    /// Higher for a game played later, and 0 until it is first saved. Unlike a clock, it never goes back.
    pub order: u64,
    /// A copy of another game that has yet to get a move of its own.
    pub is_bare_copy: bool,
    /// Whether it has been posted to a standings server.
    pub is_posted: bool,
}

/// What the main screen shows around a game. A reload brings it back, and undo does not.
#[derive(Clone, Debug, Default)]
pub struct UiState {
    /// Where the dial stands.
    pub level: Level,
    /// The best score in its mode that another game had set.
    pub best_before: u64,
    /// Where Back to last game leads.
    pub previous: Option<Previous>,
    /// The game to beat.
    pub rival: Option<Rival>,
}

/// The game that this one replaced on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Previous {
    /// The replaced game.
    pub id: GameId,
    /// How many moves this game had at the time.
    pub replaced_at: usize,
}

/// Somebody else's game from the same start, to be beaten.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rival {
    /// Their name, if they gave one.
    pub name: Option<String>,
    /// Their moves.
    pub log: Log,
}

/// What the store needs to keep the copies of a game in step, across tabs and backups.
#[derive(Clone, Debug, Default)]
pub(crate) struct SyncState {
    /// The id that it began with. A game that forks is still counted as one.
    pub first_id: GameId,
    /// How many moves it had when it was last offered to the records.
    pub recorded_at: usize,
    /// Rises with each write.
    pub revision: u64,
    /// The code that this tab last read or wrote, by its [`fingerprint`].
    pub seen: Option<String>,
    /// Whether that code had a move of its own, and so a place in the list.
    pub was_listed: bool,
}

impl SavedGame {
    /// A game that has yet to be stored, with the dial at `level`.
    pub fn new(id: GameId, game: Game, level: Level, played_at: u64) -> Self {
        Self {
            id,
            game,
            contest: None,
            labels: Labels { played_at, ..Labels::default() },
            ui: UiState { level, ..UiState::default() },
            sync: SyncState { first_id: id, ..SyncState::default() },
        }
    }

    /// The contest that it is played in, whether or not it counts there.
    pub fn contest(&self) -> Option<&Contest> {
        self.contest.as_ref().map(|part| &part.contest)
    }

    /// Whose attempt at the contest this is, if not the device's usual player's.
    pub fn guest(&self) -> Option<&str> {
        self.contest.as_ref()?.guest.as_deref()
    }

    /// Whether it is an attempt at a contest that counts.
    pub fn is_first_attempt(&self) -> bool {
        self.contest.as_ref().is_some_and(|part| part.counts)
    }

    /// Whether it is an attempt at a contest that does not count.
    pub fn is_extra_attempt(&self) -> bool {
        self.contest.as_ref().is_some_and(|part| !part.counts)
    }

    /// Whether its score can be a record.
    pub fn is_ranked(&self) -> bool {
        self.game.is_ranked() && !self.is_extra_attempt()
    }

    /// Whether dropping it would lose no move.
    pub fn is_blank(&self) -> bool {
        self.game.turns().is_empty() || self.labels.is_bare_copy
    }

    /// How many moves it had when it was last [offered to the records](crate::Store::offer_record).
    pub const fn recorded_at(&self) -> usize {
        self.sync.recorded_at
    }

    /// Whether moves, cursor and ending all agree. The name is only a label.
    pub fn is_same_game(&self, other: &Self) -> bool {
        let end = |game: &Game| (game.moves(), game.state().is_finished());
        self.game.has_same_log(&other.game) && end(&self.game) == end(&other.game)
    }

    /// Whether this is the same game as `later`, or simply an earlier moment of it.
    pub fn leads_to(&self, later: &Self) -> bool {
        let is_open = !self.game.state().is_finished() && !self.game.can_redo();
        self.is_same_game(later) || is_open && later.game.contains(&self.game)
    }

    /// Whether this copy went over `ours` unseen, as when two tabs write within a moment of each other.
    pub fn was_written_without_seeing(&self, ours: &Self) -> bool {
        self.sync.revision <= ours.sync.revision && !ours.leads_to(self)
    }

    /// As [`Value::decode`], for a code that came from storage.
    pub(crate) fn decode_stored(code: &str) -> Result<Self, CodeError> {
        let mut saved = Self::decode(code)?;
        saved.sync.seen = Some(fingerprint(code));
        saved.sync.was_listed = !saved.is_blank();
        Ok(saved)
    }
}

/// The end of a code, where its checksum is.
pub(crate) fn fingerprint(code: &str) -> String {
    code.get(code.len().saturating_sub(8)..).unwrap_or_default().to_owned()
}

/// What a list needs of a saved game. It is the head of the game's code, so reading it replays nothing.
#[derive(Clone, Debug)]
pub struct Entry {
    /// As [`SavedGame::id`].
    pub id: GameId,
    /// As [`Labels::order`].
    pub order: u64,
    /// Milliseconds since 1970.
    pub played_at: u64,
    /// The player's name, if one was given.
    pub player: Option<String>,
    /// The contest that it is played in.
    pub contest: Option<Contest>,
    /// As [`SavedGame::is_extra_attempt`].
    pub is_extra_attempt: bool,
    /// As [`Labels::is_bare_copy`].
    pub is_bare_copy: bool,
    /// Its score, and how it stands.
    pub summary: Summary,
}

impl Entry {
    /// The opposite of [`SavedGame::is_blank`].
    pub const fn has_own_moves(&self) -> bool {
        self.summary.has_turns && !self.is_bare_copy
    }

    pub(crate) fn decode(code: &str) -> Result<Self, CodeError> {
        Self::read(&mut code::open(code)?.reader(SavedGame::KIND)?)
    }

    fn read(reader: &mut Reader) -> Result<Self, CodeError> {
        let [id, order, played_at] = reader.numbers()?;
        let player = read_name(reader)?;
        let contest = Contest::new(&reader.text()?).ok();
        let [is_extra_attempt, is_bare_copy] = reader.flags()?;
        let summary = Summary::read(reader)?;
        Ok(Self { id, order, played_at, player, contest, is_extra_attempt, is_bare_copy, summary })
    }
}

impl Value for SavedGame {
    const KIND: Kind = Kind { id: 4, version: 2 };

    fn write(&self, out: &mut Writer) {
        let Self { id, game, labels, ui, sync, contest: _ } = self;
        out.numbers(&[*id, labels.order, labels.played_at]);
        write_name(out, labels.player.as_deref());
        write_name(out, self.contest().map(Contest::name));
        out.flags(&[self.is_extra_attempt(), labels.is_bare_copy]);
        Summary::of(game).write(out);

        out.numbers(&[sync.first_id, sync.revision, ui.best_before, sync.recorded_at as u64]);
        out.byte(ui.level.get());
        write_name(out, self.guest());
        out.flags(&[labels.is_posted, ui.previous.is_some(), ui.rival.is_some()]);
        if let Some(previous) = ui.previous {
            out.numbers(&[previous.id, previous.replaced_at as u64]);
        }
        if let Some(rival) = &ui.rival {
            write_name(out, rival.name.as_deref());
            rival.log.write(out);
        }
        Log::of(game).write(out);
    }

    /// The stored summary is dropped: from here on the replayed log speaks for itself.
    fn read(reader: &mut Reader) -> Result<Self, CodeError> {
        let Entry { id, order, played_at, player, contest, is_extra_attempt, is_bare_copy, .. } =
            Entry::read(reader)?;
        let [first_id, revision, best_before] = reader.numbers()?;
        let recorded_at = reader.count()?;
        let mut ui = UiState { level: reader.level()?, best_before, previous: None, rival: None };
        let guest = read_name(reader)?;
        let [is_posted, has_previous, has_rival] = reader.flags()?;
        if has_previous {
            ui.previous = Some(Previous { id: reader.number()?, replaced_at: reader.count()? });
        }
        if has_rival {
            ui.rival = Some(Rival { name: read_name(reader)?, log: Log::read(reader)? });
        }
        let game = Log::read(reader)?.game()?;
        let contest = contest.filter(|contest| contest.setup() == *game.setup());
        Ok(Self {
            id,
            game,
            contest: contest.map(|contest| InContest { contest, guest, counts: !is_extra_attempt }),
            labels: Labels { player, played_at, order, is_bare_copy, is_posted },
            ui,
            sync: SyncState { first_id, recorded_at, revision, ..SyncState::default() },
        })
    }
}
