//! The people who play on this device. There is usually one.

use dial2048_core::code::{CodeError, Kind, Reader, Writer};
use dial2048_core::name;

use crate::disk::Store;
use crate::settings::PLAYER;
use crate::value::{Value, read_list, read_name, write_list, write_name};

pub(crate) const KEY: &str = "v2:players";

/// Gives what all spellings of a name have in common. The browser has the Unicode tables for it.
pub type NameKey = fn(&str) -> String;

/// A player, whatever they are called now. The device's first has no text, and any other has the
/// name that they were added under. Release 2 wrote the same for a guest, so its tabs agree.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct PlayerId(Option<String>);

impl PlayerId {
    /// The player that every device has.
    pub const FIRST: Self = Self(None);

    pub(crate) fn text(&self) -> &str {
        self.0.as_deref().unwrap_or_default()
    }

    pub(crate) fn write(&self, out: &mut Writer) {
        write_name(out, self.0.as_deref());
    }

    pub(crate) fn read(reader: &mut Reader) -> Result<Self, CodeError> {
        read_name(reader).map(Self)
    }
}

/// Whose a game is.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Owner {
    /// The player.
    pub player: PlayerId,
    /// The name on the result. It stays when a later result is given another.
    pub name: Option<String>,
}

/// One of the device's players.
#[derive(Clone, Debug, Default)]
pub struct Player {
    /// Who they are.
    pub id: PlayerId,
    /// Only the first player can be without one.
    pub name: Option<String>,
    /// Taken off the list. Their attempts stay, and so does their name.
    pub is_removed: bool,
    /// Guests of release 2 whose names were only other spellings of this one.
    aliases: Vec<PlayerId>,
}

impl Player {
    /// The owner of a game that they begin now.
    pub fn as_owner(&self) -> Owner {
        Owner { player: self.id.clone(), name: self.name.clone() }
    }

    fn write(&self, out: &mut Writer) {
        self.id.write(out);
        write_name(out, self.name.as_deref());
        out.flags(&[self.is_removed]);
        write_list(out, &self.aliases, PlayerId::write);
    }

    fn read(reader: &mut Reader) -> Result<Self, CodeError> {
        let id = PlayerId::read(reader)?;
        let name = read_name(reader)?;
        let [is_removed] = reader.flags()?;
        Ok(Self { id, name, is_removed, aliases: read_list(reader, PlayerId::read)? })
    }
}

/// Every player, beginning with [`PlayerId::FIRST`].
#[derive(Clone, Debug)]
pub struct Players {
    all: Vec<Player>,
    pub(crate) key: NameKey,
}

impl Default for Players {
    fn default() -> Self {
        Self { all: vec![Player::default()], key: str::to_owned }
    }
}

impl Players {
    /// Those who have not been removed.
    pub fn listed(&self) -> impl Iterator<Item = &Player> + Clone {
        self.all.iter().filter(|player| !player.is_removed)
    }

    /// The player whom a standings server would take this name for.
    pub fn named(&self, name: &str) -> Option<&Player> {
        self.all.iter().find(|player| self.is_same_name(player.name.as_deref(), name))
    }

    /// Whether two names differ at most in spelling.
    pub fn is_same_name(&self, one: Option<&str>, other: &str) -> bool {
        one.is_some_and(|one| one == other || (self.key)(one) == (self.key)(other))
    }

    /// The owner of a game that this player begins now.
    pub fn owner(&self, id: &PlayerId) -> Owner {
        self.find(id).map_or(Owner { player: id.clone(), name: id.0.clone() }, Player::as_owner)
    }

    /// Whose a stored game is. Outside contests, earlier releases wrote only a name.
    pub fn player_of(&self, stored: &Owner, is_in_contest: bool) -> PlayerId {
        if stored.player != PlayerId::FIRST || is_in_contest || self.all.len() == 1 {
            return self.owner(&stored.player).player;
        }
        let named = stored.name.as_deref().and_then(|name| self.named(name));
        named.map_or(PlayerId::FIRST, |player| player.id.clone())
    }

    pub(crate) fn all(&self) -> &[Player] {
        &self.all
    }

