//! The addresses that the server writes. All are relative to its root, so that it works under any
//! sub-path.

use dial2048_core::{contest::Contest, rules::Band};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, PercentEncode, utf8_percent_encode};
use sha2::{Digest, Sha256};

use crate::db::reading::Row;
use crate::table::Table;

pub fn encoded(value: &str) -> PercentEncode<'_> {
    const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-');
    utf8_percent_encode(value, ESCAPED)
}

/// A short name that changes with the contents.
pub fn version_of(contents: &[u8]) -> String {
    Sha256::digest(contents)[..8].iter().map(|byte| format!("{byte:02x}")).collect()
}

/// The query that names a table, on the page and in the API.
pub fn query(table: &Table) -> String {
    match table {
        Table::Contest(contest) => format!("contest={}", encoded(contest.name())),
        Table::AllTime(mode, band) => {
            let whole = format!("rules={}&size={}", mode.rules.name(), mode.size.side());
            if *band == Band::Easy { whole } else { format!("{whole}&band={}", band.name()) }
        }
    }
}

pub fn own_row(table: &Table, name: &str) -> String {
    format!("standings?{}&name={}", query(table), encoded(name))
}

/// What follows the game's address, to play for a table.
pub fn play_fragment(table: &Table) -> String {
    match table {
        Table::Contest(_) => format!("#{}&rules=sprint", query(table)),
        Table::AllTime(mode, _) => format!("#{}", query(&Table::AllTime(*mode, Band::Easy))),
    }
}

pub fn replay(code: &str, name: &str, contest: Option<&Contest>) -> String {
    let contest = contest.map(|contest| format!("&contest={}", encoded(contest.name())));
    format!("./#replay={code}&by={}{}", encoded(name), contest.unwrap_or_default())
}

/// A page that leads on to [`replay`], for where the code itself would be too long.
pub fn short_replay(result_id: i64) -> String {
    format!("replay?result={result_id}")
}

pub fn replay_of(row: &Row, table: &Table) -> String {
    match &row.short_code {
        Some(code) => replay(code, &row.name, table.contest()),
        None => format!("./{}", short_replay(row.result_id)),
    }
}
