//! The standings as JSON and as CSV.

use std::sync::Arc;

use axum::Json;
use axum::extract::{RawQuery, State};
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::response::{IntoResponse, Response};
use dial2048_core::link;
use dial2048_core::post::{Cause, table as key};
use serde::ser::{Serialize, SerializeStruct, Serializer};

use super::app::App;
use super::query::{MAX_LIMIT, Query, offset_around};
use crate::db::reading::{self, Row, Standings};
use crate::error::HttpError;
use crate::table::{Phase, Table};
use crate::{address::Addresses, links, spreadsheet};

const USUAL_LIMIT: u64 = 100;
/// A row's keys in JSON, and its headings in CSV.
const COLUMNS: [&str; 6] = [key::RANK, "name", key::SCORE, "tile", "moves", "replay"];

struct Answer {
    total: u64,
    is_closed: bool,
    rows: Vec<AnswerRow>,
}

// Not derived, because serde's attributes cannot take the keys from core's constants.
impl Serialize for Answer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut answer = serializer.serialize_struct("Answer", 3)?;
        answer.serialize_field(key::TOTAL, &self.total)?;
        answer.serialize_field(key::CLOSED, &self.is_closed)?;
        answer.serialize_field(key::ROWS, &self.rows)?;
        answer.end()
    }
}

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

impl Serialize for AnswerRow {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let [rank, name, score, tile, moves, replay] = COLUMNS;
        let mut row = serializer.serialize_struct("AnswerRow", COLUMNS.len())?;
        row.serialize_field(rank, &self.rank)?;
        row.serialize_field(name, &self.name)?;
        row.serialize_field(score, &self.score)?;
        row.serialize_field(tile, &self.tile)?;
        row.serialize_field(moves, &self.moves)?;
        row.serialize_field(replay, &self.replay)?;
        row.end()
    }
}

pub async fn health(State(app): State<Arc<App>>) -> Result<&'static str, HttpError> {
    app.database.read(|db| Ok(reading::ping(db)?)).await?;
    app.database.writer.try_storing().await?;
    Ok("ok\n")
}

pub async fn standings(
    State(app): State<Arc<App>>,
    RawQuery(query): RawQuery,
) -> Result<Response, HttpError> {
    let query = Query::parse(query)?;
    let addresses = app.addresses.clone();
    // A download can be long, so it must not take the last reader.
    let turn = match query.format.as_deref() {
        Some("csv") => Arc::clone(&app.downloads).acquire_owned().await.ok(),
        _ => None,
    };
    app.database
        .read(move |db| {
            let _turn = turn;
            let standings = Standings::of(db, query.table(db)?)?;
            match query.format.as_deref() {
                None | Some("json") => json(&standings, &query, &addresses),
                Some("csv") => csv(&standings, &query, &addresses),
                Some(_) => Err(HttpError::new(Cause::BadRequest, "`format` takes json, csv")),
            }
        })
        .await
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
        let replay = if standings.shows_replays() {
            Some(links::replay_of(&row, &standings.table, addresses))
        } else {
            None
        };
        AnswerRow::new(&row, replay)
    });
    let is_closed = standings.phase == Phase::Closed;
    Ok(Json(Answer { total: standings.total, is_closed, rows: rows.collect() }).into_response())
}

/// The whole table, unless the query has a limit.
fn csv(standings: &Standings, query: &Query, addresses: &Addresses) -> Result<Response, HttpError> {
    let start = query.offset()?.unwrap_or(0);
    let end = query.limit()?.map_or(standings.total, |limit| start + limit);
    let mut file = spreadsheet::writer();
    file.write_record(COLUMNS).expect(spreadsheet::IN_MEMORY);
    for offset in (start..end).step_by(MAX_LIMIT as usize) {
        for row in standings.rows(offset, MAX_LIMIT.min(end - offset))? {
            let replay = links::replay_in_full(&row, &standings.table, addresses);
            let mut row = AnswerRow::new(&row, standings.shows_replays().then_some(replay));
            row.name = spreadsheet::as_text(&row.name);
            file.serialize(row).expect("a row is plain fields, written to memory");
        }
    }
    let headers = [
        (CONTENT_TYPE, "text/csv; charset=utf-8".into()),
        (CONTENT_DISPOSITION, attachment(&standings.table)),
    ];
    Ok((headers, file.into_inner().expect(spreadsheet::IN_MEMORY)).into_response())
}

fn attachment(table: &Table) -> String {
    let title = match table {
        Table::Contest(contest) => contest.title().into(),
        Table::AllTime(mode, _) => format!("{}-{}", mode.rules.name(), mode.size.side()),
    };
    let encoded = link::encoded(&title);
    format!("attachment; filename=standings.csv; filename*=UTF-8''standings-{encoded}.csv")
}
