//! Counts each address's posts, a minute at a time.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use axum::http::HeaderMap;
use dial2048_core::post::Cause;

use crate::refusal::Refusal;

const MINUTE: Duration = Duration::from_secs(60);

pub struct Limiter {
    /// 0 for no limit.
    per_minute: u32,
    is_behind_proxy: bool,
    minute: Mutex<Minute>,
}

struct Minute {
    ends: Instant,
    posts: HashMap<IpAddr, u32>,
}

impl Limiter {
    pub fn new(per_minute: u32, is_behind_proxy: bool) -> Self {
        let minute = Mutex::new(Minute { ends: Instant::now(), posts: HashMap::new() });
        Self { per_minute, is_behind_proxy, minute }
    }

    pub fn admit(&self, peer: IpAddr, headers: &HeaderMap, now: Instant) -> Result<(), Refusal> {
        if self.per_minute == 0 {
            return Ok(());
        }
        let sender = if self.is_behind_proxy { forwarded(headers).unwrap_or(peer) } else { peer };
        let mut minute = self.minute.lock().unwrap_or_else(PoisonError::into_inner);
        if now >= minute.ends {
            *minute = Minute { ends: now + MINUTE, posts: HashMap::new() };
        }
        let posts = minute.posts.entry(network_of(sender)).or_default();
        if *posts == self.per_minute {
            let limit = format!("one address may send {} posts a minute", self.per_minute);
            let wait = (minute.ends - now).as_secs() + 1;
            return Err(Refusal::new(Cause::TooMany, limit).retry_after(wait));
        }
        *posts += 1;
        Ok(())
    }
}

/// The proxy adds the last address. The sender could have written any before it.
fn forwarded(headers: &HeaderMap) -> Option<IpAddr> {
    let line = headers.get_all("x-forwarded-for").iter().next_back()?.as_bytes();
    let last = str::from_utf8(line.rsplit(|&byte| byte == b',').next()?).ok()?.trim();
    // Some proxies add the port.
    match last.parse::<SocketAddr>() {
        Ok(with_port) => Some(with_port.ip()),
        Err(_) => last.parse().ok(),
    }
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

    #[test]
    fn an_address_has_its_posts_back_after_a_minute_and_a_network_counts_as_one() {
        let limiter = Limiter::new(1, false);
        let start = Instant::now();
        let admits = |(address, second): (&str, u64)| {
            let now = start + Duration::from_secs(second);
            limiter.admit(address.parse().unwrap(), &HeaderMap::new(), now).is_ok()
        };
        let posts = [("2001:db8::1", 0), ("2001:db8::2", 59), ("2001:db8:0:1::1", 59)];
        assert_eq!(posts.map(admits), [true, false, true]);
        assert!(admits(("2001:db8::1", 60)));
    }
}
