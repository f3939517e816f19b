//! Everything that changes stored data: load, decide, save. It also runs timers, jobs and searches.
//!
//! The service knows nothing of Discord but the [`Platform`] trait. Every change to a game, whoever asks
//! for it, goes through [`Service::change`].

mod backlog;
mod clock;
mod fair_play;
mod game_tasks;
mod games;
mod jobs;
mod limits;
mod members;
mod platform;
mod privacy_review;
mod puzzles;
mod ratings;
mod referees;
mod scheduler;
mod search_pool;
mod servers;
mod setup;
#[cfg(test)]
pub mod tests;
mod threads;
mod tournaments;
mod uptime;
mod vacations;
mod visibility;

use std::num::NonZeroUsize;
use std::sync::{Arc, Mutex, OnceLock, Weak};

use tokio::sync::{Notify, watch};

pub use backlog::{Report, ReportQueue};
pub use clock::{SystemTime, TimeSource};
pub use games::{Destination, ThreadStatus};
pub use platform::{ChannelStatus, Platform};
pub use referees::{Motion, Ruled};
pub use scheduler::Scheduler;
pub use search_pool::{Requester, SearchPool};
pub use servers::ServerEvent;
pub use setup::{Checkup, Fault};
pub use vacations::VacationStatus;

use self::clock::SteadyClock;
use self::limits::Limiter;
use self::scheduler::Wake;
use self::uptime::UptimeLog;
use crate::access::Member;
use crate::domain::{GuildId, InteractionId, Permissions, Person, Refusal, RoleId, Span, Time, Venue};
use crate::job::{JobKey, ScheduledJob, jobs_after};
use crate::metrics::Metrics;
use crate::store::{Batch, GameWrite, Reader, Store, StoreError, Stored};
use crate::sync::lock;
use crate::table::{DeliveryError, Environment, Event, Table};

/// Why a request was not carried out.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The member asked for something that cannot be done, and is told why.
    #[error("refused: {0:?}")]
    Refused(Refusal),
    /// Another process, or a replay of the gateway, has already brought this interaction.
    #[error("the interaction arrived twice")]
    Duplicate,
    #[error(transparent)]
    Store(#[from] StoreError),
    /// Discord did not do or answer something that a job needs.
    #[error("a request to Discord failed: {0:?}")]
    Discord(DeliveryError),
    /// A bug of ours.
    #[error("{0}")]
    Internal(String),
}

pub type Result<T = (), E = Error> = std::result::Result<T, E>;

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<DeliveryError> for Error {
    fn from(error: DeliveryError) -> Self {
        Self::Discord(error)
    }
}

/// The member who makes a request, where they make it, and by which interaction.
#[derive(Clone, Debug)]
pub struct Asker {
    pub person: Person,
    pub roles: Vec<RoleId>,
    pub venue: Venue,
    /// What they may do there.
    pub permissions: Permissions,
    pub interaction: InteractionId,
}

impl Asker {
    pub fn member(&self) -> Member {
        Member { id: self.person.id, roles: self.roles.clone() }
    }
}

/// What a service is made from. Tests supply their own time and chance.
pub struct Setup {
    pub store: Store,
    pub time: Box<dyn TimeSource>,
    pub seed: u64,
    /// How many searches may run at once.
    pub searches: NonZeroUsize,
    pub metrics: Arc<Metrics>,
}

pub struct Service {
    store: Store,
    clock: SteadyClock,
    rng: Mutex<fastrand::Rng>,
    uptime: UptimeLog,
    vacations: vacations::VacationCache,
    backlog: watch::Sender<backlog::Backlog>,
    servers: visibility::KnownServers,
    limiter: Limiter,
    /// A hash of each member's name as it was last stored, which spares a write on every request.
    known_names: Mutex<std::collections::HashMap<(GuildId, crate::domain::UserId), u64>>,
    searches: SearchPool,
    metrics: Arc<Metrics>,
    /// It hears of each write at once. Without it, work is only found by the next scan of the database.
    scheduler: OnceLock<Weak<dyn Wake>>,
    /// Notified when a game gets its thread, or is refused one.
    threads_changed: Notify,
}

