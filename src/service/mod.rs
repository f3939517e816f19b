//! Load, decide, save; timers; the computer's turns.
//!
//! Every change to a game, whoever asks for it, goes through [`Service::change`].

mod agenda;
mod attend;
mod forgetting;
mod limits;
mod pool;
mod presence;
mod ratings;
mod servers;
#[cfg(test)]
mod simulation;
#[cfg(test)]
mod tests;

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

use limits::Limiter;
use pool::PoolError;
use presence::Presence;

pub use agenda::Agenda;
pub use attend::{Courier, Undelivered};
pub use pool::Pool;

pub use crate::store::{
    GAMES_PER_PAGE, MemberChange, Page, RANKS_PER_PAGE, Ranked, ServerChange, Stats, Stored, Tally, Unfinished,
};

use crate::domain::{GameId, GuildId, InteractionId, Limit, MessageId, Person, Refusal, Span, Time, UserId, Venue};
use crate::metrics::Metrics;
use crate::rules::record::Record;
use crate::store::{Store, StoreError};
use crate::sync::lock;
use crate::table::{Environment, Event, Invitation, Request, Stage, Table};

/// How long the reply to a command has to show its challenge, before that goes out as a message of its own.
const REPLY_GRACE: Span = Span::seconds(8);

/// Why a request was not carried out.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("refused: {0:?}")]
    Refused(Refusal),
    /// Another process, or a replay of the gateway, has already brought this interaction.
    #[error("heard twice")]
    Duplicate,
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error(transparent)]
    Pool(#[from] PoolError),
    #[error("{0}")]
    Internal(String),
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

/// Who asks, and by which interaction.
#[derive(Clone, Debug)]
pub struct Asker {
    pub person: Person,
    pub cause: InteractionId,
}

/// Where time and chance come from, so that tests can supply both.
pub struct World {
    pub now: Box<dyn Fn() -> Time + Send + Sync>,
    pub seed: u64,
}

pub struct Service {
    store: Store,
    now: Box<dyn Fn() -> Time + Send + Sync>,
    rng: Mutex<fastrand::Rng>,
    presence: Presence,
    limiter: Limiter,
    thinkers: Pool,
    metrics: Arc<Metrics>,
    /// Whether the agenda's last write or look-up failed.
    store_failed: AtomicBool,
}

impl World {
    pub fn real() -> Self {
        Self { now: Box::new(|| Time(jiff::Timestamp::now().as_millisecond())), seed: fastrand::u64(..) }
    }
}

impl Service {
    pub fn new(store: Store, world: World, thinkers: NonZeroUsize, metrics: Arc<Metrics>) -> Self {
        Self {
            store,
            now: world.now,
            rng: Mutex::new(fastrand::Rng::with_seed(world.seed)),
            presence: Presence::default(),
            limiter: Limiter::default(),
            thinkers: Pool::new(thinkers),
            metrics,
            store_failed: AtomicBool::new(false),
        }
    }

    /// For reading, and for settings. Games change only through this service.
    pub fn store(&self) -> &Store {
        &self.store
    }

    /// Whether the database answers, and has lately taken a write.
    pub async fn is_storing(&self) -> bool {
        !self.store_failed.load(Ordering::Relaxed) && self.store.ping().await.is_ok()
    }

    pub fn metrics(&self) -> &Arc<Metrics> {
        &self.metrics
    }

    pub fn thinkers(&self) -> &Pool {
        &self.thinkers
    }

    pub fn now(&self) -> Time {
        (self.now)()
    }

    pub fn seed(&self) -> u64 {
        lock(&self.rng).u64(..)
    }

    pub fn environment(&self, guild: GuildId) -> Environment {
        Environment { now: self.now(), uptime: self.presence.uptime(guild), seed: self.seed() }
    }

    /// Opens a table in a free channel. With `in_reply`, the caller means to show the challenge itself.
    pub async fn open(
        &self,
        invitation: &Invitation,
        venue: Venue,
        cause: InteractionId,
        in_reply: bool,
    ) -> Result<Stored, Failure> {
        loop {
            if let Some(Stored { table, .. }) = self.store.live_in(venue.channel).await? {
                return Err(if table.has_heard(cause) { Failure::Duplicate } else { table.occupancy().into() });
            }
            let environment = self.environment(venue.guild);
            let mut table = invitation.clone().open(GameId::from_bits(self.seed()), venue, &environment);
            table.note_cause(cause);
            if in_reply && matches!(table.stage, Stage::Challenge(_)) {
                table.outbox.hold_until(environment.now + REPLY_GRACE);
            }
            if let Some(stored) = self.store.insert(table).await? {
                self.count(None, &stored.table);
                return Ok(stored);
            }
        }
    }

    /// Keeps an uploaded record for a while, so that its buttons work.
    pub async fn keep_import(&self, record: Record, venue: Venue, user: UserId) -> Result<Stored, Failure> {
        loop {
            let table = Table::imported(GameId::from_bits(self.seed()), venue, user, record.clone(), self.now());
            if let Some(stored) = self.store.insert(table).await? {
                return Ok(stored);
            }
        }
    }

    /// Carries out a member's request. When this returns, the change is on disk.
    pub async fn request(&self, stored: Stored, asker: &Asker, request: &Request) -> Result<Stored, Failure> {
        let user = asker.person.id;
        let table = &stored.table;
        let mut pinged = Vec::new();
        let mut obliged = None;
        match (request, &table.stage) {
            (Request::Accept, Stage::Challenge(challenge)) => {
                self.check_room_for(table.venue.guild, user).await?;
                obliged = Some(challenge.host.id);
            }
            (Request::Answer { agrees: true, .. }, Stage::Playing(play)) => {
                obliged = play.offer.as_ref().and_then(|offer| table.player(offer.asker).user());
            }
            (Request::Propose(_), _) => {
                pinged.extend(
                    table.must_agree(table.active_seat(user)?).into_iter().filter_map(|seat| table.player(seat).user()),
                );
                self.limiter.check(Limit::Pings, user, &pinged, self.now())?;
            }
            _ => {}
        }

        let decide = |table: Table, environment: &Environment| {
            if table.has_heard(asker.cause) {
                return Err(Failure::Duplicate);
            }
            let mut table = table.decide(&asker.person, request, environment)?;
            table.note_cause(asker.cause);
            Ok((table, ()))
        };
        let (stored, ()) = self.change(stored, decide).await?.ok_or(Refusal::ChallengeOver)?;
        self.limiter.spend(Limit::Pings, user, &pinged, self.now()).ok();
        if let Some(asker) = obliged {
            self.limiter.reset(Limit::Pings, asker, user);
        }
        Ok(stored)
    }

    /// Applies an event. Returns the game, unless it is gone, and the messages that are now outdated.
    pub async fn absorb(&self, stored: Stored, event: &Event) -> Result<Option<(Stored, Vec<MessageId>)>, StoreError> {
        let absorb = |mut table: Table, environment: &Environment| {
            let outdated = table.absorb(event, environment);
            Ok((table, outdated))
        };
        self.change(stored, absorb).await
    }

    /// The same, for a game that has not been loaded.
    pub async fn notify(&self, id: GameId, event: &Event) -> Result<(), StoreError> {
        let Some(stored) = self.store.game(id).await? else { return Ok(()) };
        self.absorb(stored, event).await.map(drop)
    }

    /// Decides and saves. The loser of a race loads again and decides again. Nothing if the game is gone.
    async fn change<T, E: From<StoreError>>(
        &self,
        mut stored: Stored,
        decide: impl Fn(Table, &Environment) -> Result<(Table, T), E>,
    ) -> Result<Option<(Stored, T)>, E> {
        loop {
            let (mut table, extra) = decide(stored.table.clone(), &self.environment(stored.table.venue.guild))?;
            if table == stored.table {
                return Ok(Some((stored, extra)));
            }
            let ratings = if table.awaits_rating() { self.rate(&mut table).await? } else { Vec::new() };
            if let Some(saved) = self.store.save(&stored, table, &ratings).await? {
                self.count(Some(&stored.table), &saved.table);
                return Ok(Some((saved, extra)));
            }
            let Some(fresh) = self.store.game(stored.table.id).await? else { return Ok(None) };
            stored = fresh;
        }
    }

    fn count(&self, before: Option<&Table>, after: &Table) {
        let game = after.id;
        let variant = after.game.variant();
        if before.is_none_or(|table| table.players().is_empty()) && !after.players().is_empty() {
            self.metrics.games_started.inc();
            tracing::debug!(%game, %variant, "game started");
        }
        let turns = before.map_or(0, |table| after.game.turns().len().saturating_sub(table.game.turns().len()));
        if let Some(turn) = after.game.turns().last().filter(|_| turns > 0) {
            self.metrics.turns.inc_by(turns as u64);
            tracing::debug!(%game, %turn, "turn stored");
        }
        if let Some(over) = after.over().filter(|_| before.is_some_and(Table::is_live)) {
            self.metrics.games_finished.inc();
            tracing::debug!(%game, result = %over.result, ending = ?over.ending, "game ended");
        }
    }
}
