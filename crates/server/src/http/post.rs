//! Posting a game and withdrawing it.

use std::net::SocketAddr;
use std::sync::Arc;

use axum::Json;
use axum::body::Body;
use axum::extract::{ConnectInfo, State};
use axum::http::{HeaderMap, StatusCode};
use dial2048_core::history;
use dial2048_core::post::{WITHDRAWN, accepted};
use serde::ser::{Serialize, SerializeStruct, Serializer};
use serde_json::{Value, json};
use tokio::sync::SemaphorePermit;

use super::{app::App, rate::Sender};
use crate::db::posting::{self, Placement};
use crate::error::HttpError;
use crate::{links, submission::Submission, table};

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
    let (body, turn) = app.post_gate.receive(sender, body).await?;
    let mut submission =
        app.judges.run(move |()| Submission::verify(&body)).await.inspect_err(log_error)?;
    if headers.contains_key(history::HEADER) {
        submission.history = app.browsers.recognise(headers).await?.map(|device| device.history);
    }
    Ok((submission, turn))
}

fn log_error(error: &HttpError) {
    tracing::info!(error = error.cause.word(), "refused a post");
}
