//! A game with what the lists need to know about it, and the two as one code.

use crate::game::{CodeError, Game, Mode};
use crate::rules::Level;
use dial2048_core::code::{self as envelope, Reader, Writer};

/// Chosen at random, so that tabs and devices need not agree on one.
pub type GameId = u64;

/// Stored beside the log, so that listing games replays none of them.
#[derive(Clone, Copy, Debug)]
pub struct Summary {
    pub mode: Mode,
    pub total: u64,
    pub highest: u64,
    pub moves: usize,
    pub lowest_level: Level,
    pub highest_level: Level,
    /// True even if every move has been undone.
    pub has_turns: bool,
    pub assisted: bool,
    pub practice: bool,
    pub won: bool,
    pub finished: bool,
}

impl Summary {
    pub fn of(game: &Game) -> Self {
        let (mut lowest_level, mut highest_level) = (Level::MAX, Level::MIN);
        for turn in &game.turns()[..game.moves()] {
            lowest_level = lowest_level.min(turn.level);
            highest_level = highest_level.max(turn.level);
        }
        Self {
            mode: game.setup().mode(),
            total: game.position().score().total(),
            highest: game.position().board().highest().map_or(0, |tile| tile.value()),
            moves: game.moves(),
            lowest_level: lowest_level.min(highest_level),
            highest_level,
            has_turns: !game.turns().is_empty(),
            assisted: game.is_assisted(),
            practice: game.setup().is_practice(),
            won: game.is_won(),
            finished: game.state().is_finished(),
        }
    }

    fn write(&self, out: &mut Writer) {
        out.mode(self.mode);
        out.number(self.total);
        out.number(self.highest);
        out.number(self.moves as u64);
        out.bytes(&[self.lowest_level.get(), self.highest_level.get()]);
        out.flags(&[self.has_turns, self.assisted, self.practice, self.won, self.finished]);
    }

    fn read(reader: &mut Reader) -> Result<Self, CodeError> {
        let (mode, total, highest) = (reader.mode()?, reader.number()?, reader.number()?);
        let (moves, lowest_level, highest_level) =
            (reader.count()?, reader.level()?, reader.level()?);
        let [has_turns, assisted, practice, won, finished] = reader.flags()?;
        Ok(Self {
            mode,
            total,
            highest,
            moves,
            lowest_level,
            highest_level,
            has_turns,
            assisted,
            practice,
            won,
            finished,
        })
    }
}

/// A stored game, without its log.
#[derive(Clone, Debug)]
pub struct Entry {
    pub id: GameId,
    pub revision: u64,
    /// Milliseconds since 1970.
    pub played_at: u64,
    pub player: String,
    pub summary: Summary,
}

impl Entry {
    pub fn decode(code: &str) -> Result<Self, CodeError> {
        Self::read(&mut envelope::open(code)?.reader(super::SAVED_GAME)?)
    }

    fn read(reader: &mut Reader) -> Result<Self, CodeError> {
        Ok(Self {
            id: reader.number()?,
            revision: reader.number()?,
            played_at: reader.number()?,
            player: reader.text()?,
            summary: Summary::read(reader)?,
        })
    }
}

/// A game and its place in storage.
#[derive(Clone, Debug)]
pub struct SavedGame {
    pub id: GameId,
    /// Rises with each save.
    pub revision: u64,
    pub played_at: u64,
    pub player: String,
    pub game: Game,
    /// The [`fingerprint`] of the code that this tab last read or wrote.
    pub(super) seen: Option<Fingerprint>,
    /// Whether that code had any move in it.
    pub(super) had_turns: bool,
}

impl SavedGame {
    pub fn new(id: GameId, game: Game, played_at: u64, player: String) -> Self {
        Self { id, revision: 0, played_at, player, game, seen: None, had_turns: false }
    }

    /// Prepares to be stored in the place of `other`, a copy of the same game.
    pub(super) fn succeed(&mut self, other: &Self) {
        self.revision = self.revision.max(other.revision.saturating_add(1));
        if other.game.is_assisted() {
            self.game.mark_assisted();
        }
    }

    pub fn encode(&self) -> String {
        let mut out = Writer::default();
        out.number(self.id);
        out.number(self.revision);
        out.number(self.played_at);
        out.text(&self.player);
        Summary::of(&self.game).write(&mut out);
        self.game.write(&mut out);
        envelope::seal(super::SAVED_GAME, &out)
    }

    /// The stored summary is dropped: from here on the replayed log speaks for itself.
    pub fn decode(code: &str) -> Result<Self, CodeError> {
        let opened = envelope::open(code)?;
        let mut reader = opened.reader(super::SAVED_GAME)?;
        let Entry { id, revision, played_at, player, .. } = Entry::read(&mut reader)?;
        let game = Game::read(reader)?;
        let had_turns = !game.turns().is_empty();
        Ok(Self { id, revision, played_at, player, game, seen: fingerprint(code), had_turns })
    }
}

pub(super) type Fingerprint = [u8; 8];

/// The end of a code, where its checksum is. Two tabs can reach the same revision with different
/// moves, so the revision alone would not tell their saves apart.
pub(super) fn fingerprint(code: &str) -> Option<Fingerprint> {
    code.as_bytes().last_chunk().copied()
}
