//! Who a request to a room is from. Only its secret gives it any right: behind a proxy, every
//! request comes from this computer.

use std::net::SocketAddr;
use std::sync::Arc;

use axum::extract::{ConnectInfo, FromRequestParts};
use axum::http::request::Parts;
use dial2048_room::{lines::SECRET_HEADER, refused::Refused};

use super::{RoomError, Shared};
use crate::{http::rate::Sender, secret};

/// Extracting it refuses a page of any other origin, whatever `--allow-origin` says.
pub struct Caller {
    /// For the limits.
    pub sender: Sender,
    /// It may be anything.
    pub secret: String,
}

impl Caller {
    /// The owner may make rooms, list them, and get a key to any.
    pub fn is_owner(&self, shared: &Shared) -> bool {
        secret::hash(&self.secret) == shared.owner
    }
}

impl FromRequestParts<Arc<Shared>> for Caller {
    type Rejection = RoomError;

    async fn from_request_parts(
        parts: &mut Parts,
        shared: &Arc<Shared>,
    ) -> Result<Self, RoomError> {
        let ConnectInfo::<SocketAddr>(peer) = parts.extensions.get().expect("each request has it");
        let secret = parts.headers.get(SECRET_HEADER).ok_or(Refused::ForeignPage)?;
        Ok(Self {
            sender: Sender::of(peer.ip(), &parts.headers, shared.app.is_behind_proxy),
            secret: secret.to_str().unwrap_or_default().to_owned(),
        })
    }
}
