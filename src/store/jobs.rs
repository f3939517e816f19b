//! Jobs, and finding everything that is due.

use serde::{Deserialize, Serialize};
use sqlx::FromRow;

use super::connection::Transaction;
use super::format::{self, DecodeError, Document};
use super::rows::{Rows, is_undecodable};
use super::{Queries, Result, Store};
use crate::domain::{ChannelId, GameId, GuildId, Shard, Time};
use crate::job::{Job, JobKey, ScheduledJob};

/// One line of work. Tasks run side by side, so none of them ever waits for another.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Task {
    /// A game's timers and messages.
    Game(GameId),
    /// The edits to a game's earlier messages.
    Edits(GameId),
    /// The computer's turn in a game.
    Search(GameId),
    Job(JobKey),
}

/// A job as it was read.
#[derive(Clone, Debug)]
pub struct StoredJob {
    pub job: Job,
    pub guild: GuildId,
    pub due: Time,
    pub created: Time,
    /// How often it has been started before. Any of those runs may have done part of the work.
    pub attempts: u32,
    revision: i64,
}

#[derive(Serialize, Deserialize)]
pub(super) struct JobState {
    pub job: Job,
}

impl StoredJob {
    /// When the job was scheduled, if it has been started before.
    pub fn tried_since(&self) -> Option<Time> {
        (self.attempts > 0).then_some(self.created)
    }
}

impl Document for JobState {}

#[derive(FromRow)]
struct JobRow {
    guild: GuildId,
    due: Time,
    created: Time,
    attempts: i64,
    revision: i64,
    state: String,
}

impl Queries {
    /// The shard's tasks that are due by `horizon`. Each kind has its own `limit`, and lists the most overdue first.
    pub async fn due_tasks(&self, shard: Shard, horizon: Time, limit: usize) -> Result<Vec<Task>> {
        type Kind = (fn(GameId) -> Task, &'static str);
        const GAME_TASKS: [Kind; 3] = [
            (
                Task::Game,
                "SELECT id FROM games WHERE due IS NOT NULL AND due <= $1 AND (guild >> 22) % $2 = $3 ORDER BY due LIMIT $4",
            ),
            (
                Task::Edits,
                "SELECT id FROM games WHERE edit_due IS NOT NULL AND edit_due <= $1 AND (guild >> 22) % $2 = $3
                 ORDER BY edit_due LIMIT $4",
            ),
            (Task::Search, "SELECT id FROM games WHERE searching = 1 AND $1 > 0 AND (guild >> 22) % $2 = $3 LIMIT $4"),
        ];
        let count = i64::from(shard.count.get());
        let index = i64::from(shard.index);
        let mut tasks = Vec::new();
        for (task, sql) in GAME_TASKS {
            let query = sqlx::query_scalar(sql).bind(horizon).bind(count).bind(index).bind(limit as i64);
            tasks.extend(query.fetch(&self.readers).readable().await?.into_iter().map(task));
        }
        let query = sqlx::query_as(
            "SELECT kind, key FROM jobs WHERE due IS NOT NULL AND due <= $1 AND (guild >> 22) % $2 = $3 ORDER BY due LIMIT $4",
        );
        let keys =
            query.bind(horizon).bind(count).bind(index).bind(limit as i64).fetch(&self.readers).readable().await?;
        tasks.extend(keys.into_iter().map(|(kind, key)| Task::Job(JobKey { kind, key })));
        Ok(tasks)
    }

    /// The server's jobs that wait for a permission, each with the channel in which it is missing.
    pub async fn blocked_jobs(&self, guild: GuildId) -> Result<Vec<(JobKey, ChannelId)>> {
        let query = sqlx::query_as(
            "SELECT kind, key, blocked_in FROM jobs WHERE guild = $1 AND blocked_in IS NOT NULL AND due IS NOT NULL",
        );
        let rows = query.bind(guild).fetch(&self.readers).readable().await?;
        Ok(rows.into_iter().map(|(kind, key, channel)| (JobKey { kind, key }, channel)).collect())
    }

    pub async fn job(&self, key: &JobKey) -> Result<Option<StoredJob>> {
        let query = sqlx::query_as(
            "SELECT guild, due, created, attempts, revision, state FROM jobs WHERE kind = $1 AND key = $2 AND due IS NOT NULL",
        );
        let row = match query.bind(&key.kind).bind(&key.key).fetch_optional(&self.readers).await {
            Err(error) if is_undecodable(&error) => {
                return self.set_job_aside(key, &DecodeError::Column(error)).await.map(|()| None);
            }
            row => row?,
        };
        let Some(JobRow { guild, due, created, attempts, revision, state }) = row else { return Ok(None) };
        match format::decode(&state) {
            Ok(JobState { job }) => {
                Ok(Some(StoredJob { job, guild, due, created, attempts: attempts as u32, revision }))
            }
            Err(error) => self.set_job_aside(key, &error).await.map(|()| None),
        }
    }
}

impl Store {
    /// Takes a job, and keeps other processes off it until then. Returns `None` if one of them was quicker.
    pub async fn claim_job(&self, job: StoredJob, until: Time) -> Result<Option<StoredJob>> {
        let JobKey { kind, key } = job.job.key(job.guild);
        let query = sqlx::query(
            "UPDATE jobs SET due = $4, blocked_in = NULL, attempts = attempts + 1, revision = revision + 1
             WHERE kind = $1 AND key = $2 AND revision = $3",
        );
        let claimed = query.bind(kind).bind(key).bind(job.revision).bind(until).execute(&self.writer).await?;
        Ok((claimed.rows_affected() == 1).then_some(StoredJob { revision: job.revision + 1, ..job }))
    }

