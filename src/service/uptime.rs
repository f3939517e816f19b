//! The record of when players could play, which is the only time that their clocks count.
//!
//! A shard's session is extended only after a health check: Discord has just been heard, and the database has just
//! taken a write. When either fails, the session ends at the last check. So a crash or a silence costs
//! nobody any time, however late it is noticed, and start-up has no game to repair.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};

use super::{Platform, Service};
use crate::domain::{GuildId, Shard, Span, Time};
use crate::store::{Session, StoreError};
use crate::sync::lock;
use crate::table::Uptime;

/// How often a session is extended.
pub const CONFIRM_EVERY: Span = Span::seconds(10);
/// A longer gap between two health checks is an outage.
const MAX_GAP: Span = Span::seconds(15);
/// A health check this recent is good enough to fire a timer.
const FRESH: Span = Span::seconds(1);
/// A write that takes longer does not show that a player's would have gone through.
const SLOW_WRITE: Span = Span::seconds(3);
/// Older sessions are deleted. No stopwatch runs this long without an update.
const KEPT: Span = Span::days(90);

#[derive(Default)]
pub struct UptimeLog {
    sessions: Mutex<Sessions>,
    /// Held while a session is extended, so that timers that fire together share one health check.
    confirming: tokio::sync::Mutex<()>,
    write_failed: AtomicBool,
}

#[derive(Default)]
struct Sessions {
    ended: Vec<Session>,
    /// This process's sessions, each as far as its last health check.
    open: Vec<Session>,
}

impl UptimeLog {
    /// An open session is taken to have lasted until now.
    pub fn of(&self, guild: GuildId, now: Time) -> Uptime {
        let sessions = lock(&self.sessions);
        let until_now =
            |open: &Session| if now - open.until <= MAX_GAP { Session { until: now, ..*open } } else { *open };
        let all = sessions.ended.iter().copied().chain(sessions.open.iter().map(until_now));
        Uptime::new(
            all.filter(|session| session.shard.holds(guild)).map(|session| session.since..session.until).collect(),
        )
    }

    /// Whether this process has a session for the server's shard.
    pub fn is_kept_here(&self, guild: GuildId) -> bool {
        self.open_session(|shard| shard.holds(guild)).is_some()
    }

    /// Takes the stored sessions of all processes, each as far as its last health check.
    pub fn learn(&self, stored: Vec<Session>) {
        lock(&self.sessions).ended = stored;
    }

    fn open_session(&self, is_wanted: impl Fn(Shard) -> bool) -> Option<Session> {
        lock(&self.sessions).open.iter().copied().find(|session| is_wanted(session.shard))
    }

    /// Stands in for all the health checks until then, which a test that skips through weeks has no time for.
    #[cfg(test)]
    pub fn assume_up_until(&self, time: Time) {
        lock(&self.sessions).open.iter_mut().for_each(|session| session.until = time);
    }
}

impl Service {
    /// Whether the database answers, and took the last write that was tried.
    pub async fn is_storing(&self) -> bool {
        !self.uptime.write_failed.load(Ordering::Relaxed) && self.store.ping().await.is_ok()
    }

    /// Ends the sessions of these shards at their last health check, because players could not play since.
    pub fn stop_clocks(&self, is_affected: impl Fn(Shard) -> bool) {
        let Sessions { ended, open } = &mut *lock(&self.uptime.sessions);
        ended.extend(open.extract_if(.., |session| is_affected(session.shard)));
    }

    /// Extends the shard's session until now, or starts one. Returns whether clocks are running.
    pub(super) async fn confirm_uptime(&self, shard: Shard, platform: &impl Platform) -> Result<bool, StoreError> {
        let is_fresh =
            || self.uptime.open_session(|open| open == shard).is_some_and(|open| self.now() - open.until < FRESH);
        if is_fresh() {
            return Ok(true);
        }
        if !platform.is_listening(shard).await {
            self.stop_clocks(|open| open == shard);
            return Ok(false);
        }
        let _confirming = self.uptime.confirming.lock().await;
        if is_fresh() {
            return Ok(true);
        }
        let extended = self.extend_session(shard).await;
        self.uptime.write_failed.store(extended.is_err(), Ordering::Relaxed);
        if !matches!(extended, Ok(true)) {
            self.stop_clocks(|open| open == shard);
        }
        extended
    }

    /// Whether a timer of this server may fire: players could play until this very moment, as far as anyone knows.
    pub(super) async fn may_fire_timers(&self, guild: GuildId, platform: &impl Platform) -> Result<bool, StoreError> {
        let Some(session) = self.uptime.open_session(|shard| shard.holds(guild)) else { return Ok(false) };
        Ok(self.is_caught_up(guild).await && self.confirm_uptime(session.shard, platform).await?)
    }

    async fn extend_session(&self, shard: Shard) -> Result<bool, StoreError> {
        let now = self.now();
        let open = self.uptime.open_session(|open| open == shard);
        let continued = open.filter(|open| now - open.until <= MAX_GAP);
        let session = Session { shard, since: continued.map_or(now, |open| open.since), until: now };
        self.store.record_session(session).await?;
        if self.now() - now > SLOW_WRITE {
            return Ok(false);
        }
        // Another process may have held the shard until now.
        let mut stored = None;
        if continued.is_none() {
            self.store.delete_sessions(now - KEPT).await?;
            stored = Some(self.store.sessions().await?);
        }

        let mut sessions = lock(&self.uptime.sessions);
        let was_stopped_meanwhile = continued.is_some_and(|continued| !sessions.open.contains(&continued));
        if !was_stopped_meanwhile {
            sessions.ended = stored.unwrap_or_else(|| std::mem::take(&mut sessions.ended));
            sessions.open.retain(|open| open.shard != shard);
            sessions.open.push(session);
        }
        Ok(!was_stopped_meanwhile)
    }
}
