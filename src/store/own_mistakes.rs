//! The mistakes from members' reviewed games that come back as puzzles.

use super::rows::Rows;
use super::{Queries, Result, Store};
use crate::domain::{GameId, GuildId, Time, UserId};
use crate::rules::Variant;
use crate::study::MistakeId;
use crate::table::Table;

/// The most that are kept for one member. The oldest are dropped.
const MAX_MISTAKES: i64 = 60;

impl Queries {
    /// Those that have not come back yet, oldest first.
    pub async fn own_mistakes(&self, guild: GuildId, user: UserId, variant: Variant) -> Result<Vec<MistakeId>> {
        let query = sqlx::query_as(
            "SELECT game, turn FROM own_mistakes WHERE member = $1 AND guild = $2 AND variant = $3 AND retried_at IS NULL
             ORDER BY kept_at, game, turn",
        );
        let rows: Vec<(GameId, i64)> =
            query.bind(user).bind(guild).bind(variant).fetch(&self.readers).readable().await?;
        Ok(rows.into_iter().map(|(game, turn)| MistakeId { game, turn: turn as u32, is_puzzle: true }).collect())
    }

    /// How many puzzles the member has tried since one of their mistakes last came back.
    pub async fn puzzles_since_own_mistake(&self, user: UserId) -> Result<usize> {
        let query = sqlx::query_scalar::<_, i64>(
            "SELECT COUNT(*) FROM puzzle_attempts WHERE member = $1
               AND tried_at > (SELECT COALESCE(MAX(retried_at), 0) FROM own_mistakes WHERE member = $1)",
        );
        Ok(query.bind(user).fetch_one(&self.readers).await? as usize)
    }
}

impl Store {
    /// A mistake that is kept already stays as it is, so that opening a review again does not bring it back twice.
    pub async fn keep_mistakes(&self, user: UserId, table: &Table, turns: &[usize], now: Time) -> Result<()> {
        let mut transaction = self.writer.begin().await?;
        for &turn in turns {
            let query = sqlx::query(
                "INSERT INTO own_mistakes (member, game, turn, guild, variant, kept_at) VALUES ($1, $2, $3, $4, $5, $6)
                 ON CONFLICT DO NOTHING",
            );
            let query = query.bind(user).bind(table.id).bind(turn as i64).bind(table.venue.guild);
            query.bind(table.game.variant().definition().main).bind(now).execute(&mut transaction).await?;
        }
        let query = sqlx::query(
            "DELETE FROM own_mistakes WHERE member = $1 AND (game, turn) NOT IN
                 (SELECT game, turn FROM own_mistakes WHERE member = $1 ORDER BY kept_at DESC LIMIT $2)",
        );
        query.bind(user).bind(MAX_MISTAKES).execute(&mut transaction).await?;
        Ok(transaction.commit().await?)
    }

    pub async fn mistake_retried(&self, user: UserId, id: MistakeId, now: Time) -> Result<()> {
        let query = sqlx::query(
            "UPDATE own_mistakes SET retried_at = $4 WHERE member = $1 AND game = $2 AND turn = $3 AND retried_at IS NULL",
        );
        query.bind(user).bind(id.game).bind(i64::from(id.turn)).bind(now).execute(&self.writer).await?;
        Ok(())
    }
}
