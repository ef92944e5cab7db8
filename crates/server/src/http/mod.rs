//! The routes, and what they share.

mod address;
mod api;
mod connections;
mod pages;
mod post;
mod query;
mod rate;
mod site;

use std::io::{self, Write};
use std::{num::NonZero, path::Path, sync::Arc, thread, time::Duration};

use anyhow::{Context, Result};
use axum::http::{HeaderName, HeaderValue, Method, header};
use axum::{Router, routing};
use rusqlite::Connection;
use tokio::{net::TcpSocket, sync::Semaphore};
use tower_http::compression::{CompressionLayer, CompressionLevel};
use tower_http::cors::{AllowOrigin, CorsLayer};
use tower_http::set_header::SetResponseHeaderLayer;

use crate::cli::Options;
use crate::db;
use crate::refusal::{self, Refusal};
use crate::work::{Pool, Writer};
pub use address::PublicAddress;

const POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
const CACHED_FOR_GOOD: &str = "max-age=31536000, immutable";
/// One of them is always kept free of CSV downloads, which can be long.
const READERS: usize = 2;

struct App {
    site: site::Site,
    address: PublicAddress,
    send_time: Duration,
    rate: rate::Limiter,
    large_posts: Semaphore,
    downloads: Arc<Semaphore>,
    judges: Pool<()>,
    readers: Pool<Connection>,
    writer: Writer,
}

impl App {
    /// Whatever `read` asks for, it sees the database at one moment.
    async fn read<T: Send + 'static>(
        &self,
        read: impl FnOnce(&Connection) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        self.readers.run(|db| read(&*db.transaction()?)).await
    }
}

/// Runs until SIGTERM or Ctrl-C.
#[tokio::main]
pub async fn serve(options: &Options, site: &Path, data: &Path) -> Result<()> {
    // macOS allows 256 open files by default, which is less than one class.
    if let Err(error) = rlimit::increase_nofile_limit(2 * connections::MAX_OPEN as u64) {
        tracing::warn!(%error, "cannot raise the limit on open files");
    }
    let site = site::Site::read(site)?;
    let listener =
        listen(options).with_context(|| format!("cannot listen on {}", options.listen))?;
    let writer = Writer::start(db::open(data)?);
    let readers = (0..READERS).map(|_| db::open(data)).collect::<Result<_>>()?;
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    let app = Arc::new(App {
        address: PublicAddress::find(options.public_url.as_deref(), listener.local_addr()?),
        send_time: Duration::from_secs(options.send_seconds),
        rate: rate::Limiter::new(options.posts_per_minute, options.behind_proxy),
        large_posts: Semaphore::new(post::LARGE_AT_ONCE),
        downloads: Arc::new(Semaphore::new(READERS - 1)),
        judges: Pool::start(vec![(); cores.min(4)]),
        readers: Pool::start(readers),
        writer,
        site,
    });

    let stop = connections::stop_signal()?;
    // It serves whether or not anyone reads this.
    let _ = writeln!(
        io::stdout(),
        "Listening on {}\n{}\nResults are kept in {}. Ctrl-C stops the server.",
        listener.local_addr()?,
        app.address,
        data.join(db::FILE).display()
    );
    connections::serve(listener, routes(Arc::clone(&app), options), app.send_time, stop).await;
    tracing::info!("stopped");
    Ok(())
}

fn listen(options: &Options) -> io::Result<tokio::net::TcpListener> {
    let socket = if options.listen.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // For a restart. On Windows the same option would let two servers share the port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(options.listen)?;
    // The usual backlog of 128 would make most of a class wait a second and try again.
    socket.listen(1024)
}

fn routes(app: Arc<App>, options: &Options) -> Router {
    let by_default = |name: HeaderName, value| {
        SetResponseHeaderLayer::if_not_present(name, HeaderValue::from_static(value))
    };
    let cors = CorsLayer::new()
        .allow_origin(AllowOrigin::list(options.allow_origin.clone()))
        .allow_methods([Method::GET, Method::POST])
        .allow_headers([header::CONTENT_TYPE])
        .expose_headers([header::RETRY_AFTER]);
    let api = Router::new()
        .route("/results", routing::post(post::results))
        .route("/standings", routing::get(api::standings))
        .method_not_allowed_fallback(async || {
            refusal::WRONG_METHOD.because("this route does not take that method")
        })
        .route("/{*other}", routing::any(async || refusal::NOT_FOUND.because("no such route")))
        .layer(cors);
    let pages = Router::new()
        .route("/standings", routing::get(pages::standings))
        .route("/standings.css", routing::get(pages::styles))
        .route("/replay", routing::get(pages::replay))
        .layer(CompressionLayer::new().quality(CompressionLevel::Precise(4)));
    pages
        .nest("/api", api)
        .route("/healthz", routing::get(api::health))
        .route("/", routing::get(site::file))
        .route("/{*file}", routing::get(site::file))
        .layer(by_default(header::CACHE_CONTROL, "no-cache"))
        .layer(by_default(header::CONTENT_SECURITY_POLICY, POLICY))
        .layer(by_default(header::X_CONTENT_TYPE_OPTIONS, "nosniff"))
        .with_state(app)
}
