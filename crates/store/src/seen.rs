//! What each player has seen of a seed's tiles outside a game that counts. It goes by the seed, so
//! it holds however a later game on those tiles is started.

use dial2048_core::code::{CodeError, Kind, Reader, Writer};

use crate::disk::Store;
use crate::players::PlayerId;
use crate::saved_game::GameId;
use crate::value::{Value, read_list, write_list};

pub(crate) const KEY: &str = "v2:seen";

/// How much a player has seen, least first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sight {
    /// They have played or watched the tiles. That rules out an attempt at the tiles' contest.
    Tiles,
    /// A hint, autoplay, a review, or a rival's moves in a contest. All later play is practice.
    Help,
}

/// What one player has seen of one seed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sighting {
    /// The seed.
    pub seed: u64,
    /// Who has seen it.
    pub player: PlayerId,
    /// How much.
    pub sight: Sight,
    /// Their game that was finished before this, and so keeps its result.
    pub after: Option<GameId>,
}

impl Sighting {
    fn key(&self) -> (u64, &PlayerId) {
        (self.seed, &self.player)
    }

    fn write(&self, out: &mut Writer) {
        out.number(self.seed);
        self.player.write(out);
        out.flags(&[self.sight == Sight::Help, self.after.is_some()]);
        out.numbers(self.after.as_slice());
    }

    fn read(reader: &mut Reader) -> Result<Self, CodeError> {
        let seed = reader.number()?;
        let player = PlayerId::read(reader)?;
        let [is_help, has_game] = reader.flags()?;
        let sight = if is_help { Sight::Help } else { Sight::Tiles };
        let after = if has_game { Some(reader.number()?) } else { None };
        Ok(Self { seed, player, sight, after })
    }
}

/// At most one for each seed and player, sorted by those. Nothing is ever taken out.
#[derive(Clone, Debug, Default)]
pub struct Seen(pub(crate) Vec<Sighting>);

impl Seen {
    /// What `player` has seen of `seed`.
    pub fn get(&self, seed: u64, player: &PlayerId) -> Option<&Sighting> {
        self.search((seed, player)).ok().map(|index| &self.0[index])
    }

    pub(crate) fn add(&mut self, sighting: Sighting) {
        match self.search(sighting.key()) {
            Err(index) => self.0.insert(index, sighting),
            Ok(index) if sighting.sight > self.0[index].sight => self.0[index] = sighting,
            Ok(_) => {}
        }
    }

    fn search(&self, key: (u64, &PlayerId)) -> Result<usize, usize> {
        self.0.binary_search_by(|sighting| sighting.key().cmp(&key))
    }
}

impl Value for Seen {
    const KIND: Kind = Kind { id: 11, version: 2 };

    fn write(&self, out: &mut Writer) {
        write_list(out, &self.0, Sighting::write);
    }

    fn read(reader: &mut Reader) -> Result<Self, CodeError> {
        let sightings = read_list(reader, Sighting::read)?;
        if !sightings.is_sorted_by(|a, b| a.key() < b.key()) {
            return Err(CodeError::Damaged);
        }
        Ok(Self(sightings))
    }
}

impl Store {
    /// What every player has seen.
    pub fn seen(&mut self) -> Seen {
        self.disk.read(KEY, Seen::decode).unwrap_or_default()
    }

    pub(crate) fn merge_seen(&mut self, sightings: Vec<Sighting>) {
        self.is_snapshot_stale = true;
        self.disk.edit(KEY, Seen::default(), |stored| {
            sightings.into_iter().for_each(|sighting| stored.add(sighting));
        });
    }
}
