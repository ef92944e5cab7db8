//! Histories: the browsers that belong to each, and its names. `copies` has what they keep.

use rusqlite::{Connection, Result};

use super::{column, copies, execute, first, value};
use crate::device_code::DeviceCode;
use crate::secret::{self, Hash};

/// A browser that the server knows by its cookie.
#[derive(Clone)]
pub struct Device {
    pub id: i64,
    pub history: i64,
    pub cookie: String,
    /// These three are its history's.
    pub is_off: bool,
    pub used: u64,
    salt: i64,
}

impl Device {
    /// With this, another browser joins its history.
    pub fn code(&self) -> DeviceCode {
        DeviceCode::of(&self.cookie, self.salt)
    }
}

pub fn cookie_name(db: &Connection) -> Result<String> {
    value(db, "SELECT cookie_name FROM history_server", [])
}

pub fn device(db: &Connection, cookie: &str) -> Result<Option<Device>> {
    let sql = "SELECT history_devices.id, history_id, is_off, used, salt
        FROM history_devices JOIN histories ON histories.id = history_id WHERE cookie_hash = ?";
    let found = first(db, sql, [secret::hash(cookie)])?;
    let Some((id, history, is_off, used, salt)) = found else { return Ok(None) };
    Ok(Some(Device { id, history, cookie: cookie.to_owned(), is_off, used, salt }))
}

pub fn devices_of(db: &Connection, history: i64) -> Result<Vec<i64>> {
    column(db, "SELECT id FROM history_devices WHERE history_id = ?", [history])
}

/// One that is off has nothing to share.
pub fn with_code(db: &Connection, code: &DeviceCode) -> Result<Option<i64>> {
    let sql = "SELECT history_id FROM history_devices JOIN histories ON histories.id = history_id
        WHERE code_hash = ? AND NOT is_off";
    Ok(first(db, sql, [code.hash()])?.map(|(id,)| id))
}

/// A new history, of one new browser.
pub fn begin(db: &Connection, now: u64) -> Result<Device> {
    let salt = secret::random().cast_signed();
    execute(db, "INSERT INTO histories (salt, used) VALUES (?, ?)", (salt, now))?;
    let history = db.last_insert_rowid();
    copies::begin(db, history)?;
    enter(db, secret::fresh(), history)
}

/// The browser with this cookie now belongs to `history`, with the code that follows from that.
pub fn enter(db: &Connection, cookie: String, history: i64) -> Result<Device> {
    let salt = value(db, "SELECT salt FROM histories WHERE id = ?", [history])?;
    let sql = "INSERT INTO history_devices (history_id, cookie_hash, code_hash) VALUES (?, ?, ?)
        ON CONFLICT (cookie_hash)
        DO UPDATE SET history_id = excluded.history_id, code_hash = excluded.code_hash";
    execute(db, sql, (history, secret::hash(&cookie), DeviceCode::of(&cookie, salt).hash()))?;
    device(db, &cookie)?.ok_or(rusqlite::Error::QueryReturnedNoRows)
}

/// Takes a browser to another history. If it is the last to leave its own, the names go with it. The
/// rest is then deleted, provided that the page, which knows the version `since`, has seen all of it.
pub fn move_to(db: &Connection, device: Device, history: i64, since: u64) -> Result<Device> {
    let left = device.history;
    let device = enter(db, device.cookie, history)?;
    if devices_of(db, left)?.is_empty() {
        let sql = "REPLACE INTO history_names
            SELECT ?, name_id, token_hash FROM history_names JOIN names USING (token_hash)
            WHERE history_id = ? AND names.id = name_id";
        execute(db, sql, (history, left))?;
        if copies::has_nothing_after(db, left, since)? {
            execute(db, "DELETE FROM histories WHERE id = ?", [left])?;
        }
    }
    Ok(device)
}

/// The browser keeps its cookie, so nothing is lost if the answer is.
pub fn sign_out_others(db: &Connection, device: &Device) -> Result<()> {
    let sql = "DELETE FROM history_devices WHERE history_id = ? AND id != ?";
    execute(db, sql, (device.history, device.id))?;
    let salt = secret::random().cast_signed();
    execute(db, "UPDATE histories SET salt = ? WHERE id = ?", (salt, device.history))?;
    enter(db, device.cookie.clone(), device.history).map(drop)
}

/// Off, it keeps its browsers, names and seats.
pub fn turn(db: &Connection, device: &Device, is_on: bool) -> Result<()> {
    execute(db, "UPDATE histories SET is_off = ? WHERE id = ?", (!is_on, device.history))?;
    match (device.is_off, is_on) {
        (true, true) => copies::begin(db, device.history),
        (false, false) => copies::erase(db, device.history),
        _ => Ok(()),
    }
}

pub fn note_use(db: &Connection, history: i64, now: u64) -> Result<()> {
    execute(db, "UPDATE histories SET used = ? WHERE id = ?", (now, history)).map(drop)
}

/// Lets the history post under the names that this token has now.
pub fn tie_names(db: &Connection, history: i64, token: &Hash) -> Result<()> {
    let sql = "REPLACE INTO history_names SELECT histories.id, names.id, token_hash
        FROM histories, names WHERE histories.id = ? AND token_hash = ?";
    execute(db, sql, (history, token)).map(drop)
}
