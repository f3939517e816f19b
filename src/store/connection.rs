//! Pools and transactions whose every wait has a limit.
//!
//! sqlx waits for an answer for ever, so a PostgreSQL host that vanishes without closing its connections would
//! hang every query on them. These types are sqlx's own with a time limit added. A statement on SQLite needs none.

use std::sync::Arc;
use std::time::Duration;

use futures_util::future::BoxFuture;
use futures_util::stream::{self, BoxStream};
use futures_util::{FutureExt, StreamExt};
use sqlx::any::{AnyPoolOptions, AnyQueryResult, AnyRow, AnyStatement, AnyTypeInfo};
use sqlx::migrate::Migrator;
use sqlx::pool::PoolConnection;
use sqlx::{Any, AnyConnection, AnyPool, Connection, Describe, Either, Execute, Executor, SqlStr};
use tokio::sync::OwnedSemaphorePermit;
use url::Url;

use super::kept::Kept;

/// How long PostgreSQL has to accept a connection, or to show that one is still alive.
const CONNECT_LIMIT: Duration = Duration::from_secs(5);
/// How long PostgreSQL has to answer an ordinary statement.
const STATEMENT_LIMIT: Duration = Duration::from_secs(10);
/// How long it has to answer a statement that goes through a whole table or server.
const BULK_LIMIT: Duration = Duration::from_mins(30);

/// How long a statement waits for one of SQLite's connections.
const QUEUE_LIMIT: Duration = Duration::from_mins(1);

/// One result of a statement: a row, or the count of the rows that it changed.
type Step = sqlx::Result<Either<AnyQueryResult, AnyRow>>;

#[derive(Clone, Debug)]
pub struct Pool {
    connections: AnyPool,
    kept: Option<Arc<Kept>>,
    limit: Option<Duration>,
}

/// Rolls back when it is dropped before [`commit`](Self::commit).
#[derive(Debug)]
pub struct Transaction {
    inner: sqlx::Transaction<'static, Any>,
    limit: Option<Duration>,
    _turn: Option<OwnedSemaphorePermit>,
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
        Ok(Self { connections: options.connect(url.as_str()).await?, kept: None, limit: Some(STATEMENT_LIMIT) })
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
            .acquire_timeout(QUEUE_LIMIT)
            .test_before_acquire(false)
            .idle_timeout(None)
            .max_lifetime(None)
            .after_connect(|connection, _| {
                Box::pin(async { sqlx::raw_sql(PRAGMAS).execute(connection).await.map(drop) })
            });
        Ok(Self { connections: options.connect(url).await?, kept: Some(Arc::new(Kept::new(connections))), limit: None })
    }

    /// A connection, with the caller's turn if connections are kept.
    async fn acquire(&self) -> sqlx::Result<(Option<OwnedSemaphorePermit>, PoolConnection<Any>)> {
        let (turn, idle) = match &self.kept {
            Some(kept) => within(Some(QUEUE_LIMIT), kept.take()).await.map(|(turn, idle)| (Some(turn), idle))?,
            None => (None, None),
        };
        Ok((turn, if let Some(connection) = idle { connection } else { Box::pin(self.connections.acquire()).await? }))
    }

    fn release(&self, connection: PoolConnection<Any>) {
        if let Some(kept) = &self.kept {
            kept.put_back(connection);
        }
    }

    pub async fn begin(&self) -> sqlx::Result<Transaction> {
        let (turn, connection) = self.acquire().await?;
        let inner = within(self.limit, sqlx::Transaction::begin(connection, None)).await?;
        Ok(Transaction { inner, limit: self.limit, _turn: turn })
    }

    /// Begins a transaction whose statements may take minutes.
    pub async fn begin_bulk(&self) -> sqlx::Result<Transaction> {
        Ok(Transaction { limit: self.limit.and(Some(BULK_LIMIT)), ..self.begin().await? })
    }

    pub async fn close(&self) {
        if let Some(kept) = &self.kept {
            kept.close();
        }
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
            let (_turn, mut connection) = self.acquire().await?;
            let steps = connection.fetch_many(query).collect::<Vec<_>>().await;
            self.release(connection);
            Ok(steps)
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
        let row = async {
            let (_turn, mut connection) = self.acquire().await?;
            let row = connection.fetch_optional(query).await;
            self.release(connection);
            row
        };
        within(self.limit, row).boxed()
    }

    fn prepare_with<'e>(self, sql: SqlStr, types: &'e [AnyTypeInfo]) -> BoxFuture<'e, sqlx::Result<AnyStatement>>
    where
        'c: 'e,
    {
        within(self.limit, async { self.acquire().await?.1.prepare_with(sql, types).await }).boxed()
    }

    fn describe<'e>(self, sql: SqlStr) -> BoxFuture<'e, sqlx::Result<Describe<Any>>>
    where
        'c: 'e,
    {
        async { self.acquire().await?.1.describe(sql).await }.boxed()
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

#[cfg(test)]
mod tests {
    use super::*;

    async fn one_connection(folder: &tempfile::TempDir) -> Pool {
        sqlx::any::install_default_drivers();
        Pool::sqlite(&format!("sqlite://{}/test.db?mode=rwc", folder.path().display()), 1).await.unwrap()
    }

    async fn seven(pool: &Pool) -> sqlx::Result<i64> {
        sqlx::query_scalar("SELECT 7").fetch_one(pool).await
    }

    #[tokio::test]
    async fn statements_and_transactions_take_turns_on_one_connection() {
        let folder = tempfile::tempdir().unwrap();
        let pool = one_connection(&folder).await;
        seven(&pool).await.unwrap();
        let transaction = pool.begin().await.unwrap();
        let mut waiting = Box::pin(futures_util::future::try_join(seven(&pool), seven(&pool)));
        assert!(tokio::time::timeout(Duration::from_millis(50), &mut waiting).await.is_err());
        drop(transaction);
        assert_eq!(waiting.await.unwrap(), (7, 7));
    }

    #[tokio::test]
    async fn a_statement_that_is_given_up_does_not_lose_its_connection() {
        let folder = tempfile::tempdir().unwrap();
        let pool = one_connection(&folder).await;
        seven(&pool).await.unwrap();
        seven(&pool).now_or_never();
        assert_eq!(seven(&pool).await.unwrap(), 7);
        pool.close().await;
        assert!(matches!(seven(&pool).await, Err(sqlx::Error::PoolClosed)));
    }
}