impl Service {
    pub async fn start(Setup { store, time, seed, searches, metrics }: Setup) -> Result<Self, StoreError> {
        let last_uptime = store.sessions().await?.iter().map(|session| session.until).max();
        let service = Self {
            store,
            vacations: vacations::VacationCache::default(),
            clock: SteadyClock::new(time, last_uptime.unwrap_or_default()),
            rng: Mutex::new(fastrand::Rng::with_seed(seed)),
            uptime: UptimeLog::default(),
            backlog: watch::Sender::default(),
            servers: visibility::KnownServers::default(),
            limiter: Limiter::default(),
            known_names: Mutex::default(),
            searches: SearchPool::new(searches),
            metrics,
            scheduler: OnceLock::new(),
            threads_changed: Notify::new(),
        };
        service.load_vacations(None).await?;
        for game in service.store.recover_games().await? {
            tracing::info!(%game, "a game that was set aside can be read again");
            service.apply_by_id(game, &Event::Recovered).await?;
        }
        Ok(service)
    }

    pub fn reader(&self) -> &Reader {
        &self.store
    }

    pub fn metrics(&self) -> &Arc<Metrics> {
        &self.metrics
    }

    pub fn searches(&self) -> &SearchPool {
        &self.searches
    }

    /// The time. Unlike the system's, it never goes back.
    pub fn now(&self) -> Time {
        self.clock.now()
    }

    /// How far [`now`](Self::now) is ahead of the system's time. It is zero unless that was set back.
    pub fn clock_lead(&self) -> Span {
        self.clock.lead()
    }

    pub fn random(&self) -> u64 {
        lock(&self.rng).u64(..)
    }

    pub fn environment(&self, guild: GuildId) -> Environment {
        let now = self.now();
        Environment {
            now,
            uptime: self.uptime.of(guild, now),
            vacations: self.vacations.of(guild),
            seed: self.random(),
        }
    }

    /// Stores a batch together with the jobs that its games call for, and starts whatever is then due.
    /// Returns the games as they are now stored, or `None` if the batch lost a race.
    async fn commit(&self, mut batch: Batch) -> Result<Option<Vec<Stored>>, StoreError> {
        let now = self.now();
        let jobs: Vec<_> =
            batch.games.iter().flat_map(|write| jobs_after(write.before(), write.after(), now)).collect();
        batch.jobs.extend(jobs);
        if !self.store.commit(&batch, now).await? {
            return Ok(None);
        }
        batch.games.iter().for_each(|write| self.count(write));
        let games: Vec<_> = batch.games.into_iter().map(GameWrite::into_stored).collect();
        if let Some(scheduler) = self.scheduler.get().and_then(Weak::upgrade) {
            for stored in &games {
                Arc::clone(&scheduler).game_saved(stored);
            }
        }
        batch.jobs.iter().for_each(|job| self.start_job(job));
        Ok(Some(games))
    }

    /// Tells the scheduler of a job that has just been stored.
    fn start_job(&self, job: &ScheduledJob) {
        self.start_task(job.guild, job.job.key(job.guild), job.due);
    }

    fn start_task(&self, guild: GuildId, key: JobKey, due: Time) {
        if let Some(scheduler) = self.scheduler.get().and_then(Weak::upgrade) {
            scheduler.job_scheduled(guild, key, due);
        }
    }

    /// Stores jobs that come with no other change.
    async fn schedule(&self, jobs: Vec<ScheduledJob>) -> Result<(), StoreError> {
        if jobs.is_empty() { Ok(()) } else { self.commit(Batch { jobs, ..Batch::default() }).await.map(drop) }
    }

    fn count(&self, write: &GameWrite) {
        let table = write.after();
        let game = table.id;
        if write.before().is_none_or(|before| before.players().is_empty()) && !table.players().is_empty() {
            self.metrics.games_started.inc();
            tracing::debug!(%game, variant = %table.game.variant(), "game started");
        }
        let turns_before = write.before().unwrap_or(table).game.turns().len();
        for turn in table.game.turns().iter().skip(turns_before) {
            self.metrics.turns.inc();
            tracing::debug!(%game, %turn, "turn stored");
        }
        if table.finished().is_some() && write.before().is_some_and(Table::is_live) {
            self.metrics.games_finished.inc();
        }
    }
}
