use std::sync::{Arc, Mutex, mpsc};
use std::thread;

use tokio::sync::oneshot;

use super::{QUEUE_LENGTH, Threads, survive};
use crate::refusal::Refusal;

type Job<Tool> = Box<dyn FnOnce(&mut Tool) + Send>;

/// Threads that share one queue. Each has a tool of its own, such as a connection.
pub struct Pool<Tool> {
    queue: mpsc::SyncSender<Job<Tool>>,
    _threads: Threads,
}

impl<Tool: Send + 'static> Pool<Tool> {
    pub fn start(tools: Vec<Tool>) -> Self {
        let (queue, jobs) = mpsc::sync_channel::<Job<Tool>>(QUEUE_LENGTH);
        let jobs = Arc::new(Mutex::new(jobs));
        let start_thread = |mut tool| {
            let jobs = Arc::clone(&jobs);
            let next_job = move || jobs.lock().ok()?.recv().ok();
            thread::spawn(move || {
                while let Some(job) = next_job() {
                    survive(|| job(&mut tool));
                }
            })
        };
        Self { queue, _threads: Threads(tools.into_iter().map(start_thread).collect()) }
    }

    pub async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce(&mut Tool) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        let (reply, answer) = oneshot::channel();
        let job = Box::new(move |tool: &mut Tool| {
            if !reply.is_closed() {
                let _ = reply.send(job(tool));
            }
        });
        self.queue.try_send(job).map_err(|_| Refusal::busy())?;
        answer.await.map_err(|_| Refusal::busy())?
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_job_that_panics_leaves_its_thread_working() {
        let pool = Pool::start(vec![7]);
        assert_eq!(pool.run::<u8>(|_| panic!("a bug")).await, Err(Refusal::busy()));
        assert_eq!(pool.run(|tool| Ok(*tool)).await, Ok(7));
    }
}
