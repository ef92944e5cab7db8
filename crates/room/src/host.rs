//! The JSON that the host's page sends and gets.

use serde::{Deserialize, Serialize};
use strum::{AsRefStr, EnumString};

use crate::facts::Tiles;
use crate::round::{Kind, Round};

/// What the host can do to a room. Players are named by their seats' numbers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Command {
    /// Starts a round, unless one is open.
    Start {
        /// What it is played for.
        kind: Kind,
        /// One of [`LENGTHS`](crate::round::LENGTHS).
        seconds: u32,
    },
    /// Ends the round with this number.
    End(u32),
    /// Stops the clock of the round with this number and covers the phones, or lets it go on.
    Pause(u32, bool),
    /// Deletes the closed round with this number, with its games and its points.
    Discard(u32),
    /// Gives a seat another name.
    Rename(u32, String),
    /// Keeps a seat's name off the wall, until `Approve`.
    Hide(u32),
    /// Takes a seat out of the room. Its name stays taken.
    Remove(u32),
    /// Brings back a seat that was removed.
    LetBack(u32),
    /// Frees the places of all who are not connected. Each keeps its points, and comes back when
    /// its phone does.
    ClearAbsent,
    /// Forgets every seat that has not played, and frees its name.
    ForgetIdle,
    /// Shows these seats' names, and lets in those that ask. It has the names, so that it misses one
    /// that came or changed after the host looked.
    Approve(Vec<(u32, String)>),
    /// Gives each of these claims its seat.
    Grant(Vec<u32>),
    /// Says no to a claim.
    Decline(u32),
    /// Names the room.
    Title(String),
    /// Turns a setting on or off.
    Set(Switch, bool),
    /// Changes what the wall shows until the next round.
    Show(Break),
    /// Makes a one-use link for the host's phone, or withdraws it.
    Pass(bool),
    /// Revokes every key but the sender's.
    RevokeOthers,
    /// Deletes the room with all its data.
    Delete,
}

/// Each is a field of [`Settings`].
#[allow(missing_docs)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Switch {
    Lock,
    ApproveNames,
    HideTable,
}

/// What the wall shows between rounds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Break {
    /// The last round's result.
    #[default]
    Podium,
    /// A dot for each of its players.
    Dots,
    /// The tiles that one of them expected, and got.
    OnePlayer,
    /// The same for all.
    Class,
    /// The game that won it, from so many moves on, and whether it is playing.
    Winner(usize, bool),
    /// The leaders over today's rounds.
    Today,
    /// The leaders over all the rounds.
    Totals,
    /// The code, and who has joined.
    Lobby,
}

impl Break {
    /// The pictures of What happened?, in order.
    pub const DEBRIEF: [Self; 4] =
        [Self::Dots, Self::OnePlayer, Self::Class, Self::Winner(0, true)];

    /// Its place among those.
    pub fn debrief_step(self) -> Option<usize> {
        let is_it = |step: &Self| std::mem::discriminant(step) == std::mem::discriminant(&self);
        Self::DEBRIEF.iter().position(is_it)
    }
}

/// What the host has chosen for a room.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    /// Such as "Class 3B".
    pub title: Option<String>,
    /// It takes no new players.
    pub is_locked: bool,
    /// A new name is shown only once the host approves it.
    pub approves_names: bool,
    /// The wall shows no places until the podium.
    pub hides_table: bool,
}

/// A line from the server to the host's page. Each states how a part of the room is now.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ToHost {
    /// It changes seldom.
    Room(RoomView),
    /// It changes as players come and go.
    People(People),
    /// It changes with the moves.
    Table(Table),
    /// It is empty unless the wall shows it.
    Debrief(Debrief),
}

/// A room's settings and its round.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomView {
    /// What the host has chosen.
    pub settings: Settings,
    /// The latest round, unless it is from an earlier sitting.
    pub round: Option<Round>,
    /// What the wall shows while no round is open.
    pub in_break: Break,
    /// The latest round's kind, and its length in seconds.
    pub last_choice: Option<(Kind, u32)>,
    /// The numbers of the closed rounds.
    pub closed_rounds: Vec<u32>,
    /// How many other browsers hold a key.
    pub other_keys: usize,
    /// The secret of the one-use link, for the page that asked for it.
    pub pass: Option<String>,
    /// The server's last try at writing to its disk failed.
    pub cannot_store: bool,
}

/// Everyone in a room.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct People {
    /// In the order in which they joined.
    pub seats: Vec<Person>,
    /// The phones that have said "This is me".
    pub claims: Vec<Claim>,
    /// How many [`Command::ClearAbsent`] would remove.
    pub absent: usize,
    /// How many [`Command::ForgetIdle`] would.
    pub idle: usize,
}

/// A seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Person {
    /// From 1.
    pub number: u32,
    /// Unless it is [`Exposure::Shown`], the page shows it only when the host asks.
    pub name: String,
    /// Whether the name may be on the wall.
    pub exposure: Exposure,
    /// Whether it plays.
    pub admission: Admission,
    /// It has scored, or has moved in the latest round.
    pub has_played: bool,
    /// Its phone is connected.
    pub is_connected: bool,
    /// Its phone has been connected in this sitting.
    pub is_present: bool,
    /// Its points in all the closed rounds but experiments.
    pub total: u64,
    /// Those of today, by the server's time zone.
    pub today: u64,
}

