//! Makes, loads, stores and deletes live rooms.

use std::{collections::BTreeMap, str::FromStr};

use dial2048_core::game::Game;
use dial2048_room::host::{Listed, Settings};
use dial2048_room::round::Round;
use rusqlite::types::Type;
use rusqlite::{Connection, Error, Result, TransactionBehavior};

use super::{all, column, disk::empty_log, execute, exists, first, value};
use crate::room::{Changes, Claim, ClosedRound, Code, Header, Room, Running, Scores, Seat, Timing};
use crate::secret::Hash;

/// The enum that a column holds as a word.
fn named<T: FromStr>(word: String) -> T {
    word.parse().ok().expect("the table checks it")
}

/// A new room, whose host has the key with this hash.
pub fn make(db: &Connection, key: &Hash, now: u64) -> Result<Code> {
    let mut code = Code::random();
    while exists(db, "SELECT 1 FROM rooms WHERE code = ?", [code.as_str()])? {
        code = Code::random();
    }
    execute(db, "INSERT INTO rooms (code, used) VALUES (?, ?)", (code.as_str(), now))?;
    execute(db, "INSERT INTO room_keys VALUES (?, 0, ?)", (db.last_insert_rowid(), key))?;
    Ok(code)
}

pub fn count(db: &Connection) -> Result<usize> {
    value(db, "SELECT count(*) FROM rooms", [])
}

/// Leaves no name or title of a deleted room in any file. Call it outside a transaction.
///
/// `secure_delete` wipes a row, but not the copies that SQLite left when it moved the row between
/// pages. Writing the two tables afresh wipes those, and costs far less than a `VACUUM`.
pub fn erase_deleted(db: &mut Connection) -> Result<()> {
    // If this fails, so would the last step, and the work between would be in vain.
    empty_log(db)?;
    // Or emptying `rooms` would delete all that belongs to them.
    db.pragma_update(None, "foreign_keys", false)?;
    let rewritten = db.transaction_with_behavior(TransactionBehavior::Immediate).and_then(|db| {
        for table in ["rooms", "room_seats"] {
            db.execute_batch(&format!(
                "CREATE TEMP TABLE kept AS SELECT * FROM {table}; DELETE FROM {table};
                 INSERT INTO {table} SELECT * FROM kept; DROP TABLE kept;"
            ))?;
        }
        db.commit()
    });
    db.pragma_update(None, "foreign_keys", true)?;
    rewritten.and_then(|()| empty_log(db))
}

pub fn list(db: &Connection) -> Result<Vec<Listed>> {
    let sql = "SELECT code, title, used,
            (SELECT count(*) FROM room_seats WHERE room_id = id AND admission = 'in'),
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
    let sql = "SELECT number, seat, token_hash FROM room_claims WHERE room_id = ? ORDER BY number";
    let claims = all(db, sql, [id])?.into_iter();
    let header = Header {
        settings: Settings { title, is_locked, approves_names, hides_table },
        used,
        keys: column(
            db,
            "SELECT key_hash FROM room_keys WHERE room_id = ? ORDER BY position",
            [id],
        )?,
        claims: claims.map(|(number, seat, token)| Claim { number, seat, token }).collect(),
    };
    let mut room = Room::new(header, load_seats(db, id)?);
    room.round = load_round(db, id, u32::MAX)?;
    if let Some(open) = room.round.as_ref().map(|it| it.timing.round).filter(|it| !it.is_closed) {
        room.round_before = load_round(db, id, open.number - 1)?;
    }
    room.scores = load_scores(db, id)?;
    Ok(Some((id, room)))
}

fn load_seats(db: &Connection, id: i64) -> Result<Vec<Seat>> {
    let sql = "SELECT number, name, token_hash, admission, naming, watched, seen, device
        FROM room_seats WHERE room_id = ?";
    let seat = |(number, name, token, admission, naming, is_watched, seen, device)| {
        let mut seat = Seat::new(number, name, named(naming), named(admission), seen);
        (seat.token, seat.device, seat.is_watched) = (token, device, is_watched);
        seat
    };
    Ok(all(db, sql, [id])?.into_iter().map(seat).collect())
}

pub fn load_closed_round(db: &Connection, id: i64, number: u32) -> Result<Option<Running>> {
    let is_it = |round: Round| round.number == number && round.is_closed;
    Ok(load_round(db, id, number)?.filter(|latest| is_it(latest.timing.round)))
}

