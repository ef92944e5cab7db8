//! The routes of live rooms. Only `/host` and `/join` are promised: the rest are for those pages.

mod asker;
mod hosting;
mod pages;
mod slots;
mod socket;

use std::net::SocketAddr;
use std::path::{self, Path};
use std::sync::Arc;
use std::time::{Duration, Instant};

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
use crate::cli::{Options, origin_of};
use crate::live::{OpenRoom, Role, Rooms};
use crate::{page::Language, secret::Hash};
pub use slots::MAX_SOCKETS;
use slots::Slots;

/// A whole school shares one address.
const WRONG_TRIES_PER_MINUTE: u32 = 300;
const ROOMS_PER_DAY: u32 = 200;

/// What the handlers share.
struct Shared {
    app: Arc<App>,
    rooms: Arc<Rooms>,
    site: Site,
    listening: SocketAddr,
    /// Behind a proxy, a page's origin need not be the request's `Host`.
    public_origin: Option<HeaderValue>,
    are_rooms_open: bool,
    data_folder: String,
    slots: Slots,
    wrong_tries: Limiter,
    rooms_made: Limiter,
}

pub fn routes(
    app: Arc<App>,
    site: Site,
    options: &Options,
    listening: SocketAddr,
    data: &Path,
) -> Router {
    let addresses = &app.addresses;
    let shared = Shared {
        rooms: Rooms::start(Arc::clone(&app.database), addresses.game_link()),
        public_origin: Some(origin_of(&addresses.server)).filter(|_| addresses.is_server_named),
        are_rooms_open: options.open_rooms,
        data_folder: path::absolute(data).unwrap_or(data.into()).display().to_string(),
        slots: Slots::default(),
        wrong_tries: Limiter::new(WRONG_TRIES_PER_MINUTE, MINUTE),
        rooms_made: Limiter::new(ROOMS_PER_DAY, Duration::from_secs(24 * 60 * 60)),
        app,
        site,
        listening,
    };
    let never_kept = HeaderValue::from_static(caching::NEVER);
    Router::new()
        .route("/rooms", get(hosting::overview).post(hosting::make))
        .route("/rooms/{code}/keys", post(hosting::add_key))
        .route("/rooms/{code}/addresses", get(hosting::addresses))
        .route("/rooms/{code}/totals.csv", get(hosting::totals))
        .route("/rooms/{code}/rounds/{number}", get(hosting::round))
        .route_layer(SetResponseHeaderLayer::overriding(header::CACHE_CONTROL, never_kept))
        .route("/host", get(pages::host))
        .route("/join", get(pages::join))
        .route_layer(CompressionLayer::new())
        .route("/rooms/host", get(socket::for_host))
        .route("/rooms/play", get(socket::for_phone))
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
            _ if self.wrong_tries.is_spent(sender, Instant::now()) => {
                return Err(Refused::TooManyTries);
            }
            Ok(room) if role == Role::Phone => return Ok(room),
            Ok(_) => Refused::WrongKey,
            Err(Refused::NoRoom) => Refused::NoRoom,
            Err(failure) => return Err(failure),
        };
        Err(self.count_wrong_try(sender, wrong))
    }

    fn count_wrong_try(&self, sender: Sender, wrong: Refused) -> Refused {
        match self.wrong_tries.admit(sender, Instant::now()) {
            Ok(()) => wrong,
            Err(_) => Refused::TooManyTries,
        }
    }
}

/// A [`Refused`] as the answer to a request. The page words it in its own language.
struct No(Refused);

impl From<Refused> for No {
    fn from(why: Refused) -> Self {
        Self(why)
    }
}

impl IntoResponse for No {
    fn into_response(self) -> Response {
        use Refused::*;
        let status = match self.0 {
            NoRoom => StatusCode::NOT_FOUND,
            WrongKey | OldPass | NotOwnComputer | ForeignPage => StatusCode::FORBIDDEN,
            TooManyTries | TooManyRooms => StatusCode::TOO_MANY_REQUESTS,
            Busy => StatusCode::SERVICE_UNAVAILABLE,
            Storage => StatusCode::INTERNAL_SERVER_ERROR,
            _ => StatusCode::BAD_REQUEST,
        };
        let message = Language::english().catalogue().named("why", self.0.word());
        (status, Json(json!({ "error": self.0.word(), "message": message }))).into_response()
    }
}
