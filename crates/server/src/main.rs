//! Serves 2048 Dial, and keeps standings that believe only the moves. 2048 is by Gabriele Cirulli.
//!
//! A post comes in through [`http`], is replayed by [`entry`] and is stored by [`db`], the last two
//! on the threads of [`work`]. [`page`] draws the tables. docs/standings.md is the manual.

mod address;
mod cli;
mod commands;
mod db;
mod entry;
mod http;
mod links;
mod page;
mod refusal;
mod table;
mod work;

use std::{io, process::ExitCode};

use clap::Parser;

fn main() -> ExitCode {
    // A full disk may hold the log too, and that must not stop the server.
    let log = tracing_subscriber::fmt().with_writer(io::stderr).log_internal_errors(false);
    log.with_target(false).init();

    let Err(error) = commands::run(cli::Cli::parse()) else { return ExitCode::SUCCESS };
    if error.downcast_ref::<io::Error>().is_some_and(|e| e.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS; // As in `list | head`.
    }
    // SQLite's own code would only repeat the message before it.
    let causes = error.chain().filter(|cause| !cause.is::<rusqlite::ffi::Error>());
    eprintln!("dial2048-server: {}", causes.map(|c| c.to_string()).collect::<Vec<_>>().join(": "));
    ExitCode::FAILURE
}
