//! What the standings show. Call these within one transaction, to see a single moment.

use dial2048_core::contest::{self, Contest};
use dial2048_core::{date::Date, rules::RuleSet};
use rusqlite::{Connection, Result};
use unicode_normalization::UnicodeNormalization;

use super::{column, exists, find_table, first, ranking::Ranking, rules_of_mode, value};
use crate::names::{is_doubtful, name_key};
use crate::table::{self, Phase, Table};

/// About 10,000 moves. Longer codes are left out of rows, or one page could run to megabytes.
const SHORT_CODE_LENGTH: usize = 4000;

pub struct Row {
    pub rank: u64,
    pub result_id: i64,
    /// `None` while it is held for the host.
    pub name: Option<String>,
    pub score: u64,
    pub tile: u64,
    pub moves: u64,
    /// `None` if the game's code is too long for a row.
    pub short_code: Option<String>,
}

impl Row {
    pub fn name_or_mask(&self) -> &str {
        self.name.as_deref().unwrap_or("•••")
    }
}

fn unless_held(name: String, is_approved: bool) -> Option<String> {
    Some(name).filter(|name| is_approved || !is_doubtful(name))
}

pub struct Standings<'a> {
    db: &'a Connection,
    /// `None` until the first result.
    ranking: Option<Ranking<'a>>,
    pub table: Table,
    pub phase: Phase,
    pub total: u64,
}

impl<'a> Standings<'a> {
    pub fn of(db: &'a Connection, table: Table) -> Result<Self> {
        let stored = find_table(db, &table)?;
        let ranking = stored.as_ref().map(|stored| Ranking::new(db, stored.id, table.band()));
        let closed_by_host = stored.as_ref().is_some_and(|stored| stored.closed_by_host);
        let phase = table.phase(closed_by_host, table::now());
        // However the query spells a contest, it shows as its first poster typed it.
        let first_typed = stored.and_then(|stored| Contest::new(&stored.title?).ok());
        let table = first_typed.map_or(table, Table::Contest);
        let total = ranking.map_or(Ok(0), Ranking::total)?;
        Ok(Self { db, ranking, table, phase, total })
    }

    pub fn shows_replays(&self) -> bool {
        self.table.shows_replays(self.phase)
    }

    pub fn rank_of(&self, name: &str) -> Result<Option<u64>> {
        let name_id = first(self.db, "SELECT id FROM names WHERE key = ?", [name_key(name)])?;
        match (self.ranking, name_id) {
            (Some(ranking), Some((name_id,))) => ranking.rank_of(name_id),
            _ => Ok(None),
        }
    }

    pub fn rows(&self, offset: u64, limit: u64) -> Result<Vec<Row>> {
        let Some(ranking) = self.ranking else { return Ok(Vec::new()) };
        let mut statement = self.db.prepare_cached(
            "SELECT name, approved, score, tile, moves, iif(octet_length(code) <= ?, code, NULL)
             FROM results JOIN names ON names.id = name_id WHERE results.id = ?",
        )?;
        let mut rows = Vec::new();
        for (rank, result_id) in (offset + 1..).zip(ranking.result_ids(offset, limit)?) {
            let (name, is_approved, score, tile, moves, short_code) =
                statement.query_row((SHORT_CODE_LENGTH, result_id), |row| row.try_into())?;
            let name = unless_held(name, is_approved);
            rows.push(Row { rank, result_id, name, score, tile, moves, short_code });
        }
        Ok(rows)
    }
}

pub struct Replay {
    pub code: String,
    pub rules: RuleSet,
    pub name: Option<String>,
    pub contest: Option<Contest>,
}

/// `None` also while the replay is withheld.
pub fn replay(db: &Connection, result_id: i64) -> Result<Option<Replay>> {
    let sql = "SELECT code, name, approved, contest, mode FROM results
               JOIN tables ON tables.id = table_id JOIN names ON names.id = name_id
               WHERE results.id = ?";
    let found: Option<(_, _, _, Option<String>, Option<String>)> = first(db, sql, [result_id])?;
    let Some((code, name, is_approved, contest, mode)) = found else { return Ok(None) };
    let name = unless_held(name, is_approved);
    let Some(contest) = contest.and_then(|name| Contest::new(&name).ok()) else {
        // A newer release may have stored an unknown rule set. The game reads it from the code.
        let rules = mode.as_deref().and_then(rules_of_mode).unwrap_or_default();
        return Ok(Some(Replay { code, rules, name, contest: None }));
    };
    let standings = Standings::of(db, Table::Contest(contest))?;
    if !standings.shows_replays() {
        return Ok(None);
    }
    let table = standings.table;
    Ok(Some(Replay { code, rules: table.rules(), name, contest: table.contest().cloned() }))
}

/// The contest that somebody who types this one's name means. The game's own field makes curly
/// quotes and full-width characters plain, but a link does not, so either spelling may have players.
pub fn contest_meant(db: &Connection, typed: Contest) -> Result<Contest> {
    let plain = |name: &str| contest::plain_punctuation(name).nfkc().collect::<String>();
    let typed = typed.resolved(today(db)?);
    if typed.date().is_some()
        || exists(db, "SELECT 1 FROM tables WHERE contest = ?", [typed.name()])?
    {
        return Ok(typed);
    }
    // With no results yet, it is the one that players who type the name will be in.
    let Ok(meant) = Contest::new(&plain(typed.title())) else { return Ok(typed) };
    // Only a name that is not ASCII has another spelling.
    let sql = "SELECT coalesce(title, contest) FROM tables
               WHERE contest = ?1 OR contest GLOB '*[^ -~]*' ORDER BY contest != ?1, id";
    let stored = column::<String>(db, sql, [meant.name()])?.into_iter();
    let mut spellings = stored.filter(|name| plain(name).eq_ignore_ascii_case(meant.name()));
    Ok(spellings.find_map(|name| Contest::new(&name).ok()).unwrap_or(meant))
}

/// The named contests with results, those begun last first. Anyone can make one up, and every
/// table lists these, so a doubtful name is left out.
pub fn recent_contests(db: &Connection, limit: u64) -> Result<Vec<Contest>> {
    let sql = "SELECT coalesce(title, contest) FROM tables
               WHERE contest NOT GLOB '[0-9][0-9][0-9][0-9]-[0-9][0-9]-[0-9][0-9]'
               AND EXISTS (SELECT 1 FROM places WHERE table_id = tables.id)
               ORDER BY id DESC LIMIT ?";
    let harmless = column::<String>(db, sql, [limit])?.into_iter().filter(|it| !is_doubtful(it));
    Ok(harmless.filter_map(|name| Contest::new(&name).ok()).collect())
}

/// The date in the server's time zone, which SQLite knows and the standard library does not.
pub fn today(db: &Connection) -> Result<Date> {
    value(db, "SELECT unixepoch('now', 'localtime') / 86400", []).map(Date::from_days)
}

/// Such as `2027-01-31`, in that time zone too.
pub fn local_date(db: &Connection, milliseconds: u64) -> Result<String> {
    value(db, "SELECT date(? / 1000, 'unixepoch', 'localtime')", [milliseconds])
}

pub fn ping(db: &Connection) -> Result<()> {
    exists(db, "SELECT 1 FROM results", []).map(drop)
}
