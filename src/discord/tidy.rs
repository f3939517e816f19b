//! Takes the controls off outdated messages, whenever no board is waiting to go out.
//!
//! This is only cosmetic, since an outdated control is refused. So the queue is in memory, and
//! what does not fit in it is dropped.

use std::num::NonZeroU64;
use std::sync::Arc;
use std::time::Duration;

use serenity::all::{LightMethod, Route};
use tokio::sync::{Semaphore, watch};
use tokio::time::{sleep, timeout};
use tokio_util::task::TaskTracker;

use super::Studio;
use super::draft::without_controls;
use super::rest::channel_id;
use crate::domain::{ChannelId, MessageId};

const MAX_WAITING: usize = 2048;
const AT_ONCE: usize = 4;
/// On a bot that is never idle, tidying goes ahead after this long.
const MAX_YIELD: Duration = Duration::from_mins(1);
const ATTEMPTS: u32 = 3;

pub struct Tidier {
    shared: Arc<Shared>,
    jobs: TaskTracker,
}

struct Shared {
    studio: Arc<Studio>,
    /// How many requests and deliveries have the right of way.
    deliveries: watch::Sender<usize>,
    lanes: Semaphore,
}

/// Tidying waits for as long as one of these exists.
pub struct RightOfWay<'a>(&'a watch::Sender<usize>);

impl Drop for RightOfWay<'_> {
    fn drop(&mut self) {
        self.0.send_if_modified(|count| {
            *count -= 1;
            *count == 0
        });
    }
}

impl Tidier {
    pub fn start(studio: Arc<Studio>) -> Self {
        let shared = Shared { studio, deliveries: watch::Sender::new(0), lanes: Semaphore::new(AT_ONCE) };
        Self { shared: Arc::new(shared), jobs: TaskTracker::new() }
    }

    pub fn hold_back(&self) -> RightOfWay<'_> {
        self.shared.deliveries.send_if_modified(|count| {
            *count += 1;
            false
        });
        RightOfWay(&self.shared.deliveries)
    }

    pub fn add(&self, channel: ChannelId, message: MessageId) {
        if let Some(message) = NonZeroU64::new(message.0).filter(|_| self.jobs.len() < MAX_WAITING) {
            let route = Route::ChannelMessage { channel_id: channel_id(channel), message_id: message.into() };
            self.jobs.spawn(Arc::clone(&self.shared).strip(route));
        }
    }

    pub async fn finish(&self) {
        self.jobs.close();
        self.jobs.wait().await;
    }
}

impl Shared {
    async fn strip(self: Arc<Self>, route: Route<'static>) {
        let give_way_until = tokio::time::Instant::now() + MAX_YIELD;
        for attempt in 1..=ATTEMPTS {
            let lane = self.lanes.acquire().await;
            let patience = give_way_until.saturating_duration_since(tokio::time::Instant::now());
            drop(timeout(patience, self.deliveries.subscribe().wait_for(|&count| count == 0)).await);
            let edit = Box::pin(self.studio.rest.send(LightMethod::Patch, route, without_controls())).await;
            drop(lane);
            let Some(wait) = edit.err().and_then(|fault| fault.passes_after()) else { return };
            sleep(wait.max(Duration::from_secs(attempt.into()))).await;
        }
    }
}
