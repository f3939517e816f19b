//! Loading games. A game is one row, whose other columns are only there to find it by.

use sqlx::{Any, AssertSqlSafe, Encode, FromRow, Type};

use super::columns::Flag;
use super::format::DecodeError;
use super::rows::{Rows, is_undecodable};
use super::{Queries, Result};
use crate::domain::{ChannelId, GameId, GuildId, UserId};
use crate::table::Table;

/// A table as it was read.
#[derive(Clone, Debug)]
pub struct Stored {
    pub table: Table,
    /// How often the row has been written. A write succeeds only if this is still so.
    pub revision: i64,
}

/// Where a game is played that still needs its channel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, FromRow)]
pub struct Unfinished {
    pub id: GameId,
    pub channel: ChannelId,
    pub parent: Option<ChannelId>,
    stalled: Flag,
}

#[derive(FromRow)]
pub(super) struct GameRow {
    pub id: GameId,
    pub revision: i64,
    pub state: String,
}

/// How much there is to do, in the whole database.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, FromRow)]
pub struct Workload {
    pub live_games: i64,
    pub pending_messages: i64,
    pub damaged_games: i64,
}

impl Unfinished {
    pub fn is_stalled(&self) -> bool {
        self.stalled.0
    }
}

impl Queries {
    /// The first game that a condition with one parameter finds.
    async fn one_game<'k, K>(&self, condition: &'static str, key: K) -> Result<Option<Stored>>
    where
        K: Encode<'k, Any> + Type<Any> + Copy + Send + 'k,
    {
        let select = |columns: &str| AssertSqlSafe(format!("SELECT {columns} FROM games WHERE {condition} LIMIT 1"));
        match sqlx::query_as(select("id, revision, state")).bind(key).fetch_optional(&self.readers).await {
            Err(error) if is_undecodable(&error) => {
                let id = sqlx::query_scalar(select("id")).bind(key).fetch_one(&self.readers).await?;
                self.set_game_aside(id, &DecodeError::Column(error)).await.map(|()| None)
            }
            row => Ok(self.decode_games(row?).await?.pop()),
        }
    }

    pub async fn game(&self, id: GameId) -> Result<Option<Stored>> {
        self.one_game("id = $1 AND damaged = 0", id).await
    }

    /// The challenge or game that is using the channel.
    pub async fn live_in(&self, channel: ChannelId) -> Result<Option<Stored>> {
        self.one_game("channel = $1 AND live = 1 AND placed = 1", channel).await
    }

    /// The challenge or game that was opened under this name for a request.
    pub async fn live_for(&self, request: &str) -> Result<Option<Stored>> {
        self.one_game("request = $1 AND live = 1", request).await
    }

    pub async fn last_finished_in(&self, channel: ChannelId) -> Result<Option<Stored>> {
        self.one_game("channel = $1 AND ended_at > 0 AND placed = 1 AND damaged = 0 ORDER BY ended_at DESC", channel)
            .await
    }

    /// The server's games that are live, or that still have a message to post. Private games need no channel, and are left out.
    pub async fn unfinished_in(&self, guild: GuildId) -> Result<Vec<Unfinished>> {
        let query = sqlx::query_as(
            "SELECT id, channel, parent, stalled FROM games WHERE guild = $1 AND ended_at = 0 AND live = 1
                 AND channel <> 0
             UNION ALL SELECT id, channel, parent, stalled FROM games WHERE guild = $1 AND owed > 0 AND live = 0",
        );
        query.bind(guild).fetch(&self.readers).readable().await
    }

    /// Every game, in any server, that names the member.
    pub async fn games_naming(&self, user: UserId) -> Result<Vec<GameId>> {
        let query = sqlx::query_scalar("SELECT game FROM seats WHERE member = $1 ORDER BY ended_at");
        query.bind(user).fetch(&self.readers).readable().await
    }

    /// The next of the server's games that are marked as private, in the order of their ids, and the last id that
    /// was looked at.
    pub async fn private_games(
        &self,
        guild: GuildId,
        after: Option<GameId>,
        limit: usize,
    ) -> Result<(Vec<Stored>, Option<GameId>)> {
        let query = sqlx::query_as::<_, GameRow>(
            "SELECT id, revision, state FROM games WHERE id > $2 AND guild = $1 AND private = 1 AND damaged = 0
             ORDER BY id LIMIT $3",
        );
        let after = after.map_or(-1, |game| game.bits() as i64);
        let rows = query.bind(guild).bind(after).bind(limit as i64).fetch(&self.readers).readable().await?;
        let last = rows.last().map(|row| row.id);
        Ok((self.decode_games(rows).await?, last))
    }

    pub async fn workload(&self) -> Result<Workload> {
        let query = sqlx::query_as(
            "SELECT (SELECT COUNT(*) FROM games WHERE live = 1) AS live_games,
                    (SELECT CAST(COALESCE(SUM(owed), 0) AS BIGINT) FROM games WHERE owed > 0)
                    + (SELECT COUNT(*) FROM jobs WHERE kind = 'post') AS pending_messages,
                    (SELECT COUNT(*) FROM games WHERE damaged = 1) AS damaged_games",
        );
        Ok(query.fetch_one(&self.readers).await?)
    }
}
