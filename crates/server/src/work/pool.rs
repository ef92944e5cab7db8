//! `spawn_blocking`, with a bound on how many jobs run and on how many wait.

use std::panic::{self, AssertUnwindSafe};
use std::sync::{Arc, Mutex};

use tokio::{sync::Semaphore, task};

use crate::error::HttpError;

/// Lends each job a tool, such as a connection. As many jobs run at once as there are tools.
pub struct Pool<Tool> {
    /// A permit for each job that may wait.
    queue: Semaphore,
    /// A permit for each idle tool.
    turns: Arc<Semaphore>,
    idle: Arc<Mutex<Vec<Tool>>>,
}

impl<Tool: Send + 'static> Pool<Tool> {
    pub fn new(tools: Vec<Tool>, queue_length: usize) -> Self {
        Self {
            queue: Semaphore::new(queue_length),
            turns: Arc::new(Semaphore::new(tools.len())),
            idle: Arc::new(Mutex::new(tools)),
        }
    }

    /// Refuses as busy if the queue is full, or if the job panics.
    pub async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce(&mut Tool) -> Result<T, HttpError> + Send + 'static,
    ) -> Result<T, HttpError> {
        let place_in_queue = self.queue.try_acquire().map_err(|_| HttpError::busy())?;
        let turn = Arc::clone(&self.turns).acquire_owned().await.expect("it is never closed");
        drop(place_in_queue);

        let idle = Arc::clone(&self.idle);
        // The turn goes with the job, which runs to its end even if the sender hangs up.
        let running = task::spawn_blocking(move || {
            let idle = || idle.lock().expect("no job runs under this lock");
            let mut tool = idle().pop().expect("a turn means an idle tool");
            // A panic must not lose the tool.
            let outcome = panic::catch_unwind(AssertUnwindSafe(|| job(&mut tool)));
            idle().push(tool);
            drop(turn);
            outcome
        });
        match running.await {
            Ok(Ok(answer)) => answer,
            _ => Err(HttpError::busy()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_job_that_panics_gives_its_tool_back() {
        let pool = Pool::new(vec![7], 1);
        assert_eq!(pool.run::<u8>(|_| panic!("a bug")).await, Err(HttpError::busy()));
        assert_eq!(pool.run(|tool| Ok(*tool)).await, Ok(7));
    }

    #[tokio::test]
    async fn a_job_waits_for_a_tool_unless_the_queue_is_full() {
        let pool = Pool::new(vec![()], 1);
        let (finish, finished) = std::sync::mpsc::channel();
        let answers = tokio::join!(
            biased;
            pool.run(move |()| Ok(finished.recv().unwrap())),
            pool.run(|()| Ok("waited")),
            async {
                let answer = pool.run(|()| Ok("one too many")).await;
                finish.send("ran").unwrap();
                answer
            },
        );
        assert_eq!(answers, (Ok("ran"), Ok("waited"), Err(HttpError::busy())));
    }
}
