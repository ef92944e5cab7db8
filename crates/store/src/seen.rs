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
    /// Only their own attempt, which they have posted. That bars nothing while it is theirs.
    Posted,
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
    /// What they were called at the time, or an empty text until they have a name. Whoever takes one of these names has seen as much.
    pub names: Vec<String>,
}

impl Sighting {
    fn key(&self) -> (u64, &PlayerId) {
        (self.seed, &self.player)
    }

    fn write(&self, out: &mut Writer) {
        out.number(self.seed);
        self.player.write(out);
        out.byte(self.sight as u8);
        out.flags(&[self.after.is_some()]);
        out.numbers(self.after.as_slice());
        write_list(out, &self.names, |name, out| out.text(name));
    }

    fn read(reader: &mut Reader) -> Result<Self, CodeError> {
        let seed = reader.number()?;
        let player = PlayerId::read(reader)?;
        let sight = reader.choice(&[Sight::Posted, Sight::Tiles, Sight::Help])?;
        let [has_game] = reader.flags()?;
        let after = if has_game { Some(reader.number()?) } else { None };
        Ok(Self { seed, player, sight, after, names: read_list(reader, |reader| reader.text())? })
    }
}

/// At most one for each seed and player, sorted by those.
#[derive(Clone, Debug, Default)]
pub struct Seen(pub(crate) Vec<Sighting>);

impl Seen {
    /// What `player` has seen of `seed`, beyond their own attempt.
    pub fn get(&self, seed: u64, player: &PlayerId) -> Option<&Sighting> {
        let sighting = &self.0[self.search((seed, player)).ok()?];
        (sighting.sight > Sight::Posted).then_some(sighting)
    }

    pub(crate) fn add(&mut self, sighting: Sighting) {
        let known = match self.search(sighting.key()) {
            Ok(index) => &mut self.0[index],
            Err(index) => return self.0.insert(index, sighting),
        };
        if sighting.sight > known.sight {
            known.sight = sighting.sight;
            known.after = sighting.after;
        }
        for name in sighting.names {
            if !known.names.contains(&name) {
                known.names.push(name);
            }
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
