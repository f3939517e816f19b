//! Members' vacations.

use sqlx::FromRow;

use super::jobs::write_job;
use super::rows::Rows;
use super::servers::lock_server;
use super::{Queries, Result, Store};
use crate::domain::{GuildId, Time, UserId, VACATION_YEAR, Vacation};
use crate::job::ScheduledJob;

#[derive(FromRow)]
struct VacationRow {
    guild: GuildId,
    member: UserId,
    since: Time,
    until: Time,
}

impl Queries {
    /// The last year's vacations in one server, or in all, oldest first.
    pub async fn vacations(&self, guild: Option<GuildId>, now: Time) -> Result<Vec<(GuildId, Vacation)>> {
        let query = sqlx::query_as(
            "SELECT guild, member, since, until FROM vacations WHERE guild BETWEEN $1 AND $2 AND until > $3 ORDER BY guild, since",
        );
        let [first, last] = guild.map_or([i64::MIN, i64::MAX], |guild| [guild.0 as i64; 2]);
        let rows = query.bind(first).bind(last).bind(now - VACATION_YEAR).fetch(&self.readers).readable().await?;
        Ok(rows
            .into_iter()
            .map(|VacationRow { guild, member, since, until }| (guild, Vacation { user: member, since, until }))
            .collect())
    }
}

impl Store {
    /// Deletes the vacations that no longer count against any allowance.
    pub async fn delete_past_vacations(&self, now: Time) -> Result<()> {
        sqlx::query("DELETE FROM vacations WHERE until <= $1").bind(now - VACATION_YEAR).execute(&self.writer).await?;
        Ok(())
    }

    /// Stores a vacation together with a job. It replaces one that began at the same time.
    pub async fn set_vacation(&self, vacation: Vacation, job: &ScheduledJob) -> Result<()> {
        let Vacation { user, since, until } = vacation;
        let guild = job.guild;
        let mut transaction = self.writer.begin().await?;
        lock_server(&mut transaction, guild).await?;
        let query = sqlx::query(
            "INSERT INTO vacations (guild, member, since, until) VALUES ($1, $2, $3, $4)
             ON CONFLICT (guild, member, since) DO UPDATE SET until = $4",
        );
        query.bind(guild).bind(user).bind(since).bind(until).execute(&mut transaction).await?;
        write_job(&mut transaction, job, job.due).await?;
        Ok(transaction.commit().await?)
    }
}