    /// The player of this name, who is added if there is none.
    pub(crate) fn add(&mut self, name: &str) -> PlayerId {
        if let Some(player) = self.named(name) {
            return player.id.clone();
        }
        let mut id = PlayerId(Some(name.to_owned()));
        let mut number = 1;
        // Somebody who was added under this name may have another by now.
        while self.by_id(&id).is_some() {
            number += 1;
            id = PlayerId(name::tidy(&format!("{number} {name}")));
        }
        self.all.push(Player { id: id.clone(), name: Some(name.to_owned()), ..Player::default() });
        id
    }

    /// Takes in an id that a game or an attempt has. Release 2 makes them without this list.
    pub(crate) fn admit(&mut self, id: &PlayerId) {
        let (None, Some(name)) = (self.by_id(id), &id.0) else { return };
        let known = self.add(name);
        if known != *id {
            self.edit(&known, &|player| player.aliases.push(id.clone()));
        }
    }

    pub(crate) fn edit(&mut self, id: &PlayerId, change: &dyn Fn(&mut Player)) {
        self.all.iter_mut().filter(|player| player.id == *id).for_each(change);
    }

    /// For another list of this same device. What is here wins.
    pub(crate) fn merge(&mut self, other: &Self) {
        for player in &other.all {
            if self.by_id(&player.id).is_none() {
                self.all.push(player.clone());
            }
        }
        if self.all[0].name.is_none() {
            self.all[0].name.clone_from(&other.all[0].name);
        }
    }

    fn find(&self, id: &PlayerId) -> Option<&Player> {
        self.by_id(id).or_else(|| self.named(id.0.as_deref()?))
    }

    fn by_id(&self, id: &PlayerId) -> Option<&Player> {
        self.all.iter().find(|player| player.id == *id || player.aliases.contains(id))
    }
}

impl Value for Players {
    const KIND: Kind = Kind { id: 10, version: 2 };

    fn write(&self, out: &mut Writer) {
        write_list(out, &self.all, Player::write);
    }

    fn read(reader: &mut Reader) -> Result<Self, CodeError> {
        let all = read_list(reader, Player::read)?;
        if all.first().is_none_or(|first| first.id != PlayerId::FIRST) {
            return Err(CodeError::Damaged);
        }
        Ok(Self { all, ..Self::default() })
    }
}

impl Store {
    /// The device's players.
    pub fn players(&mut self) -> Players {
        Players { key: self.name_key, ..self.disk.read(KEY, Players::decode).unwrap_or_default() }
    }

    /// The player of this name, who is added or put back on the list if need be.
    pub fn add_player(&mut self, name: &str) -> PlayerId {
        let is_new = self.players().named(name).is_none();
        let mut id = PlayerId::FIRST;
        self.edit_players(&mut |players| {
            id = players.add(name);
            players.edit(&id, &|player| player.is_removed = false);
        });
        if is_new {
            self.claim_games(&id, name);
        }
        id
    }

    /// Takes a player off the list, or puts them back.
    pub fn set_player_removed(&mut self, id: &PlayerId, is_removed: bool) {
        self.edit_players(&mut |players| {
            players.admit(id);
            players.edit(id, &|player| player.is_removed = is_removed);
        });
    }

    /// Gives a player the name for their games from now on, unless another player has it.
    pub fn rename_player(&mut self, id: &PlayerId, name: Option<&str>) {
        let is_free = match name {
            Some(name) => self.players().named(name).is_none_or(|other| other.id == *id),
            None => *id == PlayerId::FIRST,
        };
        if !is_free {
            return;
        }
        self.edit_players(&mut |players| {
            players.admit(id);
            players.edit(id, &|player| player.name = name.map(str::to_owned));
        });
        if let Some(name) = name {
            self.take_name(id, name);
        }
        if *id == PlayerId::FIRST {
            // Release 2 reads it there.
            self.edit_texts(&mut |texts| texts.set(PLAYER, name.unwrap_or_default()));
        }
    }

    pub(crate) fn edit_players(&mut self, change: &mut dyn FnMut(&mut Players)) {
        let key = self.name_key;
        self.is_snapshot_stale = true;
        self.disk.edit(KEY, Players::default(), |players| {
            players.key = key;
            change(players);
        });
    }
}
