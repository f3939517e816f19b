//! Connecting, locking and migrating.

use std::path::Path;
use std::sync::Arc;

use sqlx::migrate::Migrator;

use super::connection::{Pool, Transaction};
use super::files::{beside, lock};
use super::settings::SettingsCache;
use super::{DatabaseUrl, OpenError, Queries, Store};

pub(super) static MIGRATOR: Migrator = sqlx::migrate!();

const CACHED_SETTINGS: usize = 1024;

/// Every PostgreSQL connection of a running bot holds this lock, shared with the others.
const JOIN_BOTS: &str = "DO $$ BEGIN PERFORM pg_advisory_lock_shared(hashtext(current_schema()), 1); END $$";
/// Gives 1 if no bot is running, and then keeps bots out until the transaction ends.
const EXCLUDE_BOTS: &str =
    "SELECT CAST(CAST(pg_try_advisory_xact_lock(hashtext(current_schema()), 1) AS INT) AS BIGINT)";
/// Processes that start together take turns to upgrade.
const AWAIT_UPGRADES: &str = "DO $$ BEGIN PERFORM pg_advisory_xact_lock(hashtext(current_schema()), 2); END $$";

impl Store {
    /// Opens the database to run the bot: locked, created if need be, and migrated.
    ///
    /// Before a migration, the database is copied to a file whose name starts with `copy_prefix`.
    pub async fn open(database_url: &DatabaseUrl, copy_prefix: Option<&Path>) -> Result<Self, OpenError> {
        Self::open_with(database_url, copy_prefix, &MIGRATOR).await
    }

    pub(super) async fn open_with(
        database_url: &DatabaseUrl,
        copy_prefix: Option<&Path>,
        migrator: &Migrator,
    ) -> Result<Self, OpenError> {
        let failed = |error| OpenError::of_sql(database_url, &error);
        if let DatabaseUrl::Postgres(_) = database_url {
            let store = Self::connect(database_url, JOIN_BOTS).await?;
            let mut turn = store.writer.begin_bulk().await.map_err(failed)?;
            sqlx::raw_sql(AWAIT_UPGRADES).execute(&mut turn).await.map_err(failed)?;
            store.upgrade(copy_prefix, migrator).await?;
            turn.commit().await.map_err(failed)?;
            return Ok(store);
        }
        let mut store = Self::lock(database_url).await?;
        store.queries.settings_cache = Some(Arc::new(SettingsCache::new(CACHED_SETTINGS)));
        store.upgrade(copy_prefix, migrator).await?;
        sqlx::raw_sql("PRAGMA journal_mode = WAL").execute(&store.writer).await.map_err(failed)?;
        Ok(store)
    }

    /// Opens an existing database beside a running bot, and changes nothing in it.
    pub async fn attach(database_url: &DatabaseUrl) -> Result<Self, OpenError> {
        if matches!(database_url, DatabaseUrl::Sqlite(path) if !path.exists()) {
            return Err(OpenError::Missing(database_url.to_string()));
        }
        let store = Self::connect(database_url, "").await?;
        if store.schema_version(&MIGRATOR).await? == 0 {
            return Err(OpenError::Missing(database_url.to_string()));
        }
        Ok(store)
    }

    /// Connects, and keeps other processes off a SQLite file, which is created if need be.
    pub(super) async fn lock(database_url: &DatabaseUrl) -> Result<Self, OpenError> {
        let lock = if let DatabaseUrl::Sqlite(path) = database_url { Some(Arc::new(lock(path)?)) } else { None };
        Ok(Self { _lock: lock, ..Self::connect(database_url, "").await? })
    }

    /// Begins a transaction during which no bot runs on the database. The store must come from [`lock`](Self::lock).
    pub(super) async fn begin_alone(&self) -> Result<Transaction, OpenError> {
        let failed = |error| OpenError::of_sql(&self.database_url, &error);
        let mut transaction = self.writer.begin_bulk().await.map_err(failed)?;
        if matches!(self.database_url, DatabaseUrl::Postgres(_))
            && sqlx::query_scalar::<_, i64>(EXCLUDE_BOTS).fetch_one(&mut transaction).await.map_err(failed)? == 0
        {
            return Err(OpenError::InUse(self.database_url.to_string()));
        }
        Ok(transaction)
    }