/// Whether a seat plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, AsRefStr, EnumString)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Admission {
    /// It takes part in rounds.
    In,
    /// Its phone was removed, and has asked to join under this name.
    Asking,
    /// By [`Command::ClearAbsent`].
    Cleared,
    /// By [`Command::Remove`].
    Removed,
}

impl Admission {
    /// Whether the seat takes part in rounds.
    pub const fn plays(self) -> bool {
        matches!(self, Self::In)
    }
}

/// Whether a name may be on the wall. If not, its player appears as "Player 7".
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Exposure {
    /// It may.
    Shown,
    /// It waits for the host's approval.
    Held,
    /// The same, and it may be rude.
    Doubtful,
    /// By [`Command::Hide`].
    Hidden,
}

/// A phone that asks for a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Claim {
    /// The phone shows it too, so that the host can tell two claims on one name apart.
    pub number: u32,
    /// The seat that it asks for.
    pub seat: u32,
}

/// What the wall shows of a round.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Table {
    /// The leading places. Nobody with no points has one.
    pub rows: Vec<Row>,
    /// How many are in the round.
    pub players: usize,
    /// How many of them have finished their newest game.
    pub finished: usize,
    /// For how many phones that have dropped a round of one game still waits.
    pub awaited: usize,
    /// The first row's newest game, or once the round is closed, its best.
    pub leader: Option<Leader>,
}

/// The game on the wall.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Leader {
    /// Its seed.
    pub seed: u64,
    /// Whether it is its player's first in the round.
    pub is_first: bool,
    /// Its moves, as [text](crate::turns).
    pub turns: String,
}

/// What happened in a round. It names nobody.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Debrief {
    /// One for each player who moved, the highest score first.
    pub dots: Vec<Dot>,
    /// The tiles of one of them.
    pub one: Tiles,
    /// Everyone's. An experiment has a group for each level.
    pub groups: Vec<(Option<u8>, Tiles)>,
}

/// A player's game that counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dot {
    /// The dial's mean level.
    pub level_tenths: u64,
    /// Its score.
    pub score: u64,
    /// Its board filled before its moves ran out.
    pub is_locked: bool,
}

/// A place on the wall.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Row {
    /// The seat's number.
    pub seat: u32,
    /// `None` while it is held or hidden.
    pub name: Option<String>,
    /// From 1. Equal scores share it.
    pub rank: usize,
    /// Of the player's best game.
    pub score: u64,
    /// Where the dial stood for the player's last move.
    pub level: Option<u8>,
    /// While all have the same moves, how many the player may still make.
    pub moves_left: Option<usize>,
}

/// The answer to `GET /rooms`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Overview {
    /// Whether the asker may make a room.
    pub may_make: bool,
    /// Every room, the last used first. Only the owner is told.
    pub rooms: Vec<Listed>,
    /// Where the server keeps its data. Likewise.
    pub data_folder: Option<String>,
}

/// A room in an [`Overview`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Listed {
    /// Its code.
    pub code: String,
    /// What the host has called it.
    pub title: Option<String>,
    /// How many players it has.
    pub players: u32,
    /// How many rounds it has had.
    pub rounds: u32,
    /// When it was last used.
    pub used: u64,
}

/// The answer to `POST /rooms`, `POST /rooms/CODE/keys` and `POST /rooms/CODE/pass`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Opened {
    /// The room's code.
    pub code: String,
    /// The secret that controls the room.
    pub key: String,
}

/// The answer to `GET /rooms/CODE/addresses`: where phones can find the server.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Addresses {
    /// The likeliest first. Each ends with a slash.
    pub all: Vec<String>,
    /// The server was told its address, and has not just looked at its networks.
    pub is_named: bool,
}

/// One game in the answer to `GET /rooms/CODE/rounds/NUMBER`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Played {
    /// Its player's seat.
    pub seat: u32,
    /// Its player's place, if it is the game that counted and has points.
    pub rank: Option<usize>,
    /// Its score.
    pub score: u64,
    /// The address of its replay.
    pub replay: String,
}

/// Each score's place, for scores that are in order, the highest first. Equal scores share one, and
/// no points have none.
///
/// ```
/// let ranks = dial2048_room::host::ranks([90, 70, 70, 10, 0]);
/// assert_eq!(ranks, [Some(1), Some(2), Some(2), Some(4), None]);
/// ```
pub fn ranks(scores: impl IntoIterator<Item = u64>) -> Vec<Option<usize>> {
    let mut ranks = Vec::new();
    let mut above = None;
    for (index, score) in scores.into_iter().enumerate() {
        let rank = match above {
            Some((rank, same)) if same == score => rank,
            _ => index + 1,
        };
        above = Some((rank, score));
        ranks.push(Some(rank).filter(|_| score > 0));
    }
    ranks
}
