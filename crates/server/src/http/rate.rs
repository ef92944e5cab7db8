//! Counts what each address does, one period at a time.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use axum::http::HeaderMap;

pub const MINUTE: Duration = Duration::from_secs(60);

/// Whose request it is, for a limit.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Sender(IpAddr);

impl Sender {
    pub fn of(peer: IpAddr, headers: &HeaderMap, is_behind_proxy: bool) -> Self {
        Self(network_of(if is_behind_proxy { forwarded(headers).unwrap_or(peer) } else { peer }))
    }
}

pub struct Limiter {
    /// 0 for no limit.
    pub limit: u32,
    length: Duration,
    period: Mutex<Period>,
}

struct Period {
    ends: Instant,
    counts: HashMap<Sender, u32>,
}

impl Limiter {
    pub fn new(limit: u32, length: Duration) -> Self {
        let period = Mutex::new(Period { ends: Instant::now(), counts: HashMap::new() });
        Self { limit, length, period }
    }

    fn period(&self, now: Instant) -> MutexGuard<'_, Period> {
        let mut period = self.period.lock().unwrap_or_else(PoisonError::into_inner);
        if now >= period.ends {
            *period = Period { ends: now + self.length, counts: HashMap::new() };
        }
        period
    }

    /// Counts one more, or says how long the sender must wait.
    pub fn admit(&self, sender: Sender, now: Instant) -> Result<(), Duration> {
        if self.limit == 0 {
            return Ok(());
        }
        let mut period = self.period(now);
        let count = period.counts.entry(sender).or_default();
        if *count == self.limit {
            return Err(period.ends - now);
        }
        *count += 1;
        Ok(())
    }

    /// Whether [`Limiter::admit`] would refuse.
    pub fn is_spent(&self, sender: Sender, now: Instant) -> bool {
        self.period(now).counts.get(&sender) == Some(&self.limit)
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
        let limiter = Limiter::new(1, MINUTE);
        let start = Instant::now();
        let admits = |(address, second): (&str, u64)| {
            let now = start + Duration::from_secs(second);
            let sender = Sender::of(address.parse().unwrap(), &HeaderMap::new(), false);
            limiter.admit(sender, now).is_ok()
        };
        let posts = [("2001:db8::1", 0), ("2001:db8::2", 59), ("2001:db8:0:1::1", 59)];
        assert_eq!(posts.map(admits), [true, false, true]);
        assert!(admits(("2001:db8::1", 60)));
    }
}
