//! Reads the results of a room's closed rounds. Removed players are left out.

use std::{cmp::Reverse, collections::BTreeMap};

use dial2048_core::game::Game;
use rusqlite::{Connection, Result, params};

use super::all;
use super::rooms::{best_scores, decoded};

const PLAYS: &str = "admission IN ('shown', 'unapproved')";

pub struct Results {
    /// Each round's number and date, by the server's time zone.
    pub rounds: Vec<(u32, String)>,
    /// The highest total first.
    pub players: Vec<Player>,
}

pub struct Player {
    pub name: String,
    /// By round.
    pub scores: BTreeMap<u32, u64>,
}

impl Player {
    pub fn total(&self) -> u64 {
        self.scores.values().sum()
    }
}

pub fn of_all_rounds(db: &Connection, room_id: i64) -> Result<Results> {
    let sql = format!("SELECT number, name FROM room_seats WHERE room_id = ? AND {PLAYS}");
    let mut players = BTreeMap::new();
    for (seat, name) in all::<(u32, String)>(db, &sql, [room_id])? {
        players.insert(seat, Player { name, scores: BTreeMap::new() });
    }
    for (seat, round, score) in best_scores(db, room_id)? {
        if let Some(player) = players.get_mut(&seat) {
            player.scores.insert(round, score);
        }
    }
    let mut players: Vec<Player> = players.into_values().collect();
    players.sort_by_cached_key(|player| Reverse(player.total()));

    let sql = "SELECT number, date(starts / 1000, 'unixepoch', 'localtime') FROM room_rounds
        WHERE room_id = ? AND closed ORDER BY number";
    Ok(Results { rounds: all(db, sql, [room_id])?, players })
}

pub struct Finished {
    pub name: String,
    pub is_name_approved: bool,
    pub game: Game,
}

/// A round's games, the highest score first. An open round has none yet.
pub fn games(db: &Connection, room_id: i64, round: u32) -> Result<Vec<Finished>> {
    let sql = format!(
        "SELECT name, admission = 'shown', code FROM room_games AS game
        JOIN room_seats AS seats ON seats.room_id = ?1 AND seats.number = seat AND {PLAYS}
        JOIN room_rounds AS rounds ON rounds.room_id = ?1 AND rounds.number = round AND closed
        WHERE game.room_id = ?1 AND round = ?2 ORDER BY score DESC, seat"
    );
    let rows = all(db, &sql, params![room_id, round])?;
    let finished = |(name, is_name_approved, code): (_, _, String)| {
        Ok(Finished { name, is_name_approved, game: decoded(&code)? })
    };
    rows.into_iter().map(finished).collect()
}
