//! The one error type for requests. It becomes JSON in the API, and a page for people.

use std::time::Duration;

use axum::Json;
use axum::http::{HeaderValue, StatusCode, header::RETRY_AFTER};
use axum::response::{IntoResponse, Response};
use dial2048_core::game::{CodeError, Fault};
use dial2048_core::post::{Cause, refused};
use dial2048_room::refused::Refused;
use serde_json::{Value, json};

const BUSY_RETRY_SECONDS: u64 = 2;

/// Why a request gets no other answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HttpError {
    pub cause: Cause,
    pub status: StatusCode,
    /// In English. The game words each cause for itself, in the player's language.
    pub message: String,
    retry_seconds: Option<u64>,
    is_removed_game: bool,
}

impl HttpError {
    pub fn new(cause: Cause, message: impl ToString) -> Self {
        Self {
            cause,
            status: status_of(cause),
            message: message.to_string(),
            retry_seconds: None,
            is_removed_game: false,
        }
    }

    pub fn busy() -> Self {
        Self::new(Cause::Busy, "the server is busy").retry_after(BUSY_RETRY_SECONDS)
    }

    pub fn removed_game() -> Self {
        Self { is_removed_game: true, ..Self::new(Cause::GameTaken, "the host removed this game") }
    }

    pub fn too_slow(allowed: Duration) -> Self {
        Self::new(Cause::TooSlow, format!("a request must arrive within {} s", allowed.as_secs()))
    }

    pub fn wrong_method() -> Self {
        let error = Self::new(Cause::BadRequest, "this route does not take that method");
        Self { status: StatusCode::METHOD_NOT_ALLOWED, ..error }
    }

    pub fn retry_after(self, seconds: u64) -> Self {
        Self { retry_seconds: Some(seconds), ..self }
    }

    pub fn json(&self) -> Value {
        let mut json = json!({ refused::ERROR: self.cause.word(), refused::MESSAGE: self.message });
        if self.is_removed_game {
            json[refused::REMOVED] = true.into();
        }
        json
    }

    /// Its status and headers, around any body.
    pub fn respond_with(&self, body: impl IntoResponse) -> Response {
        let retry = self.retry_seconds.map(|seconds| [(RETRY_AFTER, HeaderValue::from(seconds))]);
        (self.status, retry, body).into_response()
    }
}

const fn status_of(cause: Cause) -> StatusCode {
    use Cause::*;
    match cause {
        BadRequest | BadName | BadToken | BadContest => StatusCode::BAD_REQUEST,
        CutShort | Damaged | Newer | TooLong => StatusCode::BAD_REQUEST,
        NotOpen | Closed | NameBarred => StatusCode::FORBIDDEN,
        NotFound => StatusCode::NOT_FOUND,
        TooSlow => StatusCode::REQUEST_TIMEOUT,
        NameTaken | SeedTaken | GameTaken | AttemptTaken => StatusCode::CONFLICT,
        TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
        IllegalMove | Unfinished | Assisted | Practice | WrongTiles | ContestGame => {
            StatusCode::UNPROCESSABLE_ENTITY
        }
        TooMany => StatusCode::TOO_MANY_REQUESTS,
        Storage => StatusCode::INTERNAL_SERVER_ERROR,
        Busy => StatusCode::SERVICE_UNAVAILABLE,
    }
}

impl IntoResponse for HttpError {
    fn into_response(self) -> Response {
        self.respond_with(Json(self.json()))
    }
}

impl From<Fault> for HttpError {
    fn from(fault: Fault) -> Self {
        let cause = match fault {
            Fault::IllegalMove(_) => Cause::IllegalMove,
            Fault::Code(CodeError::CutShort) => Cause::CutShort,
            Fault::Code(CodeError::Newer) => Cause::Newer,
            Fault::Code(CodeError::TooLong) => Cause::TooLong,
            _ => Cause::Damaged,
        };
        Self::new(cause, fault)
    }
}

impl From<rusqlite::Error> for HttpError {
    fn from(error: rusqlite::Error) -> Self {
        tracing::error!(%error, "the database failed");
        match error.sqlite_error_code() {
            Some(rusqlite::ErrorCode::DatabaseBusy) => Self::busy(),
            Some(rusqlite::ErrorCode::DiskFull) => {
                Self::new(Cause::Storage, "the server's disk is full")
            }
            _ => Self::new(Cause::Storage, "the server cannot read or write its database"),
        }
    }
}

/// For a room's request that the database has failed. That has logged the cause.
impl From<HttpError> for Refused {
    fn from(error: HttpError) -> Self {
        if error.cause == Cause::Busy { Self::Busy } else { Self::Storage }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_temporary_causes_are_those_whose_status_asks_for_another_try() {
        for &cause in Cause::ALL {
            let asks_again = matches!(status_of(cause).as_u16(), 408 | 429 | 500..);
            assert_eq!(cause.is_temporary(), asks_again, "{cause:?}");
        }
    }
}
