//! Starting and ending vacations.
//!
//! Every decision about a clock needs them, so they are kept in memory too. A vacation is one write. Clocks
//! obey it from that moment, and a job then updates the timers and the boards of the member's games.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use super::{Result, Service};
use crate::domain::{GuildId, Span, Time, UserId, Vacation};
use crate::job::Job;
use crate::refusal::{Limit, Refusal};
use crate::store::StoreError;
use crate::sync::lock;
use crate::table::{Event, Table};

/// Every decision about a clock goes through all of a server's vacations, so one member may have only so many a year.
const MAX_VACATIONS: usize = 100;
/// The member's games hear of a change this much later, so that changes in quick succession make one edit each.
const SETTLING: Span = Span::seconds(2);

#[derive(Default)]
pub struct VacationCache(Mutex<HashMap<GuildId, Arc<[Vacation]>>>);

/// How a member's vacations stand.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct VacationStatus {
    pub until: Option<Time>,
    /// What is left of the allowance once the present vacation has run its course.
    pub left: Span,
    /// The games whose clocks run during the present vacation, each with its deadline, the nearest first.
    pub uncovered: Vec<(Time, Table)>,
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
        let mut uncovered = Vec::new();
        if let Some(until) = until {
            let environment = self.environment(guild);
            let with_deadline = |table: Table| Some((table.due_despite_vacation(user, until, &environment)?, table));
            uncovered.extend(self.store.live_games(guild, user).await?.into_iter().filter_map(with_deadline));
            uncovered.sort_by_key(|(due, _)| *due);
        }
        Ok(VacationStatus { until, left: Vacation::allowance_left(&taken, days, now, until.unwrap_or(now)), uncovered })
    }

    /// Has the member's vacation last this long from now on, or ends it.
    pub async fn set_vacation(&self, guild: GuildId, user: UserId, length: Option<Span>, days: u16) -> Result {
        let taken = self.vacations_of(guild, user).await?;
        let now = self.now();
        let left = Vacation::allowance_left(&taken, days, now, now);
        let present = taken.iter().find(|vacation| vacation.is_on(now));
        let length = match length {
            Some(length) if length > left.rounded() || left < Span::SHORTEST => {
                return Err(Refusal::VacationTooLong(left).into());
            }
            Some(_) if present.is_none() && taken.len() >= MAX_VACATIONS => {
                return Err(Refusal::TooManyVacations(MAX_VACATIONS).into());
            }
            // What is left is shown rounded, so asking for exactly that must work.
            Some(length) => self.spend(Limit::Vacations, user).map(|()| length.min(left))?,
            None if present.is_some() => Span(0),
            None => return Err(Refusal::NotOnVacation.into()),
        };
        let job = Job::VacationChanged(user).at(guild, now + SETTLING);
        let since = present.map_or(now, |present| present.since);
        self.store.set_vacation(Vacation { user, since, until: now + length }, &job).await?;
        self.load_vacations(Some(guild)).await?;
        self.start_job(&job);
        Ok(())
    }

    pub(super) async fn after_vacation_change(&self, guild: GuildId, user: UserId) -> Result {
        self.load_vacations(Some(guild)).await?;
        for game in self.store.running_games(guild, user).await? {
            self.apply_by_id(game, &Event::VacationChanged).await?;
        }
        Ok(())
    }
}
