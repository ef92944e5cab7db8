//! A page's requests to its room, one at a time, and the server's clock as their answers give it.
//!
//! It uses `XMLHttpRequest`, which has its own timeout and needs no async runtime in the download.

use dial2048_board::browser::window;
use dial2048_room::lines::{HOLD_MS, SECRET_HEADER, ToPhone, Visit};
use dial2048_room::refused::Refused;
use wasm_bindgen::prelude::*;
use web_sys::XmlHttpRequest;

/// Lost Wi-Fi closes nothing, so this much silence is taken for it.
const SILENCE_MS: u32 = 3 * HOLD_MS as u32;
const RETRY_MS: f64 = 1000.0;
/// A break that is shorter than this is not worth a notice.
const UNNOTICED_MS: f64 = 1500.0;

/// Call [`Connection::send`] whenever [`Connection::is_due`]: after each answer, and on a timer.
pub struct Connection {
    address: String,
    secret: String,
    /// Of the next request.
    visit: Visit,
    open: Option<XmlHttpRequest>,
    /// The last request had something to say, and did not only listen.
    has_spoken: bool,
    on_end: Closure<dyn FnMut()>,
    /// By [`page_time`], as is the next.
    tried_at: f64,
    failing_since: Option<f64>,
    /// The server's clock less the page's.
    offset: f64,
    turned_away: Option<Refused>,
}

/// Milliseconds since the page opened. Unlike the date, nobody can set it.
pub fn page_time() -> f64 {
    window().performance().unwrap_throw().now()
}

/// Fit for a secret.
pub fn random() -> u64 {
    let mut bytes = [0; 8];
    window().crypto().unwrap_throw().get_random_values_with_u8_array(&mut bytes).unwrap_throw();
    u64::from_le_bytes(bytes)
}

impl Connection {
    /// `on_end` is called as each request ends, and should call [`Connection::receive`].
    pub fn new(address: String, secret: String, on_end: fn()) -> Self {
        Self {
            address,
            secret,
            visit: Visit { id: random(), earlier: 0 },
            open: None,
            has_spoken: false,
            on_end: Closure::new(on_end),
            tried_at: f64::NEG_INFINITY,
            failing_since: Some(page_time()),
            offset: 0.0,
            turned_away: None,
        }
    }

    /// The server's clock.
    pub fn now(&self) -> u64 {
        (page_time() + self.offset) as u64
    }

    /// Whether the last request was answered.
    pub const fn is_connected(&self) -> bool {
        self.failing_since.is_none()
    }

    /// Whether it has been failing for long enough to tell the player.
    pub fn is_lost(&self) -> bool {
        self.failing_since.is_some_and(|since| page_time() > since + UNNOTICED_MS)
    }

    /// Why the server does not let the page in, if it has said.
    pub const fn turned_away(&self) -> Option<Refused> {
        self.turned_away
    }

    /// The same, if trying again would be of no use.
    pub fn dismissal(&self) -> Option<Refused> {
        self.turned_away.filter(|why| why.is_final())
    }

    /// Whether it is time for the next request.
    pub fn is_due(&self) -> bool {
        self.open.is_none()
            && self.dismissal().is_none()
            && (self.is_connected() || page_time() > self.tried_at + RETRY_MS)
    }

    /// Whether the next request begins a visit, so that what was sent before may not have arrived.
    pub const fn begins_a_visit(&self) -> bool {
        self.visit.earlier == 0
    }

    /// Whether the last request had any message.
    pub const fn has_spoken(&self) -> bool {
        self.has_spoken
    }

    /// Makes the next request, with a line for each message.
    pub fn send(&mut self, messages: &[String]) {
        let body = messages.iter().fold(self.visit.write(), |body, message| body + "\n" + message);
        let request = XmlHttpRequest::new().unwrap_throw();
        request.open("POST", &self.address).unwrap_throw();
        request.set_request_header(SECRET_HEADER, &self.secret).unwrap_throw();
        request.set_timeout(SILENCE_MS);
        request.set_onloadend(Some(self.on_end.as_ref().unchecked_ref()));
        request.send_with_opt_str(Some(&body)).unwrap_throw();
        self.open = Some(request);
        self.has_spoken = !messages.is_empty();
        self.tried_at = page_time();
    }

    /// The lines of the answer but the time. A request that has failed has none.
    pub fn receive(&mut self) -> String {
        let answer = self.open.take().and_then(|request| request.response_text().ok()?);
        let answer = answer.unwrap_or_default();
        let (first, lines) = answer.split_once('\n').unwrap_or((&answer, ""));
        self.turned_away = None;
        match ToPhone::read(first) {
            Some(ToPhone::Time(time)) => {
                self.set_clock(time);
                self.visit.earlier += 1;
                self.failing_since = None;
                return lines.to_owned();
            }
            Some(ToPhone::TurnedAway(why)) if why != Refused::LostVisit => {
                self.turned_away = Some(why)
            }
            // No answer at all, or a page from a proxy or a Wi-Fi portal.
            _ => {}
        }
        self.hang_up();
        String::new()
    }

    /// Gives up a request that only listens, since the server may hold it for seconds.
    pub fn hurry(&mut self) {
        if self.open.is_some() && !self.has_spoken {
            self.end_visit();
        }
    }

    /// For when the network has changed under it.
    pub fn hang_up(&mut self) {
        self.end_visit();
        self.failing_since = self.failing_since.or(Some(page_time()));
    }

    fn end_visit(&mut self) {
        if let Some(request) = self.open.take() {
            request.set_onloadend(None);
            let _ = request.abort();
        }
        self.visit = Visit { id: random(), earlier: 0 };
    }

    fn set_clock(&mut self, servers: u64) {
        let offset = servers as f64 - page_time();
        // An answer that was held up makes the server seem behind, so the quickest one is best.
        self.offset = if self.is_connected() { self.offset.max(offset) } else { offset };
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.end_visit();
    }
}
