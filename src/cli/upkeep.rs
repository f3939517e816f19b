//! The hourly round that deletes what has expired, and makes the daily backup.

use std::sync::Arc;
use std::time::{Duration, SystemTime};

use crate::service::Service;
use crate::store::{Copies, Store};

pub async fn run_hourly(service: Arc<Service>, store: Store, copies: Arc<Copies>) {
    // An unused database is not backed up, so that a backup always shows that there was data to lose.
    while store.is_unused().await.unwrap_or(true) {
        tokio::time::sleep(Duration::from_millis(500)).await;
    }
    loop {
        if let Err(error) = service.tidy_up().await {
            tracing::warn!(%error, "cannot delete expired data, and will try again in an hour");
        }
        if let Err(error) = copies.back_up(&store, service.now()).await {
            tracing::error!(%error, "today's backup failed, and will be tried again in an hour");
        }
        copies.expire(SystemTime::now());
        tokio::time::sleep(Duration::from_hours(1)).await;
    }
}