    /// Moves a claimed job's due time, unless the job has been scheduled anew meanwhile.
    pub async fn postpone_job(&self, job: &StoredJob, due: Time, blocked_in: Option<ChannelId>) -> Result<()> {
        let JobKey { kind, key } = job.job.key(job.guild);
        let query =
            sqlx::query("UPDATE jobs SET due = $4, blocked_in = $5 WHERE kind = $1 AND key = $2 AND revision = $3");
        query.bind(kind).bind(key).bind(job.revision).bind(due).bind(blocked_in).execute(&self.writer).await?;
        Ok(())
    }

    pub async fn unblock_job(&self, JobKey { kind, key }: &JobKey, due: Time) -> Result<()> {
        let query = sqlx::query(
            "UPDATE jobs SET due = $3, blocked_in = NULL WHERE kind = $1 AND key = $2 AND blocked_in IS NOT NULL",
        );
        query.bind(kind).bind(key).bind(due).execute(&self.writer).await?;
        Ok(())
    }

    /// Deletes a claimed job, unless it has been scheduled anew meanwhile.
    pub async fn finish_job(&self, job: &StoredJob) -> Result<()> {
        let JobKey { kind, key } = job.job.key(job.guild);
        let query = sqlx::query("DELETE FROM jobs WHERE kind = $1 AND key = $2 AND revision = $3");
        query.bind(kind).bind(key).bind(job.revision).execute(&self.writer).await?;
        Ok(())
    }
}

pub(super) async fn write_job(transaction: &mut Transaction, job: &ScheduledJob, now: Time) -> Result<()> {
    let JobKey { kind, key } = job.job.key(job.guild);
    sqlx::query(
        "INSERT INTO jobs (kind, key, guild, due, created, attempts, revision, state) VALUES ($1, $2, $3, $4, $5, 0, 0, $6)
         ON CONFLICT (kind, key) DO UPDATE SET due = $4, created = $5, attempts = 0, revision = jobs.revision + 1, state = $6",
    )
    .bind(kind)
    .bind(key)
    .bind(job.guild)
    .bind(job.due)
    .bind(now)
    .bind(format::encode(&JobState { job: job.job.clone() })?)
    .execute(transaction)
    .await?;
    Ok(())
}
