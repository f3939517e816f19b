//! Servers that have removed the bot.

use super::{Result, Store};
use crate::domain::{GuildId, Shard, Time};

impl Store {
    /// The shard's servers that have data here, and whether each has removed the bot.
    pub async fn servers(&self, shard: Shard) -> Result<Vec<(GuildId, bool)>> {
        let rows: Vec<(i64, Option<i64>)> =
            sqlx::query_as("SELECT guild, removed_at FROM servers WHERE (guild >> 22) % $1 = $2")
                .bind(i64::from(shard.count.get()))
                .bind(i64::from(shard.index))
                .fetch_all(&self.readers)
                .await?;
        Ok(rows.into_iter().map(|(guild, removed_at)| (GuildId(guild as u64), removed_at.is_some())).collect())
    }

    pub async fn mark_removed(&self, guild: GuildId, now: Time) -> Result<()> {
        let query = sqlx::query("UPDATE servers SET removed_at = $2 WHERE guild = $1 AND removed_at IS NULL");
        query.bind(guild.0 as i64).bind(now.0).execute(&self.writer).await?;
        Ok(())
    }

    pub async fn mark_present(&self, guild: GuildId) -> Result<()> {
        let query = sqlx::query("UPDATE servers SET removed_at = NULL WHERE guild = $1 AND removed_at IS NOT NULL");
        query.bind(guild.0 as i64).execute(&self.writer).await?;
        Ok(())
    }

    /// Deletes everything of the shard's servers that removed the bot before then. Returns how many.
    pub async fn purge_removed(&self, shard: Shard, before: Time) -> Result<usize> {
        let query = sqlx::query_scalar::<_, i64>("SELECT guild FROM servers WHERE removed_at < $1").bind(before.0);
        let mut guilds = query.fetch_all(&self.readers).await?;
        guilds.retain(|&guild| shard.holds(GuildId(guild as u64)));
        for &guild in &guilds {
            let mut transaction = self.writer.begin().await?;
            for sql in [
                "DELETE FROM seats WHERE game IN (SELECT id FROM games WHERE guild = $1)",
                "DELETE FROM games WHERE guild = $1",
                "DELETE FROM ratings WHERE guild = $1",
                "DELETE FROM servers WHERE guild = $1",
            ] {
                sqlx::query(sql).bind(guild).execute(&mut *transaction).await?;
            }
            transaction.commit().await?;
        }
        Ok(guilds.len())
    }
}
