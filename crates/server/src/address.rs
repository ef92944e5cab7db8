//! The game's whole address, for the QR code and for the host to pass on.

use std::fmt;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};

#[derive(Clone)]
pub struct PublicAddress {
    /// Ends with a slash.
    pub url: String,
    /// Only this computer can open it.
    pub is_local: bool,
}

impl PublicAddress {
    pub fn find(given: Option<&str>, mut listening: SocketAddr) -> Self {
        if let Some(url) = given {
            return Self { url: url.into(), is_local: false };
        }
        if listening.ip().is_unspecified() {
            let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
            let working = interfaces.iter().filter(|interface| interface.is_oper_up());
            listening.set_ip(likeliest_for_phones(working.map(if_addrs::Interface::ip)));
        }
        Self { url: format!("http://{listening}/"), is_local: listening.ip().is_loopback() }
    }
}

/// Wi-Fi is mostly 192.168.x.x or 10.x.x.x. 172.x.x.x is more often a container's bridge.
fn likeliest_for_phones(addresses: impl Iterator<Item = IpAddr>) -> IpAddr {
    let mut ranked = Vec::new();
    for address in addresses {
        let IpAddr::V4(v4) = address else { continue };
        let rank = match v4.octets() {
            [127, ..] | [169, 254, ..] => continue,
            [192, 168, ..] => 0,
            [10, ..] => 1,
            [172, ..] => 3,
            _ => 2,
        };
        ranked.push((rank, address));
    }
    match ranked.into_iter().min() {
        Some((_, address)) => address,
        None => Ipv4Addr::LOCALHOST.into(),
    }
}

impl fmt::Display for PublicAddress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "Play:      {}", self.url)?;
        writeln!(f, "Standings: {}standings", self.url)?;
        f.write_str(if self.is_local {
            "Only this computer can open these. For phones, add --listen 0.0.0.0:8048"
        } else {
            "Phones should open these. If that is the wrong address, name it with --public-url"
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn phones_are_sent_to_the_wifi_address_rather_than_to_a_bridge() {
        let choose = |list: &str| {
            likeliest_for_phones(list.split(' ').map(|text| text.parse().unwrap())).to_string()
        };
        assert_eq!(choose("127.0.0.1 172.17.0.1 10.8.0.2 192.168.1.5 fe80::1"), "192.168.1.5");
        assert_eq!(choose("169.254.3.3 172.20.10.2"), "172.20.10.2");
        assert_eq!(choose("::1"), "127.0.0.1");
    }
}
