//! Why a database cannot be opened, copied or restored, in words for its operator.

use std::io;
use std::path::{Path, PathBuf};

use sqlx::migrate::MigrateError;

use super::files;

const SQLITE_READONLY: i32 = 8;
const SQLITE_IOERR: i32 = 10;
pub(super) const SQLITE_CORRUPT: i32 = 11;
pub(super) const SQLITE_FULL: i32 = 13;
const SQLITE_CANTOPEN: i32 = 14;
const SQLITE_NOTADB: i32 = 26;

/// A database that cannot be used. Each message says how to fix it.
#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("there is no database at {0}: check the path or the URL")]
    Missing(String),
    #[error(
        "{database} is missing or empty, but it has backups: check DATABASE_URL, or bring the newest back with \
         `turnstone restore {}`; to begin afresh on purpose, first move the folder {} away",
        newest.display(),
        folder.display()
    )]
    Lost { database: String, newest: PathBuf, folder: PathBuf },
    #[error(
        "cannot write backups to {} ({}): give that folder to the user that runs the bot, or change \
         TURNSTONE_BACKUP_DIR",
        .0.display(),
        .1
    )]
    BackupFolder(PathBuf, io::Error),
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
    #[error("{0} already holds data: transfer only into an empty database")]
    NotEmpty(String),
    #[error("the copy of table {0} differs from the original, so nothing was kept")]
    Mismatch(String),
    #[error("{0} has a row that cannot be read, so nothing was copied: turnstone doctor names it")]
    UndecodableRow(String),
    #[error("cannot copy {from} to {to}, so nothing was kept: {error}")]
    CopyFailed { from: String, to: String, error: sqlx::Error },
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
    pub(super) fn unreadable(path: &Path, error: io::Error) -> Self {
        Self::Unreadable(path.display().to_string(), error)
    }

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
