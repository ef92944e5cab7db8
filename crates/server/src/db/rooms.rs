//! Makes, loads, stores and deletes live rooms.

use std::collections::BTreeMap;

use dial2048_core::game::Game;
use dial2048_room::host::{Admission, Listed, Settings};
use dial2048_room::round::Round;
use rusqlite::types::Type;
use rusqlite::{Connection, Error, Result, params};

use super::{all, execute, exists, first};
use crate::room::{Changes, Claim, Code, Header, Room, Running, Seat, Timing};
use crate::secret::Hash;

const ADMISSIONS: [(Admission, &str); 4] = [
    (Admission::Shown, "shown"),
    (Admission::Unapproved, "unapproved"),
    (Admission::Asking, "asking"),
    (Admission::Removed, "removed"),
];

/// A new room, whose host has the key with this hash.
pub fn make(db: &Connection, key: &Hash, now: u64) -> Result<Code> {
    let mut code = Code::random();
    while exists(db, "SELECT 1 FROM rooms WHERE code = ?", [code.as_str()])? {
        code = Code::random();
    }
    execute(db, "INSERT INTO rooms (code, used) VALUES (?, ?)", params![code.as_str(), now])?;
    execute(db, "INSERT INTO room_keys VALUES (?, 0, ?)", params![db.last_insert_rowid(), key])?;
    Ok(code)
}

pub fn count(db: &Connection) -> Result<usize> {
    db.query_row("SELECT count(*) FROM rooms", [], |row| row.get(0))
}

pub fn delete_unused_since(db: &Connection, time: u64) -> Result<usize> {
    execute(db, "DELETE FROM rooms WHERE used < ?", [time])
}

pub fn list(db: &Connection) -> Result<Vec<Listed>> {
    let sql = "SELECT code, title, used,
            (SELECT count(*) FROM room_seats WHERE room_id = id AND admission != 'removed'),
            (SELECT count(*) FROM room_rounds WHERE room_id = id)
        FROM rooms ORDER BY used DESC";
    let listed =
        |(code, title, used, players, rounds)| Listed { code, title, used, players, rounds };
    Ok(all(db, sql, [])?.into_iter().map(listed).collect())
}

/// The room with its id.
pub fn load(db: &Connection, code: &Code) -> Result<Option<(i64, Room)>> {
    let sql =
        "SELECT id, title, locked, approves_names, hides_table, used FROM rooms WHERE code = ?";
    let Some((id, title, is_locked, approves_names, hides_table, used)) =
        first(db, sql, [code.as_str()])?
    else {
        return Ok(None);
    };
    let keys = all(db, "SELECT key_hash FROM room_keys WHERE room_id = ? ORDER BY position", [id])?;
    let sql = "SELECT number, seat, token_hash FROM room_claims WHERE room_id = ? ORDER BY number";
    let claims = all(db, sql, [id])?.into_iter();
    let header = Header {
        settings: Settings { title, is_locked, approves_names, hides_table },
        used,
        keys: keys.into_iter().map(|(key,)| key).collect(),
        claims: claims.map(|(number, seat, token)| Claim { number, seat, token }).collect(),
    };
    let mut room = Room::new(header, load_seats(db, id)?);
    room.round = load_round(db, id)?;
    room.totals = load_totals(db, id)?;
    Ok(Some((id, room)))
}

fn load_seats(db: &Connection, id: i64) -> Result<Vec<Seat>> {
    let sql = "SELECT number, name, token_hash, admission, seen FROM room_seats
        WHERE room_id = ? ORDER BY number";
    let seat = |(number, name, token, word, seen): (_, _, _, String, _)| {
        let found = ADMISSIONS.iter().find(|(_, known)| *known == word);
        let (admission, _) = *found.expect("the table checks it");
        Seat { number, name, token, admission, seen }
    };
    Ok(all(db, sql, [id])?.into_iter().map(seat).collect())
}

