//! What the host's page needs to open a room: the list of rooms, a key, and the server's addresses.

use axum::Json;
use dial2048_room::host::{Addresses, Opened, Overview};
use dial2048_room::refused::Refused;

use super::{RoomError, caller::Caller};
use crate::{db, live::Role};

type Answer<T> = Result<Json<T>, RoomError>;

pub async fn overview(caller: Caller) -> Answer<Overview> {
    let app = &caller.app;
    if !caller.is_owner() {
        return Ok(Json(Overview { may_make: app.options.open_rooms, ..Overview::default() }));
    }
    let rooms = app.database.read(|db| Ok(db::rooms::list(db)?)).await?;
    Ok(Json(Overview { may_make: true, rooms, data_folder: Some(app.data_folder.clone()) }))
}

pub async fn make(caller: Caller) -> Answer<Opened> {
    if !caller.is_owner() {
        if !caller.app.options.open_rooms {
            return Err(RoomError(Refused::NotOwner));
        }
        caller.app.rooms_made.admit(caller.sender).or(Err(Refused::TooManyRooms))?;
    }
    Ok(Json(caller.app.rooms.make().await?))
}

/// A key to any room, for the owner.
pub async fn add_key(caller: Caller) -> Answer<Opened> {
    if !caller.is_owner() {
        return Err(RoomError(Refused::NotOwner));
    }
    Ok(Json(open(&caller, None).await?))
}

/// A key for a browser that has the room's pass.
pub async fn redeem_pass(caller: Caller) -> Answer<Opened> {
    match open(&caller, Some(&caller.secret)).await {
        Err(why @ (Refused::NoRoom | Refused::OldPass)) => Err(caller.count_wrong_try(why).into()),
        other => Ok(Json(other?)),
    }
}

async fn open(caller: &Caller, pass: Option<&str>) -> Result<Opened, Refused> {
    let room = caller.app.rooms.find(&caller.code).await?;
    Ok(Opened { code: room.code.as_str().to_owned(), key: room.add_key(pass).await? })
}

/// With none, the page offers the address that it has itself.
pub async fn addresses(caller: Caller) -> Answer<Addresses> {
    caller.enter_as(Role::Host).await?;
    let app = &caller.app;
    let is_named = app.addresses.is_server_named;
    if app.options.behind_proxy && !is_named {
        return Ok(Json(Addresses::default()));
    }
    Ok(Json(Addresses { all: app.addresses.for_phones(app.listening), is_named }))
}
