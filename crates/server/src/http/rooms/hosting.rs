//! What the host's page needs to open a room: the list of rooms, a key, and the server's addresses.

use std::sync::Arc;

use axum::Json;
use axum::extract::{Path, State};
use dial2048_room::host::{Addresses, Opened, Overview};
use dial2048_room::refused::Refused;

use super::{RoomError, Shared, caller::Caller};
use crate::{db, live::database_failed};

type Answer<T> = Result<Json<T>, RoomError>;

pub async fn overview(State(shared): State<Arc<Shared>>, caller: Caller) -> Answer<Overview> {
    if !caller.is_owner(&shared) {
        return Ok(Json(Overview { may_make: shared.are_rooms_open, ..Overview::default() }));
    }
    let listing = shared.app.database.read(|db| Ok(db::rooms::list(db)?));
    let rooms = listing.await.map_err(database_failed)?;
    Ok(Json(Overview { may_make: true, rooms, data_folder: Some(shared.data_folder.clone()) }))
}

pub async fn make(State(shared): State<Arc<Shared>>, caller: Caller) -> Answer<Opened> {
    if !caller.is_owner(&shared) {
        if !shared.are_rooms_open {
            return Err(RoomError(Refused::NotOwner));
        }
        shared.rooms_made.admit(caller.sender).or(Err(Refused::TooManyRooms))?;
    }
    Ok(Json(shared.rooms.make().await?))
}

/// A key to any room, for the owner.
pub async fn add_key(
    State(shared): State<Arc<Shared>>,
    Path(code): Path<String>,
    caller: Caller,
) -> Answer<Opened> {
    if !caller.is_owner(&shared) {
        return Err(RoomError(Refused::NotOwner));
    }
    Ok(Json(open(&shared, &code, None).await?))
}

/// A key for a browser that has the room's pass.
pub async fn redeem_pass(
    State(shared): State<Arc<Shared>>,
    Path(code): Path<String>,
    caller: Caller,
) -> Answer<Opened> {
    match open(&shared, &code, Some(&caller.secret)).await {
        Err(wrong @ (Refused::NoRoom | Refused::OldPass)) => {
            Err(RoomError(shared.count_wrong_try(caller.sender, wrong)))
        }
        other => Ok(Json(other?)),
    }
}

async fn open(shared: &Shared, code: &str, pass: Option<&str>) -> Result<Opened, Refused> {
    let room = shared.rooms.find(code).await?;
    Ok(Opened { code: room.code.to_string(), key: room.add_key(pass).await? })
}

/// With none, the page offers the address that it has itself.
pub async fn addresses(
    State(shared): State<Arc<Shared>>,
    Path(code): Path<String>,
    caller: Caller,
) -> Answer<Addresses> {
    shared.hosted_room(&code, &caller).await?;
    let is_named = shared.app.addresses.is_server_named;
    if shared.app.is_behind_proxy && !is_named {
        return Ok(Json(Addresses::default()));
    }
    Ok(Json(Addresses { all: shared.app.addresses.for_phones(shared.listening), is_named }))
}
