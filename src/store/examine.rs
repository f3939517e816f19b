//! Checking a whole database, for `turnstone doctor` and before a restore. Nothing here changes it.

use std::fs::{self, File};

use futures_util::StreamExt;
use sqlx::any::AnyRow;
use sqlx::{AssertSqlSafe, Row};

use super::connection::Transaction;
use super::damage::decode_game;
use super::files::beside;
use super::format::decode;
use super::jobs::JobState;
use super::layout::{self, TableLayout};
use super::rows::is_undecodable;
use super::{DatabaseUrl, OpenError, Store};
use crate::access::Channel;
use crate::coach::Review;
use crate::domain::{GameId, TournamentId};
use crate::ladder::Ladder;
use crate::ruling::Ruling;
use crate::study::TryOuts;
use crate::tournament::Tournament;

/// What an examination finds in a database that can be opened.
#[derive(Debug, PartialEq, Eq)]
pub enum Condition {
    NotCreated,
    Sound,
    /// The database has these rows that cannot be read.
    Damaged(Vec<String>),
}

impl Store {
    /// Finds what would stop [`open`](Self::open), or harm the games.
    pub async fn examine(database_url: &DatabaseUrl) -> Result<Condition, OpenError> {
        if let DatabaseUrl::Sqlite(path) = database_url {
            let probe = beside(path, ".probe");
            let written = fs::write(&probe, [0; 4096]);
            fs::remove_file(&probe).ok();
            written.map_err(|error| OpenError::of_io(path, &error))?;
            for file in ["", ".lock", "-wal", "-shm"].map(|end| beside(path, end)).iter().filter(|file| file.exists()) {
                File::options().write(true).open(file).map_err(|error| OpenError::of_io(file, &error))?;
            }
        }
        let store = match Self::attach(database_url).await {
            Err(OpenError::Missing(_)) => return Ok(Condition::NotCreated),
            other => other?,
        };
        let damage = store.find_damage().await;
        store.close().await;
        damage.map(|rows| if rows.is_empty() { Condition::Sound } else { Condition::Damaged(rows) })
    }

    /// Describes each row that cannot be read. It fails if the database as a whole is damaged.
    pub(super) async fn find_damage(&self) -> Result<Vec<String>, OpenError> {
        let failed = |error| OpenError::of_sql(&self.database_url, &error);
        let mut reading = self.readers.begin_bulk().await.map_err(failed)?;
        if matches!(self.database_url, DatabaseUrl::Sqlite(_)) {
            let verdict = sqlx::query_scalar::<_, String>("PRAGMA quick_check(1)").fetch_one(&mut reading).await;
            if verdict.map_err(failed)? != "ok" {
                return Err(OpenError::NotADatabase(self.database_url.to_string()));
            }
        }
        let mut found = Vec::new();
        for table in layout::tables(&mut reading, &self.database_url).await.map_err(failed)? {
            found.extend(self.find_damage_in(&table, &mut reading).await.map_err(failed)?);
        }
        Ok(found)
    }

    async fn find_damage_in(&self, table: &TableLayout, reading: &mut Transaction) -> sqlx::Result<Vec<String>> {
        let order = if matches!(self.database_url, DatabaseUrl::Sqlite(_)) { "ORDER BY rowid" } else { "" };
        let mut found = Vec::new();
        let mut undecodable = Vec::new();
        let query = sqlx::query(AssertSqlSafe(format!("{} {order}", table.select_all())));
        let mut rows = query.fetch(&mut *reading).enumerate();
        while let Some((index, row)) = rows.next().await {
            match row.and_then(|row| table.values(&row).and_then(|_| fault_in_document(&table.name, &row))) {
                Err(error) if is_undecodable(&error) => undecodable.push((index, error)),
                fault => found.extend(fault?),
            }
        }
        drop(rows);
        // Only SQLite can hold such a row. The driver gives nothing of it, so it is looked up by its place.
        for (index, error) in undecodable {
            let sql = format!("SELECT rowid FROM {} ORDER BY rowid LIMIT 1 OFFSET {index}", table.name);
            let rowid: i64 = sqlx::query_scalar(AssertSqlSafe(sql)).fetch_one(&mut *reading).await?;
            found.push(format!("rowid {rowid} of table {}: {error}", table.name));
        }
        Ok(found)
    }
}

/// Names a row whose JSON cannot be read, and says why.
fn fault_in_document(table: &str, row: &AnyRow) -> sqlx::Result<Option<String>> {
    let Ok(state) = row.try_get::<String, _>("state") else { return Ok(None) };
    let number = |column: &str| row.try_get::<i64, _>(column);
    let (name, error) = match table {
        "games" => {
            let id: GameId = row.try_get("id")?;
            (format!("game {id} (row {})", id.bits()), decode_game(id, &state).err())
        }
        "tournaments" => {
            let id: TournamentId = row.try_get("id")?;
            (format!("tournament {id} (row {})", id.0.bits()), decode::<Tournament>(&state).err())
        }
        "jobs" => {
            let [kind, key]: [String; 2] = [row.try_get("kind")?, row.try_get("key")?];
            (format!("job {kind} {key}"), decode::<JobState>(&state).err())
        }
        "ladders" => {
            let variant: String = row.try_get("variant")?;
            (format!("ladder {variant} of server {}", number("guild")?), decode::<Ladder>(&state).err())
        }
        "rulings" => (format!("ruling {}", number("id")?), decode::<Ruling>(&state).err()),
        "try_outs" => (format!("try-out board of row {}", number("game")?), decode::<TryOuts>(&state).err()),
        "reviews" => (format!("review of row {}", number("game")?), decode::<Review>(&state).err()),
        "overwrites" => (format!("channel {}", number("channel")?), decode::<Channel>(&state).err()),
        _ => return Ok(None),
    };
    Ok(error.map(|error| format!("{name}: {error}")))
}
