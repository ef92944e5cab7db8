//! The lines of text in a page's requests to a room, and in their answers. They are words and numbers
//! with single spaces, because a JSON parser would be a large part of the players' page.
//!
//! A page always has one POST open, and sends the next as soon as that is answered. This gets through
//! every browser and proxy, which a WebSocket does not.
//!
//! Each line from the server states how one thing is now, and an answer has those that have changed.
//! So a slow phone is sent the latest of each, and nothing is queued for it.

use std::str::FromStr;

use dial2048_core::rules::Turn;

use crate::{refused::Refused, round::Round, turns};

/// The header with a player's token, a host's key or the owner's secret. A proxy would log an address.
/// Every request to `/rooms` has it, which a browser never lets a page of another site do.
pub const SECRET_HEADER: &str = "dial-secret";
/// With nothing to tell, the server answers after about this long.
pub const HOLD_MS: u64 = 2000;

/// The first line of a request. A page that has missed an answer begins a new visit, and is then told
/// everything.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Visit {
    /// A random number.
    pub id: u64,
    /// How many requests of this visit came before.
    pub earlier: u64,
}

/// What a phone says, a line each after its [`Visit`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FromPhone {
    /// Asks for a seat with this name, or renames the phone's own.
    Join(String),
    /// Somebody else has the phone now, and asks for a seat with this name.
    HandOver(String),
    /// "This is me": asks the host for the seat that has this name.
    Claim(String),
    /// Some moves.
    Moves(Batch),
    /// The round with this number has ended, and the phone has sent all its moves.
    Done(u32),
}

/// A batch is numbered by its place in the game, so sending it twice changes nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Batch {
    /// The round's number.
    pub round: u32,
    /// Which of the player's games in that round, from 0.
    pub game: usize,
    /// How many moves of that game come before these.
    pub from: usize,
    /// The moves.
    pub turns: Vec<Turn>,
}

/// What the server tells a phone. A host's page gets `Time`, `Refused` and `TurnedAway` too.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ToPhone {
    /// The server's clock. It begins every answer but a `TurnedAway`.
    Time(u64),
    /// Who the phone is in this room.
    Seat(Seat),
    /// The round that the player is in. `None` is the lobby.
    Round(Option<Round>),
    /// The player's games in the round, as the server has them. The phone sends on from there. The
    /// number only makes the line differ from the last.
    Games(u64, Vec<Vec<Turn>>),
    /// How many of the player's moves in the round are on the server's disk.
    Stored(usize),
    /// The player's place in what the wall shows, if they are in it.
    Place(Option<Place>),
    /// In the lobby, the address of the replay of the player's best game in the last round, if any.
    Replay(Option<String>),
    /// Why a message of this request was not acted on.
    Refused(Refused),
    /// Why the request was not let in at all.
    TurnedAway(Refused),
}

/// Who a phone is in a room.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Seat {
    /// Whether it can play.
    pub standing: Standing,
    /// The seat's number in the room, or the claim's.
    pub number: u32,
    /// The seat's name.
    pub name: String,
}

/// Whether a phone can play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::AsRefStr, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Standing {
    /// It has no seat.
    #[default]
    Nobody,
    /// It plays, and its name is on the wall.
    Shown,
    /// It plays, but the wall shows only its number, since its name is held or hidden.
    Unapproved,
    /// It was removed, and has asked to join under another name.
    Asking,
    /// It has said "This is me".
    Claiming,
    /// The host has removed it.
    Removed,
}

/// A player's place in a round, or in the totals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    /// From 1. Equal scores share it, and no points have none.
    pub rank: Option<usize>,
    /// How many players there are.
    pub of: usize,
    /// The player's points in all the closed rounds, or while the wall shows today's, in those.
    pub total: u64,
    /// It is the place in the totals.
    pub is_overall: bool,
    /// The last round beat the player's best in its kind.
    pub is_personal_best: bool,
}

impl Standing {
    /// Whether it takes part in rounds.
    pub const fn plays(self) -> bool {
        matches!(self, Self::Shown | Self::Unapproved)
    }
}

/// What is left of a line.
pub(crate) struct Fields<'a>(pub &'a str);

impl<'a> Fields<'a> {
    /// It is empty at the end of the line.
    pub fn word(&mut self) -> &'a str {
        let (word, rest) = self.0.split_once(' ').unwrap_or((self.0, ""));
        self.0 = rest;
        word
    }

    pub fn number<T: TryFrom<u64>>(&mut self) -> Option<T> {
        u64::from_str(self.word()).ok()?.try_into().ok()
    }

    /// The rest of the line, as [`write_games`] wrote it.
    pub fn games(&mut self) -> Option<Vec<Vec<Turn>>> {
        self.word().split(',').map(turns::read).collect()
    }
}

