//! The limits on what a route reads: how often, how fast and how much.

use std::time::Duration;

use axum::body::{Body, HttpBody};
use dial2048_core::post::Cause;
use http_body_util::BodyExt;
use tokio::sync::{Semaphore, SemaphorePermit};
use tokio::time::timeout;

use super::rate::{Limiter, MINUTE, Sender};
use crate::{cli::Options, error::HttpError};

const MAX_MEGABYTES: usize = 1;
const MAX_BYTES: usize = MAX_MEGABYTES * 1024 * 1024;
/// Large bodies take turns, which bounds memory and keeps them out of a contest's way.
const LARGE_AT_ONCE: usize = 4;

/// A body, and if it is large, its turn, which it keeps until it is answered.
type Received<'a> = (Vec<u8>, Option<SemaphorePermit<'a>>);

pub struct Gate {
    requests: Limiter,
    send_time: Duration,
    small_bytes: usize,
    turns: Semaphore,
}

impl Gate {
    /// A body over `small_bytes` is large.
    pub fn new(options: &Options, small_bytes: usize) -> Self {
        Self {
            requests: Limiter::new(options.posts_per_minute, MINUTE),
            send_time: options.send_time(),
            small_bytes,
            turns: Semaphore::new(LARGE_AT_ONCE),
        }
    }

    pub async fn receive(&self, sender: Sender, body: Body) -> Result<Received<'_>, HttpError> {
        if let Err(wait) = self.requests.admit(sender) {
            let limit = format!("one address may send {} posts a minute", self.requests.limit);
            return Err(HttpError::new(Cause::TooMany, limit).retry_after(wait.as_secs() + 1));
        }
        let received = timeout(self.send_time, self.read(body)).await;
        received.map_err(|_| HttpError::too_slow(self.send_time))?
    }

    async fn read(&self, mut body: Body) -> Result<Received<'_>, HttpError> {
        let too_large =
            || HttpError::new(Cause::TooLarge, format!("a post may be at most {MAX_MEGABYTES} MB"));
        if body.size_hint().lower() > MAX_BYTES as u64 {
            return Err(too_large());
        }
        let mut bytes = Vec::new();
        let mut turn = None;
        while let Some(frame) = body.frame().await {
            let frame =
                frame.map_err(|_| HttpError::new(Cause::BadRequest, "the body is broken off"))?;
            bytes.extend_from_slice(&frame.into_data().unwrap_or_default());
            if bytes.len() > MAX_BYTES {
                return Err(too_large());
            }
            if bytes.len() > self.small_bytes && turn.is_none() {
                turn = Some(self.turns.try_acquire().map_err(|_| HttpError::busy())?);
            }
        }
        Ok((bytes, turn))
    }
}
