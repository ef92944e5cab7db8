//! The one thread that writes to the database.

use std::panic::{self, AssertUnwindSafe};
use std::thread::{self, JoinHandle};
use std::{collections::BTreeMap, iter, sync::mpsc};

use rusqlite::{Connection, TransactionBehavior};
use tokio::sync::oneshot;

use crate::db::{disk, rooms};
use crate::error::HttpError;

const MAX_BATCH: usize = 128;

type Outcome = Result<(), HttpError>;
type Write = Box<dyn FnOnce(&Connection) -> Outcome + Send>;

/// A job that needs the connection to itself. It is done once for all who wait for it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Chore {
    /// [`disk::try_storing`]. A connection of its own would keep posts waiting for the lock.
    TryStoring,
    /// [`rooms::erase_deleted`].
    EraseRooms,
    /// [`disk::empty_log`].
    EmptyLog,
}

enum Job {
    Write(Write),
    Chore(Chore),
}

type Request = (Job, oneshot::Sender<Outcome>);

/// Jobs that arrive while it waits for the disk share its next commit, and none is answered
/// before that commit is on the disk.
pub struct Writer {
    queue: mpsc::SyncSender<Request>,
    /// Fields are dropped in order, and the thread ends only once the queue is gone.
    _thread: JoinOnDrop,
}

impl Writer {
    pub fn start(mut db: Connection, queue_length: usize) -> Self {
        let (queue, jobs) = mpsc::sync_channel(queue_length);
        let thread = thread::spawn(move || {
            while let Ok(first) = jobs.recv() {
                let batch = iter::once(first).chain(jobs.try_iter()).take(MAX_BATCH);
                // A panic is reported as usual, but costs only this batch, not the thread.
                let _ = panic::catch_unwind(AssertUnwindSafe(|| run(&mut db, batch)));
            }
        });
        Self { queue, _thread: JoinOnDrop(Some(thread)) }
    }

    /// Runs `write`, which is stored whole or, if it returns an error, not at all.
    pub async fn write<T: Send + 'static, E: Into<HttpError>>(
        &self,
        write: impl FnOnce(&Connection) -> Result<T, E> + Send + 'static,
    ) -> Result<T, HttpError> {
        let (give, given) = oneshot::channel();
        let write = |db: &Connection| write(db).map(|value| _ = give.send(value)).map_err(E::into);
        self.ask(Job::Write(Box::new(write))).await?;
        given.await.map_err(|_| HttpError::busy())
    }

    pub async fn run(&self, chore: Chore) -> Outcome {
        self.ask(Job::Chore(chore)).await
    }

    async fn ask(&self, job: Job) -> Outcome {
        let (reply, answer) = oneshot::channel();
        self.queue.try_send((job, reply)).map_err(|_| HttpError::busy())?;
        answer.await.map_err(|_| HttpError::busy())?
    }
}

/// A reply may find that its sender has hung up.
fn run(db: &mut Connection, batch: impl Iterator<Item = Request>) {
    let mut writes = Vec::new();
    let mut chores = BTreeMap::<Chore, Vec<_>>::new();
    for (job, reply) in batch {
        match job {
            Job::Write(write) => writes.push((write, reply)),
            Job::Chore(chore) => chores.entry(chore).or_default().push(reply),
        }
    }
    if !writes.is_empty() {
        let (writes, replies): (_, Vec<_>) = writes.into_iter().unzip();
        let outcomes = write_all(db, writes).unwrap_or_else(|why| vec![Err(why); replies.len()]);
        iter::zip(replies, outcomes).for_each(|(reply, outcome)| _ = reply.send(outcome));
    }
    for (chore, replies) in chores {
        let outcome = match chore {
            Chore::TryStoring => disk::try_storing(db),
            Chore::EraseRooms => rooms::erase_deleted(db),
            Chore::EmptyLog => disk::empty_log(db),
        };
        let outcome = outcome.map_err(HttpError::from);
        replies.into_iter().for_each(|reply| _ = reply.send(outcome.clone()));
    }
}

/// One that fails is taken back alone.
fn write_all(db: &mut Connection, writes: Vec<Write>) -> Result<Vec<Outcome>, HttpError> {
    let mut db = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let mut outcomes = Vec::new();
    for write in writes {
        let savepoint = db.savepoint()?;
        let written = write(&savepoint).and_then(|()| Ok(savepoint.commit()?));
        // On a full disk SQLite takes back the whole transaction.
        if db.is_autocommit() {
            written.clone()?;
        }
        outcomes.push(written);
    }
    db.commit()?;
    Ok(outcomes)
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
