use std::{iter, sync::mpsc, thread};

use rusqlite::Connection;
use tokio::sync::oneshot;

use super::{QUEUE_LENGTH, Threads, survive};
use crate::db::posting::{self, Standing};
use crate::{entry::Entry, refusal::Refusal, table};

const MAX_BATCH: usize = 128;

type Reply = oneshot::Sender<Result<Standing, Refusal>>;

/// The one thread that stores results. Posts that arrive while it waits for the disk share its
/// next commit, and none is answered before that commit is on the disk.
pub struct Writer {
    queue: mpsc::SyncSender<(Entry, Reply)>,
    _thread: Threads,
}

impl Writer {
    pub fn start(mut db: Connection) -> Self {
        let (queue, posts) = mpsc::sync_channel(QUEUE_LENGTH);
        let thread = thread::spawn(move || {
            while let Ok(first) = posts.recv() {
                let batch = iter::once(first).chain(posts.try_iter()).take(MAX_BATCH);
                survive(|| commit(&mut db, batch));
            }
        });
        Self { queue, _thread: Threads(vec![thread]) }
    }

    pub async fn post(&self, entry: Entry) -> Result<Standing, Refusal> {
        let (reply, answer) = oneshot::channel();
        self.queue.try_send((entry, reply)).map_err(|_| Refusal::busy())?;
        answer.await.map_err(|_| Refusal::busy())?
    }
}

fn commit(db: &mut Connection, batch: impl Iterator<Item = (Entry, Reply)>) {
    let (entries, replies): (Vec<_>, Vec<_>) = batch.unzip();
    let answers = posting::post_all(db, &entries, table::now())
        .unwrap_or_else(|failure| entries.iter().map(|_| Err(failure.clone())).collect());
    for (reply, answer) in replies.into_iter().zip(answers) {
        let _ = reply.send(answer);
    }
}
