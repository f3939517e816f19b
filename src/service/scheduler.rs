//! Runs every [`Task`] that is due, each on its own, so that none can hold up another.
//!
//! The database is the queue. A task runs only while it has something to do soon. It is started by the
//! write that makes it due, or else by the scan that each shard makes every few seconds.

use std::collections::HashMap;
use std::mem::{Discriminant, discriminant};
use std::panic::AssertUnwindSafe;
use std::sync::{Arc, Mutex, Weak};
use std::time::Duration;

use futures_util::FutureExt;
use tokio::sync::Notify;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
use tracing::Instrument;

use super::mailbox::Mailbox;
use super::uptime::CONFIRM_EVERY;
use super::{Platform, Service};
use crate::domain::{GuildId, Shard, Shards, Span, Time};
use crate::job::JobKey;
use crate::store::{StoreError, Stored, Task};
use crate::sync::lock;
use crate::table::Table;

/// Of each kind, only so many tasks run at once. The rest wait in the database.
const MAX_TASKS: usize = 1024;
/// A scan starts no more than this many of a kind, which leaves room for what people do meanwhile.
const MAX_FROM_SCAN: usize = 384;
/// A waiting search is small, and only those that wait here can take turns fairly.
const MAX_SEARCHES: usize = 16_384;
/// A little more than the time between two scans, so that nothing falls between them.
const HORIZON: Span = Span(CONFIRM_EVERY.0 + 2000);
const AFTER_ERROR: Duration = Duration::from_secs(3);
const WHEN_BEHIND: Duration = Duration::from_secs(1);

/// A game as it has just been saved, with its revision.
type Saved<'a> = (&'a Table, i64);

/// How the service tells the scheduler of its writes.
pub(super) trait Wake: Send + Sync {
    fn game_saved(self: Arc<Self>, table: &Table, revision: i64);
    fn job_scheduled(self: Arc<Self>, guild: GuildId, key: JobKey, due: Time);
}

pub struct Scheduler<P> {
    service: Arc<Service>,
    platform: Arc<P>,
    /// Other processes find the work of their own shards by themselves.
    shards: Shards,
    running: Mutex<Running>,
    tracker: TaskTracker,
    closing: CancellationToken,
}

#[derive(Default)]
struct Running {
    tasks: HashMap<Task, Arc<Mailbox>>,
    counts: HashMap<Discriminant<Task>, usize>,
}

impl<P: Platform> Scheduler<P> {
    pub fn new(service: Arc<Service>, platform: Arc<P>, shards: Shards) -> Arc<Self> {
        Arc::new_cyclic(|scheduler: &Weak<Self>| {
            service.scheduler.get_or_init(|| scheduler.clone());
            let closing = CancellationToken::new();
            Self { service, platform, shards, running: Mutex::default(), tracker: TaskTracker::new(), closing }
        })
    }

    /// Keeps a shard's clocks running and its tasks started. `connected` is notified when the shard connects.
    pub async fn serve(self: Arc<Self>, shard: Shard, connected: Arc<Notify>) {
        while !self.closing.is_cancelled() {
            let pause = self.scan(shard).await.unwrap_or_else(|error| {
                tracing::warn!(shard = shard.index, %error, "the database is failing, so clocks are stopped");
                AFTER_ERROR
            });
            self.closing.run_until_cancelled(tokio::time::timeout(pause, connected.notified())).await;
        }
    }

    /// Returns how long to wait before the next scan.
    async fn scan(self: &Arc<Self>, shard: Shard) -> Result<Duration, StoreError> {
        if !self.service.confirm_uptime(shard, &*self.platform).await? {
            return Ok(WHEN_BEHIND);
        }
        let mut is_behind = false;
        for task in self.service.store.due_tasks(shard, self.service.now() + HORIZON, MAX_SEARCHES).await? {
            if !lock(&self.running).tasks.contains_key(&task) {
                is_behind |= !self.start(task, None, MAX_FROM_SCAN);
            }
        }
        Ok(if is_behind { WHEN_BEHIND } else { CONFIRM_EVERY.duration() })
    }

