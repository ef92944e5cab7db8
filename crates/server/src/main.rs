//! Internal to 2048 Dial: the standings server, whose only interfaces are its flags and its routes.
//!
//! It serves the game and keeps tables of results. It replays each posted game, so a score cannot
//! be made up. docs/server.md is the manual. 2048 is by Gabriele Cirulli.
//!
//! Read it in this order, which follows a post from the network to the disk and back to a page:
//!
//! 1. [`cli`] and [`commands`]: the flags, and what each command does. [`serving`] starts the server.
//! 2. [`http`]: the routes. Go on to its `post.rs`, which calls the next three.
//! 3. [`submission`]: checks a post's fields, and replays its moves.
//! 4. [`work`]: keeps replays and queries off the async threads, and lets posts share a commit.
//! 5. [`db`]: judges a post against earlier ones, stores it, and ranks it.
//! 6. [`page`]: draws a table as HTML.
//!
//! For live rooms, read [`room`], which has their rules; [`live`], which keeps them in memory and on
//! the disk; and then `http/rooms`. docs/architecture.md follows a move through them.
//!
//! For players' histories, read `http/history`, and then `db/copies.rs` and `db/histories.rs`.
//!
//! These use a few small modules: [`error`], the one error type for requests; [`table`], which
//! tables there are and when they are open; [`links`]; [`address`] and [`network`], where players
//! find the server; [`names`]; [`secret`]; [`device_code`];
//! [`spreadsheet`]; [`data_folder`]; [`log`]; [`stop`];
//! and [`given`], for tests.
//! What the game and the server must agree on is in [`dial2048_core::post`], `words/` and
//! `styles/colours.css`.

mod address;
mod cli;
mod commands;
mod data_folder;
mod db;
mod device_code;
mod error;
mod given;
mod http;
mod links;
mod live;
mod log;
mod names;
mod network;
mod page;
mod room;
mod secret;
mod serving;
mod spreadsheet;
mod stop;
mod submission;
mod table;
mod work;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;

fn main() -> ExitCode {
    let log = log::start();
    let outcome = commands::run(cli::Cli::parse());
    drop(log);

    let Err(error) = outcome else { return ExitCode::SUCCESS };
    let io_error = error.downcast_ref::<io::Error>();
    if io_error.is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS; // As in `list | head`.
    }
    // SQLite's own code would only repeat the message before it.
    let causes = error.chain().filter(|cause| !cause.is::<rusqlite::ffi::Error>());
    let messages: Vec<String> = causes.map(|cause| cause.to_string()).collect();
    // Its terminal may have been closed.
    let _ = writeln!(io::stderr(), "dial2048-server: {}", messages.join(": "));
    ExitCode::FAILURE
}
