//! The routes that people read. They gather what `page` draws.

use std::sync::Arc;

use axum::extract::{RawQuery, State};
use axum::http::{HeaderMap, header};
use axum::response::{Html, IntoResponse, Response};
use dial2048_core::post::Cause;
use maud::Markup;
use rusqlite::Connection;
use serde::Deserialize;

use super::query::{Query, offset_around};
use super::{app::App, caching};
use crate::db::reading::{self, Standings};
use crate::page::{self, Language, Location, Look, Theme, View};
use crate::{address::Addresses, error::HttpError, links};

/// A player's own link shows the leaders, and then this many rows around their own.
const NEIGHBOURS: u64 = 7;
const LEADERS: u64 = 3;
const RECENT_CONTESTS: u64 = 12;

pub async fn standings(
    State(app): State<Arc<App>>,
    RawQuery(query): RawQuery,
    headers: HeaderMap,
) -> Response {
    let query = Query::parse(query);
    let (chosen, theme) = match &query {
        Ok(query) => (query.language(), query.theme()),
        Err(_) => (None, None),
    };
    let language = chosen.unwrap_or_else(|| Language::preferred(&headers));
    let draw = move |app: &App, db: &Connection, look: Look| {
        Ok(page::standings(look, &gather(db, &query?, language, app.addresses.clone())?))
    };
    respond(app, language, theme, draw).await
}

fn gather(
    db: &Connection,
    query: &Query,
    language: Language,
    addresses: Addresses,
) -> Result<View, HttpError> {
    let standings = Standings::of(db, query.table(db)?)?;
    let offset = query.offset()?;
    let limit = query.limit()?;
    let own_rank = query.name.as_ref().map_or(Ok(None), |name| standings.rank_of(name))?;
    let rows = match (offset, own_rank) {
        (None, Some(rank)) => {
            let limit = limit.unwrap_or(NEIGHBOURS);
            let offset = offset_around(rank, limit, standings.total);
            let mut rows = standings.rows(0, LEADERS.min(offset))?;
            rows.extend(standings.rows(offset, limit)?);
            rows
        }
        _ => standings.rows(offset.unwrap_or(0), limit.unwrap_or(page::USUAL_LIMIT))?,
    };
    let chosen = query.address().and_then(|address| addresses.through(address));
    let address = query.address().filter(|_| chosen.is_some());
    Ok(View {
        language,
        addresses: chosen.unwrap_or(addresses),
        phase: standings.phase,
        total: standings.total,
        rows,
        own_rank,
        today: reading::today(db)?,
        contests: reading::recent_contests(db, RECENT_CONTESTS)?,
        location: Location {
            table: standings.table,
            name: query.name.clone(),
            offset,
            limit,
            language: query.language(),
            theme: query.theme(),
            address,
            is_for_host: query.is_for_host(),
            is_paused: query.refresh.as_deref() == Some("off"),
        },
    })
}

#[derive(Deserialize)]
struct ReplayQuery {
    result: i64,
}

/// A page rather than a redirect, since a long code does not fit in a header.
pub async fn replay(
    State(app): State<Arc<App>>,
    RawQuery(query): RawQuery,
    headers: HeaderMap,
) -> Response {
    let draw = move |app: &App, db: &Connection, look: Look| {
        let ReplayQuery { result } = serde_urlencoded::from_str(&query.unwrap_or_default())
            .map_err(|_| HttpError::new(Cause::BadRequest, "`result` takes a result's id"))?;
        let replay = reading::replay(db, result)?
            .ok_or_else(|| HttpError::new(Cause::NotFound, "that replay is removed or withheld"))?;
        Ok(page::redirect(look, &links::replay(&replay, &app.addresses)))
    };
    respond(app, Language::preferred(&headers), None, draw).await
}

pub async fn styles(State(app): State<Arc<App>>) -> impl IntoResponse {
    let (css, text) = ("text/css; charset=utf-8", app.site.styles.text.clone());
    ([(header::CONTENT_TYPE, css), (header::CACHE_CONTROL, caching::FOR_GOOD)], text)
}

pub async fn script() -> impl IntoResponse {
    let js = "text/javascript; charset=utf-8";
    ([(header::CONTENT_TYPE, js), (header::CACHE_CONTROL, caching::FOR_GOOD)], page::SCRIPT)
}

/// A page can run to megabytes, so it is drawn on a reader's thread.
async fn respond(
    app: Arc<App>,
    words: Language,
    theme: Option<Theme>,
    draw: impl FnOnce(&App, &Connection, Look) -> Result<Markup, HttpError> + Send + 'static,
) -> Response {
    let (look, shared) = (app.site.look(words, theme), Arc::clone(&app));
    let drawn = app.database.read(move |db| draw(&shared, db, shared.site.look(words, theme)));
    let response = match drawn.await {
        Ok(page) => Html(page.into_string()).into_response(),
        Err(error) => error.respond_with(Html(page::problem(look, &error).into_string())),
    };
    ([(header::VARY, "accept-language")], response).into_response()
}
