//! A game with all that the page remembers about it.
//!
//! To decide where a piece of state belongs, ask whether a player would expect undo to bring it back.
//! If so, it is part of the [`Game`]. If it should only outlast a reload, it is a field of [`SavedGame`].

use dial2048_core::code::{self, CodeError, Kind, Reader, Writer};
use dial2048_core::ext::GameExt;
use dial2048_core::game::Game;
use dial2048_core::rules::Level;
use dial2048_core::status::{Origin, Status, status};

use crate::label::{GameId, Label};
use crate::players::PlayerId;
use crate::summary::Summary;
use crate::value::{Log, Value, read_name, write_name};

/// A game as the page keeps it.
#[derive(Clone, Debug)]
pub struct SavedGame {
    /// It gets a new one if another tab has played it another way.
    pub id: GameId,
    /// Whose it is, and how it began.
    pub label: Label,
    /// The moves.
    pub game: Game,
    /// Milliseconds since 1970.
    pub played_at: u64,
    /// Higher for a game played later, and 0 until it is first saved. Unlike a clock, it never goes back.
    pub order: u64,
    /// A copy of another game that has yet to get a move of its own.
    pub is_bare_copy: bool,
    /// Where the dial stands.
    pub level: Level,
    /// Where the button Last game leads.
    pub previous: Option<Previous>,
    /// The game to beat.
    pub rival: Option<Rival>,
    /// The game before End game, if that dropped moves that could be redone.
    pub before_end: Option<Log>,
    /// Rises with each write.
    pub(crate) revision: u64,
    /// The code that this tab last read or wrote, by its [`fingerprint`].
    pub(crate) seen: Option<String>,
    /// Whether that code had a move of its own, and so a place in the list.
    pub(crate) was_listed: bool,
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
    /// Whether their link said that it is practice.
    pub is_practice: bool,
    /// The id in their link.
    pub link_id: Option<u32>,
    /// Whether it is the coach, who has no name of its own but one in each language.
    pub is_coach: bool,
}

/// What a list needs of a saved game. It is the head of the game's code, so reading it replays nothing.
#[derive(Clone, Debug)]
#[allow(missing_docs, reason = "see the fields of SavedGame")]
pub struct ListedGame {
    pub id: GameId,
    pub label: Label,
    pub played_at: u64,
    pub order: u64,
    pub is_bare_copy: bool,
    pub summary: Summary,
}

impl SavedGame {
    /// A game that has yet to be stored. One that already has moves is a copy of another.
    pub fn new(id: GameId, game: Game, player: PlayerId) -> Self {
        let is_bare_copy = !game.turns().is_empty();
        let is_midway = is_bare_copy || game.setup().is_practice();
        let origin = Origin { is_midway, ..Origin::default() };
        Self {
            id,
            label: Label { first_id: id, player, origin, ..Label::default() },
            game,
            played_at: 0,
            order: 0,
            is_bare_copy,
            level: Level::default(),
            previous: None,
            rival: None,
            before_end: None,
            revision: 0,
            seen: None,
            was_listed: false,
        }
    }

    /// What it counts for.
    pub const fn status(&self) -> Status {
        status(self.label.origin, self.game.is_assisted())
    }

    /// Whether it is, or with its first move will be, its player's attempt at a contest.
    pub fn is_attempt(&self) -> bool {
        self.status() == Status::Attempt
    }

    /// Whether dropping it would lose no move.
    pub fn is_blank(&self) -> bool {
        self.game.turns().is_empty() || self.is_bare_copy
    }

    /// Whether moves, cursor, ending and help all agree.
    pub fn is_same_game(&self, other: &Self) -> bool {
        let end = |game: &Game| (game.moves(), game.state().is_finished(), game.is_assisted());
        self.game.has_same_log(&other.game) && end(&self.game) == end(&other.game)
    }

    /// Whether this is the same game as `later`, or simply an earlier moment of it.
    pub fn leads_to(&self, later: &Self) -> bool {
        let is_open = !self.game.state().is_finished() && !self.game.can_redo();
        let keeps_help = later.game.is_assisted() || !self.game.is_assisted();
        let keeps_moves = self.is_blank() || !later.is_blank();
        self.is_same_game(later)
            || is_open && keeps_help && keeps_moves && later.game.contains(&self.game)
    }

