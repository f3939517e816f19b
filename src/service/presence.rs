//! Keeps the record of when the bot was there, which is the only time that clocks count.
//!
//! A connected shard renews its session every [`BEAT`]. A crash therefore loses the last moments
//! of uptime, which is in the players' favour, and start-up touches no game.

use std::sync::Mutex;

use super::{Service, lock};
use crate::domain::{GuildId, Shard, Span, Time};
use crate::store::{Session, StoreError};
use crate::table::Uptime;

pub const BEAT: Span = Span::seconds(10);
/// How long one beat vouches for. If the process hangs or the database is away, clocks stop by then.
const LEASE: Span = Span::seconds(25);

#[derive(Default)]
pub struct Presence(Mutex<Sessions>);

#[derive(Default)]
struct Sessions {
    past: Vec<Session>,
    /// This process's, each until the end of its lease.
    current: Vec<Session>,
}

impl Presence {
    pub fn uptime(&self, guild: GuildId) -> Uptime {
        let sessions = lock(&self.0);
        let own = sessions.past.iter().chain(&sessions.current).filter(|session| session.shard.holds(guild));
        Uptime::new(own.map(|session| session.since..session.until).collect())
    }

    pub fn is_up(&self, guild: GuildId, now: Time) -> bool {
        lock(&self.0).current.iter().any(|session| session.shard.holds(guild) && now < session.until)
    }

    /// Stands in for all the beats until then, which a test that skips through weeks has no time for.
    #[cfg(test)]
    pub fn vouch_until(&self, time: Time) {
        lock(&self.0).current.iter_mut().for_each(|session| session.until = time);
    }

    fn current(&self, shard: Shard) -> Option<Session> {
        lock(&self.0).current.iter().copied().find(|session| session.shard == shard)
    }
}

impl Service {
    /// Notes that the shard is connected.
    pub async fn beat(&self, shard: Shard) -> Result<(), StoreError> {
        let now = self.now();
        let running = self.presence.current(shard).filter(|session| now <= session.until);
        let since = running.map_or(now, |session| session.since);
        self.store.record_session(Session { shard, since, until: now }).await?;
        // Another process may have held the shard until now.
        let past = if running.is_none() { Some(self.store.sessions().await?) } else { None };

        let mut sessions = lock(&self.presence.0);
        if let Some(past) = past {
            sessions.past = past;
        }
        sessions.current.retain(|session| session.shard != shard);
        sessions.current.push(Session { shard, since, until: now + LEASE });
        Ok(())
    }

    /// Notes that the shard is cut off, or shutting down.
    pub async fn sign_off(&self, shard: Shard) -> Result<(), StoreError> {
        let Some(session) = self.presence.current(shard) else { return Ok(()) };
        let ended = Session { until: session.until.min(self.now()), ..session };
        {
            let mut sessions = lock(&self.presence.0);
            sessions.current.retain(|session| session.shard != shard);
            sessions.past.push(ended);
        }
        self.store.record_session(ended).await
    }
}