    /// `on_connect` is run on each new PostgreSQL connection.
    pub(super) async fn connect(database_url: &DatabaseUrl, on_connect: &'static str) -> Result<Self, OpenError> {
        sqlx::any::install_default_drivers();
        let pools = match database_url {
            DatabaseUrl::Sqlite(path) => {
                let absolute = std::path::absolute(path).map_err(|error| OpenError::of_io(path, &error))?;
                let url =
                    url::Url::from_file_path(absolute).map_err(|()| OpenError::NoFolder(database_url.to_string()))?;
                let url = format!("sqlite://{}?mode=rw", url.path());
                async { Ok((Pool::sqlite(&url, 1).await?, Pool::sqlite(&url, 2).await?)) }.await
            }
            DatabaseUrl::Postgres(url) => Pool::postgres(url, on_connect).await.map(|pool| (pool.clone(), pool)),
        };
        let (writer, readers) = pools.map_err(|error| OpenError::of_sql(database_url, &error))?;
        let queries = Queries { database_url: database_url.clone(), readers, writer, settings_cache: None };
        Ok(Self { queries, erasure_file: None, _lock: None })
    }

    /// Applies all migrations that are due, or none.
    async fn upgrade(&self, copy_prefix: Option<&Path>, migrator: &Migrator) -> Result<(), OpenError> {
        let version = self.schema_version(migrator).await?;
        let due: Vec<_> = migrator.iter().filter(|migration| migration.version > version).collect();
        let Some(first) = due.first() else { return Ok(()) };
        if let Some(prefix) = copy_prefix.filter(|_| version > 0) {
            let copy = beside(prefix, &format!(".before-{}", first.version));
            self.copy_over(&copy).await?;
            tracing::info!("copied the database to {} before upgrading it", copy.display());
        }
        let migrate = async {
            let mut transaction = self.writer.begin_bulk().await?;
            transaction.migrate(migrator, i64::MAX).await?;
            transaction.commit().await
        };
        migrate.await.map_err(|error| OpenError::of_sql(&self.database_url, &error))?;
        for migration in due.iter().filter(|_| version > 0) {
            tracing::info!("applied migration {} ({})", migration.version, migration.description);
        }
        Ok(())
    }

    /// The number of the last migration that was applied, or 0 if the database has no tables.
    pub(super) async fn schema_version(&self, migrator: &Migrator) -> Result<i64, OpenError> {
        let failed = |error| OpenError::of_sql(&self.database_url, &error);
        let listing = match self.database_url {
            DatabaseUrl::Sqlite(_) => "SELECT name FROM sqlite_master WHERE type = 'table'",
            DatabaseUrl::Postgres(_) => {
                "SELECT CAST(tablename AS TEXT) FROM pg_tables WHERE schemaname = current_schema()"
            }
        };
        let tables: Vec<String> = sqlx::query_scalar(listing).fetch_all(&self.readers).await.map_err(failed)?;
        if !tables.iter().any(|table| table == "_sqlx_migrations") {
            return if tables.is_empty() { Ok(0) } else { Err(OpenError::Foreign(self.database_url.to_string())) };
        }
        let query = sqlx::query_as("SELECT version, checksum FROM _sqlx_migrations ORDER BY version");
        let applied: Vec<(i64, Vec<u8>)> = query.fetch_all(&self.readers).await.map_err(failed)?;
        if applied.iter().zip(migrator.iter()).any(|((_, checksum), ours)| **checksum != *ours.checksum) {
            return Err(OpenError::Foreign(self.database_url.to_string()));
        }
        if applied.len() > migrator.iter().len() {
            return Err(OpenError::Newer(self.database_url.to_string()));
        }
        Ok(applied.last().map_or(0, |(version, _)| *version))
    }
}
