//! Internal to 2048 Dial: the standings server, whose only interfaces are its flags and its routes.
//!
//! It serves the game and keeps tables of results. It replays each posted game, so a score cannot
//! be made up. docs/standings.md is the manual. 2048 is by Gabriele Cirulli.
//!
//! Read it in this order, which follows a post from the network to the disk and back to a page:
//!
//! 1. [`cli`] and [`commands`]: the flags, and what each command does.
//! 2. [`http`]: the routes. Go on to its `post.rs`, which calls the next three.
//! 3. [`entry`]: checks a post's fields, and replays its moves.
//! 4. [`work`]: keeps replays and queries off the async threads, and lets posts share a commit.
//! 5. [`db`]: judges a post against earlier ones, stores it, and ranks it.
//! 6. [`page`]: draws a table as HTML.
//!
//! For live rooms, read [`room`], which has their rules; [`live`], which keeps them in memory and on
//! the disk; and then `http/rooms`. docs/rooms-internals.md follows a move through them.
//!
//! These use a few small modules: [`refusal`], the one error type for requests; [`table`], which
//! tables there are and when they are open; [`links`]; [`address`] and [`network`], where players
//! find the server; [`names`]; [`secret`]; and [`spreadsheet`]. What the game and the server must agree on is in
//! [`dial2048_core::post`], `words/` and `styles/colours.css`.

mod address;
mod cli;
mod commands;
mod db;
mod entry;
mod http;
mod links;
mod live;
mod names;
mod network;
mod page;
mod refusal;
mod room;
mod secret;
mod spreadsheet;
mod table;
mod work;

use std::{io, process::ExitCode};

use clap::Parser;

fn main() -> ExitCode {
    // A full disk may hold the log too, and that must not stop the server.
    let log = tracing_subscriber::fmt().with_writer(io::stderr).log_internal_errors(false);
    log.with_target(false).init();

    let Err(error) = commands::run(cli::Cli::parse()) else { return ExitCode::SUCCESS };
    let io_error = error.downcast_ref::<io::Error>();
    if io_error.is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS; // As in `list | head`.
    }
    // SQLite's own code would only repeat the message before it.
    let causes = error.chain().filter(|cause| !cause.is::<rusqlite::ffi::Error>());
    let messages: Vec<String> = causes.map(|cause| cause.to_string()).collect();
    eprintln!("dial2048-server: {}", messages.join(": "));
    ExitCode::FAILURE
}
