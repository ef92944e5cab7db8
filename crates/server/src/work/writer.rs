//! The one thread that stores results.

use std::panic::{self, AssertUnwindSafe};
use std::thread::{self, JoinHandle};
use std::{iter, sync::mpsc};

use rusqlite::Connection;
use tokio::sync::oneshot;

use crate::db::disk;
use crate::db::posting::{self, Standing};
use crate::{entry::Entry, refusal::Refusal, table};

const MAX_BATCH: usize = 128;

type Reply<T> = oneshot::Sender<Result<T, Refusal>>;

enum Job {
    Post(Box<Entry>, Reply<Standing>),
    Trial(Reply<()>),
}

/// Posts that arrive while it waits for the disk share its next commit, and none is answered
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

    pub async fn post(&self, entry: Entry) -> Result<Standing, Refusal> {
        self.ask(|reply| Job::Post(Box::new(entry), reply)).await
    }

    /// Whether a post could be stored now. A connection of its own would keep posts waiting for the
    /// lock.
    pub async fn try_storing(&self) -> Result<(), Refusal> {
        self.ask(Job::Trial).await
    }

    async fn ask<T>(&self, job: impl FnOnce(Reply<T>) -> Job) -> Result<T, Refusal> {
        let (reply, answer) = oneshot::channel();
        self.queue.try_send(job(reply)).map_err(|_| Refusal::busy())?;
        answer.await.map_err(|_| Refusal::busy())?
    }
}

fn run(db: &mut Connection, batch: impl Iterator<Item = Job>) {
    let mut posts = Vec::new();
    let mut trials = Vec::new();
    for job in batch {
        match job {
            Job::Post(entry, reply) => posts.push((*entry, reply)),
            Job::Trial(reply) => trials.push(reply),
        }
    }
    if !posts.is_empty() {
        commit(db, posts);
    }
    if !trials.is_empty() {
        let outcome = disk::try_storing(db).map_err(Refusal::from);
        for reply in trials {
            // The sender may have hung up.
            let _ = reply.send(outcome.clone());
        }
    }
}

fn commit(db: &mut Connection, posts: Vec<(Entry, Reply<Standing>)>) {
    let (entries, replies): (Vec<_>, Vec<_>) = posts.into_iter().unzip();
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
