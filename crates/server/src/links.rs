//! The addresses that the server writes. Its own are relative to its root, so that it works under
//! any sub-path. What follows a `#` is for the game to read, so [`link`] writes it.

use dial2048_core::game::Game;
use dial2048_core::link::{self, Notes, encoded};
use dial2048_core::rules::Band;
use dial2048_room::round;
use sha2::{Digest, Sha256};

use crate::address::Addresses;
use crate::db::reading::{Replay, Row};
use crate::table::Table;

/// A short name that changes with the contents.
pub fn version_of(contents: &[u8]) -> String {
    Sha256::digest(contents)[..8].iter().map(|byte| format!("{byte:02x}")).collect()
}

/// The query that names a table, on the page and in the API.
pub fn query(table: &Table) -> String {
    match table {
        Table::Contest(contest) => format!("contest={}", encoded(contest.title())),
        Table::AllTime(mode, band) => {
            let whole = format!("rules={}&size={}", mode.rules.name(), mode.size.side());
            if *band == Band::Easy { whole } else { format!("{whole}&band={}", band.name()) }
        }
    }
}

/// The standings page that shows this player's row.
pub fn own_row(table: &Table, name: &str) -> String {
    format!("standings?{}&name={}", query(table), encoded(name))
}

/// What follows the game's address, to play for a table.
pub fn play_fragment(table: &Table) -> String {
    match table {
        Table::Contest(contest) => format!("#{}", link::to_contest(contest)),
        Table::AllTime(mode, _) => format!("#{}", link::to_mode(*mode)),
    }
}

/// The game's page, showing a result's replay.
pub fn replay(Replay { code, rules, name, contest }: &Replay, addresses: &Addresses) -> String {
    // A named contest shows its replays only once the host has closed it, which the game cannot know
    // unless the link says so. It knows from the date when a Daily closes.
    let is_closed = contest.as_ref().is_some_and(|contest| contest.date().is_none());
    let notes = Notes { is_closed, ..Notes::default() };
    let fragment = link::to_replay_with(code, *rules, name.as_deref(), contest.as_ref(), notes);
    format!("{}#{fragment}", addresses.game_link())
}

/// The game's page, showing a game from a live room. One that the clock stopped is shown as ended.
pub fn room_replay(mut game: Game, player: Option<&str>, game_link: &str) -> String {
    if !game.state().is_finished() {
        game.end();
    }
    format!("{game_link}#{}", link::to_replay(&game.encode(), round::RULES, player, None))
}

/// A page that leads on to [`replay`], for where the code itself would be too long.
fn short_replay(result_id: i64) -> String {
    format!("replay?result={result_id}")
}

/// Whichever of [`replay`] and [`short_replay`] suits the row.
pub fn replay_of(row: &Row, table: &Table, addresses: &Addresses) -> String {
    let Some(code) = row.short_code.clone() else {
        return format!("./{}", short_replay(row.result_id));
    };
    let (rules, contest) = (table.rules(), table.contest().cloned());
    replay(&Replay { code, rules, name: row.name.clone(), contest }, addresses)
}

/// A whole address, for a file that is read away from the server. The short kind suits a cell best,
/// but if the host has named only the game's address, that is the one sure to work.
pub fn replay_in_full(row: &Row, table: &Table, addresses: &Addresses) -> String {
    if addresses.game.is_some() && !addresses.is_server_named && row.short_code.is_some() {
        replay_of(row, table, addresses)
    } else {
        format!("{}{}", addresses.server, short_replay(row.result_id))
    }
}
