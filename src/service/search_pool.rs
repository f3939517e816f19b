//! Runs searches and other long work off the async threads, only so many at once.

use std::num::NonZeroUsize;

use super::{Error, Result};
use crate::fair_queue::{FairQueue, Permit, Requester};

pub struct SearchPool(FairQueue);

/// The right to run one piece of work now.
pub struct Worker(Permit);

impl SearchPool {
    pub fn new(size: NonZeroUsize) -> Self {
        Self(FairQueue::new(size))
    }

    /// Waits for the requester's turn.
    pub async fn acquire(&self, requester: Requester) -> Worker {
        Worker(self.0.acquire(requester).await)
    }

    pub async fn run<T: Send + 'static>(
        &self,
        requester: Requester,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        self.acquire(requester).await.run(work).await
    }
}

impl Worker {
    pub async fn run<T: Send + 'static>(self, work: impl FnOnce() -> T + Send + 'static) -> Result<T> {
        // The work holds the permit, so the bound stands even if the caller stops waiting.
        let work = move || {
            let _permit = self.0;
            work()
        };
        tokio::task::spawn_blocking(work).await.map_err(|_| Error::Internal("a search panicked".to_owned()))
    }
}
