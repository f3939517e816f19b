//! A server's own row: its lock, and the deletion of its data once it has removed the bot.

use sqlx::FromRow;

use super::connection::Transaction;
use super::jobs::write_job;
use super::rows::Rows;
use super::{Queries, Result, Store};
use crate::domain::{GuildId, Shard, Time};
use crate::job::{Job, RETENTION, ScheduledJob};

/// A server that has data here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, FromRow)]
pub struct KnownServer {
    pub guild: GuildId,
    pub removed_at: Option<Time>,
}

impl Queries {
    pub async fn servers(&self, shard: Shard) -> Result<Vec<KnownServer>> {
        let query = sqlx::query_as("SELECT guild, removed_at FROM servers WHERE (guild >> 22) % $1 = $2");
        query.bind(i64::from(shard.count.get())).bind(i64::from(shard.index)).fetch(&self.readers).readable().await
    }
}

impl Store {
    /// Notes the removal, and schedules the deletion of the server's data.
    pub async fn mark_removed(&self, guild: GuildId, now: Time) -> Result<()> {
        let mut transaction = self.writer.begin().await?;
        let query = sqlx::query("UPDATE servers SET removed_at = $2 WHERE guild = $1 AND removed_at IS NULL");
        if query.bind(guild).bind(now).execute(&mut transaction).await?.rows_affected() == 1 {
            write_job(&mut transaction, &Job::PurgeServer.at(guild, now + RETENTION), now).await?;
        }
        Ok(transaction.commit().await?)
    }

    /// Stores a server that has no row yet, together with a job for it. Returns whether it did.
    pub async fn add_server(&self, job: &ScheduledJob) -> Result<bool> {
        let mut transaction = self.writer.begin().await?;
        let query = sqlx::query("INSERT INTO servers (guild) VALUES ($1) ON CONFLICT DO NOTHING").bind(job.guild);
        let is_new = query.execute(&mut transaction).await?.rows_affected() == 1;
        if is_new {
            write_job(&mut transaction, job, job.due).await?;
        }
        transaction.commit().await?;
        Ok(is_new)
    }

    pub async fn mark_present(&self, guild: GuildId) -> Result<()> {
        let query = sqlx::query("UPDATE servers SET removed_at = NULL WHERE guild = $1 AND removed_at IS NOT NULL");
        query.bind(guild).execute(&self.writer).await?;
        Ok(())
    }

    /// Deletes everything of a server, unless it has taken the bot back. Returns whether it did.
    pub async fn purge_if_removed(&self, guild: GuildId) -> Result<bool> {
        let mut transaction = self.writer.begin_bulk().await?;
        let query = sqlx::query("DELETE FROM servers WHERE guild = $1 AND removed_at IS NOT NULL");
        if query.bind(guild).execute(&mut transaction).await?.rows_affected() == 0 {
            return Ok(false);
        }
        for sql in [
            "DELETE FROM seats WHERE game IN (SELECT id FROM games WHERE guild = $1)",
            "DELETE FROM games WHERE guild = $1",
            "DELETE FROM ratings WHERE guild = $1",
            "DELETE FROM overwrites WHERE guild = $1",
            "DELETE FROM jobs WHERE guild = $1",
            "DELETE FROM tournaments WHERE guild = $1",
            "DELETE FROM tournament_members WHERE guild = $1",
            "DELETE FROM ladders WHERE guild = $1",
            "DELETE FROM ladder_members WHERE guild = $1",
            "DELETE FROM rulings WHERE guild = $1",
            "DELETE FROM bans WHERE guild = $1",
            "DELETE FROM vacations WHERE guild = $1",
            "DELETE FROM try_outs WHERE guild = $1",
            "DELETE FROM reviews WHERE guild = $1",
            "DELETE FROM own_mistakes WHERE guild = $1",
        ] {
            sqlx::query(sql).bind(guild).execute(&mut transaction).await?;
        }
        transaction.commit().await?;
        self.settings_changed();
        Ok(true)
    }
}

/// Makes the transaction wait for, and then keep out, every other that writes to this server. So none can deadlock
/// with another, and what it reads stays true until it commits.
///
/// It also creates the server's row, by which its data is found and deleted once the bot is removed.
pub(super) async fn lock_server(transaction: &mut Transaction, guild: GuildId) -> Result<()> {
    let sql =
        "INSERT INTO servers (guild) VALUES ($1) ON CONFLICT (guild) DO UPDATE SET removed_at = servers.removed_at";
    sqlx::query(sql).bind(guild).execute(transaction).await?;
    Ok(())
}
