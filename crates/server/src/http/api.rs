//! The standings as JSON and as CSV.

use std::sync::Arc;

use axum::Json;
use axum::extract::{RawQuery, State};
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::response::{IntoResponse, Response};
use dial2048_core::{link, post::Cause};
use serde::Serialize;

use super::app::App;
use super::query::{MAX_LIMIT, Query, offset_around};
use crate::db::reading::{self, Row, Standings};
use crate::refusal::Refusal;
use crate::{entry::name_key, links, table::Table};

const USUAL_LIMIT: u64 = 100;
/// Without it, Excel reads the file in the computer's old code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";

#[derive(Serialize)]
struct Answer {
    total: u64,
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
    fn new(Row { rank, name, score, tile, moves, .. }: Row, replay: Option<String>) -> Self {
        Self { rank, name, score, tile, moves, replay }
    }
}

pub async fn health(State(app): State<Arc<App>>) -> Result<&'static str, Refusal> {
    app.read(|db| Ok(reading::ping(db)?)).await?;
    Ok("ok\n")
}

pub async fn standings(
    State(app): State<Arc<App>>,
    RawQuery(query): RawQuery,
) -> Result<Response, Refusal> {
    let query = Query::parse(query)?;
    let root = app.address.url.clone();
    // A download can be long, so it must not take the last reader.
    let turn = match query.format.as_deref() {
        Some("csv") => Arc::clone(&app.downloads).acquire_owned().await.ok(),
        _ => None,
    };
    app.read(move |db| {
        let _turn = turn;
        let standings = Standings::of(db, query.table(db)?)?;
        match query.format.as_deref() {
            None | Some("json") => json(&standings, &query),
            Some("csv") => csv(&standings, &query, &root),
            Some(_) => Err(Refusal::new(Cause::BadRequest, "`format` takes json, csv")),
        }
    })
    .await
}

fn json(standings: &Standings, query: &Query) -> Result<Response, Refusal> {
    let limit = query.limit()?.unwrap_or(USUAL_LIMIT);
    let offset = match (query.offset()?, &query.name) {
        (None, Some(name)) => {
            let Some(rank) = standings.rank_of(name)? else {
                return Err(Refusal::new(Cause::NotFound, "that name is not in this table"));
            };
            offset_around(rank, limit, standings.total)
        }
        (offset, _) => offset.unwrap_or(0),
    };
    let rows = standings.rows(offset, limit)?.into_iter().map(|row| {
        let replay = if standings.shows_replays() {
            Some(links::replay_of(&row, &standings.table))
        } else {
            None
        };
        AnswerRow::new(row, replay)
    });
    Ok(Json(Answer { total: standings.total, rows: rows.collect() }).into_response())
}

/// The whole table, unless the query has a limit. Replays are absolute addresses, since a file is
/// read away from the server, and of the short kind, since a long code does not fit in a cell.
fn csv(standings: &Standings, query: &Query, root: &str) -> Result<Response, Refusal> {
    let start = query.offset()?.unwrap_or(0);
    let end = query.limit()?.map_or(standings.total, |limit| start + limit);
    let head = format!("{BYTE_ORDER_MARK}rank,name,score,tile,moves,replay\r\n");
    let mut file = csv::WriterBuilder::new()
        .has_headers(false)
        .terminator(csv::Terminator::CRLF)
        .from_writer(head.into_bytes());
    for offset in (start..end).step_by(MAX_LIMIT as usize) {
        for mut row in standings.rows(offset, MAX_LIMIT.min(end - offset))? {
            let replay = root.to_owned() + &links::short_replay(row.result_id);
            row.name = as_text(row.name);
            let row = AnswerRow::new(row, standings.shows_replays().then_some(replay));
            file.serialize(row).expect("a row is plain fields, written to memory");
        }
    }
    let headers = [
        (CONTENT_TYPE, "text/csv; charset=utf-8".into()),
        (CONTENT_DISPOSITION, attachment(&standings.table)),
    ];
    Ok((headers, file.into_inner().expect("it is written to memory")).into_response())
}

/// A spreadsheet would run `=1+1`, and make 7 of `007` and a date of `1-2`.
fn as_text(name: String) -> String {
    let key = name_key(&name);
    let is_number = key.starts_with(char::is_numeric) && !key.contains(char::is_alphabetic);
    if is_number || key.starts_with(['=', '+', '-', '@']) { format!("'{name}") } else { name }
}

fn attachment(table: &Table) -> String {
    let title = match table {
        Table::Contest(contest) => contest.name().into(),
        Table::AllTime(mode, _) => format!("{}-{}", mode.rules.name(), mode.size.side()),
    };
    let encoded = link::encoded(&title);
    format!("attachment; filename=standings.csv; filename*=UTF-8''standings-{encoded}.csv")
}
