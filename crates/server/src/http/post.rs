//! Posting a game and withdrawing it, and the limits on what is read.

use std::net::SocketAddr;
use std::sync::Arc;

use axum::Json;
use axum::body::{Body, HttpBody};
use axum::extract::{ConnectInfo, State};
use axum::http::{HeaderMap, StatusCode};
use dial2048_core::post::{Cause, WITHDRAWN, accepted};
use http_body_util::BodyExt;
use serde::ser::{Serialize, SerializeStruct, Serializer};
use serde_json::{Value, json};
use tokio::sync::{Semaphore, SemaphorePermit};
use tokio::time::timeout;

use super::{app::App, rate::Sender};
use crate::db::posting::{self, Placement};
use crate::error::HttpError;
use crate::{links, submission::Submission, table};

const MAX_MEGABYTES: usize = 1;
const MAX_BYTES: usize = MAX_MEGABYTES * 1024 * 1024;
/// Any Sprint fits, and about 20,000 moves of another game.
const SMALL_BYTES: usize = 8 * 1024;

/// The answer to a post that counts.
pub struct Accepted {
    score: u64,
    rank: u64,
    of: u64,
    table: String,
}

// Not derived, because serde's attributes cannot take the keys from core's constants.
impl Serialize for Accepted {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut answer = serializer.serialize_struct("Accepted", 4)?;
        answer.serialize_field(accepted::OF, &self.of)?;
        answer.serialize_field(accepted::RANK, &self.rank)?;
        answer.serialize_field(accepted::SCORE, &self.score)?;
        answer.serialize_field(accepted::TABLE, &self.table)?;
        answer.end()
    }
}

pub async fn results(
    State(app): State<Arc<App>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    headers: HeaderMap,
    body: Body,
) -> Result<(StatusCode, Json<Accepted>), HttpError> {
    let (submission, _turn) = verified(&app, peer, &headers, body).await?;
    let score = submission.score;
    let name = submission.name.clone();
    let table = submission.table.clone();
    let Placement { is_new, rank, of } =
        app.database.writer.post(submission).await.inspect_err(log_error)?;
    tracing::info!(?name, score, rank, table = links::query(&table), "posted");

    let status = if is_new { StatusCode::CREATED } else { StatusCode::OK };
    Ok((status, Json(Accepted { score, rank, of, table: links::own_row(&table, &name) })))
}

pub async fn withdrawals(
    State(app): State<Arc<App>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    headers: HeaderMap,
    body: Body,
) -> Result<Json<Value>, HttpError> {
    let (submission, _turn) = verified(&app, peer, &headers, body).await?;
    let name = submission.name.clone();
    let withdraw = move |db: &_| posting::withdraw(db, &submission, table::now());
    app.database.writer.write(withdraw).await??;
    tracing::info!(?name, "withdrawn");
    Ok(Json(json!({ WITHDRAWN: true })))
}

/// Reads and replays a form. A large one keeps its turn until it is answered.
async fn verified<'a>(
    app: &'a App,
    peer: SocketAddr,
    headers: &HeaderMap,
    body: Body,
) -> Result<(Submission, Option<SemaphorePermit<'a>>), HttpError> {
    let sender = Sender::of(peer.ip(), headers, app.is_behind_proxy);
    if let Err(wait) = app.posts.admit(sender) {
        let limit = format!("one address may send {} posts a minute", app.posts.limit);
        return Err(HttpError::new(Cause::TooMany, limit).retry_after(wait.as_secs() + 1));
    }
    let Ok(received) = timeout(app.send_time, receive(body, &app.large_posts)).await else {
        return Err(HttpError::too_slow(app.send_time));
    };
    let (body, turn) = received?;
    let submission =
        app.judges.run(move |()| Submission::verify(&body)).await.inspect_err(log_error)?;
    Ok((submission, turn))
}

fn log_error(error: &HttpError) {
    tracing::info!(error = error.cause.word(), "refused a post");
}

/// The body, and if it is large, its turn.
async fn receive(
    mut body: Body,
    turns: &Semaphore,
) -> Result<(Vec<u8>, Option<SemaphorePermit<'_>>), HttpError> {
    let too_large =
        || HttpError::new(Cause::TooLarge, format!("a post may be at most {MAX_MEGABYTES} MB"));
    if body.size_hint().lower() > MAX_BYTES as u64 {
        return Err(too_large());
    }
    let mut bytes = Vec::new();
    let mut turn = None;
    while let Some(frame) = body.frame().await {
        let frame =
            frame.map_err(|_| HttpError::new(Cause::BadRequest, "the body is broken off"))?;
        bytes.extend_from_slice(&frame.into_data().unwrap_or_default());
        if bytes.len() > MAX_BYTES {
            return Err(too_large());
        }
        if bytes.len() > SMALL_BYTES && turn.is_none() {
            turn = Some(turns.try_acquire().map_err(|_| HttpError::busy())?);
        }
    }
    Ok((bytes, turn))
}
