//! Starting and ending vacations.
//!
//! Every decision about a clock needs them, so they are kept in memory too. A vacation is one write. Clocks
//! obey it from that moment, and a job then updates the timers and the boards of the member's games.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use super::{Result, Service};
use crate::domain::{GuildId, Refusal, Span, Time, UserId, Vacation};
use crate::job::Job;
use crate::store::StoreError;
use crate::sync::lock;
use crate::table::Event;

#[derive(Default)]
pub struct VacationCache(Mutex<HashMap<GuildId, Arc<[Vacation]>>>);

/// How a member's vacations stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct VacationStatus {
    pub until: Option<Time>,
    /// What is left of the allowance once the present vacation has run its course.
    pub left: Span,
}

impl VacationCache {
    pub fn of(&self, guild: GuildId) -> Arc<[Vacation]> {
        lock(&self.0).get(&guild).cloned().unwrap_or_default()
    }
}

impl Service {
    /// Reads one server's vacations again, or those of all. Another process may have changed them.
    pub(super) async fn load_vacations(&self, guild: Option<GuildId>) -> Result<(), StoreError> {
        let rows = self.store.vacations(guild, self.now()).await?;
        let mut cache = lock(&self.vacations.0);
        cache.retain(|&cached, _| guild.is_some_and(|guild| guild != cached));
        for rows in rows.chunk_by(|one, other| one.0 == other.0) {
            cache.insert(rows[0].0, rows.iter().map(|&(_, vacation)| vacation).collect());
        }
        Ok(())
    }

    async fn vacations_of(&self, guild: GuildId, user: UserId) -> Result<Vec<Vacation>> {
        self.load_vacations(Some(guild)).await?;
        Ok(self.vacations.of(guild).iter().copied().filter(|vacation| vacation.user == user).collect())
    }

    /// `days` is the server's allowance.
    pub async fn vacation_status(&self, guild: GuildId, user: UserId, days: u16) -> Result<VacationStatus> {
        let taken = self.vacations_of(guild, user).await?;
        let now = self.now();
        let until = taken.iter().find(|vacation| vacation.is_on(now)).map(|vacation| vacation.until);
        Ok(VacationStatus { until, left: Vacation::allowance_left(&taken, days, now, until.unwrap_or(now)) })
    }

    /// Has the member's vacation last this long from now on, or ends it.
    pub async fn set_vacation(&self, guild: GuildId, user: UserId, length: Option<Span>, days: u16) -> Result {
        let taken = self.vacations_of(guild, user).await?;
        let now = self.now();
        let left = Vacation::allowance_left(&taken, days, now, now);
        let length = match length {
            Some(length) if length > left.rounded() || left < Span::SHORTEST => {
                return Err(Refusal::VacationTooLong(left).into());
            }
            // What is left is shown rounded, so asking for exactly that must work.
            Some(length) => length.min(left),
            None if taken.iter().any(|vacation| vacation.is_on(now)) => Span(0),
            None => return Err(Refusal::NotOnVacation.into()),
        };
        let job = Job::VacationChanged(user).at(guild, now);
        self.store.set_vacation(Vacation { user, since: now, until: now + length }, &job).await?;
        self.load_vacations(Some(guild)).await?;
        self.start_job(&job);
        Ok(())
    }

    pub(super) async fn after_vacation_change(&self, guild: GuildId, user: UserId) -> Result {
        self.load_vacations(Some(guild)).await?;
        for table in self.store.live_games(guild, user).await? {
            self.apply_by_id(table.id, &Event::VacationChanged).await?;
        }
        Ok(())
    }
}
