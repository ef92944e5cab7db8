//! The request that a phone or a host's page keeps making, and the limits on it.

use std::sync::Arc;

use axum::body::{Body, to_bytes};
use axum::extract::{Path, State};
use axum::response::{IntoResponse, Response};
use dial2048_room::lines::{ToPhone, Visit};
use dial2048_room::refused::Refused;
use tokio::time::timeout;

use super::{Shared, caller::Caller, status_of};
use crate::live::{Guest, Role};
use crate::secret;

/// A whole game fits, with the dial turned at every move.
const MAX_BYTES_FROM_PHONE: usize = 4 * 1024;
/// The approval of every name in a full room fits.
const MAX_BYTES_FROM_HOST: usize = 64 * 1024;
/// A phone sends three at most, and a host as many as there were presses since the last answer.
const MAX_MESSAGES: usize = 20;

pub async fn for_phone(
    State(shared): State<Arc<Shared>>,
    Path(code): Path<String>,
    caller: Caller,
    body: Body,
) -> Response {
    respond(exchange(&shared, &code, Role::Phone, caller, body).await)
}

pub async fn for_host(
    State(shared): State<Arc<Shared>>,
    Path(code): Path<String>,
    caller: Caller,
    body: Body,
) -> Response {
    respond(exchange(&shared, &code, Role::Host, caller, body).await)
}

/// A refusal is a line too, since the players' page reads no JSON.
fn respond(answer: Result<String, Refused>) -> Response {
    answer.map_err(|why| (status_of(why), ToPhone::TurnedAway(why).write())).into_response()
}

async fn exchange(
    shared: &Shared,
    code: &str,
    role: Role,
    caller: Caller,
    body: Body,
) -> Result<String, Refused> {
    let secret = secret::read(&caller.secret).ok_or(Refused::Unreadable)?;
    let room = shared.admit(caller.sender, code, role, &secret).await?;
    let limit = if role == Role::Host { MAX_BYTES_FROM_HOST } else { MAX_BYTES_FROM_PHONE };
    let body = timeout(shared.app.send_time, to_bytes(body, limit)).await;
    let body = body.or(Err(Refused::LostVisit))?.or(Err(Refused::TooLarge))?;
    let mut lines = str::from_utf8(&body).or(Err(Refused::Unreadable))?.split('\n');
    let visit = lines.next().and_then(Visit::read).ok_or(Refused::Unreadable)?;
    let messages: Vec<&str> = lines.collect();
    if messages.len() > MAX_MESSAGES {
        return Err(Refused::TooLarge);
    }
    room.exchange(Guest { role, secret, visit: visit.id }, visit, &messages).await
}
