//! The one route by which a page keeps its player's history here.

mod browsers;

use std::sync::Arc;

use axum::body::Body;
use axum::extract::State;
use axum::http::{HeaderMap, header};
use axum::response::{IntoResponse, Response};
use dial2048_core::history::{Answer, HEADER, Question, Status, Wish};
use dial2048_core::post::Cause;
use dial2048_room::qr::is_loopback;
use rusqlite::Connection;

use super::{app::App, rate::Sender};
use crate::db::copies;
use crate::db::histories::{self, Device};
use crate::{device_code::DeviceCode, error::HttpError, secret, work::Chore};
pub use browsers::Browsers;

/// A page has one, and one more for each backup that it has imported.
const MAX_TOKENS: usize = 100;

/// The browser as it now stands, and what it is told.
type Outcome = (Option<Device>, Answer);

pub async fn exchange(
    State(app): State<Arc<App>>,
    sender: Sender,
    headers: HeaderMap,
    body: Body,
) -> Result<Response, HttpError> {
    if !headers.contains_key(HEADER) {
        return Err(HttpError::new(Cause::BadRequest, format!("the header {HEADER} is missing")));
    }
    let (body, _turn) = app.history_gate.receive(sender, body).await?;
    let question = Question::decode(&body).map_err(|_| {
        HttpError::new(Cause::BadRequest, "the body is no question about a history")
    })?;

    // The cookie would never come back from another site's page.
    let is_cross_site = headers.get("sec-fetch-site").is_some_and(|it| it == "cross-site");
    let (device, answer) = match app.browsers.recognise(&headers).await? {
        _ if app.browsers.max_bytes == 0 || is_cross_site => {
            Ok((None, Answer::of(Status::Unavailable)))
        }
        device if question.wish == Wish::Join => join(&app, device, sender, question).await,
        Some(device) => serve(&app, device, question).await,
        None if question.may_begin => app.browsers.welcome(sender, None).await.map(welcomed),
        None => Ok((None, Answer::of(Status::Stranger))),
    }?;
    let cookie = device.map(|it| [(header::SET_COOKIE, app.browsers.cookie(&it, &headers))]);
    Ok((cookie, answer.encode()).into_response())
}

fn welcomed(device: Result<Device, Status>) -> Outcome {
    match device {
        Ok(device) => (Some(device), Answer::of(Status::Welcomed)),
        Err(refusal) => (None, Answer::of(refusal)),
    }
}

async fn join(
    app: &App,
    device: Option<Device>,
    sender: Sender,
    question: Question,
) -> Result<Outcome, HttpError> {
    let Some(code) = DeviceCode::read(&question.detail) else {
        return Ok(welcomed(Err(Status::BadCode)));
    };
    let history = app.database.read(move |db| Ok(histories::with_code(db, &code)?)).await?;
    Ok(welcomed(match (history, device) {
        (None, _) => Err(Status::UnknownCode),
        (Some(history), Some(device)) if history == device.history => Err(Status::OwnCode),
        (Some(_), None) => app.browsers.welcome(sender, history).await?,
        (Some(history), Some(device)) => {
            let moving = move |db: &_| histories::move_to(db, device, history, question.since);
            Ok(app.database.writer.write(moving).await?)
        }
    }))
}

async fn serve(app: &App, device: Device, question: Question) -> Result<Outcome, HttpError> {
    let (wish, since, page) = (question.wish, question.since, question.detail.clone());
    let (cookie, max_bytes) = (device.cookie.clone(), app.browsers.max_bytes);
    app.browsers.note_use(&device).await;

    let mut status = Status::Kept;
    if !matches!(wish, Wish::Exchange | Wish::Invite) || !question.entries.is_empty() {
        let changing = move |db: &_| change(db, &device.cookie, &question, max_bytes);
        status = match app.database.writer.write(changing).await {
            // The page can still read its copy.
            Err(error) if error.cause == Cause::Storage && wish == Wish::Exchange => {
                Status::ServerFull
            }
            written => written?,
        };
    }
    if wish == Wish::TurnOff {
        // If a backup is reading the log, SQLite writes over it later.
        _ = app.database.writer.run(Chore::EmptyLog).await;
    }

    let reading = app.database.read(move |db| {
        Ok(match histories::device(db, &cookie)? {
            None => (None, Answer::of(Status::Stranger)),
            Some(device) if device.is_off => (Some(device), Answer::of(Status::Off)),
            Some(device) => {
                let answer = Answer { status, ..copies::read(db, device.history, since)? };
                (Some(device), answer)
            }
        })
    });
    let (device, mut answer) = reading.await?;
    if matches!(wish, Wish::Invite | Wish::SignOutOthers) {
        let game = if is_loopback(&page) { app.addresses.game_for_others(&page) } else { &page };
        answer.invitation = device.as_ref().and_then(|device| device.code().invitation(game));
    }
    Ok((device, answer))
}

/// The browser is looked up again, since another may have signed it out meanwhile.
fn change(
    db: &Connection,
    cookie: &str,
    question: &Question,
    max_bytes: u64,
) -> rusqlite::Result<Status> {
    let Some(device) = histories::device(db, cookie)? else { return Ok(Status::Stranger) };
    for token in question.tokens.iter().take(MAX_TOKENS) {
        histories::tie_names(db, device.history, &secret::hash(token))?;
    }
    match question.wish {
        Wish::TurnOn | Wish::TurnOff => {
            histories::turn(db, &device, question.wish == Wish::TurnOn)?
        }
        Wish::SignOutOthers => histories::sign_out_others(db, &device)?,
        Wish::Exchange | Wish::Invite | Wish::Join => {}
    }
    copies::store(db, device.history, question, max_bytes)
}
