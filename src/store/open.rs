//! Connecting, checking and migrating.

use std::fs::File;
use std::io;
use std::path::Path;
use std::sync::Arc;

use sqlx::migrate::{MigrateError, Migrator};

use super::connection::Pool;
use super::files::{self, beside, lock};
use super::{DatabaseUrl, Reader, Store};

pub(super) static MIGRATOR: Migrator = sqlx::migrate!();

const SQLITE_READONLY: i32 = 8;
const SQLITE_IOERR: i32 = 10;
pub(super) const SQLITE_CORRUPT: i32 = 11;
pub(super) const SQLITE_FULL: i32 = 13;
const SQLITE_CANTOPEN: i32 = 14;
const SQLITE_NOTADB: i32 = 26;

/// A database that cannot be used. Each message names the cure.
#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("there is no database at {0}: check the path or the URL")]
    Missing(String),
    #[error("the folder of {0} does not exist: create it, or use another path")]
    NoFolder(String),
    #[error(
        "this user may not write to {0} or its folder: give both to the user that runs the bot \
         (in Docker: chown -R 10001:10001 on the data folder)"
    )]
    Forbidden(String),
    #[error("this user owns {0} and its folder, but may not write there: allow it with chmod u+w on both")]
    WriteProtected(String),
    #[error("{0} is cut short, so its end is lost: copy it again, or use another backup")]
    CutShort(String),
    #[error("cannot read {0} ({1}): check the path, and that this user may read it")]
    Unreadable(String, io::Error),
    #[error("{0} is on a read-only disk: mount it writable, or use another path")]
    ReadOnly(String),
    #[error("the disk that holds {0} is full or failing: free some space")]
    DiskFull(String),
    #[error("{0} is not a database, or is damaged: check the path, or restore a backup that is sound")]
    NotADatabase(String),
    #[error("{0} holds another program's tables: use a new database")]
    Foreign(String),
    #[error("{0} was written by a newer release of Turnstone: upgrade, or restore the copy from before that upgrade")]
    Newer(String),
    #[error("another Turnstone is running on {0}: stop it first, or give each bot its own DATABASE_URL")]
    InUse(String),
    #[error("{0} already exists: choose another name")]
    Exists(String),
    #[error("{0} is PostgreSQL: back it up with pg_dump")]
    NotSqlite(String),
    #[error(
        "cannot verify {0} ({1}): add ?sslrootcert=FILE to its URL to trust a private authority, or \
         ?sslmode=disable if the network between is your own"
    )]
    Unverified(String, String),
    #[error("cannot use {0} ({1}): check its URL, and that the database is up")]
    Other(String, String),
}

pub(super) fn sqlite_code(error: &sqlx::Error) -> Option<i32> {
    let error = error.as_database_error()?;
    error.try_downcast_ref::<sqlx::sqlite::SqliteError>()?;
    Some(error.code()?.parse::<i32>().ok()? & 0xff)
}

fn is_about_tls(error: &sqlx::Error) -> bool {
    match error {
        sqlx::Error::Io(error) => {
            error.get_ref().is_some_and(<dyn std::error::Error + Send + Sync>::is::<rustls::Error>)
        }
        other => matches!(other, sqlx::Error::Tls(_)),
    }
}

impl OpenError {
    fn denied(place: String) -> Self {
        if files::is_ours(Path::new(&place)) { Self::WriteProtected(place) } else { Self::Forbidden(place) }
    }

    pub(super) fn of_sql(place: &impl ToString, error: &sqlx::Error) -> Self {
        if let sqlx::Error::Migrate(migration) = error
            && let MigrateError::Execute(cause) | MigrateError::ExecuteMigration(cause, _) = &**migration
        {
            return Self::of_sql(place, cause);
        }
        let place = place.to_string();
        match sqlite_code(error) {
            Some(SQLITE_READONLY | SQLITE_CANTOPEN) => Self::denied(place),
            Some(SQLITE_FULL | SQLITE_IOERR) => Self::DiskFull(place),
            Some(SQLITE_NOTADB | SQLITE_CORRUPT) => Self::NotADatabase(place),
            _ if matches!(error, sqlx::Error::PoolTimedOut) => Self::Other(place, "no answer".to_owned()),
            _ if is_about_tls(error) => Self::Unverified(place, error.to_string()),
            _ => {
                let cause = error.as_database_error().map_or_else(|| error.to_string(), |it| it.message().to_owned());
                Self::Other(place, cause)
            }
        }
    }

