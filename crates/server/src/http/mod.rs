//! The routes, and how they are served.

mod api;
mod app;
mod caching;
mod connections;
mod gate;
mod history;
mod pages;
mod post;
mod query;
mod rate;
mod rooms;
mod site;

use std::{sync::Arc, time::Duration};

use axum::http::{HeaderName, HeaderValue, Method, header};
use axum::response::Response;
use axum::routing::{any, get, post};
use axum::{Router, middleware};
use dial2048_core::history::{HEADER as HISTORY_HEADER, ROUTE as HISTORY_ROUTE};
use dial2048_core::post::{Cause, ROUTE as POST_ROUTE, WITHDRAWAL_ROUTE, table};
use tower_http::compression::{CompressionLayer, CompressionLevel};
use tower_http::cors::{AllowOrigin, CorsLayer};
use tower_http::set_header::SetResponseHeaderLayer;

use crate::{cli::origin_of, error::HttpError};
pub use app::App;
pub use connections::{MAX_CONNECTIONS, serve};

const POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";

pub fn routes(app: &Arc<App>) -> Router {
    let options = &app.options;
    let by_default = |name: HeaderName, value| {
        SetResponseHeaderLayer::if_not_present(name, HeaderValue::from_static(value))
    };
    let game_origin = options.game_url.as_deref().map(origin_of);
    let cors = CorsLayer::new()
        .allow_origin(AllowOrigin::list(options.allow_origin.iter().cloned().chain(game_origin)))
        .allow_methods([Method::GET, Method::POST])
        .allow_headers([header::CONTENT_TYPE, HeaderName::from_static(HISTORY_HEADER)])
        .allow_credentials(true)
        .max_age(Duration::from_secs(2 * 60 * 60))
        .expose_headers([header::RETRY_AFTER]);
    // It passes over a file that comes from one of scripts/compress's copies.
    let gzip = CompressionLayer::new().quality(CompressionLevel::Precise(4));
    let api = Router::new()
        .route(&format!("/{HISTORY_ROUTE}"), post(history::exchange).layer(gzip.clone()))
        .route(&format!("/{POST_ROUTE}"), post(post::results))
        .route(&format!("/{WITHDRAWAL_ROUTE}"), post(post::withdrawals))
        .route(&format!("/{}", table::ROUTE), get(api::standings))
        .method_not_allowed_fallback(async || HttpError::wrong_method())
        .route("/api/{*other}", any(async || HttpError::new(Cause::NotFound, "no such route")))
        .route_layer(by_default(header::CACHE_CONTROL, caching::NEVER))
        .route_layer(cors);
    let pages = Router::new()
        .route("/standings", get(pages::standings))
        .route("/standings.css", get(pages::styles))
        .route("/standings.js", get(pages::script))
        .route("/replay", get(pages::replay))
        .route("/", get(site::file))
        .route("/{*file}", get(site::file))
        .layer(gzip);
    pages
        .merge(api)
        .route("/healthz", get(api::health))
        .merge(rooms::routes())
        .with_state(Arc::clone(app))
        .layer(by_default(header::CACHE_CONTROL, caching::ASK_FIRST))
        .layer(by_default(header::CONTENT_SECURITY_POLICY, POLICY))
        .layer(by_default(header::X_CONTENT_TYPE_OPTIONS, "nosniff"))
        .layer(middleware::map_response(close_after_refusal))
}

/// A refusal may leave the body unread, and hyper then drops the connection. Unless the answer says
/// so, the sender's next request goes down the same connection, and is lost.
async fn close_after_refusal(method: Method, mut response: Response) -> Response {
    if method == Method::POST && !response.status().is_success() {
        response.headers_mut().insert(header::CONNECTION, HeaderValue::from_static("close"));
    }
    response
}