    /// Whether `later` may take its place. An attempt has no help, even if it was practice elsewhere.
    pub(crate) fn can_become(&self, later: &Self) -> bool {
        let helps_attempt = self.is_attempt() && !self.is_blank() && later.game.is_assisted();
        self.leads_to(later) && !helps_attempt
    }

    /// Whether this copy went over `ours` unseen, as when two tabs write at the same instant.
    pub fn was_written_without_seeing(&self, ours: &Self) -> bool {
        self.revision <= ours.revision && !ours.leads_to(self)
    }
}

impl ListedGame {
    /// The opposite of [`SavedGame::is_blank`].
    pub const fn has_own_moves(&self) -> bool {
        self.summary.has_turns && !self.is_bare_copy
    }

    /// As [`SavedGame::status`].
    pub const fn status(&self) -> Status {
        status(self.label.origin, self.summary.assisted)
    }

    /// Whether it is an attempt that has begun and is not finished.
    pub fn is_attempt_under_way(&self) -> bool {
        self.status() == Status::Attempt && self.summary.has_turns && !self.summary.finished
    }

    pub(crate) fn decode(code: &str) -> Result<Self, CodeError> {
        Self::read(&mut code::open(code)?.reader(SavedGame::KIND)?)
    }

    fn read(reader: &mut Reader) -> Result<Self, CodeError> {
        let (id, label) = Label::read(reader)?;
        let [played_at, order] = reader.numbers()?;
        let [is_bare_copy] = reader.flags()?;
        Ok(Self { id, label, played_at, order, is_bare_copy, summary: Summary::read(reader)? })
    }
}

impl Value for SavedGame {
    const KIND: Kind = Kind { id: 13, version: 2 };
    const PREFIX: &str = "v4:game:";

    fn name(&self) -> String {
        self.id.to_string()
    }

    fn write(&self, out: &mut Writer) {
        self.label.write(self.id, out);
        out.numbers(&[self.played_at, self.order]);
        out.flags(&[self.is_bare_copy]);
        Summary::of(&self.game).write(out);
        Log::of(&self.game).write(out);
        out.number(self.revision);
        out.byte(self.level.get());
        out.flags(&[self.previous.is_some(), self.rival.is_some(), self.before_end.is_some()]);
        if let Some(previous) = self.previous {
            out.numbers(&[previous.id, previous.replaced_at as u64]);
        }
        if let Some(rival) = &self.rival {
            write_name(out, rival.name.as_deref());
            rival.log.write(out);
            out.flags(&[rival.is_practice, rival.is_coach, rival.link_id.is_some()]);
            out.number(rival.link_id.unwrap_or(0).into());
        }
        if let Some(log) = &self.before_end {
            log.write(out);
        }
    }

    /// The stored summary is dropped: from here on the replayed log speaks for itself.
    fn read(reader: &mut Reader) -> Result<Self, CodeError> {
        let ListedGame { id, label, played_at, order, is_bare_copy, .. } =
            ListedGame::read(reader)?;
        let new = Self::new(id, Log::read(reader)?.game()?, PlayerId::FIRST);
        let (revision, level) = (reader.number()?, reader.level()?);
        let mut saved = Self { label, played_at, order, is_bare_copy, revision, level, ..new };
        let [has_previous, has_rival, has_undone] = reader.flags()?;
        if has_previous {
            saved.previous = Some(Previous { id: reader.number()?, replaced_at: reader.count()? });
        }
        if has_rival {
            let (name, log) = (read_name(reader)?, Log::read(reader)?);
            let [is_practice, is_coach, has_id] = reader.flags()?;
            let link_id = Some(reader.number()? as u32).filter(|_| has_id);
            saved.rival = Some(Rival { name, log, is_practice, link_id, is_coach });
        }
        if has_undone {
            saved.before_end = Some(Log::read(reader)?);
        }
        Ok(saved)
    }
}

/// The end of a code, where its checksum is.
pub(crate) fn fingerprint(code: &str) -> String {
    code.get(code.len().saturating_sub(8)..).unwrap_or_default().to_owned()
}
