//! Posting a game and withdrawing it.

use std::sync::Arc;

use axum::Json;
use axum::body::Body;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode};
use dial2048_core::post::accepted::{OF, RANK, SCORE, TABLE};
use dial2048_core::{history, post::WITHDRAWN};
use serde_json::{Value, json};
use tokio::sync::SemaphorePermit;

use super::{app::App, rate::Sender};
use crate::db::posting::{self, Placement};
use crate::error::HttpError;
use crate::{links, submission::Submission, table};

pub async fn results(
    State(app): State<Arc<App>>,
    sender: Sender,
    headers: HeaderMap,
    body: Body,
) -> Result<(StatusCode, Json<Value>), HttpError> {
    let (submission, _turn) = verified(&app, sender, &headers, body).await?;
    let (score, name, table) =
        (submission.score, submission.name.clone(), submission.table.clone());
    let posting = app.database.writer.write(move |db| posting::post(db, &submission, table::now()));
    let Placement { is_new, rank, of } = posting.await.inspect_err(log_error)?;
    tracing::info!(?name, score, rank, table = links::query(&table), "posted");

    let status = if is_new { StatusCode::CREATED } else { StatusCode::OK };
    let own_row = links::own_row(&table, &name);
    Ok((status, Json(json!({ SCORE: score, RANK: rank, OF: of, TABLE: own_row }))))
}

pub async fn withdrawals(
    State(app): State<Arc<App>>,
    sender: Sender,
    headers: HeaderMap,
    body: Body,
) -> Result<Json<Value>, HttpError> {
    let (submission, _turn) = verified(&app, sender, &headers, body).await?;
    let name = submission.name.clone();
    app.database.writer.write(move |db| posting::withdraw(db, &submission, table::now())).await?;
    tracing::info!(?name, "withdrawn");
    Ok(Json(json!({ WITHDRAWN: true })))
}

/// Reads and replays a form. A large one keeps its turn until it is answered.
async fn verified<'a>(
    app: &'a App,
    sender: Sender,
    headers: &HeaderMap,
    body: Body,
) -> Result<(Submission, Option<SemaphorePermit<'a>>), HttpError> {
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