fn load_round(db: &Connection, id: i64) -> Result<Option<Running>> {
    let sql = "SELECT number, seed, seconds, starts, ends, allowance, alive, last_move, closed
        FROM room_rounds WHERE room_id = ? ORDER BY number DESC";
    let Some((number, seed, seconds, starts, ends, allowance, alive, last_move, is_closed)) =
        first(db, sql, [id])?
    else {
        return Ok(None);
    };
    let round = Round { number, seed: i64::cast_unsigned(seed), starts, ends, is_closed };

    let mut games = BTreeMap::<u32, Vec<Game>>::new();
    let sql = "SELECT seat, code FROM room_games WHERE room_id = ? AND round = ?
        ORDER BY seat, number";
    for (seat, code) in all::<(u32, String)>(db, sql, params![id, number])? {
        games.entry(seat).or_default().push(decoded(&code)?);
    }
    Ok(Some(Running::stored(Timing { round, seconds, allowance, alive, last_move }, games)))
}

pub(super) fn decoded(code: &str) -> Result<Game> {
    Game::decode(code).map_err(|error| Error::FromSqlConversionFailure(1, Type::Text, error.into()))
}

fn load_totals(db: &Connection, id: i64) -> Result<BTreeMap<u32, u64>> {
    let mut totals = BTreeMap::<u32, u64>::new();
    for (seat, _round, score) in best_scores(db, id)? {
        *totals.entry(seat).or_default() += score;
    }
    Ok(totals)
}

/// Each seat's best score in each closed round, as seat, round and score.
pub(super) fn best_scores(db: &Connection, id: i64) -> Result<Vec<(u32, u32, u64)>> {
    let sql = "SELECT seat, round, max(score) FROM room_games WHERE room_id = ?1
        AND round IN (SELECT number FROM room_rounds WHERE room_id = ?1 AND closed)
        GROUP BY round, seat";
    all(db, sql, [id])
}

pub fn store(db: &Connection, id: i64, changes: &Changes) -> Result<()> {
    if changes.is_deleted {
        execute(db, "DELETE FROM rooms WHERE id = ?", [id])?;
        return Ok(());
    }
    if let Some(header) = &changes.header {
        store_header(db, id, header)?;
    }
    for Seat { number, name, token, admission, seen } in changes.seats.values() {
        let (_, word) = ADMISSIONS.iter().find(|(known, _)| known == admission).expect("all are");
        let sql = "REPLACE INTO room_seats VALUES (?, ?, ?, ?, ?, ?)";
        execute(db, sql, params![id, number, name, token, word, seen])?;
    }
    for &Timing { round, seconds, allowance, alive, last_move } in changes.rounds.values() {
        let Round { number, seed, starts, ends, is_closed } = round;
        let seed = seed.cast_signed();
        let sql = "REPLACE INTO room_rounds VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
        let row = (id, number, seed, seconds, starts, ends, allowance, alive, last_move, is_closed);
        execute(db, sql, row)?;
    }
    for ((round, seat, index), (score, code)) in &changes.games {
        let sql = "INSERT INTO room_games VALUES (?, ?, ?, ?, ?, ?)
            ON CONFLICT DO UPDATE SET score = excluded.score, code = excluded.code";
        execute(db, sql, params![id, round, seat, index, score, code])?;
    }
    Ok(())
}

fn store_header(db: &Connection, id: i64, header: &Header) -> Result<()> {
    let Settings { title, is_locked, approves_names, hides_table } = &header.settings;
    let sql =
        "UPDATE rooms SET title = ?, locked = ?, approves_names = ?, hides_table = ?, used = ?
        WHERE id = ?";
    execute(db, sql, params![title, is_locked, approves_names, hides_table, header.used, id])?;

    execute(db, "DELETE FROM room_keys WHERE room_id = ?", [id])?;
    for (position, key) in header.keys.iter().enumerate() {
        execute(db, "INSERT INTO room_keys VALUES (?, ?, ?)", params![id, position, key])?;
    }
    execute(db, "DELETE FROM room_claims WHERE room_id = ?", [id])?;
    for Claim { number, seat, token } in &header.claims {
        execute(
            db,
            "INSERT INTO room_claims VALUES (?, ?, ?, ?)",
            params![id, number, seat, token],
        )?;
    }
    Ok(())
}
