//! Which of this computer's addresses a phone is likely to reach. It only reads the system's lists
//! of interfaces and routes, and sends nothing.

use std::{io, net::Ipv4Addr};

use getifs::Flags;

/// One address of an interface that is up.
struct Candidate {
    address: Ipv4Addr,
    kind: Kind,
    has_default_route: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Network,
    /// Such as a VPN. It may have the default route, but the room's phones are not at its far end.
    Tunnel,
    /// WSL gives it a second address, 10.255.255.254, which looks like any other.
    Loopback,
}

impl Kind {
    /// Wi-Fi and Ethernet can broadcast. A Windows VPN such as Wintun has no flag at all.
    fn of(flags: Flags) -> Self {
        if flags.contains(Flags::LOOPBACK) {
            Self::Loopback
        } else if flags.contains(Flags::BROADCAST) && !flags.contains(Flags::POINTOPOINT) {
            Self::Network
        } else {
            Self::Tunnel
        }
    }
}

/// The likeliest comes first.
pub fn addresses_for_phones() -> Vec<Ipv4Addr> {
    let candidates = candidates().unwrap_or_else(|error| {
        tracing::warn!(%error, "cannot list this computer's addresses. Name one with --public-url");
        Vec::new()
    });
    in_order(candidates)
}

fn candidates() -> io::Result<Vec<Candidate>> {
    // If the routes cannot be read, the addresses alone must do.
    let on_default_route = getifs::best_local_ipv4_addrs().unwrap_or_default();
    let mut candidates = Vec::new();
    for interface in getifs::interfaces()? {
        let flags = interface.flags();
        if !flags.contains(Flags::RUNNING) {
            continue;
        }
        let kind = Kind::of(flags);
        for network in interface.ipv4_addrs()? {
            let address = network.addr();
            let has_default_route = on_default_route.iter().any(|best| best.addr() == address);
            candidates.push(Candidate { address, kind, has_default_route });
        }
    }
    Ok(candidates)
}

fn in_order(mut candidates: Vec<Candidate>) -> Vec<Ipv4Addr> {
    candidates.retain(|Candidate { address, kind, .. }| {
        *kind != Kind::Loopback && !address.is_loopback() && !address.is_link_local()
    });
    candidates.sort_by_key(|&Candidate { address, kind, has_default_route }| {
        (kind == Kind::Tunnel, !has_default_route, rank_of_range(address), address)
    });
    candidates.iter().map(|candidate| candidate.address).collect()
}

/// Wi-Fi is mostly 192.168.x.x or 10.x.x.x. 172.x.x.x is more often a container's bridge.
const fn rank_of_range(address: Ipv4Addr) -> u8 {
    match address.octets() {
        [192, 168, ..] => 0,
        [10, ..] => 1,
        [172, ..] => 3,
        _ => 2,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each address may be followed by `lo`, `vpn`, `wintun` and `default`.
    fn order(computer: &[&str]) -> Vec<String> {
        let candidate = |text: &&str| {
            let words: Vec<&str> = text.split(' ').collect();
            let kind = Kind::of(match words.get(1) {
                Some(&"lo") => Flags::LOOPBACK,
                Some(&"vpn") => Flags::POINTOPOINT,
                Some(&"wintun") => Flags::empty(),
                _ => Flags::BROADCAST,
            });
            let has_default_route = words.contains(&"default");
            Candidate { address: words[0].parse().unwrap(), kind, has_default_route }
        };
        in_order(computer.iter().map(candidate).collect()).iter().map(Ipv4Addr::to_string).collect()
    }

    #[test]
    fn a_loopback_alias_is_never_offered() {
        let wsl = ["127.0.0.1 lo", "10.255.255.254 lo", "172.28.1.9 default"];
        assert_eq!(order(&wsl), ["172.28.1.9"]);
        assert!(order(&wsl[..2]).is_empty());
    }

    #[test]
    fn the_default_route_comes_before_a_virtual_machines_network() {
        assert_eq!(order(&["192.168.56.1", "10.4.0.7 default"]), ["10.4.0.7", "192.168.56.1"]);
    }

    #[test]
    fn a_vpn_comes_last_even_with_the_default_route() {
        for vpn in ["10.8.0.2 vpn default", "10.8.0.2 wintun default"] {
            assert_eq!(order(&[vpn, "172.20.10.2"]), ["172.20.10.2", "10.8.0.2"]);
        }
    }

    #[test]
    fn with_no_default_route_wifi_comes_before_a_bridge() {
        let offline = ["169.254.3.3", "172.17.0.1", "10.8.0.2", "192.168.1.5"];
        assert_eq!(order(&offline), ["192.168.1.5", "10.8.0.2", "172.17.0.1"]);
    }
}
