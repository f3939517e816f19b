//! Members' try-out boards.

use super::jobs::write_job;
use super::rows::Rows;
use super::{Queries, Result, Store, format};
use crate::domain::{GameId, GuildId, Time, UserId};
use crate::job::Job;
use crate::study::{TRY_OUT_LIFETIME, TryOuts};

/// The most games with boards, for one member in one server. The one that was used longest ago is dropped.
const MAX_TRY_OUTS: i64 = 25;

impl Queries {
    /// Boards that cannot be read count as gone, and the next save replaces them.
    pub async fn try_outs(&self, user: UserId, game: GameId) -> Result<TryOuts> {
        let query = sqlx::query_scalar::<_, String>("SELECT state FROM try_outs WHERE member = $1 AND game = $2");
        let state = query.bind(user).bind(game).fetch(&self.readers).first_readable().await?;
        Ok(state.and_then(|state| format::decode(&state).ok()).unwrap_or_default())
    }
}

impl Store {
    pub async fn save_try_outs(
        &self,
        guild: GuildId,
        user: UserId,
        game: GameId,
        boards: &TryOuts,
        now: Time,
    ) -> Result<()> {
        let mut transaction = self.writer.begin().await?;
        let query = sqlx::query(
            "INSERT INTO try_outs (member, game, guild, used, state) VALUES ($1, $2, $3, $4, $5)
             ON CONFLICT (member, game) DO UPDATE SET used = $4, state = $5",
        );
        query
            .bind(user)
            .bind(game)
            .bind(guild)
            .bind(now)
            .bind(format::encode(boards)?)
            .execute(&mut transaction)
            .await?;
        // Each save postpones the clean-up job, so expired rows are deleted here too.
        let query = sqlx::query(
            "DELETE FROM try_outs WHERE guild = $1 AND (used <= $3 OR member = $2 AND game NOT IN
                 (SELECT game FROM try_outs WHERE guild = $1 AND member = $2 ORDER BY used DESC LIMIT $4))",
        );
        query.bind(guild).bind(user).bind(now - TRY_OUT_LIFETIME).bind(MAX_TRY_OUTS).execute(&mut transaction).await?;
        write_job(&mut transaction, &Job::ExpireTryOuts.at(guild, now + TRY_OUT_LIFETIME), now).await?;
        Ok(transaction.commit().await?)
    }

    pub async fn expire_try_outs(&self, guild: GuildId, now: Time) -> Result<()> {
        let query = sqlx::query("DELETE FROM try_outs WHERE guild = $1 AND used <= $2");
        query.bind(guild).bind(now - TRY_OUT_LIFETIME).execute(&self.writer).await?;
        Ok(())
    }
}
