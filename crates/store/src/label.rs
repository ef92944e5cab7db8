//! What a game's moves do not say about it. The game and its result each carry a copy.

use dial2048_core::code::{CodeError, Reader, Writer};
use dial2048_core::contest::Contest;
use dial2048_core::status::{Origin, Status, status};

use crate::players::PlayerId;
use crate::value::{read_name, write_name};

/// Chosen at random, so that tabs and devices need not agree on one.
pub type GameId = u64;

/// Whose a game is, and how it began.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Label {
    /// The id that it began with. A game that splits is still counted as one.
    pub first_id: GameId,
    /// Whoever was playing when it began.
    pub player: PlayerId,
    /// A name other than its player's, which an earlier release let a game have.
    pub name: Option<String>,
    /// The contest that it is played in, whether or not it is the attempt.
    pub contest: Option<Contest>,
    /// What decides whether it counts.
    pub origin: Origin,
    /// How often it has been changed since the first move. Of two copies, the later one holds.
    pub changes: u64,
}

impl Label {
    /// Whether the game began as its player's attempt.
    pub fn is_attempt(&self) -> bool {
        status(self.origin, false) == Status::Attempt
    }

    /// Whether the game never counted.
    pub fn is_practice(&self) -> bool {
        status(self.origin, false) == Status::Practice
    }

    /// The game's id in a link. It says nothing about the device, and stays if the game splits.
    pub const fn link_id(&self) -> u32 {
        (self.first_id % 1_000_000) as u32
    }

    /// The first id is written as its distance from `id`, which is nearly always 0.
    pub(crate) fn write(&self, id: GameId, out: &mut Writer) {
        let Origin { is_midway, is_repeat, is_in_open_contest } = self.origin;
        out.numbers(&[id, id.wrapping_sub(self.first_id), self.changes]);
        self.player.write(out);
        write_name(out, self.name.as_deref());
        write_name(out, self.contest.as_ref().map(Contest::title));
        out.flags(&[is_midway, is_repeat, is_in_open_contest]);
    }

    pub(crate) fn read(reader: &mut Reader) -> Result<(GameId, Self), CodeError> {
        let [id, distance, changes] = reader.numbers()?;
        let player = PlayerId::read(reader)?;
        let name = read_name(reader)?;
        let contest = Contest::new(&reader.text()?).ok();
        let [is_midway, is_repeat, is_open] = reader.flags()?;
        let is_in_open_contest = is_open && contest.is_some();
        let origin = Origin { is_midway, is_repeat, is_in_open_contest };
        let first_id = id.wrapping_sub(distance);
        Ok((id, Self { first_id, player, name, contest, origin, changes }))
    }
}