    pub(super) fn of_io(path: &Path, error: &io::Error) -> Self {
        let place = path.display().to_string();
        match error.kind() {
            io::ErrorKind::NotFound => Self::NoFolder(place),
            io::ErrorKind::PermissionDenied => Self::denied(place),
            io::ErrorKind::ReadOnlyFilesystem => Self::ReadOnly(place),
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => Self::DiskFull(place),
            io::ErrorKind::IsADirectory => Self::NotADatabase(place),
            _ => Self::Other(place, error.to_string()),
        }
    }
}

/// What an examination finds in a database that can be opened.
#[derive(Debug, PartialEq, Eq)]
pub enum Condition {
    NotCreated,
    /// The file is there, and holds nothing at all.
    EmptyFile,
    Sound,
    /// It has these rows that cannot be read.
    Damaged(Vec<String>),
}

impl Store {
    /// Opens the database to run the bot: locked if it is a file, created if need be, and migrated.
    pub async fn open(database_url: &DatabaseUrl) -> Result<Self, OpenError> {
        Self::open_with(database_url, &MIGRATOR).await
    }

    pub(super) async fn open_with(database_url: &DatabaseUrl, migrator: &Migrator) -> Result<Self, OpenError> {
        if matches!(database_url, DatabaseUrl::Sqlite(path) if files::is_empty(path)) {
            tracing::warn!(
                "{database_url} is an empty file, so the bot starts with no games: if it had some, restore a backup"
            );
        }
        let lock = if let DatabaseUrl::Sqlite(path) = database_url { Some(Arc::new(lock(path)?)) } else { None };
        let settings_cache = lock.is_some().then(|| Arc::new(super::settings::SettingsCache::new(1024)));
        let mut store = Self { _lock: lock, ..Self::connect(database_url).await? };
        store.reader.settings_cache = settings_cache;
        let applied = store.check_schema(migrator).await?;
        if let DatabaseUrl::Sqlite(path) = database_url {
            if let Some(next) = migrator.iter().nth(applied).filter(|_| applied > 0) {
                store.copy_over(&beside(path, &format!(".before-{}", next.version))).await?;
            }
            let to_wal = sqlx::raw_sql("PRAGMA journal_mode = WAL").execute(&store.writer).await;
            to_wal.map_err(|error| OpenError::of_sql(database_url, &error))?;
        }
        store.writer.migrate(migrator, i64::MAX).await.map_err(|error| OpenError::of_sql(database_url, &error))?;
        Ok(store)
    }

    /// Opens an existing database beside a running bot, and changes nothing in it.
    pub async fn attach(database_url: &DatabaseUrl) -> Result<Self, OpenError> {
        if matches!(database_url, DatabaseUrl::Sqlite(path) if !path.exists()) {
            return Err(OpenError::Missing(database_url.to_string()));
        }
        let store = Self::connect(database_url).await?;
        if store.check_schema(&MIGRATOR).await? == 0 {
            return Err(OpenError::Missing(database_url.to_string()));
        }
        Ok(store)
    }

    /// Finds what would stop [`open`](Self::open), or harm the games, and changes nothing.
    pub async fn examine(database_url: &DatabaseUrl) -> Result<Condition, OpenError> {
        if let DatabaseUrl::Sqlite(path) = database_url {
            let probe = beside(path, ".probe");
            let written = std::fs::write(&probe, [0; 4096]);
            std::fs::remove_file(&probe).ok();
            written.map_err(|error| OpenError::of_io(path, &error))?;
            for file in ["", ".lock", "-wal", "-shm"].map(|end| beside(path, end)).iter().filter(|file| file.exists()) {
                File::options().write(true).open(file).map_err(|error| OpenError::of_io(file, &error))?;
            }
            if files::is_empty(path) {
                return Ok(Condition::EmptyFile);
            }
        }
        let store = match Self::attach(database_url).await {
            Err(OpenError::Missing(_)) => return Ok(Condition::NotCreated),
            other => other?,
        };
        let damage = store.check_rows().await;
        store.close().await;
        damage.map(|rows| if rows.is_empty() { Condition::Sound } else { Condition::Damaged(rows) })
    }

