//! The routes of live rooms. Only `/host` and `/join` are promised: the rest are for those pages.

mod caller;
mod exchange;
mod games_file;
mod hosting;
mod pages;
mod results;

use std::net::SocketAddr;
use std::path::{self, Path};
use std::sync::Arc;
use std::time::Duration;

use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use dial2048_room::refused::Refused;
use serde_json::json;
use tower_http::compression::CompressionLayer;
use tower_http::set_header::SetResponseHeaderLayer;

use super::rate::{Limiter, MINUTE, Sender};
use super::{app::App, caching, site::Site};
use crate::live::{OpenRoom, Role, Rooms};
use crate::secret::{self, Hash};
use crate::{cli::Options, page::Language};
use caller::Caller;

/// A whole school shares one address.
const WRONG_TRIES_PER_MINUTE: u32 = 300;
const ROOMS_PER_DAY: u32 = 200;

/// What the rooms' routes need to know of this server.
pub struct Hosting<'a> {
    pub rooms: Arc<Rooms>,
    /// Of the owner's secret.
    pub owner: Hash,
    pub listening: SocketAddr,
    pub data: &'a Path,
}

/// What the handlers share.
struct Shared {
    app: Arc<App>,
    rooms: Arc<Rooms>,
    site: Arc<Site>,
    owner: Hash,
    listening: SocketAddr,
    are_rooms_open: bool,
    data_folder: String,
    wrong_tries: Limiter,
    rooms_made: Limiter,
}

pub fn routes(app: Arc<App>, site: Arc<Site>, hosting: Hosting, options: &Options) -> Router {
    let Hosting { rooms, owner, listening, data } = hosting;
    let shared = Shared {
        are_rooms_open: options.open_rooms,
        data_folder: path::absolute(data).unwrap_or(data.into()).display().to_string(),
        wrong_tries: Limiter::new(WRONG_TRIES_PER_MINUTE, MINUTE),
        rooms_made: Limiter::new(ROOMS_PER_DAY, Duration::from_secs(24 * 60 * 60)),
        app,
        rooms,
        site,
        owner,
        listening,
    };
    let never_kept = HeaderValue::from_static(caching::NEVER);
    Router::new()
        .route("/rooms", get(hosting::overview).post(hosting::make))
        .route("/rooms/{code}/keys", post(hosting::add_key))
        .route("/rooms/{code}/pass", post(hosting::redeem_pass))
        .route("/rooms/{code}/addresses", get(hosting::addresses))
        .route("/rooms/{code}/totals.csv", get(results::totals))
        .route("/rooms/{code}/games.csv", get(games_file::games))
        .route("/rooms/{code}/rounds/{number}", get(results::round))
        .route_layer(SetResponseHeaderLayer::overriding(header::CACHE_CONTROL, never_kept))
        .route("/host", get(pages::host))
        .route("/join", get(pages::join))
        .route_layer(CompressionLayer::new())
        .route("/rooms/{code}/host", post(exchange::for_host))
        .route("/rooms/{code}/play", post(exchange::for_phone))
        .with_state(Arc::new(shared))
}

impl Shared {
    /// The room, if this secret gets into it. Any token does, since a new phone has no seat yet.
    ///
    /// An address that keeps guessing is refused even a right code, or it could guess on. A secret
    /// that the room knows is always let in, so nobody's guesses lock out a player or the host.
    async fn admit(
        &self,
        sender: Sender,
        code: &str,
        role: Role,
        secret: &Hash,
    ) -> Result<Arc<OpenRoom>, Refused> {
        let wrong = match self.rooms.find(code).await {
            Ok(room) if room.knows(role, secret) => return Ok(room),
            _ if self.wrong_tries.is_spent(sender) => {
                return Err(Refused::TooManyTries);
            }
            Ok(room) if role == Role::Phone => return Ok(room),
            Ok(_) => Refused::WrongKey,
            Err(Refused::NoRoom) => Refused::NoRoom,
            Err(failure) => return Err(failure),
        };
        Err(self.count_wrong_try(sender, wrong))
    }

    async fn hosted_room(&self, code: &str, caller: &Caller) -> Result<Arc<OpenRoom>, Refused> {
        self.admit(caller.sender, code, Role::Host, &secret::hash(&caller.secret)).await
    }

    fn count_wrong_try(&self, sender: Sender, wrong: Refused) -> Refused {
        match self.wrong_tries.admit(sender) {
            Ok(()) => wrong,
            Err(_) => Refused::TooManyTries,
        }
    }
}

/// A [`Refused`] as the answer to a request. The page words it in its own language.
struct RoomError(Refused);

impl From<Refused> for RoomError {
    fn from(why: Refused) -> Self {
        Self(why)
    }
}

impl IntoResponse for RoomError {
    fn into_response(self) -> Response {
        let Self(why) = self;
        let message = Language::english().catalogue().named("why", why.word());
        (status_of(why), Json(json!({ "error": why.word(), "message": message }))).into_response()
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
