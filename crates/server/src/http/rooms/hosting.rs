//! What the host's page asks for outside its socket: rooms, keys, addresses and past results.

use std::collections::HashSet;
use std::{iter, sync::Arc, time::Instant};

use axum::Json;
use axum::extract::{Path, State};
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use dial2048_room::host::{self, Opened, Overview, Played};
use dial2048_room::{refused::Refused, round};

use super::{No, Shared, asker::Asker};
use crate::db::{self, room_results};
use crate::live::{OpenRoom, Role, database_failed};
use crate::{links, secret, spreadsheet};

type Answer<T> = Result<Json<T>, No>;

pub async fn overview(State(shared): State<Arc<Shared>>, asker: Asker) -> Answer<Overview> {
    if !asker.is_own_computer {
        return Ok(Json(Overview { may_make: shared.are_rooms_open, ..Overview::default() }));
    }
    let listing = shared.app.database.read(|db| Ok(db::rooms::list(db)?));
    let rooms = listing.await.map_err(database_failed)?;
    Ok(Json(Overview { may_make: true, rooms, data_folder: Some(shared.data_folder.clone()) }))
}

pub async fn make(State(shared): State<Arc<Shared>>, asker: Asker) -> Answer<Opened> {
    if !asker.is_own_computer {
        if !shared.are_rooms_open {
            return Err(No(Refused::NotOwnComputer));
        }
        shared.rooms_made.admit(asker.sender, Instant::now()).or(Err(Refused::TooManyRooms))?;
    }
    Ok(Json(shared.rooms.make().await?))
}

/// A key for another browser: one that has the room's pass, or is on the server's own computer.
pub async fn add_key(
    State(shared): State<Arc<Shared>>,
    Path(code): Path<String>,
    asker: Asker,
) -> Answer<Opened> {
    if asker.secret.is_none() && !asker.is_own_computer {
        return Err(No(Refused::NotOwnComputer));
    }
    let opened = shared.rooms.find(&code).await.and_then(|room| {
        Ok(Opened { code: room.code.to_string(), key: room.add_key(asker.secret.as_deref())? })
    });
    match opened {
        Err(wrong @ (Refused::NoRoom | Refused::OldPass)) => {
            Err(No(shared.count_wrong_try(asker.sender, wrong)))
        }
        other => Ok(Json(other?)),
    }
}

async fn hosted_room(shared: &Shared, code: &str, asker: &Asker) -> Result<Arc<OpenRoom>, Refused> {
    let key = secret::hash(asker.secret.as_deref().unwrap_or_default());
    shared.admit(asker.sender, code, Role::Host, &key).await
}

/// Where phones can find the server. With none, the page offers the address that it has itself.
pub async fn addresses(
    State(shared): State<Arc<Shared>>,
    Path(code): Path<String>,
    asker: Asker,
) -> Answer<Vec<String>> {
    hosted_room(&shared, &code, &asker).await?;
    let addresses = &shared.app.addresses;
    if asker.is_own_computer || addresses.is_server_named {
        Ok(Json(addresses.for_phones(shared.listening)))
    } else {
        Ok(Json(Vec::new()))
    }
}

/// Every game of a closed round.
pub async fn round(
    State(shared): State<Arc<Shared>>,
    Path((code, number)): Path<(String, u32)>,
    asker: Asker,
) -> Answer<Vec<Played>> {
    let id = hosted_room(&shared, &code, &asker).await?.id;
    let reading = shared.app.database.read(move |db| Ok(room_results::games(db, id, number)?));
    let games = reading.await.map_err(database_failed)?;

    // Each name's first game in the list is its best, which is the one that has a place.
    let mut seen = HashSet::new();
    let counts: Vec<bool> = games.iter().map(|it| seen.insert(&it.name)).collect();
    let bests = games.iter().zip(&counts).filter(|(_, counts)| **counts);
    let mut ranks = host::ranks(bests.map(|(it, _)| round::score(&it.game))).into_iter();
    let played = games.into_iter().zip(counts).map(|(finished, counts)| {
        let room_results::Finished { name, is_name_approved, game } = finished;
        let score = round::score(&game);
        // The replay opens on the projector.
        let on_replay = Some(&*name).filter(|_| is_name_approved);
        let replay = links::room_replay(game, on_replay, shared.app.addresses.game_link());
        Played { rank: if counts { ranks.next() } else { None }, name, score, replay }
    });
    Ok(Json(played.collect()))
}

/// A row for each player and a column for each round.
pub async fn totals(
    State(shared): State<Arc<Shared>>,
    Path(code): Path<String>,
    asker: Asker,
) -> Result<impl IntoResponse, No> {
    let id = hosted_room(&shared, &code, &asker).await?.id;
    let turn = Arc::clone(&shared.app.downloads).acquire_owned().await;
    let reading = shared.app.database.read(move |db| {
        // The turn goes with the job, which runs to its end even if the host hangs up.
        let _turn = turn;
        Ok(csv(room_results::of_all_rounds(db, id)?))
    });
    Ok(([(CONTENT_TYPE, "text/csv; charset=utf-8")], reading.await.map_err(database_failed)?))
}

fn csv(room_results::Results { rounds, players }: room_results::Results) -> Vec<u8> {
    const IN_MEMORY: &str = "it is written to memory";
    let mut file = spreadsheet::writer();
    let first_columns = ["rank", "name", "total", "rounds"].map(String::from);
    let round_columns = rounds.iter().map(|(number, date)| format!("round {number} ({date})"));
    file.write_record(first_columns.into_iter().chain(round_columns)).expect(IN_MEMORY);

    let ranks = host::ranks(players.iter().map(room_results::Player::total));
    for (player, rank) in iter::zip(&players, ranks) {
        let first_cells = [
            rank.to_string(),
            spreadsheet::as_text(&player.name),
            player.total().to_string(),
            player.scores.len().to_string(),
        ];
        let scores = rounds.iter().map(|(number, _)| player.scores.get(number));
        let scores = scores.map(|score| score.map(u64::to_string).unwrap_or_default());
        file.write_record(first_cells.into_iter().chain(scores)).expect(IN_MEMORY);
    }
    file.into_inner().expect(IN_MEMORY)
}
