//! Counts what each address does, one period at a time.

use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::{convert::Infallible, sync::Arc, time::Duration};

use axum::extract::{ConnectInfo, FromRequestParts};
use axum::http::{HeaderMap, request::Parts};
use pingora_limits::rate::Rate;

use super::App;

pub const MINUTE: Duration = Duration::from_secs(60);

/// Whose request it is, for a limit.
#[derive(Clone, Copy, Hash)]
pub struct Sender(IpAddr);

impl FromRequestParts<Arc<App>> for Sender {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Infallible> {
        let ConnectInfo::<SocketAddr>(peer) = parts.extensions.get().expect("each request has it");
        let forwarded = forwarded(&parts.headers).filter(|_| app.options.behind_proxy);
        Ok(Self(network_of(forwarded.unwrap_or(peer.ip()))))
    }
}

/// Its counts are a count-min sketch, which takes the same memory for any number of senders.
pub struct Limiter {
    /// 0 for no limit.
    pub limit: u32,
    counts: Rate,
}

impl Limiter {
    pub fn new(limit: u32, period: Duration) -> Self {
        Self { limit, counts: Rate::new(period) }
    }

    /// Counts one more, or says how long the sender must wait.
    pub fn admit(&self, sender: Sender) -> Result<(), Duration> {
        if self.limit == 0 || self.counts.observe(&sender, 1) as u64 <= self.limit.into() {
            return Ok(());
        }
        let counts = &self.counts;
        Err(counts.rate_with(&sender, |it| it.interval.mul_f64(1.0 - it.current_interval_fraction)))
    }

    /// Whether the sender has reached the limit. This counts nothing.
    pub fn is_spent(&self, sender: Sender) -> bool {
        self.counts.observe(&sender, 0) as u64 >= self.limit.into()
    }
}

/// The proxy adds the last address. The sender could have written any before it.
fn forwarded(headers: &HeaderMap) -> Option<IpAddr> {
    let line = headers.get_all("x-forwarded-for").iter().next_back()?.as_bytes();
    let last = str::from_utf8(line.rsplit(|&byte| byte == b',').next()?).ok()?.trim();
    // Some proxies add the port.
    last.parse().map(|with_port: SocketAddr| with_port.ip()).or_else(|_| last.parse()).ok()
}

/// What counts as one sender: an IPv4 address, or an IPv6 /64, which one customer has to send from.
fn network_of(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(v6) => Ipv6Addr::from_bits(v6.to_bits() >> 64 << 64).into(),
        v4 => v4,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sender(address: &str) -> Sender {
        Sender(network_of(address.parse().unwrap()))
    }

    #[test]
    fn a_network_counts_as_one_sender() {
        let limiter = Limiter::new(1, 60 * MINUTE);
        let admits = |address| limiter.admit(sender(address)).is_ok();
        let posts = ["2001:db8::1", "2001:db8::2", "2001:db8:0:1::1"];
        assert_eq!(posts.map(admits), [true, false, true]);
    }

    #[test]
    fn a_sender_is_let_in_again_after_the_wait_that_it_was_told() {
        let limiter = Limiter::new(1, Duration::from_millis(20));
        let admit = || limiter.admit(sender("192.0.2.1"));
        let wait = (0..1000).find_map(|_| admit().err()).unwrap();
        std::thread::sleep(wait);
        assert_eq!(admit(), Ok(()));
    }
}
