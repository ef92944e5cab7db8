//! Knowing a browser by its cookie, and giving one to a newcomer.

use std::{sync::Arc, time::Duration};

use axum::http::{HeaderMap, HeaderValue, Uri, header};
use cookie::{Cookie, SameSite};
use dial2048_core::{history::Status, post::Cause};

use crate::db::copies;
use crate::db::histories::{self, Device};
use crate::http::rate::{Limiter, Sender};
use crate::live::{DAY, now};
use crate::work::{Chore, Database};
use crate::{cli::Options, error::HttpError, secret};

/// Also the cookie's life, which is the longest that browsers allow.
const KEPT_UNUSED: Duration = DAY.saturating_mul(400);
/// A whole school shares one address.
const NEWCOMERS_PER_DAY: u32 = 1000;

pub struct Browsers {
    database: Arc<Database>,
    cookie_name: String,
    cookie_path: String,
    /// Of all copies together. 0 if the host wants none.
    pub max_bytes: u64,
    newcomers: Limiter,
}

impl Browsers {
    pub async fn start(database: Arc<Database>, options: &Options) -> anyhow::Result<Self> {
        tokio::spawn(Arc::clone(&database).delete_unused(
            "histories",
            KEPT_UNUSED,
            Chore::EmptyLog,
        ));
        let name = database.read(|db| Ok(histories::cookie_name(db)?)).await;
        let public_url = options.public_url.as_deref().unwrap_or("/").parse::<Uri>()?;
        Ok(Self {
            cookie_name: name.map_err(|error| anyhow::anyhow!(error.message))?,
            cookie_path: public_url.path().to_owned(),
            max_bytes: u64::from(options.history_megabytes) * 1_000_000,
            newcomers: Limiter::new(NEWCOMERS_PER_DAY, DAY),
            database,
        })
    }

    /// The caller must have made sure that the request is not from another origin's page.
    pub async fn recognise(&self, request: &HeaderMap) -> Result<Option<Device>, HttpError> {
        let Some(cookie) = self.cookie_in(request) else { return Ok(None) };
        self.database.read(move |db| Ok(histories::device(db, &cookie)?)).await
    }

    fn cookie_in(&self, request: &HeaderMap) -> Option<String> {
        let lines = request.get_all(header::COOKIE).iter().filter(|_| self.max_bytes > 0);
        let lines = lines.map(|line| String::from_utf8_lossy(line.as_bytes()));
        let mut cookies = lines.flat_map(Cookie::split_parse).flatten();
        Some(cookies.find(|it| it.name() == self.cookie_name)?.value().to_owned())
    }

    /// Gives a new browser a place in `history`, or in a new one. The inner error says which limit
    /// stands in the way.
    pub async fn welcome(
        &self,
        sender: Sender,
        history: Option<i64>,
    ) -> Result<Result<Device, Status>, HttpError> {
        let max_bytes = self.max_bytes;
        if max_bytes == 0 {
            return Ok(Err(Status::Unavailable));
        } else if self.newcomers.is_spent(sender) {
            return Ok(Err(Status::TooMany));
        }
        let welcoming = self.database.writer.write(move |db| match history {
            Some(history) => histories::enter(db, secret::fresh(), history).map(Ok),
            None if copies::total_bytes(db)? >= max_bytes => Ok(Err(Status::ServerFull)),
            None => histories::begin(db, now()).map(Ok),
        });
        match welcoming.await {
            Err(error) if error.cause == Cause::Storage => Ok(Err(Status::ServerFull)),
            welcomed => Ok(welcomed?.inspect(|_| _ = self.newcomers.admit(sender))),
        }
    }

    /// Puts off the history's deletion. A full disk must not keep anyone from reading theirs.
    pub async fn note_use(&self, device: &Device) {
        let history = device.history;
        if now() > device.used + DAY.as_millis() as u64 {
            _ = self.database.writer.write(move |db| histories::note_use(db, history, now())).await;
        }
    }

    /// The value of `Set-Cookie`. Safari spares only a cookie that no script can write.
    pub fn cookie(&self, device: &Device, request: &HeaderMap) -> HeaderValue {
        let origin = request.get(header::ORIGIN).map(HeaderValue::as_bytes);
        let cookie = Cookie::build((&self.cookie_name, &device.cookie))
            .path(&self.cookie_path)
            .http_only(true)
            .same_site(SameSite::Lax)
            .secure(origin.is_some_and(|origin| origin.starts_with(b"https:")))
            .max_age(KEPT_UNUSED.try_into().expect("it is not long"));
        cookie.to_string().parse().expect("it has no control character")
    }
}
