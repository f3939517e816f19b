//! Heavy work, off the async threads and only so much at once.

use std::num::NonZeroUsize;
use std::sync::Arc;

use tokio::sync::Semaphore;

pub struct Pool(Arc<Semaphore>);

#[derive(Debug, thiserror::Error)]
#[error("a background job panicked or was stopped")]
pub struct PoolError;

impl Pool {
    pub fn new(size: NonZeroUsize) -> Self {
        Self(Arc::new(Semaphore::new(size.get())))
    }

    /// Jobs start in the order that they were asked for.
    pub async fn run<T: Send + 'static>(&self, job: impl FnOnce() -> T + Send + 'static) -> Result<T, PoolError> {
        let place = Arc::clone(&self.0).acquire_owned().await.map_err(|_| PoolError)?;
        // The job holds its place, so the bound stands even if the caller stops waiting.
        let job = move || {
            let _place = place;
            job()
        };
        tokio::task::spawn_blocking(job).await.map_err(|_| PoolError)
    }
}
