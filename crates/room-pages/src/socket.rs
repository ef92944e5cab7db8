//! A WebSocket to a room that connects again whenever it is lost, and that knows the server's time.

use dial2048_board::browser::{document, window};
use dial2048_room::lines::{HEARTBEAT_MS, Hello, ToPhone};
use dial2048_room::refused::Refused;
use wasm_bindgen::prelude::*;
use web_sys::{MessageEvent, Url, WebSocket};

/// Lost Wi-Fi closes nothing, so this much silence is taken for it.
const SILENCE_MS: f64 = 3.0 * HEARTBEAT_MS as f64;
const RETRY_MS: f64 = 1000.0;
/// A break that is shorter than this is not worth a notice.
const UNNOTICED_MS: f64 = 1500.0;

/// Call [`Socket::keep_up`] several times a second.
pub struct Socket {
    address: String,
    hello: String,
    open: Option<WebSocket>,
    on_message: Closure<dyn FnMut(MessageEvent)>,
    /// By [`page_time`], as are the next two.
    tried_at: f64,
    heard_at: Option<f64>,
    connected_at: f64,
    /// The server's clock less the page's.
    offset: f64,
    /// Why the server closed the last connection, until it lets the page in again.
    turned_away: Option<Refused>,
    /// Why the server sent this page away for good.
    dismissal: Option<Refused>,
}

/// Milliseconds since the page opened. Unlike the date, nobody can set it.
pub fn page_time() -> f64 {
    window().performance().unwrap_throw().now()
}

/// A whole address, from one that is relative to the page.
pub fn whole_address(relative: &str) -> String {
    Url::new_with_base(relative, &document().url().unwrap_throw()).unwrap_throw().href()
}

impl Socket {
    /// `on_message` should pass each message on to [`Socket::read`].
    pub fn new(route: &str, hello: &Hello, on_message: fn(&str)) -> Self {
        let on_message = Closure::new(move |event: MessageEvent| {
            on_message(&event.data().as_string().unwrap_or_default());
        });
        Self {
            // `http` becomes `ws`, and `https` becomes `wss`.
            address: format!("ws{}", whole_address(route).trim_start_matches("http")),
            hello: hello.write(),
            open: None,
            on_message,
            tried_at: f64::NEG_INFINITY,
            heard_at: None,
            connected_at: page_time(),
            offset: 0.0,
            turned_away: None,
            dismissal: None,
        }
    }

    /// The server's clock.
    pub fn now(&self) -> u64 {
        (page_time() + self.offset) as u64
    }

    /// Whether a message that is sent now is likely to arrive.
    pub fn is_connected(&self) -> bool {
        self.heard_at.is_some()
            && self.open.as_ref().is_some_and(|open| open.ready_state() == WebSocket::OPEN)
    }

    /// Whether it has been trying to connect for long enough to tell the player.
    pub fn is_lost(&self) -> bool {
        self.dismissal.is_none() && page_time() > self.connected_at + UNNOTICED_MS
    }

    /// Why the server does not let the page in for now, if it has said.
    pub const fn turned_away(&self) -> Option<Refused> {
        self.turned_away
    }

    /// Why it has stopped connecting, if it has.
    pub const fn dismissal(&self) -> Option<Refused> {
        self.dismissal
    }

    /// Stops it for good.
    pub fn dismiss(&mut self, why: Refused) {
        self.hang_up();
        self.dismissal = Some(why);
    }

    /// Drops the connection, for when the network has changed under it.
    pub fn hang_up(&mut self) {
        self.heard_at = None;
        if let Some(open) = self.open.take() {
            open.set_onmessage(None);
            let _ = open.close();
        }
    }

    /// Connects, if that is due. Returns whether it has begun a new connection.
    pub fn keep_up(&mut self) -> bool {
        let now = page_time();
        let is_closed = self.open.as_ref().is_none_or(|open| open.ready_state() > WebSocket::OPEN);
        let is_silent = now > self.heard_at.unwrap_or(self.tried_at) + SILENCE_MS;
        if self.is_connected() && !is_silent {
            self.connected_at = now;
        }
        let is_due = is_silent || is_closed && now > self.tried_at + RETRY_MS;
        if !is_due || self.dismissal.is_some() {
            return false;
        }
        self.hang_up();
        self.tried_at = now;
        let Ok(open) = WebSocket::new(&self.address) else { return false };
        let (greeter, hello) = (open.clone(), self.hello.clone());
        let greet = Closure::once_into_js(move || drop(greeter.send_with_str(&hello)));
        open.set_onopen(Some(greet.unchecked_ref()));
        open.set_onmessage(Some(self.on_message.as_ref().unchecked_ref()));
        self.open = Some(open);
        true
    }

    /// The message is dropped if there is no connection.
    pub fn send(&self, message: &str) {
        if let Some(open) = self.open.as_ref().filter(|_| self.is_connected()) {
            let _ = open.send_with_str(message);
        }
    }

    /// Takes the time and any dismissal from a message, and passes on each of its other lines.
    pub fn read(&mut self, message: &str, on_line: &mut dyn FnMut(&str)) {
        for line in message.split('\n') {
            match ToPhone::read(line) {
                Some(ToPhone::Time(time)) => self.set_clock(time),
                Some(ToPhone::Refused(_, why)) if why.is_final() => self.dismiss(why),
                Some(ToPhone::Refused(0, why)) => self.turned_away = Some(why),
                _ => on_line(line),
            }
        }
    }

    fn set_clock(&mut self, servers: u64) {
        let now = page_time();
        let offset = servers as f64 - now;
        // A message that was held up makes the server seem behind, so the quickest one is best.
        self.offset = if self.heard_at.is_some() { self.offset.max(offset) } else { offset };
        self.heard_at = Some(now);
        self.turned_away = None;
        self.connected_at = now;
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        self.hang_up();
    }
}
