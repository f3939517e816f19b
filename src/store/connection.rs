//! Pools and transactions whose every wait has a limit.
//!
//! sqlx waits for an answer for ever, so a PostgreSQL host that vanishes without closing its connections would
//! hang every query on them. These types are sqlx's own with a time limit added. SQLite needs none.

use std::time::Duration;

use futures_util::future::BoxFuture;
use futures_util::stream::{self, BoxStream};
use futures_util::{FutureExt, StreamExt};
use sqlx::any::{AnyPoolOptions, AnyQueryResult, AnyRow, AnyStatement, AnyTypeInfo};
use sqlx::migrate::Migrator;
use sqlx::{Any, AnyConnection, AnyPool, Connection, Describe, Either, Execute, Executor, SqlStr};
use url::Url;

/// How long PostgreSQL has to accept a connection, or to show that one is still alive.
const CONNECT_LIMIT: Duration = Duration::from_secs(5);
/// How long PostgreSQL has to answer an ordinary statement.
const STATEMENT_LIMIT: Duration = Duration::from_secs(10);
/// How long it has to answer a statement that goes through a whole table or server.
const BULK_LIMIT: Duration = Duration::from_mins(30);

/// One result of a statement: a row, or the count of the rows that it changed.
type Step = sqlx::Result<Either<AnyQueryResult, AnyRow>>;

#[derive(Clone, Debug)]
pub struct Pool {
    connections: AnyPool,
    limit: Option<Duration>,
}

/// Rolls back when it is dropped before [`commit`](Self::commit).
#[derive(Debug)]
pub struct Transaction {
    inner: sqlx::Transaction<'static, Any>,
    limit: Option<Duration>,
}

async fn within<T>(limit: Option<Duration>, work: impl Future<Output = sqlx::Result<T>>) -> sqlx::Result<T> {
    match limit {
        Some(limit) => tokio::time::timeout(limit, work).await.unwrap_or(Err(sqlx::Error::PoolTimedOut)),
        None => work.await,
    }
}

impl Pool {
    pub async fn postgres(url: &Url, on_connect: &'static str) -> sqlx::Result<Self> {
        // A connection whose query was given up is tested here. sqlx's own test would hang, and keep its place in
        // the pool.
        let options =
            AnyPoolOptions::new().max_connections(8).acquire_timeout(CONNECT_LIMIT).after_release(|connection, _| {
                Box::pin(async { within(Some(CONNECT_LIMIT), connection.ping()).await.map(|()| true) })
            });
        let options = options.after_connect(move |connection, _| {
            Box::pin(async move { sqlx::raw_sql(on_connect).execute(connection).await.map(drop) })
        });
        Ok(Self { connections: options.connect(url.as_str()).await?, limit: Some(STATEMENT_LIMIT) })
    }

    pub async fn sqlite(url: &str, connections: u32) -> sqlx::Result<Self> {
        // FULL syncs every commit. Overwriting deleted rows is what makes forgetting a member real.
        const PRAGMAS: &str =
            "PRAGMA synchronous = FULL; PRAGMA secure_delete = ON; PRAGMA journal_size_limit = 8388608";
        // sqlx retries a failed hook until it times out, which would hide the cause. So it is tried once here.
        let mut trial = AnyConnection::connect(url).await?;
        sqlx::raw_sql(PRAGMAS).execute(&mut trial).await?;
        trial.close().await?;
        let options = AnyPoolOptions::new()
            .max_connections(connections)
            .acquire_timeout(Duration::from_mins(1))
            .test_before_acquire(false)
            .idle_timeout(None)
            .max_lifetime(None)
            .after_connect(|connection, _| {
                Box::pin(async { sqlx::raw_sql(PRAGMAS).execute(connection).await.map(drop) })
            });
        Ok(Self { connections: options.connect(url).await?, limit: None })
    }