    /// Lets the steps that are in flight finish, and the messages that are due go out. Nothing else is started.
    pub async fn close(&self) {
        self.closing.cancel();
        self.tracker.close();
        self.tracker.wait().await;
    }

    fn is_soon(&self, due: Time) -> bool {
        due <= self.service.now() + HORIZON
    }

    fn start_if_soon(self: &Arc<Self>, guild: GuildId, task: Task, due: Option<Time>, known: Option<Saved<'_>>) {
        // A task that is running is woken in any case, so that it never works from an outdated game.
        let is_wanted = due.is_some_and(|due| self.is_soon(due)) && self.shards.hold(guild);
        self.start(task, known, if is_wanted { MAX_TASKS } else { 0 });
    }

    /// Starts a task, or wakes it if it runs. Returns `false` if `limit` of its kind are running already.
    fn start(self: &Arc<Self>, task: Task, known: Option<Saved<'_>>, limit: usize) -> bool {
        let known = || known.map(|(table, revision)| Stored { table: table.clone(), revision });
        let Running { tasks, counts } = &mut *lock(&self.running);
        if let Some(mailbox) = tasks.get(&task) {
            mailbox.announce(known());
            return true;
        }
        let count = counts.entry(discriminant(&task)).or_default();
        if *count >= if limit > 0 && matches!(task, Task::Search(_)) { MAX_SEARCHES } else { limit } {
            return false;
        }
        *count += 1;
        let mailbox = Arc::new(Mailbox::holding(known()));
        tasks.insert(task.clone(), Arc::clone(&mailbox));
        let span = match &task {
            Task::Game(id) | Task::Edits(id) | Task::Search(id) => tracing::error_span!(parent: None, "game", %id),
            Task::Job(key) => tracing::error_span!(parent: None, "job", kind = key.kind, key = key.key),
        };
        self.tracker.spawn(Arc::clone(self).run(task, mailbox).instrument(span));
        true
    }

    async fn run(self: Arc<Self>, task: Task, mailbox: Arc<Mailbox>) {
        loop {
            let pause = self.step(&task, &mailbox).await;
            if let Some(pause) = pause.filter(|pause| pause.is_zero() || !self.closing.is_cancelled()) {
                if !pause.is_zero() {
                    self.closing.run_until_cancelled(tokio::time::timeout(pause, mailbox.changed())).await;
                }
                continue;
            }
            // This is under the lock, so that a write cannot come between the last look and leaving.
            let mut running = lock(&self.running);
            if !mailbox.take_change() {
                running.tasks.remove(&task);
                running.counts.entry(discriminant(&task)).and_modify(|count| *count -= 1);
                return;
            }
        }
    }

    /// Returns how long to wait before the next step, or `None` if none is due soon.
    async fn step(&self, task: &Task, mailbox: &Mailbox) -> Option<Duration> {
        mailbox.take_change();
        let step = AssertUnwindSafe(self.service.run_task(task, mailbox, &*self.platform)).catch_unwind();
        // A search is simply made again after the next start, so nothing waits for it.
        let outcome =
            if matches!(task, Task::Search(_)) { self.closing.run_until_cancelled(step).await? } else { step.await };
        match outcome {
            Ok(Ok(due)) => due.filter(|&due| self.is_soon(due)).map(|due| (due - self.service.now()).duration()),
            Ok(Err(error)) => {
                tracing::warn!(%error, "a task failed, and will be tried again");
                Some(AFTER_ERROR)
            }
            Err(_panic) => Some(CONFIRM_EVERY.duration()),
        }
    }
}

impl<P: Platform> Wake for Scheduler<P> {
    fn game_saved(self: Arc<Self>, table: &Table, revision: i64) {
        let stored = (table, revision);
        let guild = table.venue.guild;
        self.start_if_soon(guild, Task::Game(table.id), table.due(), Some(stored));
        self.start_if_soon(guild, Task::Edits(table.id), table.outbox.next_edit().map(|(_, due)| due), Some(stored));
        self.start_if_soon(guild, Task::Search(table.id), table.awaits_search().then(Time::default), None);
    }

    fn job_scheduled(self: Arc<Self>, guild: GuildId, key: JobKey, due: Time) {
        self.start_if_soon(guild, Task::Job(key), Some(due), None);
    }
}
