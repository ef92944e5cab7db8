//! Where players find the server, and where they find the game, which may be on another host.

use std::fmt;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use crate::{cli::Options, network};

#[derive(Clone)]
pub struct Addresses {
    /// Ends with a slash.
    pub server: String,
    /// By `--public-url`. Otherwise it is where the server listens, which a proxy would hide.
    pub is_server_named: bool,
    /// `None` if the game is this server's own.
    pub game: Option<String>,
    /// Only this computer can open `server`.
    pub is_local: bool,
    /// What `server` could be, if it listens on every network. The likeliest comes first.
    choices: Vec<SocketAddr>,
}

impl Addresses {
    pub fn find(options: &Options, listening: SocketAddr) -> Self {
        let game = options.game_url.clone();
        if let Some(server) = options.public_url.clone() {
            return Self { server, is_server_named: true, game, is_local: false, choices: vec![] };
        }
        if listening.ip().is_unspecified() {
            Self::among(&network::addresses_for_phones(), listening.port(), game)
        } else {
            Self::at(listening, game, Vec::new())
        }
    }

    /// For a server that listens on all of these.
    fn among(addresses: &[Ipv4Addr], port: u16, game: Option<String>) -> Self {
        let likeliest = addresses.first().copied().unwrap_or(Ipv4Addr::LOCALHOST);
        let choices = addresses.iter().map(|&address| (address, port).into()).collect();
        Self::at((likeliest, port).into(), game, choices)
    }

    fn at(address: SocketAddr, game: Option<String>, choices: Vec<SocketAddr>) -> Self {
        let is_local = address.ip().is_loopback();
        Self { server: url_of(address), is_server_named: false, game, is_local, choices }
    }

    /// The same server by another of its own addresses. `None` for any other address.
    pub fn through(&self, address: IpAddr) -> Option<Self> {
        let chosen = self.choices.iter().find(|choice| choice.ip() == address)?;
        Some(Self::at(*chosen, self.game.clone(), self.choices.clone()))
    }

    /// Every address that phones might use, the likeliest first. It looks at the networks afresh,
    /// since a host whose Wi-Fi fails will try a hotspot.
    pub fn for_phones(&self, listening: SocketAddr) -> Vec<String> {
        if self.is_server_named || !listening.ip().is_unspecified() {
            return vec![self.server.clone()];
        }
        let addresses = network::addresses_for_phones().into_iter();
        addresses.map(|address| url_of((address, listening.port()).into())).collect()
    }

    /// The game's address, for a link in one of the server's answers.
    pub fn game_link(&self) -> &str {
        self.game.as_deref().unwrap_or("./")
    }

    /// For a `page` that has an address which only this computer can open.
    pub fn game_for_others<'a>(&'a self, page: &'a str) -> &'a str {
        if self.is_local { page } else { self.game_in_full() }
    }

    /// The game's address, for a QR code.
    pub fn game_in_full(&self) -> &str {
        self.game.as_deref().unwrap_or(&self.server)
    }
}

fn url_of(address: SocketAddr) -> String {
    format!("http://{address}/")
}

impl fmt::Display for Addresses {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "Play:      {}", self.game_in_full())?;
        writeln!(f, "Standings: {}standings", self.server)?;
        writeln!(f, "Projector: {}standings?view=host", self.server)?;
        for other in self.choices.iter().copied().map(url_of).filter(|url| *url != self.server) {
            writeln!(f, "Also at:   {other}")?;
        }
        f.write_str(if self.game.is_some() && !self.is_server_named {
            "If players reach this server by another address, name it with --public-url"
        } else if self.is_local {
            "Only this computer can open these. For phones, add --listen 0.0.0.0:8048"
        } else {
            "Phones should open these. If that is the wrong address, name it with --public-url"
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn on_two_networks() -> Addresses {
        Addresses::among(&[[10, 4, 0, 7].into(), [192, 168, 56, 1].into()], 8048, None)
    }

    #[test]
    fn the_start_names_the_likeliest_address_and_then_the_others() {
        let banner = on_two_networks().to_string();
        let expected = [
            "Play:      http://10.4.0.7:8048/",
            "Standings: http://10.4.0.7:8048/standings",
            "Projector: http://10.4.0.7:8048/standings?view=host",
            "Also at:   http://192.168.56.1:8048/",
        ];
        assert_eq!(banner.lines().filter(|line| line.contains("//")).collect::<Vec<_>>(), expected);
        assert!(Addresses::among(&[], 8048, None).is_local);
    }

    #[test]
    fn a_link_can_send_the_room_to_another_of_the_servers_addresses_and_to_nobody_elses() {
        let other = on_two_networks().through([192, 168, 56, 1].into()).unwrap();
        assert_eq!(other.game_in_full(), "http://192.168.56.1:8048/");
        assert!(on_two_networks().through([10, 4, 0, 8].into()).is_none());
    }
}
