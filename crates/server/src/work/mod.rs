//! The threads that replay games and use the database, so that the async threads never wait.
//! Each kind has a bounded queue, and a request that finds it full is told to come back.

mod pool;
mod writer;

use std::{panic, thread::JoinHandle};

pub use pool::Pool;
pub use writer::Writer;

/// Room for a class of 300 to ask in the same instant.
const QUEUE_LENGTH: usize = 512;

/// Waits for its threads when dropped, so that the database is closed before the program ends.
/// Declare it after the queue: the threads stop once that is gone.
struct Threads(Vec<JoinHandle<()>>);

impl Drop for Threads {
    fn drop(&mut self) {
        for thread in self.0.drain(..) {
            let _ = thread.join();
        }
    }
}

/// A panic is reported as usual, but costs only the requests in hand, not the thread.
fn survive(work: impl FnOnce()) {
    let _ = panic::catch_unwind(panic::AssertUnwindSafe(work));
}
