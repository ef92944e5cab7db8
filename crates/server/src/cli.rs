//! The command line. These comments are its help text.
// In the help, angle brackets around an address would show.
#![allow(rustdoc::bare_urls)]

use std::{net::SocketAddr, path::PathBuf, time::Duration};

use axum::http::{HeaderValue, Uri};
use clap::{Args, Parser, Subcommand, value_parser};
use dial2048_core::contest::Contest;

/// Serves 2048 Dial with standings. With no command, it serves.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true, args_override_self = true)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub options: Options,
    /// The folder for the database [default: `data`, beside this program]
    #[arg(long, global = true, value_name = "DIR")]
    pub data: Option<PathBuf>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Serve the game and its standings
    Serve(Options),
    /// Serve on the local network, and open the page that hosts live rooms
    #[command(mut_arg("listen", |listen| listen.default_value("0.0.0.0:8048")))]
    Live(Options),
    /// List results with their ids, newest first
    List {
        /// Only this contest's. `today` is today's Daily
        #[arg(long, value_parser = Contest::new)]
        contest: Option<Contest>,
        /// Only this player's
        #[arg(long, allow_hyphen_values = true)]
        name: Option<String>,
    },
    /// List names, and which are held, barred or released
    Names,
    /// Show a name that is held because it may be rude
    ApproveName {
        #[arg(allow_hyphen_values = true)]
        name: String,
    },
    /// Remove one result, and refuse that game from now on
    RemoveResult {
        /// As `list` shows it
        id: i64,
    },
    /// Remove all of a name's results, and bar the name
    RemoveName {
        #[arg(allow_hyphen_values = true)]
        name: String,
    },
    /// Let the next poster take a name, with its results. This also lifts a bar
    ReleaseName {
        #[arg(allow_hyphen_values = true)]
        name: String,
    },
    /// Close a named contest: it takes no more results, and shows its replays
    Close {
        #[arg(value_parser = Contest::new)]
        contest: Contest,
    },
    /// Copy the database to a new file, even while the server runs
    Backup { file: PathBuf },
    /// Check that the database is whole, and that it can store a result
    Check,
}

#[derive(Args)]
pub struct Options {
    /// Where to listen. 0.0.0.0:8048 lets phones on the same network in
    #[arg(long, value_name = "ADDRESS:PORT", default_value = "127.0.0.1:8048")]
    pub listen: SocketAddr,
    /// The built game [default: `site`, beside this program]
    #[arg(long, value_name = "DIR")]
    pub site: Option<PathBuf>,
    /// This server's address as players see it, for the QR code and for links in CSV files
    #[arg(long, value_name = "URL", value_parser = public_url)]
    pub public_url: Option<String>,
    /// The game's address, if it is on another host. Links lead there, and it may post
    #[arg(long, value_name = "URL", value_parser = game_url)]
    pub game_url: Option<String>,
    /// Let a copy of the game at this origin post, such as https://example.org. May be repeated
    #[arg(long, value_name = "ORIGIN", value_parser = origin)]
    pub allow_origin: Vec<HeaderValue>,
    /// Take each sender's address from the end of X-Forwarded-For
    #[arg(long)]
    pub behind_proxy: bool,
    /// Let anyone who can reach the server make live rooms, not only its owner
    #[arg(long)]
    pub open_rooms: bool,
    /// The room for copies of players' games, all together. 0 keeps none, and sets no cookie
    #[arg(long, value_name = "COUNT", default_value_t = 1000)]
    pub history_megabytes: u32,
    /// The most posts a minute from one address. 0 lifts the limit
    #[arg(long, value_name = "COUNT", default_value_t = 1200)]
    pub posts_per_minute: u32,
    /// The time allowed for sending a request's headers, and again for its body
    #[arg(long, value_name = "SECONDS", default_value_t = 10)]
    #[arg(value_parser = value_parser!(u64).range(1..=60))]
    send_seconds: u64,
}

impl Options {
    pub const fn send_time(&self) -> Duration {
        Duration::from_secs(self.send_seconds)
    }
}

fn web_address(text: &str) -> Result<Uri, &'static str> {
    const RULE: &str = "it must start with http:// or https://, and hold no space, ? or #";
    let address: Uri = text.parse().map_err(|_| RULE)?;
    if !matches!(address.scheme_str(), Some("http" | "https")) || text.contains(['?', '#']) {
        return Err(RULE);
    }
    Ok(address)
}

fn public_url(text: &str) -> Result<String, &'static str> {
    Ok(format!("{}/", web_address(text)?.to_string().trim_end_matches('/')))
}

/// It gets no slash, because it may name a page.
fn game_url(text: &str) -> Result<String, &'static str> {
    Ok(web_address(text)?.to_string())
}

fn origin(text: &str) -> Result<HeaderValue, &'static str> {
    if web_address(text)?.path() != "/" {
        return Err("an origin has no path");
    }
    Ok(origin_of(text))
}

/// As a browser writes it, for an address that one of the flags has accepted.
pub fn origin_of(url: &str) -> HeaderValue {
    let url = url.to_lowercase();
    let (scheme, rest) = url.split_once("://").expect("it has a scheme");
    let host = rest.split('/').next().unwrap_or_default();
    let usual_port = if scheme == "https" { ":443" } else { ":80" };
    let origin = format!("{scheme}://{}", host.strip_suffix(usual_port).unwrap_or(host));
    origin.parse().expect("an address holds no control character")
}
