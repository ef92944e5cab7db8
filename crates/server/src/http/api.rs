//! The standings as JSON and as CSV.

use std::sync::Arc;

use axum::Json;
use axum::extract::{RawQuery, State};
use axum::http::header::CONTENT_DISPOSITION;
use axum::response::{IntoResponse, Response};
use dial2048_core::{link, post::Cause};
use rusqlite::Connection;
use serde::Serialize;

use super::app::App;
use super::query::{MAX_LIMIT, Query, offset_around};
use crate::db::reading::{self, Row, Standings};
use crate::spreadsheet::{self, Sheet};
use crate::table::{Phase, Table};
use crate::{address::Addresses, error::HttpError, links, work::Chore};

const USUAL_LIMIT: u64 = 100;

/// The game reads these keys as [`dial2048_core::post::table`] names them.
#[derive(Serialize)]
struct Answer {
    total: u64,
    closed: bool,
    rows: Vec<AnswerRow>,
}

#[derive(Serialize)]
struct AnswerRow {
    rank: u64,
    name: String,
    score: u64,
    tile: u64,
    moves: u64,
    replay: Option<String>,
}

impl AnswerRow {
    fn new(row: &Row, replay: Option<String>) -> Self {
        let &Row { rank, score, tile, moves, .. } = row;
        Self { rank, name: row.name_or_mask().into(), score, tile, moves, replay }
    }
}

pub async fn health(State(app): State<Arc<App>>) -> Result<&'static str, HttpError> {
    app.database.read(|db| Ok(reading::ping(db)?)).await?;
    app.database.writer.run(Chore::TryStoring).await?;
    Ok("ok\n")
}

pub async fn standings(
    State(app): State<Arc<App>>,
    RawQuery(query): RawQuery,
) -> Result<Response, HttpError> {
    let query = Query::parse(query)?;
    let addresses = app.addresses.clone();
    let is_download = query.format.as_deref() == Some("csv");
    let answer = move |db: &Connection| {
        let standings = Standings::of(db, query.table(db)?)?;
        match query.format.as_deref() {
            None | Some("json") => json(&standings, &query, &addresses),
            Some("csv") => csv(&standings, &query, &addresses),
            Some(_) => Err(HttpError::new(Cause::BadRequest, "`format` takes json, csv")),
        }
    };
    if is_download { app.download(answer).await } else { app.database.read(answer).await }
}

fn json(
    standings: &Standings,
    query: &Query,
    addresses: &Addresses,
) -> Result<Response, HttpError> {
    let limit = query.limit()?.unwrap_or(USUAL_LIMIT);
    let offset = match (query.offset()?, &query.name) {
        (None, Some(name)) => {
            let Some(rank) = standings.rank_of(name)? else {
                return Err(HttpError::new(Cause::NotFound, "that name is not in this table"));
            };
            offset_around(rank, limit, standings.total)
        }
        (offset, _) => offset.unwrap_or(0),
    };
    let rows = standings.rows(offset, limit)?.into_iter().map(|row| {
        let replay = || links::replay_of(&row, &standings.table, addresses);
        AnswerRow::new(&row, standings.shows_replays().then(replay))
    });
    let closed = standings.phase == Phase::Closed;
    Ok(Json(Answer { total: standings.total, closed, rows: rows.collect() }).into_response())
}

/// The whole table, unless the query has a limit.
fn csv(standings: &Standings, query: &Query, addresses: &Addresses) -> Result<Response, HttpError> {
    let start = query.offset()?.unwrap_or(0);
    let end = query.limit()?.map_or(standings.total, |limit| start + limit);
    let mut sheet = Sheet::new(["rank", "name", "score", "tile", "moves", "replay"]);
    for offset in (start..end).step_by(MAX_LIMIT as usize) {
        for row in standings.rows(offset, MAX_LIMIT.min(end - offset))? {
            let replay = links::replay_in_full(&row, &standings.table, addresses);
            let row = AnswerRow::new(&row, standings.shows_replays().then_some(replay));
            sheet.add(AnswerRow { name: spreadsheet::as_text(&row.name), ..row });
        }
    }
    Ok(([(CONTENT_DISPOSITION, attachment(&standings.table))], sheet).into_response())
}

fn attachment(table: &Table) -> String {
    let title = match table {
        Table::Contest(contest) => contest.title().into(),
        Table::AllTime(mode, _) => format!("{}-{}", mode.rules.name(), mode.size.side()),
    };
    let encoded = link::encoded(&title);
    format!("attachment; filename=standings.csv; filename*=UTF-8''standings-{encoded}.csv")
}
