//! Every way in which a request can fail. The page translates the words, so they never change.

use axum::Json;
use axum::http::{HeaderValue, StatusCode, header::RETRY_AFTER};
use axum::response::{IntoResponse, Response};
use dial2048_core::game::{CodeError, Fault};
use serde_json::json;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cause {
    pub status: StatusCode,
    pub word: &'static str,
}

const fn cause(status: StatusCode, word: &'static str) -> Cause {
    Cause { status, word }
}

pub const BAD_REQUEST: Cause = cause(StatusCode::BAD_REQUEST, "bad-request");
pub const BAD_NAME: Cause = cause(StatusCode::BAD_REQUEST, "bad-name");
pub const BAD_TOKEN: Cause = cause(StatusCode::BAD_REQUEST, "bad-token");
pub const BAD_CONTEST: Cause = cause(StatusCode::BAD_REQUEST, "bad-contest");
pub const CUT_SHORT: Cause = cause(StatusCode::BAD_REQUEST, "cut-short");
pub const DAMAGED: Cause = cause(StatusCode::BAD_REQUEST, "damaged");
pub const NEWER: Cause = cause(StatusCode::BAD_REQUEST, "newer");
pub const TOO_LONG: Cause = cause(StatusCode::BAD_REQUEST, "too-long");
pub const ILLEGAL_MOVE: Cause = cause(StatusCode::UNPROCESSABLE_ENTITY, "illegal-move");
pub const UNFINISHED: Cause = cause(StatusCode::UNPROCESSABLE_ENTITY, "unfinished");
pub const ASSISTED: Cause = cause(StatusCode::UNPROCESSABLE_ENTITY, "assisted");
pub const PRACTICE: Cause = cause(StatusCode::UNPROCESSABLE_ENTITY, "practice");
pub const WRONG_TILES: Cause = cause(StatusCode::UNPROCESSABLE_ENTITY, "wrong-tiles");
pub const CONTEST_GAME: Cause = cause(StatusCode::UNPROCESSABLE_ENTITY, "contest-game");
pub const NOT_OPEN: Cause = cause(StatusCode::FORBIDDEN, "not-open");
pub const CLOSED: Cause = cause(StatusCode::FORBIDDEN, "closed");
pub const NAME_BARRED: Cause = cause(StatusCode::FORBIDDEN, "name-barred");
pub const NAME_TAKEN: Cause = cause(StatusCode::CONFLICT, "name-taken");
pub const SEED_TAKEN: Cause = cause(StatusCode::CONFLICT, "seed-taken");
pub const GAME_TAKEN: Cause = cause(StatusCode::CONFLICT, "game-taken");
pub const ATTEMPT_TAKEN: Cause = cause(StatusCode::CONFLICT, "attempt-taken");
pub const NOT_FOUND: Cause = cause(StatusCode::NOT_FOUND, "not-found");
pub const WRONG_METHOD: Cause = cause(StatusCode::METHOD_NOT_ALLOWED, "bad-request");
pub const TOO_LARGE: Cause = cause(StatusCode::PAYLOAD_TOO_LARGE, "too-large");
pub const TOO_SLOW: Cause = cause(StatusCode::REQUEST_TIMEOUT, "too-slow");
pub const TOO_MANY: Cause = cause(StatusCode::TOO_MANY_REQUESTS, "too-many");
pub const BUSY: Cause = cause(StatusCode::SERVICE_UNAVAILABLE, "busy");
pub const STORAGE: Cause = cause(StatusCode::INTERNAL_SERVER_ERROR, "storage");

impl Cause {
    pub fn because(self, message: impl ToString) -> Refusal {
        Refusal { cause: self, message: message.to_string(), retry_seconds: None }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal {
    pub cause: Cause,
    pub message: String,
    retry_seconds: Option<u64>,
}

impl Refusal {
    pub fn busy() -> Self {
        BUSY.because("the server is busy").retry_after(2)
    }

    pub fn retry_after(self, seconds: u64) -> Self {
        Self { retry_seconds: Some(seconds), ..self }
    }

    pub fn json(&self) -> serde_json::Value {
        json!({ "error": self.cause.word, "message": self.message })
    }

    /// The refusal's status and headers, around any body.
    pub fn respond_with(&self, body: impl IntoResponse) -> Response {
        let retry = self.retry_seconds.map(|seconds| [(RETRY_AFTER, HeaderValue::from(seconds))]);
        (self.cause.status, retry, body).into_response()
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        self.respond_with(Json(self.json()))
    }
}

impl From<Fault> for Refusal {
    fn from(fault: Fault) -> Self {
        let cause = match fault {
            Fault::IllegalMove(_) => ILLEGAL_MOVE,
            Fault::Code(CodeError::CutShort) => CUT_SHORT,
            Fault::Code(CodeError::Newer) => NEWER,
            Fault::Code(CodeError::TooLong) => TOO_LONG,
            Fault::Code(_) => DAMAGED,
        };
        cause.because(fault)
    }
}

impl From<rusqlite::Error> for Refusal {
    fn from(error: rusqlite::Error) -> Self {
        tracing::error!(%error, "the database failed");
        match error.sqlite_error_code() {
            Some(rusqlite::ErrorCode::DatabaseBusy) => Self::busy(),
            Some(rusqlite::ErrorCode::DiskFull) => STORAGE.because("the server's disk is full"),
            _ => STORAGE.because("the server cannot read or write its database"),
        }
    }
}
