//! How a running task learns that there is more to do.

use std::sync::Mutex;

use futures_util::FutureExt;
use tokio::sync::Notify;

use crate::store::Stored;
use crate::sync::lock;

#[derive(Default)]
pub(super) struct Mailbox {
    changed: Notify,
    /// The task's game as it was last saved, which spares loading it.
    latest: Mutex<Option<Stored>>,
}

impl Mailbox {
    pub fn holding(game: Option<Stored>) -> Self {
        Self { changed: Notify::new(), latest: Mutex::new(game) }
    }

    /// Tells the task of a change. Two writes may be told out of order, so the later revision is kept.
    pub fn announce(&self, game: Option<Stored>) {
        let mut latest = lock(&self.latest);
        *latest = latest.take().into_iter().chain(game).max_by_key(|stored| stored.revision);
        self.changed.notify_one();
    }

    pub fn take_game(&self) -> Option<Stored> {
        lock(&self.latest).take()
    }

    /// Waits for a change that the task has not heard of yet.
    pub async fn changed(&self) {
        self.changed.notified().await;
    }

    /// Like [`changed`](Self::changed), but it only says whether there is one already.
    pub fn take_change(&self) -> bool {
        self.changed().now_or_never().is_some()
    }
}
