//! The request that a phone or a host's page keeps making, and the limits on it.

use std::sync::Arc;

use axum::body::{Body, to_bytes};
use axum::http::{HeaderMap, header::SET_COOKIE};
use axum::response::{IntoResponse, Response};
use dial2048_room::lines::{ToPhone, Visit};
use dial2048_room::refused::Refused;
use tokio::time::timeout;

use super::{caller::Caller, status_of};
use crate::live::{Guest, OpenRoom, Role};
use crate::{db::histories, secret};

/// A whole game fits, with the dial turned at every move.
const MAX_BYTES_FROM_PHONE: usize = 4 * 1024;
/// The approval of every name in a full room fits.
const MAX_BYTES_FROM_HOST: usize = 64 * 1024;
/// A phone sends three at most, and a host as many as there were presses since the last answer.
const MAX_MESSAGES: usize = 20;

pub async fn for_phone(caller: Caller, headers: HeaderMap, body: Body) -> Response {
    match Request::read(&caller, Role::Phone, body).await {
        Ok(request) => answer_phone(&caller, &request, &headers).await,
        Err(why) => respond(Err(why)),
    }
}

pub async fn for_host(caller: Caller, body: Body) -> Response {
    respond(async { Request::read(&caller, Role::Host, body).await?.exchange().await }.await)
}

/// A refusal is a line too, since the players' page reads no JSON.
fn respond(answer: Result<String, Refused>) -> Response {
    answer.map_err(|why| (status_of(why), ToPhone::TurnedAway(why).write())).into_response()
}

/// A seat is tied to its browser, which gets a history if it has none. Play goes on without either.
async fn answer_phone(caller: &Caller, request: &Request, headers: &HeaderMap) -> Response {
    let app = &caller.app;
    let Request { room, guest: Guest { secret: token, .. }, visit, .. } = request;
    let (is_new_visit, had_seat) = (visit.earlier == 0, room.knows(Role::Phone, token));
    if had_seat && !is_new_visit {
        return respond(request.exchange().await);
    }
    let known = app.browsers.recognise(headers).await;
    if let (Ok(Some(device)), true) = (&known, is_new_visit && !had_seat) {
        let history = device.history;
        let devices = app.database.read(move |db| Ok(histories::devices_of(db, history)?)).await;
        room.return_seat(token, device.id, &devices.unwrap_or_default());
    }
    let answer = respond(request.exchange().await);
    let device = match known {
        _ if !room.knows(Role::Phone, token) => None,
        Ok(None) => app.browsers.welcome(caller.sender, None).await.ok().and_then(Result::ok),
        known => known.ok().flatten(),
    };
    let Some(device) = device else { return answer };
    room.note_device(token, device.id);
    app.browsers.note_use(&device).await;
    ([(SET_COOKIE, app.browsers.cookie(&device, headers))], answer).into_response()
}

/// One that has been let in, and is within the limits.
struct Request {
    room: Arc<OpenRoom>,
    guest: Guest,
    visit: Visit,
    messages: Vec<String>,
}

impl Request {
    async fn read(caller: &Caller, role: Role, body: Body) -> Result<Self, Refused> {
        let secret = secret::read(&caller.secret).ok_or(Refused::Unreadable)?;
        let room = caller.enter_as(role).await?;
        let limit = if role == Role::Host { MAX_BYTES_FROM_HOST } else { MAX_BYTES_FROM_PHONE };
        let body = timeout(caller.app.options.send_time(), to_bytes(body, limit)).await;
        let body = body.or(Err(Refused::LostVisit))?.or(Err(Refused::TooLarge))?;
        let mut lines = str::from_utf8(&body).or(Err(Refused::Unreadable))?.split('\n');
        let visit = lines.next().and_then(Visit::read).ok_or(Refused::Unreadable)?;
        let messages: Vec<String> = lines.map(str::to_owned).collect();
        if messages.len() > MAX_MESSAGES {
            return Err(Refused::TooLarge);
        }
        Ok(Self { room, guest: Guest { role, secret, visit: visit.id }, visit, messages })
    }

    async fn exchange(&self) -> Result<String, Refused> {
        self.room.exchange(self.guest, self.visit, &self.messages).await
    }
}