pub(crate) fn write_games<'a>(games: impl Iterator<Item = &'a [Turn]>) -> String {
    Vec::from_iter(games.map(turns::write)).join(",")
}

impl Visit {
    /// Such as `visit 8127 41`.
    pub fn write(self) -> String {
        format!("visit {} {}", self.id, self.earlier)
    }

    /// `None` if the line is something else.
    pub fn read(line: &str) -> Option<Self> {
        let mut fields = Fields(line.strip_prefix("visit ")?);
        Some(Self { id: fields.number()?, earlier: fields.number()? })
    }
}

impl FromPhone {
    /// Such as `moves 3 0 41 20ld85r`.
    pub fn write(&self) -> String {
        match self {
            Self::Join(name) => format!("join {name}"),
            Self::HandOver(name) => format!("hand-over {name}"),
            Self::Claim(name) => format!("claim {name}"),
            Self::Moves(Batch { round, game, from, turns }) => {
                format!("moves {round} {game} {from} {}", turns::write(turns))
            }
            Self::Done(round) => format!("done {round}"),
        }
    }

    /// `None` if the line is none of these.
    pub fn read(line: &str) -> Option<Self> {
        let mut fields = Fields(line);
        Some(match fields.word() {
            "join" => Self::Join(fields.0.into()),
            "hand-over" => Self::HandOver(fields.0.into()),
            "claim" => Self::Claim(fields.0.into()),
            "moves" => Self::Moves(Batch {
                round: fields.number()?,
                game: fields.number()?,
                from: fields.number()?,
                turns: turns::read(fields.0)?,
            }),
            "done" => Self::Done(fields.number()?),
            _ => return None,
        })
    }
}

impl ToPhone {
    /// Such as `place 2 30 14820 round`.
    pub fn write(&self) -> String {
        match self {
            Self::Time(now) => format!("time {now}"),
            Self::Seat(Seat { standing, number, name }) => {
                format!("seat {} {number} {name}", standing.as_ref())
            }
            Self::Round(None) => "lobby".into(),
            Self::Round(Some(Round { number, kind, seed, starts, ends, paused, is_closed })) => {
                let [ends, paused] = [ends, paused].map(|time| time.unwrap_or(0));
                let state = if *is_closed { "closed" } else { "open" };
                format!("round {number} {seed} {starts} {ends} {state} {} {paused}", kind.as_ref())
            }
            Self::Games(serial, games) => {
                format!("games {serial} {}", write_games(games.iter().map(Vec::as_slice)))
            }
            Self::Stored(moves) => format!("stored {moves}"),
            Self::Place(None) => "no-place".into(),
            Self::Place(Some(Place { rank, of, total, is_overall, is_personal_best })) => {
                let scope = if *is_overall { "overall" } else { "round" };
                let best = if *is_personal_best { " best" } else { "" };
                format!("place {} {of} {total} {scope}{best}", rank.unwrap_or(0))
            }
            Self::Replay(address) => format!("replay {}", address.as_deref().unwrap_or_default()),
            Self::Refused(why) => format!("refused {}", why.as_ref()),
            Self::TurnedAway(why) => format!("turned-away {}", why.as_ref()),
        }
    }

    /// `None` if the line is none of these.
    pub fn read(line: &str) -> Option<Self> {
        let mut fields = Fields(line);
        Some(match fields.word() {
            "time" => Self::Time(fields.number()?),
            "seat" => Self::Seat(Seat {
                standing: fields.word().parse().ok()?,
                number: fields.number()?,
                name: fields.0.into(),
            }),
            "lobby" => Self::Round(None),
            "round" => Self::Round(Some(Round {
                number: fields.number()?,
                seed: fields.number()?,
                starts: fields.number()?,
                ends: fields.number().filter(|&ends| ends != 0),
                is_closed: fields.word() == "closed",
                kind: fields.word().parse().ok()?,
                paused: fields.number().filter(|&paused| paused != 0),
            })),
            "games" => Self::Games(fields.number()?, fields.games()?),
            "stored" => Self::Stored(fields.number()?),
            "no-place" => Self::Place(None),
            "place" => Self::Place(Some(Place {
                rank: fields.number().filter(|&rank| rank != 0),
                of: fields.number()?,
                total: fields.number()?,
                is_overall: fields.word() == "overall",
                is_personal_best: fields.word() == "best",
            })),
            "replay" => Self::Replay((!fields.0.is_empty()).then(|| fields.0.into())),
            "refused" => Self::Refused(fields.0.parse().ok()?),
            "turned-away" => Self::TurnedAway(fields.0.parse().ok()?),
            _ => return None,
        })
    }
}
