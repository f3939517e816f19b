//! How much one member, or one server, may have going on at a time.

use sqlx::{Any, Executor};

use super::{Queries, Result};
use crate::domain::{GuildId, UserId};
use crate::table::Role;

/// A limit on how many of something there may be in one server.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quota {
    OpenChallenges(UserId),
    RunningGames(UserId),
    LiveTournaments,
}

impl Quota {
    pub const fn limit(self) -> usize {
        match self {
            Self::OpenChallenges(_) => 25,
            Self::RunningGames(_) => 100,
            Self::LiveTournaments => 10,
        }
    }
}

impl Queries {
    pub async fn is_used_up(&self, guild: GuildId, quota: Quota) -> Result<bool> {
        Ok(count(&self.readers, guild, quota).await? >= quota.limit())
    }
}

pub(super) async fn count(database: impl Executor<'_, Database = Any>, guild: GuildId, quota: Quota) -> Result<usize> {
    let seats = |user: UserId, role: Role| {
        let sql = "SELECT COUNT(*) FROM seats WHERE member = $2 AND guild = $1 AND ended_at = 0 AND role = $3";
        sqlx::query_scalar::<_, i64>(sql).bind(guild).bind(user).bind(role)
    };
    let query = match quota {
        Quota::OpenChallenges(user) => seats(user, Role::Host),
        Quota::RunningGames(user) => seats(user, Role::Playing),
        Quota::LiveTournaments => {
            sqlx::query_scalar("SELECT COUNT(*) FROM tournaments WHERE guild = $1 AND live = 1").bind(guild)
        }
    };
    Ok(query.fetch_one(database).await? as usize)
}