    /// Fails if the database as a whole is damaged. Otherwise it describes the rows that cannot be read.
    pub(super) async fn check_rows(&self) -> Result<Vec<String>, OpenError> {
        self.check_integrity().await?;
        let damage = async {
            // Rows cannot be decoded while one of them has a bad cell.
            let cells: Vec<_> = self.find_bad_cells().await?.iter().map(ToString::to_string).collect();
            if cells.is_empty() { self.find_damage().await } else { Ok(cells) }
        };
        damage.await.map_err(|error| OpenError::Other(self.database_url.to_string(), error.to_string()))
    }

    async fn check_integrity(&self) -> Result<(), OpenError> {
        if !matches!(self.database_url, DatabaseUrl::Sqlite(_)) {
            return Ok(());
        }
        let verdict = sqlx::query_scalar::<_, String>("PRAGMA quick_check(1)").fetch_one(&self.readers).await;
        match verdict.map_err(|error| OpenError::of_sql(&self.database_url, &error))?.as_str() {
            "ok" => Ok(()),
            _ => Err(OpenError::NotADatabase(self.database_url.to_string())),
        }
    }

    async fn connect(database_url: &DatabaseUrl) -> Result<Self, OpenError> {
        sqlx::any::install_default_drivers();
        let pools = match database_url {
            DatabaseUrl::Sqlite(path) => {
                let absolute = std::path::absolute(path).map_err(|error| OpenError::of_io(path, &error))?;
                let url =
                    url::Url::from_file_path(absolute).map_err(|()| OpenError::NoFolder(database_url.to_string()))?;
                let url = format!("sqlite://{}?mode=rw", url.path());
                async { Ok((Pool::sqlite(&url, 1).await?, Pool::sqlite(&url, 2).await?)) }.await
            }
            DatabaseUrl::Postgres(url) => Pool::postgres(url).await.map(|pool| (pool.clone(), pool)),
        };
        let (writer, readers) = pools.map_err(|error| OpenError::of_sql(database_url, &error))?;
        Ok(Self {
            reader: Reader { database_url: database_url.clone(), readers, writer, settings_cache: None },
            _lock: None,
        })
    }

    /// How many migrations have been applied.
    async fn check_schema(&self, migrator: &Migrator) -> Result<usize, OpenError> {
        let failed = |error| OpenError::of_sql(&self.database_url, &error);
        let tables = self.table_names().await.map_err(failed)?;
        if !tables.iter().any(|table| table == "_sqlx_migrations") {
            return if tables.is_empty() { Ok(0) } else { Err(OpenError::Foreign(self.database_url.to_string())) };
        }
        let applied: Vec<(i64, Vec<u8>)> =
            sqlx::query_as("SELECT version, checksum FROM _sqlx_migrations ORDER BY version")
                .fetch_all(&self.writer)
                .await
                .map_err(failed)?;
        if applied.iter().zip(migrator.iter()).any(|((_, checksum), ours)| **checksum != *ours.checksum) {
            return Err(OpenError::Foreign(self.database_url.to_string()));
        }
        if applied.len() > migrator.iter().len() {
            return Err(OpenError::Newer(self.database_url.to_string()));
        }
        Ok(applied.len())
    }
}

impl Reader {
    pub(super) async fn table_names(&self) -> sqlx::Result<Vec<String>> {
        let listing = match self.database_url {
            DatabaseUrl::Sqlite(_) => "SELECT name FROM sqlite_master WHERE type = 'table'",
            DatabaseUrl::Postgres(_) => {
                "SELECT CAST(tablename AS TEXT) FROM pg_tables WHERE schemaname = current_schema()"
            }
        };
        sqlx::query_scalar(listing).fetch_all(&self.writer).await
    }
}