    pub async fn begin(&self) -> sqlx::Result<Transaction> {
        Ok(Transaction { inner: within(self.limit, self.connections.begin()).await?, limit: self.limit })
    }

    /// Begins a transaction whose statements may take minutes.
    pub async fn begin_bulk(&self) -> sqlx::Result<Transaction> {
        Ok(Transaction { limit: self.limit.and(Some(BULK_LIMIT)), ..self.begin().await? })
    }

    pub async fn close(&self) {
        self.connections.close().await;
    }
}

impl Transaction {
    /// Applies the migrations up to this version.
    pub async fn migrate(&mut self, migrator: &Migrator, version: i64) -> sqlx::Result<()> {
        within(self.limit, async { Ok(migrator.run_direct(Some(version), &mut *self.inner, false).await?) }).await
    }

    pub async fn commit(self) -> sqlx::Result<()> {
        within(self.limit, self.inner.commit()).await
    }
}

impl<'c> Executor<'c> for &'c Pool {
    type Database = Any;

    /// Unlike sqlx's pool, this goes on after a row that cannot be decoded.
    fn fetch_many<'e, 'q: 'e, E: 'q + Execute<'q, Any>>(self, query: E) -> BoxStream<'e, Step>
    where
        'c: 'e,
    {
        let steps = within(self.limit, async {
            Ok(self.connections.acquire().await?.fetch_many(query).collect::<Vec<_>>().await)
        });
        steps.map(|steps| stream::iter(steps.unwrap_or_else(|error| vec![Err(error)]))).flatten_stream().boxed()
    }

    fn fetch_optional<'e, 'q: 'e, E: 'q + Execute<'q, Any>>(
        self,
        query: E,
    ) -> BoxFuture<'e, sqlx::Result<Option<AnyRow>>>
    where
        'c: 'e,
    {
        within(self.limit, self.connections.fetch_optional(query)).boxed()
    }

    fn prepare_with<'e>(self, sql: SqlStr, types: &'e [AnyTypeInfo]) -> BoxFuture<'e, sqlx::Result<AnyStatement>>
    where
        'c: 'e,
    {
        within(self.limit, self.connections.prepare_with(sql, types)).boxed()
    }

    fn describe<'e>(self, sql: SqlStr) -> BoxFuture<'e, sqlx::Result<Describe<Any>>>
    where
        'c: 'e,
    {
        self.connections.describe(sql)
    }
}

impl<'c> Executor<'c> for &'c mut Transaction {
    type Database = Any;

    /// The limit holds for each row, so that a whole table can be streamed.
    fn fetch_many<'e, 'q: 'e, E: 'q + Execute<'q, Any>>(self, query: E) -> BoxStream<'e, Step>
    where
        'c: 'e,
    {
        let limit = self.limit;
        let next = move |mut steps: BoxStream<'e, Step>| async move {
            match within(limit, steps.next().map(Ok)).await {
                Ok(step) => Some((step?, steps)),
                Err(timeout) => Some((Err(timeout), stream::empty().boxed())),
            }
        };
        stream::unfold(self.inner.fetch_many(query), next).boxed()
    }

    fn fetch_optional<'e, 'q: 'e, E: 'q + Execute<'q, Any>>(
        self,
        query: E,
    ) -> BoxFuture<'e, sqlx::Result<Option<AnyRow>>>
    where
        'c: 'e,
    {
        within(self.limit, self.inner.fetch_optional(query)).boxed()
    }

    fn prepare_with<'e>(self, sql: SqlStr, types: &'e [AnyTypeInfo]) -> BoxFuture<'e, sqlx::Result<AnyStatement>>
    where
        'c: 'e,
    {
        within(self.limit, self.inner.prepare_with(sql, types)).boxed()
    }

    fn describe<'e>(self, sql: SqlStr) -> BoxFuture<'e, sqlx::Result<Describe<Any>>>
    where
        'c: 'e,
    {
        self.inner.describe(sql)
    }
}
