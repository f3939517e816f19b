//! When each shard was connected.

use std::num::NonZeroU32;

use super::{Result, Store};
use crate::domain::{Shard, Time};

/// A stretch of time for which a shard was connected.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Session {
    pub shard: Shard,
    pub since: Time,
    pub until: Time,
}

impl Store {
    /// Those of all shards, since the shard count may have changed between runs.
    pub async fn sessions(&self) -> Result<Vec<Session>> {
        let rows: Vec<(i64, i64, i64, i64)> =
            sqlx::query_as("SELECT shard, shards, since, until FROM uptime").fetch_all(&self.readers).await?;
        let session = |(index, count, since, until): (i64, i64, i64, i64)| {
            let shard = Shard { index: index as u32, count: NonZeroU32::new(count as u32)? };
            Some(Session { shard, since: Time(since), until: Time(until) })
        };
        Ok(rows.into_iter().filter_map(session).collect())
    }

    pub async fn record_session(&self, Session { shard, since, until }: Session) -> Result<()> {
        sqlx::query(
            "INSERT INTO uptime (shard, shards, since, until) VALUES ($1, $2, $3, $4)
             ON CONFLICT (shards, shard, since) DO UPDATE SET until = $4",
        )
        .bind(i64::from(shard.index))
        .bind(i64::from(shard.count.get()))
        .bind(since.0)
        .bind(until.0)
        .execute(&self.writer)
        .await?;
        Ok(())
    }

    pub async fn forget_sessions(&self, ended_before: Time) -> Result<()> {
        sqlx::query("DELETE FROM uptime WHERE until < $1").bind(ended_before.0).execute(&self.writer).await?;
        Ok(())
    }
}
