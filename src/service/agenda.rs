//! Runs the work that games need, each game in its own task so that none can hold up another.
//!
//! The database is the queue. A task exists only for a game that needs something within the next
//! beat, and a game that finds no room here is picked up by a later look at the `due` index.

use std::collections::HashMap;
use std::panic::AssertUnwindSafe;
use std::sync::atomic::Ordering;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use futures_util::FutureExt;
use tokio::sync::Notify;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
use tracing::Instrument;

use super::attend::Progress;
use super::presence::BEAT;
use super::{Courier, Failure, Service, Stored, lock};
use crate::domain::{GameId, Shard, Span, Time};
use crate::store::StoreError;

const MAX_TASKS: usize = 1024;
/// Timers may fill only this many, which leaves room for people's turns.
const MAX_SCHEDULED: usize = 384;
/// A little over a beat, so that nothing falls between two looks.
const HORIZON: Span = Span(BEAT.0 + 2000);
const AFTER_ERROR: Duration = Duration::from_secs(3);
const WHEN_BEHIND: Duration = Duration::from_secs(1);

pub struct Agenda<C> {
    service: Arc<Service>,
    courier: C,
    /// The games that have a task, each with the means to wake it.
    attended: Mutex<HashMap<GameId, Arc<Notify>>>,
    tasks: TaskTracker,
    closing: CancellationToken,
}

impl<C: Courier> Agenda<C> {
    pub fn new(service: Arc<Service>, courier: C) -> Arc<Self> {
        Arc::new(Self {
            service,
            courier,
            attended: Mutex::default(),
            tasks: TaskTracker::new(),
            closing: CancellationToken::new(),
        })
    }

    pub fn courier(&self) -> &C {
        &self.courier
    }

    /// Does what a game that was just saved needs.
    pub fn follow_up(self: &Arc<Self>, stored: Stored) {
        if self.is_near(stored.table.due()) {
            self.start(stored.table.id, Some(stored));
        }
    }

    /// Has a look at a game that may have changed.
    pub fn wake(self: &Arc<Self>, id: GameId) {
        self.start(id, None);
    }

    /// Keeps a connected shard's clocks running and its games attended, until `connected` is cancelled.
    pub async fn serve(self: Arc<Self>, shard: Shard, connected: CancellationToken) {
        let mut next_beat = Time::default();
        while !connected.is_cancelled() {
            let looked = self.look_around(shard, &mut next_beat).await;
            self.service.store_failed.store(looked.is_err(), Ordering::Relaxed);
            let pause = looked.unwrap_or_else(|error| {
                tracing::warn!(shard = shard.index, %error, "the database is failing, so clocks stand");
                AFTER_ERROR
            });
            connected.run_until_cancelled(tokio::time::sleep(pause)).await;
        }
        if let Err(error) = self.service.sign_off(shard).await {
            tracing::debug!(shard = shard.index, %error, "cannot record the end of a session");
        }
    }

    /// Returns how long to wait before the next look.
    async fn look_around(self: &Arc<Self>, shard: Shard, next_beat: &mut Time) -> Result<Duration, StoreError> {
        let now = self.service.now();
        if now >= *next_beat || now < *next_beat - BEAT {
            self.service.beat(shard).await?;
            *next_beat = now + Span(BEAT.0 - 1000);
        }
        let due = self.service.store.due(shard, now + HORIZON, MAX_TASKS).await?;
        for id in due {
            let (is_attended, tasks) = {
                let attended = lock(&self.attended);
                (attended.contains_key(&id), attended.len())
            };
            if tasks >= MAX_SCHEDULED {
                return Ok(WHEN_BEHIND);
            } else if !is_attended {
                self.wake(id);
            }
        }
        Ok(BEAT.duration())
    }

    /// Lets the work in hand finish, and starts no waiting for more.
    pub async fn close(&self) {
        self.closing.cancel();
        self.tasks.close();
        self.tasks.wait().await;
    }

    fn is_near(&self, due: Option<Time>) -> bool {
        due.is_some_and(|due| due <= self.service.now() + HORIZON)
    }

    fn start(self: &Arc<Self>, id: GameId, known: Option<Stored>) {
        let mut attended = lock(&self.attended);
        if let Some(bell) = attended.get(&id) {
            bell.notify_one();
        } else if attended.len() < MAX_TASKS {
            let bell = Arc::clone(attended.entry(id).or_default());
            let span = tracing::error_span!(parent: None, "game", id = %id);
            self.tasks.spawn(Arc::clone(self).keep(id, known, bell).instrument(span));
        }
    }

    async fn keep(self: Arc<Self>, id: GameId, mut known: Option<Stored>, bell: Arc<Notify>) {
        loop {
            let pause = match AssertUnwindSafe(self.catch_up(id, known.take())).catch_unwind().await {
                Ok(Ok(due)) => due.filter(|_| self.is_near(due)).map(|due| (due - self.service.now()).duration()),
                Ok(Err(error)) => {
                    tracing::warn!(%error, "cannot attend to the game, and will try again");
                    Some(AFTER_ERROR)
                }
                Err(_panic) => Some(BEAT.duration()),
            };
            if let Some(pause) = pause.filter(|_| !self.closing.is_cancelled()) {
                self.closing.run_until_cancelled(tokio::time::timeout(pause, bell.notified())).await;
                continue;
            }
            // Under the lock, so that a ring cannot come between this look and leaving.
            let mut attended = lock(&self.attended);
            if bell.notified().now_or_never().is_none() {
                attended.remove(&id);
                return;
            }
        }
    }

    /// Does all that is due, and returns when more will be.
    async fn catch_up(&self, id: GameId, known: Option<Stored>) -> Result<Option<Time>, Failure> {
        let stored = if known.is_some() { known } else { self.service.store.game(id).await? };
        let Some(mut stored) = stored else { return Ok(None) };
        loop {
            if self.closing.is_cancelled() && stored.table.outbox.next().is_none() {
                return Ok(None);
            }
            match self.service.attend(stored, &self.courier).await? {
                Progress::Changed(changed) => stored = *changed,
                Progress::Waiting(due) => return Ok(due),
            }
        }
    }
}