/// The latest round whose number is at most `last`.
fn load_round(db: &Connection, id: i64, last: u32) -> Result<Option<Running>> {
    let sql = "SELECT number, seed, seconds, starts, ends, allowance, alive, last_move, closed,
            kind, paused
        FROM room_rounds WHERE room_id = ? AND number <= ? ORDER BY number DESC";
    let Some(row) = first::<(_, i64, _, _, _, _, _, _, _, String, _)>(db, sql, (id, last))? else {
        return Ok(None);
    };
    let (number, seed, seconds, starts, ends, allowance, alive, last_move, is_closed, kind, paused) =
        row;
    let (kind, seed) = (named(kind), seed.cast_unsigned());
    let round = Round { number, kind, seed, starts, ends, paused, is_closed };

    let mut games = BTreeMap::<u32, Vec<Game>>::new();
    let sql = "SELECT seat, code FROM room_games WHERE room_id = ? AND round = ?
        ORDER BY seat, number";
    for (seat, code) in all::<(u32, String)>(db, sql, (id, number))? {
        let game = Game::decode(&code);
        let game = game.map_err(|it| Error::FromSqlConversionFailure(1, Type::Text, it.into()))?;
        games.entry(seat).or_default().push(game);
    }
    Ok(Some(Running::stored(Timing { round, seconds, allowance, alive, last_move }, games)))
}

fn load_scores(db: &Connection, id: i64) -> Result<Scores> {
    let mut scores = Scores::default();
    let sql = "SELECT number, kind, starts FROM room_rounds WHERE room_id = ? AND closed
        ORDER BY number";
    for (number, kind, starts) in all(db, sql, [id])? {
        let sql = "SELECT seat, max(score) FROM room_games WHERE room_id = ? AND round = ?
            GROUP BY seat";
        let bests = all(db, sql, (id, number))?.into_iter().collect();
        scores.add(ClosedRound { number, kind: named(kind), starts, scores: bests });
    }
    Ok(scores)
}

pub fn store(db: &Connection, id: i64, changes: &Changes) -> Result<()> {
    if changes.is_deleted {
        execute(db, "DELETE FROM rooms WHERE id = ?", [id])?;
        return Ok(());
    }
    if let Some(header) = &changes.header {
        store_header(db, id, header)?;
    }
    for seat in &changes.forgotten_seats {
        execute(db, "DELETE FROM room_seats WHERE room_id = ? AND number = ?", (id, seat))?;
        execute(db, "DELETE FROM room_games WHERE room_id = ? AND seat = ?", (id, seat))?;
    }
    for round in &changes.forgotten_rounds {
        execute(db, "DELETE FROM room_rounds WHERE room_id = ? AND number = ?", (id, round))?;
        execute(db, "DELETE FROM room_games WHERE room_id = ? AND round = ?", (id, round))?;
    }
    for seat in changes.seats.values() {
        let (admission, naming) = (seat.admission.as_ref(), seat.naming.as_ref());
        let Seat { number, token, is_watched, seen, device, .. } = seat;
        let row = (id, number, seat.name(), token, admission, naming, is_watched, seen, device);
        execute(db, "REPLACE INTO room_seats VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", row)?;
    }
    for &Timing { round, seconds, allowance, alive, last_move } in changes.rounds.values() {
        let Round { number, kind, seed, starts, ends, paused, is_closed } = round;
        let (kind, seed) = (kind.as_ref(), seed.cast_signed());
        let sql = "REPLACE INTO room_rounds VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
        let row = (
            id, number, seed, seconds, starts, ends, allowance, alive, last_move, is_closed, kind,
            paused,
        );
        execute(db, sql, row)?;
    }
    for ((round, seat, index), (score, code)) in &changes.games {
        let sql = "INSERT INTO room_games VALUES (?, ?, ?, ?, ?, ?)
            ON CONFLICT DO UPDATE SET score = excluded.score, code = excluded.code";
        execute(db, sql, (id, round, seat, index, score, code))?;
    }
    Ok(())
}

fn store_header(db: &Connection, id: i64, header: &Header) -> Result<()> {
    let Settings { title, is_locked, approves_names, hides_table } = &header.settings;
    let sql =
        "UPDATE rooms SET title = ?, locked = ?, approves_names = ?, hides_table = ?, used = ?
        WHERE id = ?";
    execute(db, sql, (title, is_locked, approves_names, hides_table, header.used, id))?;

    execute(db, "DELETE FROM room_keys WHERE room_id = ?", [id])?;
    for (position, key) in header.keys.iter().enumerate() {
        execute(db, "INSERT INTO room_keys VALUES (?, ?, ?)", (id, position, key))?;
    }
    execute(db, "DELETE FROM room_claims WHERE room_id = ?", [id])?;
    for Claim { number, seat, token } in &header.claims {
        execute(db, "INSERT INTO room_claims VALUES (?, ?, ?, ?)", (id, number, seat, token))?;
    }
    Ok(())
}
