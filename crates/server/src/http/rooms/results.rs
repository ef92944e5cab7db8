//! The results of a room's closed rounds, for its host. Removed players are left out.

use std::{cmp::Reverse, iter, sync::Arc};

use axum::Json;
use axum::extract::{Path, State};
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use dial2048_room::host::Played;
use dial2048_room::round;
use rusqlite::Connection;
use tokio::sync::{AcquireError, OwnedSemaphorePermit};

use super::{RoomError, Shared, caller::Caller};
use crate::db::{self, reading};
use crate::live::database_failed;
use crate::room::{ClosedRound, Room, Running, views};
use crate::spreadsheet::IN_MEMORY;
use crate::{links, spreadsheet};

/// Every game of a closed round, the highest score first.
pub async fn round(
    State(shared): State<Arc<Shared>>,
    Path((code, number)): Path<(String, u32)>,
    caller: Caller,
) -> Result<Json<Vec<Played>>, RoomError> {
    let room = shared.hosted_room(&code, &caller).await?;
    // These come from the disk, so there is no list rather than an old one while that is full.
    room.store().await?;
    let id = room.id;
    let reading = shared.app.database.read(move |db| Ok(db::rooms::load_round(db, id, number)?));
    let stored = reading.await.map_err(database_failed)?;
    let closed = stored.filter(|it| it.timing.round.number == number && it.timing.round.is_closed);
    let game_link = shared.app.addresses.game_link();
    Ok(Json(closed.map(|it| room.read(|room| games(room, &it, game_link))).unwrap_or_default()))
}

fn games(room: &Room, closed: &Running, game_link: &str) -> Vec<Played> {
    let mut played = Vec::new();
    for placed in views::placings(room, closed) {
        let mut rank = placed.rank;
        for game in placed.games {
            let score = round::score(game);
            played.push(Played {
                seat: placed.seat.number,
                rank: rank.take_if(|_| score == placed.score),
                score,
                replay: links::room_replay(game.clone(), placed.seat.shown_name(), game_link),
            });
        }
    }
    played.sort_by_key(|game| Reverse(game.score));
    played
}

/// One row of the CSV.
struct Player {
    seat: u32,
    rank: Option<usize>,
    name: String,
    total: u64,
}

/// A row for each player and a column for each round. It comes from memory, as the panel does.
pub async fn totals(
    State(shared): State<Arc<Shared>>,
    Path(code): Path<String>,
    caller: Caller,
) -> Result<impl IntoResponse, RoomError> {
    let room = shared.hosted_room(&code, &caller).await?;
    let turn = Arc::clone(&shared.app.downloads).acquire_owned().await;
    let (players, rounds) = room.read(|room| {
        let player = |views::Placed { seat, rank, score, .. }| Player {
            seat: seat.number,
            rank,
            name: seat.name().to_owned(),
            total: score,
        };
        let players: Vec<Player> = views::totals(room).into_iter().map(player).collect();
        (players, room.scores.rounds().to_vec())
    });
    let writing = move |db: &Connection| {
        let dates = rounds.iter().map(|round| reading::local_date(db, round.starts));
        Ok(csv(&players, &rounds, &dates.collect::<Result<Vec<_>, _>>()?))
    };
    download(&shared, turn, writing).await
}

/// Answers with the CSV that `write` makes, on a reader's thread.
pub(super) async fn download(
    shared: &Shared,
    turn: Result<OwnedSemaphorePermit, AcquireError>,
    write: impl FnOnce(&Connection) -> rusqlite::Result<Vec<u8>> + Send + 'static,
) -> Result<Response, RoomError> {
    let writing = shared.app.database.read(move |db| {
        // The turn goes with the job, which runs to its end even if the host hangs up.
        let _turn = turn;
        Ok(write(db)?)
    });
    let file = writing.await.map_err(database_failed)?;
    Ok(([(CONTENT_TYPE, "text/csv; charset=utf-8")], file).into_response())
}

fn csv(players: &[Player], rounds: &[ClosedRound], dates: &[String]) -> Vec<u8> {
    let mut file = spreadsheet::writer();
    let first_columns = ["rank", "name", "total", "rounds"].map(String::from);
    let round_columns =
        iter::zip(rounds, dates).map(|(round, date)| format!("round {} ({date})", round.number));
    file.write_record(first_columns.into_iter().chain(round_columns)).expect(IN_MEMORY);

    for Player { seat, rank, name, total } in players {
        let scores = || rounds.iter().map(|round| round.scores.get(seat));
        let first_cells = [
            rank.map(|rank| rank.to_string()).unwrap_or_default(),
            spreadsheet::as_text(name),
            total.to_string(),
            scores().flatten().count().to_string(),
        ];
        let scores = scores().map(|score| score.map(u64::to_string).unwrap_or_default());
        file.write_record(first_cells.into_iter().chain(scores)).expect(IN_MEMORY);
    }
    file.into_inner().expect(IN_MEMORY)
}
