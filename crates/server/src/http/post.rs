//! `POST /api/results`, and the limits on what it will read.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::Json;
use axum::body::{Body, HttpBody};
use axum::extract::{ConnectInfo, State};
use axum::http::{HeaderMap, StatusCode};
use http_body_util::BodyExt;
use serde_json::{Value, json};
use tokio::sync::{Semaphore, SemaphorePermit};
use tokio::time::timeout;

use super::app::App;
use crate::refusal::{self, Refusal};
use crate::{entry::Entry, links};

const MAX_BYTES: usize = 1024 * 1024;
/// Any Sprint fits, and about 20,000 moves of another game.
const SMALL_BYTES: usize = 8 * 1024;

pub async fn results(
    State(app): State<Arc<App>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    headers: HeaderMap,
    body: Body,
) -> Result<(StatusCode, Json<Value>), Refusal> {
    app.rate.admit(peer.ip(), &headers, Instant::now())?;
    let received = timeout(app.send_time, receive(body, &app.large_posts)).await;
    let (body, _turn) = received.map_err(|_| too_slow(app.send_time))??;
    let entry = app.judges.run(move |()| Entry::judge(&body)).await.inspect_err(log_refusal)?;

    let (score, name, table) = (entry.score, entry.name.clone(), entry.table.clone());
    let standing = app.writer.post(entry).await.inspect_err(log_refusal)?;
    let (rank, of) = (standing.rank, standing.of);
    tracing::info!(?name, score, rank, table = links::query(&table), "posted");
    let status = if standing.is_new { StatusCode::CREATED } else { StatusCode::OK };
    let table = links::own_row(&table, &name);
    Ok((status, Json(json!({ "score": score, "rank": rank, "of": of, "table": table }))))
}

pub fn too_slow(allowed: Duration) -> Refusal {
    refusal::TOO_SLOW.because(format!("a request must arrive within {} s", allowed.as_secs()))
}

fn log_refusal(refusal: &Refusal) {
    tracing::info!(error = refusal.cause.word, "refused a post");
}

/// The body, and if it is large, its turn.
async fn receive(
    mut body: Body,
    turns: &Semaphore,
) -> Result<(Vec<u8>, Option<SemaphorePermit<'_>>), Refusal> {
    let too_large = || refusal::TOO_LARGE.because("a post may be at most 1 MB");
    if body.size_hint().lower() > MAX_BYTES as u64 {
        return Err(too_large());
    }
    let (mut bytes, mut turn) = (Vec::new(), None);
    while let Some(frame) = body.frame().await {
        let frame = frame.map_err(|_| refusal::BAD_REQUEST.because("the body is broken off"))?;
        bytes.extend_from_slice(&frame.into_data().unwrap_or_default());
        if bytes.len() > MAX_BYTES {
            return Err(too_large());
        }
        if bytes.len() > SMALL_BYTES && turn.is_none() {
            turn = Some(turns.try_acquire().map_err(|_| Refusal::busy())?);
        }
    }
    Ok((bytes, turn))
}
