//! The log, on standard error. A thread of its own writes it, because a click in a Windows console
//! blocks every write, and no request may wait for that.

use std::{io, panic};

use tracing_appender::non_blocking::{NonBlockingBuilder, WorkerGuard};

/// While this many wait to be written, further lines are dropped.
const WAITING_LINES: usize = 10_000;

/// Dropping the answer writes the lines that still wait.
pub fn start() -> WorkerGuard {
    let queue = NonBlockingBuilder::default().buffered_lines_limit(WAITING_LINES);
    let (writer, guard) = queue.finish(io::stderr());
    // A full disk may hold the log too, and that must not stop the server.
    let log = tracing_subscriber::fmt().with_writer(writer).log_internal_errors(false);
    log.with_target(false).init();
    panic::set_hook(Box::new(|panic| tracing::error!("{panic}")));
    guard
}
