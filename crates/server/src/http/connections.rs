//! The accept loop. `axum::serve` has no setting for these, so this drives hyper itself:
//!
//! - a limit on how many connections are open, and on how long each lives;
//! - a limit on the size of the headers and on their time to arrive, with a 408 that says so;
//! - reading on after a refusal, so that the sender gets to see it.

use std::{io, net::SocketAddr, pin::Pin, sync::Arc, time::Duration};

use axum::{Router, extract::ConnectInfo};
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::io::AsyncWriteExt;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{Semaphore, watch};
use tokio::time::{sleep, timeout};

use crate::error::HttpError;

/// Each page of a live room keeps one open.
pub const MAX_CONNECTIONS: u32 = 12_000;
const MAX_HEADERS_BYTES: usize = 32 * 1024;
/// Past this age a connection takes no more requests, and has a minute to finish the last.
const MAX_AGE: Duration = Duration::from_secs(300);
const LAST_REQUEST_TIME: Duration = Duration::from_secs(60);
const SHUTDOWN_TIME: Duration = Duration::from_secs(8);
/// How long to read on after the last answer. See [`close`].
const LINGER_TIME: Duration = Duration::from_secs(5);

/// Serves until `stop`, and then until the requests under way are answered.
pub async fn serve(
    listener: TcpListener,
    routes: Router,
    send_time: Duration,
    stop: impl Future<Output = ()>,
) {
    let slots = Arc::new(Semaphore::new(MAX_CONNECTIONS as usize));
    let (is_stopping, stopping) = watch::channel(false);
    let accept = async {
        while let Ok(slot) = Arc::clone(&slots).acquire_owned().await {
            match listener.accept().await {
                Ok((stream, peer)) => {
                    let serving =
                        serve_connection(stream, peer, routes.clone(), send_time, stopping.clone());
                    tokio::spawn(async move {
                        // A connection that fails concerns only its sender.
                        let _ = serving.await;
                        drop(slot);
                    });
                }
                Err(error) => {
                    tracing::warn!(%error, "cannot accept a connection");
                    sleep(Duration::from_millis(100)).await;
                }
            }
        }
    };
    tokio::select! { () = accept => {} () = stop => {} }
    drop(listener);
    is_stopping.send_replace(true);
    // Every slot is free once the last connection has closed.
    let _ = timeout(SHUTDOWN_TIME, slots.acquire_many(MAX_CONNECTIONS)).await;
}

async fn serve_connection(
    stream: TcpStream,
    peer: SocketAddr,
    routes: Router,
    send_time: Duration,
    mut stopping: watch::Receiver<bool>,
) -> io::Result<()> {
    stream.set_nodelay(true)?;
    let routes = TowerToHyperService::new(routes);
    let service = service_fn(move |mut request: hyper::Request<_>| {
        request.extensions_mut().insert(ConnectInfo(peer));
        routes.call(request)
    });
    let mut connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(send_time)
        .max_buf_size(MAX_HEADERS_BYTES)
        .serve_connection(TokioIo::new(stream), service);

    // `None` if the connection grew too old first, or the server is stopping.
    let outcome = tokio::select! {
        outcome = &mut connection => Some(outcome),
        () = sleep(MAX_AGE) => None,
        _ = stopping.wait_for(|&stop| stop) => None,
    };
    let Some(outcome) = outcome else {
        Pin::new(&mut connection).graceful_shutdown();
        return timeout(LAST_REQUEST_TIME, connection).await?.map_err(io::Error::other);
    };
    let parts = connection.into_parts();
    let has_half_a_request = !parts.read_buf.is_empty();
    let is_too_slow = has_half_a_request && outcome.is_err_and(|error| error.is_timeout());
    let last_response = if is_too_slow { Some(too_slow_response(send_time)) } else { None };
    tokio::select! {
        closed = timeout(LINGER_TIME, close(parts.io.into_inner(), last_response)) => closed?,
        _ = stopping.wait_for(|&stop| stop) => Ok(()),
    }
}

/// Written by hand, because hyper sends no response when the headers are too slow.
fn too_slow_response(send_time: Duration) -> String {
    let body = HttpError::too_slow(send_time).json().to_string();
    format!(
        "HTTP/1.1 408 Request Timeout\r\nconnection: close\r\ncontent-type: application/json\r\n\
         content-length: {}\r\n\r\n{body}",
        body.len()
    )
}

/// Closing with bytes unread would reset the connection, and a sender that was refused half-way
/// would never see why.
async fn close(mut stream: TcpStream, last_response: Option<String>) -> io::Result<()> {
    if let Some(response) = last_response {
        stream.write_all(response.as_bytes()).await?;
    }
    stream.shutdown().await?;
    tokio::io::copy(&mut stream, &mut tokio::io::sink()).await?;
    Ok(())
}
