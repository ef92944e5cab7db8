//! Who a request to a room is from.

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;

use axum::extract::{ConnectInfo, FromRequestParts};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderValue, header, request::Parts};
use dial2048_room::refused::Refused;

use super::{No, Shared};
use crate::http::rate::Sender;

/// Each of these says that a proxy has passed the request on, as does any `X-Forwarded-…`.
const FORWARDING_HEADERS: [&str; 5] =
    ["forwarded", "via", "x-real-ip", "cf-connecting-ip", "true-client-ip"];

/// Extracting it refuses a page of any other origin, whatever `--allow-origin` says.
pub struct Asker {
    pub sender: Sender,
    /// It is the server's own computer, which may make rooms and reopen any.
    pub is_own_computer: bool,
    /// From `Authorization: Bearer`.
    pub secret: Option<String>,
}

impl FromRequestParts<Arc<Shared>> for Asker {
    type Rejection = No;

    async fn from_request_parts(parts: &mut Parts, shared: &Arc<Shared>) -> Result<Self, No> {
        let ConnectInfo::<SocketAddr>(peer) = parts.extensions.get().expect("each request has it");
        let headers = &parts.headers;
        if is_foreign(headers, shared.public_origin.as_ref()) {
            return Err(No(Refused::ForeignPage));
        }
        let is_behind_proxy = shared.app.is_behind_proxy;
        let bearer = text(headers, header::AUTHORIZATION).and_then(|it| it.strip_prefix("Bearer "));
        Ok(Self {
            sender: Sender::of(peer.ip(), headers, is_behind_proxy),
            is_own_computer: !is_behind_proxy && is_own_computer(peer.ip(), headers),
            secret: bearer.map(str::to_owned),
        })
    }
}

fn text(headers: &HeaderMap, name: header::HeaderName) -> Option<&str> {
    headers.get(name)?.to_str().ok()
}

fn is_foreign(headers: &HeaderMap, public_origin: Option<&HeaderValue>) -> bool {
    let Some(origin) = headers.get(header::ORIGIN) else { return false };
    let origins_host = origin.to_str().ok().and_then(|origin| origin.split_once("://"));
    let is_this_host = origins_host
        .zip(text(headers, header::HOST))
        .is_some_and(|((_, origin), host)| origin.eq_ignore_ascii_case(host));
    !is_this_host && Some(origin) != public_origin
}

fn is_own_computer(peer: IpAddr, headers: &HeaderMap) -> bool {
    let is_forwarding = |name: &header::HeaderName| {
        name.as_str().starts_with("x-forwarded-") || FORWARDING_HEADERS.contains(&name.as_str())
    };
    peer.to_canonical().is_loopback()
        // Any site can have its own name resolve to this computer, and would then be no foreigner.
        && text(headers, header::HOST).is_some_and(is_loopback_name)
        && !is_foreign(headers, None)
        && !headers.keys().any(is_forwarding)
}

fn is_loopback_name(host: &str) -> bool {
    let Ok(authority) = host.parse::<Authority>() else { return false };
    let name = authority.host().trim_matches(['[', ']']);
    name.eq_ignore_ascii_case("localhost") || name.parse().is_ok_and(|ip: IpAddr| ip.is_loopback())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The tests that run the server cover the headers, but all come from a loopback peer.
    #[test]
    fn a_phone_that_names_a_loopback_host_is_not_the_servers_own_computer() {
        let headers = HeaderMap::from_iter([(header::HOST, "localhost:8048".parse().unwrap())]);
        let peers = ["127.0.0.1", "::1", "::ffff:127.0.0.1", "192.168.1.20", "::ffff:10.0.0.3"];
        let is_own = peers.map(|peer| is_own_computer(peer.parse().unwrap(), &headers));
        assert_eq!(is_own, [true, true, true, false, false]);
    }
}
