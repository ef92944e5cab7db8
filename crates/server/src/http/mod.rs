//! Starts the server, and lists its routes.

mod api;
mod app;
mod caching;
mod connections;
mod pages;
mod post;
mod query;
mod rate;
mod rooms;
mod site;

use std::io::{self, Write};
use std::net::{Ipv4Addr, SocketAddr};
use std::{path::Path, sync::Arc};

use anyhow::{Context, Result};
use axum::http::{HeaderName, HeaderValue, Method, header};
use axum::{Router, routing};
use dial2048_core::post::{Cause, ROUTE as POST_ROUTE, table::ROUTE as TABLE_ROUTE};
use tokio::net::TcpSocket;
use tower_http::compression::{CompressionLayer, CompressionLevel};
use tower_http::cors::{AllowOrigin, CorsLayer};
use tower_http::set_header::SetResponseHeaderLayer;

use crate::cli::{Options, origin_of};
use crate::{address::Addresses, db, refusal::Refusal};
use app::App;
use site::Site;

const POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
/// A socket and one of the site's files for each connection, the rooms' sockets, and plenty for the
/// database.
const OPEN_FILES: u64 = 2 * connections::MAX_OPEN as u64 + rooms::MAX_SOCKETS as u64 + 256;

/// Whether to open the host's page at the start.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Browser {
    Open,
    Leave,
}

/// Runs until SIGTERM or Ctrl-C.
#[tokio::main]
pub async fn serve(options: &Options, site: &Path, data: &Path, browser: Browser) -> Result<()> {
    // macOS allows 256 open files by default, which is less than one class.
    if let Err(error) = rlimit::increase_nofile_limit(OPEN_FILES) {
        tracing::warn!(%error, "cannot raise the limit on open files");
    }
    let listener = match listen(options) {
        // Most likely the host has closed the page, and has started `live` again to get it back.
        Err(error) if browser == Browser::Open && error.kind() == io::ErrorKind::AddrInUse => {
            open_host_page(options.listen);
            Err(error).context("the port is taken, perhaps by this server in another window")
        }
        other => other.map_err(Into::into),
    };
    let listener = listener.with_context(|| format!("cannot listen on {}", options.listen))?;
    let listening = listener.local_addr()?;
    let addresses = Addresses::find(options, listening);
    let site = Site::open(site, &addresses.server)?;
    let app = Arc::new(App::open(options, addresses, data)?);

    let stop = connections::stop_signal()?;
    // It serves whether or not anyone reads this.
    let _ = writeln!(
        io::stdout(),
        "Listening on {listening}\nRooms:     {}\n{}\nResults are kept in {}. Ctrl-C stops the server.",
        host_page(listening),
        app.addresses,
        data.join(db::FILE).display()
    );
    if browser == Browser::Open {
        let note = "\nKeep this window open while you play. The host's page shows how phones join.";
        let _ = writeln!(io::stdout(), "{note}");
        open_host_page(listening);
    }
    let rooms = rooms::routes(Arc::clone(&app), site.clone(), options, listening, data);
    let routes = routes(Arc::clone(&app), site, rooms, options);
    connections::serve(listener, routes, app.send_time, stop).await;
    tracing::info!("stopped");
    Ok(())
}

/// By a loopback address where there is one, since only that may make rooms.
fn host_page(mut listening: SocketAddr) -> String {
    if listening.ip().is_unspecified() {
        listening.set_ip(Ipv4Addr::LOCALHOST.into());
    }
    format!("http://{listening}/host")
}

fn open_host_page(listening: SocketAddr) {
    let address = host_page(listening);
    if let Err(error) = open::that_detached(&address) {
        tracing::warn!(%error, "cannot start a browser. Open {address} yourself");
    }
}

fn listen(options: &Options) -> io::Result<tokio::net::TcpListener> {
    let socket = if options.listen.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // For a restart. On Windows the same option would let two servers share the port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(options.listen)?;
    // The usual backlog of 128 would make most of a class wait a second and try again.
    socket.listen(1024)
}

fn routes(app: Arc<App>, site: Site, rooms: Router, options: &Options) -> Router {
    let by_default = |name: HeaderName, value| {
        SetResponseHeaderLayer::if_not_present(name, HeaderValue::from_static(value))
    };
    let game_origin = options.game_url.as_deref().map(origin_of);
    let cors = CorsLayer::new()
        .allow_origin(AllowOrigin::list(options.allow_origin.iter().cloned().chain(game_origin)))
        .allow_methods([Method::GET, Method::POST])
        .allow_headers([header::CONTENT_TYPE])
        .expose_headers([header::RETRY_AFTER]);
    let api = Router::new()
        .route(&format!("/{POST_ROUTE}"), routing::post(post::results))
        .route(&format!("/{TABLE_ROUTE}"), routing::get(api::standings))
        .method_not_allowed_fallback(async || Refusal::wrong_method())
        .route(
            "/api/{*other}",
            routing::any(async || Refusal::new(Cause::NotFound, "no such route")),
        )
        .route_layer(by_default(header::CACHE_CONTROL, caching::NEVER))
        .route_layer(cors);
    // It passes over a file that comes from one of scripts/compress's copies.
    let gzip = CompressionLayer::new().quality(CompressionLevel::Precise(4));
    let files = routing::get(site::file).with_state(site);
    let pages = Router::new()
        .route("/standings", routing::get(pages::standings))
        .route("/standings.css", routing::get(pages::styles))
        .route("/standings.js", routing::get(pages::script))
        .route("/replay", routing::get(pages::replay))
        .route("/", files.clone())
        .route("/{*file}", files)
        .layer(gzip);
    pages
        .merge(api)
        .route("/healthz", routing::get(api::health))
        .with_state(app)
        .merge(rooms)
        .layer(by_default(header::CACHE_CONTROL, caching::ASK_FIRST))
        .layer(by_default(header::CONTENT_SECURITY_POLICY, POLICY))
        .layer(by_default(header::X_CONTENT_TYPE_OPTIONS, "nosniff"))
}
