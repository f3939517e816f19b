//! When each shard was connected.

use std::num::NonZeroU32;

use sqlx::FromRow;

use super::connection::Transaction;
use super::rows::Rows;
use super::{Queries, Result, Store};
use crate::domain::{Shard, Time};

/// A stretch of time for which a shard was connected, and the database took writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Session {
    pub shard: Shard,
    pub since: Time,
    pub until: Time,
}

#[derive(FromRow)]
struct SessionRow {
    shard: i64,
    shards: i64,
    since: Time,
    until: Time,
}

impl Queries {
    /// The sessions of all shards, since the shard count may have changed between runs.
    pub async fn sessions(&self) -> Result<Vec<Session>> {
        let rows =
            sqlx::query_as("SELECT shard, shards, since, until FROM uptime").fetch(&self.readers).readable().await?;
        let session = |SessionRow { shard, shards, since, until }| {
            Some(Session { shard: Shard { index: shard as u32, count: NonZeroU32::new(shards as u32)? }, since, until })
        };
        Ok(rows.into_iter().filter_map(session).collect())
    }

    /// Whether the database is a backup on which no bot has started yet.
    pub async fn is_copy(&self) -> Result<bool> {
        Ok(sqlx::query("SELECT shard FROM uptime WHERE shards = 0").fetch_optional(&self.readers).await?.is_some())
    }
}

impl Store {
    pub async fn record_session(&self, Session { shard, since, until }: Session) -> Result<()> {
        sqlx::query(
            "INSERT INTO uptime (shard, shards, since, until) VALUES ($1, $2, $3, $4)
             ON CONFLICT (shards, shard, since) DO UPDATE SET until = $4",
        )
        .bind(i64::from(shard.index))
        .bind(i64::from(shard.count.get()))
        .bind(since)
        .bind(until)
        .execute(&self.writer)
        .await?;
        Ok(())
    }

    pub async fn clear_copy_mark(&self) -> Result<()> {
        sqlx::query("DELETE FROM uptime WHERE shards = 0").execute(&self.writer).await?;
        Ok(())
    }

    pub async fn delete_sessions(&self, ended_before: Time) -> Result<()> {
        sqlx::query("DELETE FROM uptime WHERE until < $1").bind(ended_before).execute(&self.writer).await?;
        Ok(())
    }
}

/// Marks a database as a backup, so that a bot that starts on it knows that later turns are lost, however the file
/// got there. The mark is a session of no shards, which fits the tables of every release, and which all pass over.
pub(super) async fn mark_as_copy(transaction: &mut Transaction) -> sqlx::Result<()> {
    let sql = "INSERT INTO uptime (shard, shards, since, until) VALUES (0, 0, 0, 0) ON CONFLICT DO NOTHING";
    sqlx::query(sql).execute(transaction).await.map(drop)
}
