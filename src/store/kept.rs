//! SQLite connections that stay out of sqlx's pool between statements.
//!
//! sqlx pings each connection that goes back to its pool. For SQLite that is one more trip to the connection's thread,
//! which costs as much as a simple statement does. A connection whose statement is given up halfway is dropped, and so
//! still goes back that way.

use std::sync::{Arc, Mutex};

use sqlx::Any;
use sqlx::pool::PoolConnection;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::sync::lock;

#[derive(Debug)]
pub struct Kept {
    idle: Mutex<Vec<PoolConnection<Any>>>,
    /// One for each connection. Callers queue here, because the pool would not hear of a connection that is kept.
    turns: Arc<Semaphore>,
}

impl Kept {
    pub fn new(connections: u32) -> Self {
        Self { idle: Mutex::default(), turns: Arc::new(Semaphore::new(connections as usize)) }
    }

    /// Waits until a connection is free. If that is not one of those kept here, the pool has it.
    pub async fn take(&self) -> sqlx::Result<(OwnedSemaphorePermit, Option<PoolConnection<Any>>)> {
        let turn = Arc::clone(&self.turns).acquire_owned().await.map_err(|_| sqlx::Error::PoolClosed)?;
        Ok((turn, lock(&self.idle).pop()))
    }

    pub fn put_back(&self, connection: PoolConnection<Any>) {
        let mut idle = lock(&self.idle);
        if !self.turns.is_closed() {
            idle.push(connection);
        }
    }

    /// Gives all connections back to the pool, which cannot close without them.
    pub fn close(&self) {
        self.turns.close();
        lock(&self.idle).clear();
    }
}
