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
use axum::{Extension, Router, middleware, routing};
use dial2048_core::history::{HEADER as HISTORY_HEADER, ROUTE as HISTORY_ROUTE};
use dial2048_core::post::{
    Cause, ROUTE as POST_ROUTE, WITHDRAWAL_ROUTE, table::ROUTE as TABLE_ROUTE,
};
use tokio::net::TcpListener;
use tower_http::compression::{CompressionLayer, CompressionLevel};
use tower_http::cors::{AllowOrigin, CorsLayer};
use tower_http::set_header::SetResponseHeaderLayer;

use crate::cli::{Options, origin_of};
use crate::error::HttpError;
pub use app::App;
pub use connections::MAX_CONNECTIONS;
pub use rooms::Hosting;
pub use site::Site;

const POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";

/// Serves until `stop`, and then until the requests under way are answered.
pub async fn serve(
    listener: TcpListener,
    app: App,
    site: Site,
    hosting: Hosting<'_>,
    options: &Options,
    stop: impl Future<Output = ()>,
) {
    let send_time = app.send_time;
    let (app, site) = (Arc::new(app), Arc::new(site));
    let rooms = rooms::routes(Arc::clone(&app), Arc::clone(&site), hosting, options);
    connections::serve(listener, routes(app, site, rooms, options), send_time, stop).await;
}

fn routes(app: Arc<App>, site: Arc<Site>, rooms: Router, options: &Options) -> Router {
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
        .route(&format!("/{HISTORY_ROUTE}"), routing::post(history::exchange).layer(gzip.clone()))
        .route(&format!("/{POST_ROUTE}"), routing::post(post::results))
        .route(&format!("/{WITHDRAWAL_ROUTE}"), routing::post(post::withdrawals))
        .route(&format!("/{TABLE_ROUTE}"), routing::get(api::standings))
        .method_not_allowed_fallback(async || HttpError::wrong_method())
        .route(
            "/api/{*other}",
            routing::any(async || HttpError::new(Cause::NotFound, "no such route")),
        )
        .route_layer(by_default(header::CACHE_CONTROL, caching::NEVER))
        .route_layer(cors);
    let files = routing::get(site::file).with_state(Arc::clone(&site));
    let pages = Router::new()
        .route("/standings", routing::get(pages::standings))
        .route("/standings.css", routing::get(pages::styles))
        .route("/standings.js", routing::get(pages::script))
        .route("/replay", routing::get(pages::replay))
        .route("/", files.clone())
        .route("/{*file}", files)
        .layer(Extension(site))
        .layer(gzip);
    pages
        .merge(api)
        .route("/healthz", routing::get(api::health))
        .with_state(app)
        .merge(rooms)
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
