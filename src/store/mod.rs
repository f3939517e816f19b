//! All SQL. One set of queries serves SQLite and PostgreSQL.

mod access;
mod backup;
mod bans;
mod batch;
mod columns;
mod connection;
mod copies;
mod daily_puzzles;
mod damage;
mod database_url;
mod digest;
mod erasures;
mod examine;
mod files;
mod format;
mod game_writes;
mod games;
mod history;
mod jobs;
mod kept;
mod ladders;
mod layout;
mod leaderboard;
mod lists;
mod open;
mod open_error;
mod own_mistakes;
mod puzzles;
mod quotas;
mod ratings;
mod recount;
mod reviews;
mod rows;
mod rulings;
mod servers;
mod settings;
#[cfg(test)]
pub mod tests;
mod tournaments;
mod transfer;
mod try_outs;
mod turn_notices;
mod uptime;
mod vacations;
mod visibility;

use std::ops::Deref;
use std::sync::Arc;

use self::connection::Pool;

pub use batch::{Batch, Write};
pub use copies::{BackupFolder, Copies};
pub use database_url::DatabaseUrl;
pub use erasures::PendingErasure;
pub use examine::Condition;
pub use game_writes::GameWrite;
#[cfg(test)]
pub use games::Workload;
pub use games::{Stored, Unfinished};
pub use history::{GAMES_PER_PAGE, HistoryFilter};
pub use jobs::{StoredJob, Task};
pub use ladders::StoredLadder;
pub use leaderboard::{RANKS_PER_PAGE, Ranked};
pub use lists::{Page, Stats, Tally};
pub use open_error::OpenError;
pub use quotas::Quota;
pub use tournaments::{StoredTournament, TournamentWrite};

pub use transfer::transfer;
pub use turn_notices::TurnNotice;
pub use uptime::Session;

/// The database. It can do all that a [`Queries`] can, and write.
#[derive(Clone)]
pub struct Store {
    queries: Queries,
    /// The second record of erasures, outside the database.
    erasure_file: Option<std::path::PathBuf>,
    /// Held for as long as this process runs the bot on a SQLite file.
    _lock: Option<Arc<std::fs::File>>,
}

/// The look-ups, which are all that layers above the service get. Their only write is to mark a row that they find
/// damaged.
#[derive(Clone)]
pub struct Queries {
    database_url: DatabaseUrl,
    readers: Pool,
    /// For SQLite this is one connection, so that writers queue in order instead of polling a lock. A look-up
    /// uses it only to set a damaged row aside.
    writer: Pool,
    /// It is there while this process holds the lock of a SQLite file.
    settings_cache: Option<Arc<settings::SettingsCache>>,
}

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("the disk that holds the database is full: free some space")]
    DiskFull,
    #[error("the database is damaged: stop the bot, and restore a backup")]
    Corrupt,
    #[error("a newer release of Turnstone is writing to this database: stop this one")]
    Newer,
    #[error("the database does not answer")]
    NoAnswer,
    #[error("a write lost a thousand races in a row: run turnstone doctor")]
    Contended,
    #[error("{0}")]
    Sql(sqlx::Error),
    #[error("the system gives no random numbers: {0}")]
    NoRandomness(getrandom::Error),
    #[error("a row cannot be written as JSON: {0}")]
    Encoding(#[from] serde_json::Error),
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> Self {
        match open_error::sqlite_code(&error) {
            Some(open_error::SQLITE_FULL) => Self::DiskFull,
            Some(open_error::SQLITE_CORRUPT) => Self::Corrupt,
            _ if matches!(error, sqlx::Error::PoolTimedOut) => Self::NoAnswer,
            _ => Self::Sql(error),
        }
    }
}

impl StoreError {
    /// Whether trying the same again may work.
    pub fn may_pass(&self) -> bool {
        matches!(self, Self::DiskFull | Self::NoAnswer | Self::Sql(_))
    }
}

type Result<T, E = StoreError> = std::result::Result<T, E>;

impl Deref for Store {
    type Target = Queries;

    fn deref(&self) -> &Queries {
        &self.queries
    }
}

impl Queries {
    /// Whether no bot has ever connected with this database.
    pub async fn is_unused(&self) -> Result<bool> {
        let query = sqlx::query("SELECT 1 WHERE EXISTS (SELECT 1 FROM servers) OR EXISTS (SELECT 1 FROM uptime)");
        Ok(query.fetch_optional(&self.readers).await?.is_none())
    }

    /// Whether the database answers.
    pub async fn ping(&self) -> Result<()> {
        sqlx::query("SELECT guild FROM servers LIMIT 1").fetch_optional(&self.readers).await?;
        Ok(())
    }
}

impl Store {
    pub async fn close(&self) {
        self.readers.close().await;
        self.writer.close().await;
    }
}
