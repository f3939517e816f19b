//! Everything that changes stored data: load, decide, save. It also runs timers, jobs and searches.
//!
//! The service knows nothing of Discord but the [`Platform`] trait. Every change to a game or a tournament,
//! whoever asks for it, goes through [`Service::transact`].

mod asker;
mod backlog;
mod challenges;
mod clock;
mod coaching;
mod daily_puzzle;
mod direct;
mod edits;
mod effects;
mod endings;
mod fair_play;
mod game_tasks;
mod games;
mod hosting;
mod jobs;
mod ladders;
mod limits;
mod lists;
mod lookup;
mod mailbox;
mod members;
mod own_games;
mod platform;
mod practice;
mod privacy_review;
mod puzzles;
mod records;
mod referees;
mod reviews;
mod rounds;
mod scheduler;
mod search_pool;
mod servers;
mod setup;
#[cfg(test)]
pub mod tests;
mod threads;
mod tournaments;
mod transact;
mod try_outs;
mod upkeep;
mod uptime;
mod vacations;
mod visibility;

use std::num::NonZeroUsize;
use std::sync::{Arc, Mutex, OnceLock, Weak};

use tokio::sync::{Notify, watch};

use self::clock::SteadyClock;
use self::limits::Limiter;
use self::scheduler::Wake;
use self::uptime::UptimeLog;
use crate::domain::{GuildId, Span, Time};
use crate::metrics::Metrics;
use crate::refusal::Refusal;
use crate::store::{Queries, Store, StoreError};
use crate::sync::lock;
use crate::table::{DeliveryError, Environment};

pub use asker::{Asker, Press};
pub use backlog::{Report, ReportQueue};
pub use challenges::Opened;
pub use clock::{SystemTime, TimeSource};
pub use effects::Stakes;
pub use endings::CalledOff;
pub use hosting::Upheaval;
pub use ladders::LadderView;
pub use lists::{Leaderboard, Lobby, Profile};
pub use own_games::WaitingTurn;
pub use platform::{ChannelStatus, Platform};
pub use puzzles::{NextPuzzle, PuzzleAnswer, PuzzleResults};
pub use records::{Kept, Upload};
pub use referees::{Motion, Ruled};
pub use reviews::OpenReview;
pub use scheduler::Scheduler;
use search_pool::SearchPool;
pub use servers::{Joining, ServerEvent};
pub use setup::{Checkup, Fault};
pub use vacations::VacationStatus;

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

impl<R: Into<Refusal>> From<R> for Error {
    fn from(refusal: R) -> Self {
        Self::Refused(refusal.into())
    }
}

impl From<DeliveryError> for Error {
    fn from(error: DeliveryError) -> Self {
        Self::Discord(error)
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
    /// When this process started.
    started: Time,
    /// The last time before that at which any process was connected.
    earlier_run_ended: Time,
    rng: Mutex<fastrand::Rng>,
    uptime: UptimeLog,
    vacations: vacations::VacationCache,
    backlog: watch::Sender<backlog::Backlog>,
    servers: visibility::KnownServers,
    limiter: Limiter,
    /// A hash of each member's name as it was last stored, which spares a write on every request.
    known_names: Mutex<std::collections::HashMap<(GuildId, crate::domain::UserId), u64>>,
    edits: edits::EditsInFlight,
    searches: SearchPool,
    metrics: Arc<Metrics>,
    /// It hears of each write at once. Without it, work is only found by the next scan of the database.
    scheduler: OnceLock<Weak<dyn Wake>>,
    /// Notified when a game gets its thread, or is refused one.
    threads_changed: Notify,
}

impl Service {
    pub async fn start(Setup { store, time, seed, searches, metrics }: Setup) -> Result<Self> {
        let last_uptime = store.sessions().await?.iter().map(|session| session.until).max();
        let clock = SteadyClock::new(time, last_uptime.unwrap_or_default());
        let service = Self {
            store,
            vacations: vacations::VacationCache::default(),
            started: clock.now(),
            earlier_run_ended: last_uptime.unwrap_or_default(),
            clock,
            rng: Mutex::new(fastrand::Rng::with_seed(seed)),
            uptime: UptimeLog::default(),
            backlog: watch::Sender::default(),
            servers: visibility::KnownServers::default(),
            limiter: Limiter::default(),
            known_names: Mutex::default(),
            edits: edits::EditsInFlight::default(),
            searches: SearchPool::new(searches),
            metrics,
            scheduler: OnceLock::new(),
            threads_changed: Notify::new(),
        };
        service.catch_up_at_start().await?;
        Ok(service)
    }

    pub fn queries(&self) -> &Queries {
        &self.store
    }

    pub fn metrics(&self) -> &Arc<Metrics> {
        &self.metrics
    }

    /// The time. Unlike the system's, it never goes back.
    pub fn now(&self) -> Time {
        self.clock.now()
    }

    /// How far [`now`](Self::now) is ahead of the system's time. It is zero unless the system's clock was set back.
    pub fn clock_lead(&self) -> Span {
        self.clock.lead()
    }

    pub(super) fn random(&self) -> u64 {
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
}
