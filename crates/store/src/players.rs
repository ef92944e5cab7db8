//! The people who play on this device. There is usually one.

use dial2048_core::code::{CodeError, Kind, Reader, Writer};
use dial2048_core::name;

use crate::value::{Value, read_name, write_name};

/// Gives what all spellings of a name have in common. The browser has the Unicode tables for it.
pub type NameKey = fn(&str) -> String;

/// A player, whatever they are called now: the name that they were added under.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PlayerId(pub(crate) String);

impl PlayerId {
    /// The player that every device has.
    pub const FIRST: Self = Self(String::new());

    pub(crate) fn write(&self, out: &mut Writer) {
        out.text(&self.0);
    }

    pub(crate) fn read(reader: &mut Reader) -> Result<Self, CodeError> {
        Ok(Self(read_name(reader)?.unwrap_or_default()))
    }
}

/// One of the device's players.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Player {
    /// Who they are.
    pub id: PlayerId,
    /// Only the first player can be without one.
    pub name: Option<String>,
    /// Hidden from the list. All that is theirs stays.
    pub is_removed: bool,
    /// Where they stand in the list.
    pub(crate) place: u64,
}

impl Player {
    /// The same player, on the list again if they were removed.
    #[must_use]
    pub fn listed(&self) -> Self {
        Self { is_removed: false, ..self.clone() }
    }
}

impl Value for Player {
    const KIND: Kind = Kind { id: 15, version: 2 };
    const PREFIX: &str = "v4:player:";

    fn name(&self) -> String {
        self.id.0.clone()
    }

    fn write(&self, out: &mut Writer) {
        self.id.write(out);
        write_name(out, self.name.as_deref());
        out.flags(&[self.is_removed]);
        out.number(self.place);
    }

    fn read(reader: &mut Reader) -> Result<Self, CodeError> {
        let (id, name) = (PlayerId::read(reader)?, read_name(reader)?);
        let [is_removed] = reader.flags()?;
        Ok(Self { id, name, is_removed, place: reader.number()? })
    }
}

/// Every player, beginning with [`PlayerId::FIRST`].
pub struct Players {
    /// Each with the key of their name.
    all: Vec<(Player, Option<String>)>,
    name_key: NameKey,
}

impl Players {
    pub(crate) fn new(name_key: NameKey) -> Self {
        Self { all: vec![(Player::default(), None)], name_key }
    }

    /// Those who have not been removed.
    pub fn listed(&self) -> impl Iterator<Item = &Player> {
        self.all().filter(|player| !player.is_removed)
    }

    /// Whether the list has more than one player.
    pub fn are_several(&self) -> bool {
        self.listed().nth(1).is_some()
    }

    /// The player whom a standings server would take this name for.
    pub fn named(&self, name: &str) -> Option<&Player> {
        let key = Some((self.name_key)(name));
        self.all.iter().find(|(_, its_key)| *its_key == key).map(|(player, _)| player)
    }

    /// The player with this id. One whom storage has lost goes by the name in the id.
    pub fn get(&self, id: &PlayerId) -> Player {
        self.find(id).cloned().unwrap_or_else(|| Player { id: id.clone(), ..self.newcomer(&id.0) })
    }

    /// The player of this name, or else a [newcomer](Players::newcomer).
    pub fn named_or_new(&self, name: &str) -> Player {
        self.named(name).cloned().unwrap_or_else(|| self.newcomer(name))
    }

    /// A player who has yet to be stored.
    pub fn newcomer(&self, name: &str) -> Player {
        // Somebody who was added under this name may have another by now.
        let numbered = (2..).filter_map(|number| name::tidy(&format!("{number} {name}")));
        let mut ids = [name.to_owned()].into_iter().chain(numbered).map(PlayerId);
        let id = ids.find(|id| self.find(id).is_none()).unwrap_or_default();
        Player { id, name: Some(name.to_owned()), is_removed: false, place: self.all.len() as u64 }
    }

    pub(crate) fn all(&self) -> impl Iterator<Item = &Player> {
        self.all.iter().map(|(player, _)| player)
    }

    pub(crate) fn find(&self, id: &PlayerId) -> Option<&Player> {
        self.all().find(|player| player.id == *id)
    }

    pub(crate) const fn name_key(&self) -> NameKey {
        self.name_key
    }

    pub(crate) fn insert(&mut self, player: Player) {
        self.all.retain(|(other, _)| other.id != player.id);
        let is_ahead = |other: &Player| (other.place, &other.id.0) < (player.place, &player.id.0);
        let index = self.all.partition_point(|(other, _)| is_ahead(other));
        let key = player.name.as_deref().map(self.name_key);
        self.all.insert(index, (player, key));
    }
}
