//! A game with all that the page remembers about it, and the two as one code.

use dial2048_core::code::{self, CodeError, Kind, Reader, Writer};
use dial2048_core::ext::GameExt;
use dial2048_core::{contest::Contest, name};

use crate::summary::Summary;
use crate::value::{Log, Value};
use dial2048_core::game::Game;
use dial2048_core::rules::Level;

/// Chosen at random, so that tabs and devices need not agree on one.
pub type GameId = u64;

/// The game that this one replaced on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Previous {
    pub id: GameId,
    /// How many moves this game had at the time.
    pub replaced_at: usize,
}

/// Somebody else's game from the same start, to be beaten.
#[derive(Clone, Debug)]
pub struct Rival {
    pub name: String,
    pub log: Log,
}

#[derive(Clone, Debug)]
pub struct SavedGame {
    pub id: GameId,
    /// The id that it began with. A game that forks is still counted as one.
    pub first_id: GameId,
    /// Higher for a game played later. Unlike a clock, it never goes back.
    pub order: u64,
    /// Milliseconds since 1970.
    pub played_at: u64,
    pub player: String,
    pub game: Game,
    /// Where the dial stands.
    pub level: Level,
    pub contest: Option<Contest>,
    /// Whose attempt at the contest this is, if not the device's usual player's.
    pub guest: String,
    /// An attempt at a contest that does not count.
    pub is_extra_attempt: bool,
    /// A copy of another game that has yet to get a move of its own.
    pub is_bare_copy: bool,
    pub is_posted: bool,
    /// How many moves it had when it was last offered to the records.
    pub recorded_at: usize,
    /// The best score in its mode that another game had set.
    pub best_before: u64,
    pub previous: Option<Previous>,
    pub rival: Option<Rival>,
    /// Rises with each write.
    pub(crate) revision: u64,
    /// The code that this tab last read or wrote, by its [`fingerprint`].
    pub(crate) seen: Option<String>,
    /// Whether that code had a move of its own, and so a place in the list.
    pub(crate) was_listed: bool,
}

impl SavedGame {
    pub fn new(id: GameId, game: Game, level: Level, played_at: u64) -> Self {
        Self {
            id,
            first_id: id,
            order: 0,
            played_at,
            player: String::new(),
            game,
            level,
            contest: None,
            guest: String::new(),
            is_extra_attempt: false,
            is_bare_copy: false,
            is_posted: false,
            recorded_at: 0,
            best_before: 0,
            previous: None,
            rival: None,
            revision: 0,
            seen: None,
            was_listed: false,
        }
    }

    /// Whether its score can be a record.
    pub fn is_ranked(&self) -> bool {
        self.game.is_ranked() && !self.is_extra_attempt
    }

    /// Whether it is an attempt at a contest that counts.
    pub fn is_first_attempt(&self) -> bool {
        self.contest.is_some() && !self.is_extra_attempt
    }

    /// Whether dropping it would lose no move.
    pub fn is_blank(&self) -> bool {
        self.game.turns().is_empty() || self.is_bare_copy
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
        self.revision <= ours.revision && !ours.leads_to(self)
    }

    /// As [`Value::decode`], for a code that came from storage.
    pub(crate) fn decode_stored(code: &str) -> Result<Self, CodeError> {
        let saved = Self::decode(code)?;
        Ok(Self { seen: Some(fingerprint(code)), was_listed: !saved.is_blank(), ..saved })
    }
}

/// The end of a code, where its checksum is.
pub(crate) fn fingerprint(code: &str) -> String {
    code.get(code.len().saturating_sub(8)..).unwrap_or_default().to_owned()
}

/// The head of a saved game's code: what lists need.
#[derive(Clone, Debug)]
pub struct Entry {
    pub id: GameId,
    pub order: u64,
    pub played_at: u64,
    pub player: String,
    pub contest: Option<Contest>,
    pub is_extra_attempt: bool,
    pub is_bare_copy: bool,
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
        let (player, contest) =
            (name::tidy(&reader.text()?).unwrap_or_default(), Contest::new(&reader.text()?).ok());
        let [is_extra_attempt, is_bare_copy] = reader.flags()?;
        let summary = Summary::read(reader)?;
        Ok(Self { id, order, played_at, player, contest, is_extra_attempt, is_bare_copy, summary })
    }
}

impl Value for SavedGame {
    const KIND: Kind = Kind { id: 4, version: 2 };

    fn write(&self, out: &mut Writer) {
        out.numbers(&[self.id, self.order, self.played_at]);
        out.text(&self.player);
        out.text(self.contest.as_ref().map_or("", Contest::name));
        out.flags(&[self.is_extra_attempt, self.is_bare_copy]);
        Summary::of(&self.game).write(out);

        out.numbers(&[self.first_id, self.revision, self.best_before, self.recorded_at as u64]);
        out.byte(self.level.get());
        out.text(&self.guest);
        out.flags(&[self.is_posted, self.previous.is_some(), self.rival.is_some()]);
        if let Some(previous) = self.previous {
            out.numbers(&[previous.id, previous.replaced_at as u64]);
        }
        if let Some(rival) = &self.rival {
            out.text(&rival.name);
            rival.log.write(out);
        }
        Log::of(&self.game).write(out);
    }

    /// The stored summary is dropped: from here on the replayed log speaks for itself.
    fn read(reader: &mut Reader) -> Result<Self, CodeError> {
        let entry = Entry::read(reader)?;
        let [first_id, revision, best_before] = reader.numbers()?;
        let (recorded_at, level, guest) = (reader.count()?, reader.level()?, reader.text()?);
        let [is_posted, has_previous, has_rival] = reader.flags()?;
        let (mut previous, mut rival) = (None, None);
        if has_previous {
            previous = Some(Previous { id: reader.number()?, replaced_at: reader.count()? });
        }
        if has_rival {
            rival = Some(Rival {
                name: name::tidy(&reader.text()?).unwrap_or_default(),
                log: Log::read(reader)?,
            });
        }
        let game = Log::read(reader)?.game()?;
        Ok(Self {
            first_id,
            revision,
            order: entry.order,
            player: entry.player,
            contest: entry.contest.filter(|contest| contest.setup() == *game.setup()),
            guest: name::tidy(&guest).unwrap_or_default(),
            is_extra_attempt: entry.is_extra_attempt,
            is_bare_copy: entry.is_bare_copy,
            is_posted,
            recorded_at,
            best_before,
            previous,
            rival,
            ..Self::new(entry.id, game, level, entry.played_at)
        })
    }
}
