//! All SQL. One set of queries serves SQLite and PostgreSQL.

mod backup;
mod database_url;
mod games;
mod lists;
mod open;
mod ratings;
mod servers;
mod settings;
#[cfg(test)]
pub mod tests;
mod transfer;
mod uptime;

use std::sync::Arc;

use sqlx::AnyPool;

pub use database_url::DatabaseUrl;
pub use games::{Stored, Unfinished};
pub use lists::{GAMES_PER_PAGE, Page, RANKS_PER_PAGE, Ranked, Stats, Tally};
pub use open::OpenError;
pub use ratings::NewRating;
pub use settings::{MemberChange, ServerChange};
pub use transfer::transfer;
pub use uptime::Session;

#[derive(Clone)]
pub struct Store {
    /// For SQLite, one connection: writers then queue in order instead of polling a lock.
    writer: AnyPool,
    readers: AnyPool,
    database_url: DatabaseUrl,
    /// Held for as long as this process runs the bot on a SQLite file.
    _lock: Option<Arc<std::fs::File>>,
}

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("the disk that holds the database is full: free some space")]
    DiskFull,
    #[error("the database is damaged: stop the bot, and restore a backup")]
    Corrupt,
    #[error("{0}")]
    Sql(sqlx::Error),
    #[error("a stored game cannot be read: {0}")]
    Damaged(#[from] serde_json::Error),
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> Self {
        match open::sqlite_code(&error) {
            Some(open::SQLITE_FULL) => Self::DiskFull,
            Some(open::SQLITE_CORRUPT) => Self::Corrupt,
            _ => Self::Sql(error),
        }
    }
}

type Result<T, E = StoreError> = std::result::Result<T, E>;

impl Store {
    pub fn database_url(&self) -> &DatabaseUrl {
        &self.database_url
    }

    /// Whether the database answers.
    pub async fn ping(&self) -> Result<()> {
        sqlx::query("SELECT guild FROM servers LIMIT 1").fetch_optional(&self.readers).await?;
        Ok(())
    }

    pub async fn close(&self) {
        self.readers.close().await;
        self.writer.close().await;
    }
}
