//! The one thread that stores results.

use std::panic::{self, AssertUnwindSafe};
use std::thread::{self, JoinHandle};
use std::{iter, sync::mpsc};

use rusqlite::Connection;
use tokio::sync::oneshot;

use crate::db::posting::{self, Standing};
use crate::{entry::Entry, refusal::Refusal, table};

const MAX_BATCH: usize = 128;

type Reply = oneshot::Sender<Result<Standing, Refusal>>;

/// Posts that arrive while it waits for the disk share its next commit, and none is answered
/// before that commit is on the disk.
pub struct Writer {
    queue: mpsc::SyncSender<(Entry, Reply)>,
    /// Fields are dropped in order, and the thread ends only once the queue is gone.
    _thread: JoinOnDrop,
}

impl Writer {
    pub fn start(mut db: Connection, queue_length: usize) -> Self {
        let (queue, posts) = mpsc::sync_channel(queue_length);
        let thread = thread::spawn(move || {
            while let Ok(first) = posts.recv() {
                let batch = iter::once(first).chain(posts.try_iter()).take(MAX_BATCH);
                // A panic is reported as usual, but costs only this batch, not the thread.
                let _ = panic::catch_unwind(AssertUnwindSafe(|| commit(&mut db, batch)));
            }
        });
        Self { queue, _thread: JoinOnDrop(Some(thread)) }
    }

    pub async fn post(&self, entry: Entry) -> Result<Standing, Refusal> {
        let (reply, answer) = oneshot::channel();
        self.queue.try_send((entry, reply)).map_err(|_| Refusal::busy())?;
        answer.await.map_err(|_| Refusal::busy())?
    }
}

fn commit(db: &mut Connection, batch: impl Iterator<Item = (Entry, Reply)>) {
    let (entries, replies): (Vec<_>, Vec<_>) = batch.unzip();
    let answers = match posting::post_all(db, &entries, table::now()) {
        Ok(answers) => answers,
        Err(failure) => entries.iter().map(|_| Err(failure.clone())).collect(),
    };
    for (reply, answer) in replies.into_iter().zip(answers) {
        // The sender may have hung up.
        let _ = reply.send(answer);
    }
}

/// Waits for the thread, so that the database is closed before the program ends.
struct JoinOnDrop(Option<JoinHandle<()>>);

impl Drop for JoinOnDrop {
    fn drop(&mut self) {
        if let Some(thread) = self.0.take() {
            let _ = thread.join();
        }
    }
}
