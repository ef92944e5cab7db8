//! `serve` and `live`, from the start to the stop.

use std::io::{self, Write};
use std::net::{Ipv4Addr, SocketAddr};
use std::{path::Path, sync::Arc, thread};

use anyhow::{Context, Error, Result, anyhow, ensure};
use tokio::net::{TcpListener, TcpSocket};

use crate::data_folder::{self, DataFolder};
use crate::http::{self, App};
use crate::{cli::Options, db, stop};

/// A socket and one of the site's files for each connection, and plenty for the database.
const OPEN_FILES: u64 = 2 * http::MAX_CONNECTIONS as u64 + 256;

/// Whether to open the host's page at the start.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Browser {
    Open,
    Leave,
}

/// Runs until it is told to stop.
pub fn serve(options: Options, site: &Path, data: &Path, browser: Browser) -> Result<()> {
    // It is held until the runtime has ended, and with it every write to the database.
    let folder = DataFolder::take(data)?.ok_or_else(|| already_served(data, browser))?;
    run(options, site, &folder, browser)
}

#[tokio::main]
async fn run(options: Options, site: &Path, data: &DataFolder, browser: Browser) -> Result<()> {
    // macOS allows 256 open files by default, which is less than one class.
    if let Err(error) = rlimit::increase_nofile_limit(OPEN_FILES) {
        tracing::warn!(%error, "cannot raise the limit on open files");
    }
    let listener =
        listen(&options).with_context(|| format!("cannot listen on {}", options.listen))?;
    let listening = listener.local_addr()?;
    let app = Arc::new(App::open(options, listening, site, data).await?);
    data.note_address(listening)?;
    let stop = stop::signal()?;

    let file = data.path.join(db::FILE);
    let banner = banner(&app, &file, browser);
    // It serves whether or not anyone reads this, and even if the console is blocked.
    thread::spawn(move || writeln!(io::stdout(), "{banner}"));
    if browser == Browser::Open {
        open_browser(&owner_link(&on_this_computer(listening), &app.owner_secret));
    }

    http::serve(listener, http::routes(&app), app.options.send_time(), stop).await;

    let unstored = app.rooms.store_all().await;
    ensure!(
        unstored.is_empty(),
        "cannot write {}, so the latest moves and changes in these rooms are lost: {}",
        file.display(),
        unstored.join(", ")
    );
    tracing::info!("stopped");
    Ok(())
}

/// Most likely the host has closed the page, and has started `live` again to get it back.
fn already_served(data: &Path, browser: Browser) -> Error {
    let Some((listening, owner)) = data_folder::running_server(data) else {
        return anyhow!("another server is using {}", data.display());
    };
    let address = on_this_computer(listening);
    if browser == Browser::Open {
        open_browser(&owner_link(&address, &owner));
    }
    anyhow!("another server is using {}, at {address}. Use that one, or stop it", data.display())
}

fn listen(options: &Options) -> Result<TcpListener> {
    let socket = if options.listen.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // For a restart. On Windows the same option would let two servers share the port.
    socket.set_reuseaddr(cfg!(unix))?;
    // The usual backlog of 128 would make most of a class wait a second and try again.
    match socket.bind(options.listen).and_then(|()| socket.listen(1024)) {
        Err(error) if error.kind() == io::ErrorKind::AddrInUse => {
            Err(error).context("the port is taken, perhaps by a copy of this server")
        }
        listener => Ok(listener?),
    }
}

fn banner(app: &App, file: &Path, browser: Browser) -> String {
    let App { listening, addresses, owner_secret: owner, .. } = app;
    let mut lines = vec![
        format!("Listening on {listening}"),
        format!("Rooms:     {}", owner_link(&on_this_computer(*listening), owner)),
    ];
    if addresses.is_server_named {
        lines.push(format!("       or  {}", owner_link(&addresses.server, owner)));
    }
    lines.push("           Keep this link to yourself: it opens every room.".into());
    lines.push(addresses.to_string());
    lines.push(format!("Results are kept in {}. Ctrl-C stops the server.", file.display()));
    if browser == Browser::Open {
        lines.push("\nKeep this window open while you play.".into());
    }
    lines.join("\n")
}

/// By loopback where it can be, since only there does plain http let a page keep the screen awake.
fn on_this_computer(mut listening: SocketAddr) -> String {
    if listening.ip().is_unspecified() {
        listening.set_ip(Ipv4Addr::LOCALHOST.into());
    }
    format!("http://{listening}/")
}

/// A browser never sends what follows the `#`, so no proxy logs the secret.
fn owner_link(server: &str, owner: &str) -> String {
    format!("{server}host#owner={owner}")
}

fn open_browser(link: &str) {
    if let Err(error) = open::that_detached(link) {
        tracing::warn!(%error, "cannot start a browser. Open the link after `Rooms:` yourself");
    }
}
