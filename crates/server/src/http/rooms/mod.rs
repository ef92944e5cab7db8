//! The routes of live rooms. Only `/host` and `/join` are promised: the rest are for those pages.

mod caller;
mod exchange;
mod hosting;
mod pages;
mod results;

use std::sync::Arc;

use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use dial2048_room::refused::Refused;
use serde_json::json;
use tower_http::compression::CompressionLayer;
use tower_http::set_header::SetResponseHeaderLayer;

use super::{App, caching};
use crate::page::Language;

pub fn routes() -> Router<Arc<App>> {
    let never_kept = HeaderValue::from_static(caching::NEVER);
    Router::new()
        .route("/rooms", get(hosting::overview).post(hosting::make))
        .route("/rooms/{code}/keys", post(hosting::add_key))
        .route("/rooms/{code}/pass", post(hosting::redeem_pass))
        .route("/rooms/{code}/addresses", get(hosting::addresses))
        .route("/rooms/{code}/totals.csv", get(results::totals))
        .route("/rooms/{code}/games.csv", get(results::games))
        .route("/rooms/{code}/rounds/{number}", get(results::round))
        .route_layer(SetResponseHeaderLayer::overriding(header::CACHE_CONTROL, never_kept))
        .route("/host", get(pages::host))
        .route("/join", get(pages::join))
        .route_layer(CompressionLayer::new())
        .route("/rooms/{code}/host", post(exchange::for_host))
        .route("/rooms/{code}/play", post(exchange::for_phone))
}

/// A [`Refused`] as the answer to a request. The page words it in its own language.
pub struct RoomError(Refused);

impl<Why: Into<Refused>> From<Why> for RoomError {
    fn from(why: Why) -> Self {
        Self(why.into())
    }
}

impl IntoResponse for RoomError {
    fn into_response(self) -> Response {
        let word = self.0.as_ref();
        let body = json!({ "error": word, "message": Language::english().named("why", word) });
        (status_of(self.0), Json(body)).into_response()
    }
}

const fn status_of(why: Refused) -> StatusCode {
    use Refused::*;
    match why {
        NoRoom | Deleted => StatusCode::NOT_FOUND,
        WrongKey | OldPass | NotOwner | ForeignPage => StatusCode::FORBIDDEN,
        LostVisit => StatusCode::CONFLICT,
        TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
        TooManyTries | TooManyRooms => StatusCode::TOO_MANY_REQUESTS,
        Busy => StatusCode::SERVICE_UNAVAILABLE,
        Storage => StatusCode::INTERNAL_SERVER_ERROR,
        _ => StatusCode::BAD_REQUEST,
    }
}
