//! The one thread that writes to the database.

use std::panic::{self, AssertUnwindSafe};
use std::thread::{self, JoinHandle};
use std::{iter, sync::mpsc};

use rusqlite::{Connection, TransactionBehavior};
use tokio::sync::oneshot;

use crate::db::posting::{self, Placement};
use crate::db::{disk, rooms};
use crate::{error::HttpError, submission::Submission, table};

const MAX_BATCH: usize = 128;

type Reply<T> = oneshot::Sender<Result<T, HttpError>>;
type Write = Box<dyn FnOnce(&Connection) -> rusqlite::Result<()> + Send>;

enum Job {
    Write(Write, Reply<()>),
    Post(Box<Submission>, Reply<Placement>),
    Trial(Reply<()>),
    Erasure(Reply<()>),
    Emptying(Reply<()>),
}

/// Jobs that arrive while it waits for the disk share its next commit, and none is answered
/// before that commit is on the disk.
pub struct Writer {
    queue: mpsc::SyncSender<Job>,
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

    pub async fn post(&self, submission: Submission) -> Result<Placement, HttpError> {
        self.ask(|reply| Job::Post(Box::new(submission), reply)).await
    }

    /// Runs `write`, which is stored whole or not at all.
    pub async fn write<T: Send + 'static>(
        &self,
        write: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T, HttpError> {
        let (give, given) = oneshot::channel();
        let write = Box::new(|db: &Connection| write(db).map(|value| drop(give.send(value))));
        self.ask(|reply| Job::Write(write, reply)).await?;
        given.await.map_err(|_| HttpError::busy())
    }

    /// Whether a post could be stored now. A connection of its own would keep posts waiting for the
    /// lock.
    pub async fn try_storing(&self) -> Result<(), HttpError> {
        self.ask(Job::Trial).await
    }

    /// See [`rooms::erase_deleted`].
    pub async fn erase_deleted_rooms(&self) -> Result<(), HttpError> {
        self.ask(Job::Erasure).await
    }

    /// See [`disk::empty_log`].
    pub async fn empty_log(&self) -> Result<(), HttpError> {
        self.ask(Job::Emptying).await
    }

    async fn ask<T>(&self, job: impl FnOnce(Reply<T>) -> Job) -> Result<T, HttpError> {
        let (reply, answer) = oneshot::channel();
        self.queue.try_send(job(reply)).map_err(|_| HttpError::busy())?;
        answer.await.map_err(|_| HttpError::busy())?
    }
}

fn run(db: &mut Connection, batch: impl Iterator<Item = Job>) {
    let mut posts = Vec::new();
    let mut writes = Vec::new();
    let mut trials = Vec::new();
    let mut erasures = Vec::new();
    let mut emptyings = Vec::new();
    for job in batch {
        match job {
            Job::Post(submission, reply) => posts.push((*submission, reply)),
            Job::Write(write, reply) => writes.push((write, reply)),
            Job::Trial(reply) => trials.push(reply),
            Job::Erasure(reply) => erasures.push(reply),
            Job::Emptying(reply) => emptyings.push(reply),
        }
    }
    if !posts.is_empty() {
        let (submissions, replies): (Vec<_>, _) = posts.into_iter().unzip();
        answer_all(replies, posting::post_all(db, &submissions, table::now()));
    }
    if !writes.is_empty() {
        let (writes, replies) = writes.into_iter().unzip();
        answer_all(replies, write_all(db, writes));
    }
    once_for_all(trials, || disk::try_storing(db));
    once_for_all(erasures, || rooms::erase_deleted(db));
    once_for_all(emptyings, || disk::empty_log(db));
}

fn once_for_all(replies: Vec<Reply<()>>, job: impl FnOnce() -> rusqlite::Result<()>) {
    if !replies.is_empty() {
        let outcome = job().map_err(HttpError::from);
        for reply in replies {
            // The sender may have hung up.
            let _ = reply.send(outcome.clone());
        }
    }
}

/// One that fails is taken back alone.
fn write_all(
    db: &mut Connection,
    writes: Vec<Write>,
) -> Result<Vec<Result<(), HttpError>>, HttpError> {
    let mut db = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let mut answers = Vec::new();
    for write in writes {
        let savepoint = db.savepoint()?;
        let written = write(&savepoint).and_then(|()| savepoint.commit()).map_err(HttpError::from);
        // On a full disk SQLite takes back the whole transaction.
        if db.is_autocommit() {
            written.clone()?;
        }
        answers.push(written);
    }
    db.commit()?;
    Ok(answers)
}

fn answer_all<T>(replies: Vec<Reply<T>>, outcome: Result<Vec<Result<T, HttpError>>, HttpError>) {
    let answers = outcome.unwrap_or_else(|failure| {
        iter::repeat_with(|| Err(failure.clone())).take(replies.len()).collect()
    });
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
