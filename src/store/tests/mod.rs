//! These run on SQLite, or on the PostgreSQL server that `TEST_POSTGRES_URL` names.

mod copies;
mod damage;
mod games;
mod lists;
mod opening;
pub mod releases;
mod samples;

use sqlx::{AssertSqlSafe, Connection};
use tempfile::TempDir;

use super::*;
use crate::domain::{ChannelId, GameId, Time};
use crate::rules::Variant;
use crate::table::tests::{OPENING, Room, START, VENUE};
use crate::table::{Request, Table};

/// An empty database, in a folder or a schema of its own.
pub struct Scratch {
    pub database_url: DatabaseUrl,
    pub folder: TempDir,
}

impl Scratch {
    pub fn file() -> Self {
        let folder = tempfile::tempdir().unwrap();
        Self { database_url: DatabaseUrl::Sqlite(folder.path().join("games.db")), folder }
    }

    pub async fn new() -> Self {
        let Ok(server) = std::env::var("TEST_POSTGRES_URL") else { return Self::file() };
        let schema = format!("test_{:x}", fastrand::u64(..));
        let mut url = url::Url::parse(&server).unwrap();
        let mut connection = sqlx::PgConnection::connect(&server).await.unwrap();
        sqlx::raw_sql(AssertSqlSafe(format!("CREATE SCHEMA {schema}"))).execute(&mut connection).await.unwrap();
        url.query_pairs_mut().append_pair("options", &format!("--search_path={schema}"));
        Self { database_url: DatabaseUrl::Postgres(url), ..Self::file() }
    }

    pub async fn open(&self) -> Store {
        Store::open(&self.database_url, None).await.unwrap()
    }

    async fn restore(&self, backup: &std::path::Path) -> Result<backup::Restored, OpenError> {
        Store::restore(&self.database_url, backup, &self.path(), START).await
    }

    fn path(&self) -> std::path::PathBuf {
        self.folder.path().join("games.db")
    }
}

impl Store {
    /// For tests that skip through weeks, and whose crashes leave the machine running.
    pub async fn skip_syncing(&self) {
        if matches!(self.database_url, DatabaseUrl::Sqlite(_)) {
            self.run("PRAGMA synchronous = OFF").await;
        }
    }

    pub async fn run(&self, sql: &'static str) {
        sqlx::raw_sql(sql).execute(&self.writer).await.unwrap();
    }

    /// The steps by which SQLite would run a statement.
    pub async fn plan(&self, sql: &str) -> Vec<String> {
        let query = sqlx::query_as::<_, (i64, i64, i64, String)>(AssertSqlSafe(format!("EXPLAIN QUERY PLAN {sql}")));
        let steps = (0..24).fold(query, sqlx::query::QueryAs::bind::<i64>).fetch_all(&self.readers).await.unwrap();
        steps.into_iter().map(|(.., step)| step).collect()
    }

    /// Makes every write fail, as on a full disk, or lets them through again.
    pub async fn refuse_writes(&self, refuse: bool) {
        let sql = match (&self.database_url, refuse) {
            (DatabaseUrl::Sqlite(_), true) => "PRAGMA query_only = ON",
            (DatabaseUrl::Sqlite(_), false) => "PRAGMA query_only = OFF",
            (DatabaseUrl::Postgres(_), true) => {
                "ALTER TABLE games ADD CONSTRAINT full_disk CHECK (false) NOT VALID;
                 ALTER TABLE uptime ADD CONSTRAINT full_disk CHECK (false) NOT VALID"
            }
            (DatabaseUrl::Postgres(_), false) => {
                "ALTER TABLE games DROP CONSTRAINT full_disk; ALTER TABLE uptime DROP CONSTRAINT full_disk"
            }
        };
        self.run(sql).await;
    }

    async fn insert(&self, table: Table) -> Result<Option<Stored>> {
        self.write(GameWrite::Insert { table, request: None }).await
    }

    async fn save(&self, old: &Stored, table: Table) -> Result<Option<Stored>> {
        self.write(GameWrite::Update { old: old.clone(), table }).await
    }

    async fn write(&self, write: GameWrite) -> Result<Option<Stored>> {
        let mut batch = Batch::new(write.after().venue.guild).with(write);
        Ok(if self.commit(&mut batch, START).await? { batch.into_game() } else { None })
    }

    /// Every row of every table, as text.
    pub async fn dump(&self) -> Vec<String> {
        let mut rows = Vec::new();
        let mut reading = self.readers.begin().await.unwrap();
        for table in layout::tables(&mut reading, &self.database_url).await.unwrap() {
            for row in sqlx::query(AssertSqlSafe(table.select_all())).fetch_all(&mut reading).await.unwrap() {
                rows.push(format!("{} {:?}", table.name, table.values(&row).unwrap()));
            }
        }
        rows.sort();
        rows
    }
}

/// The table, with this number as its id and its channel.
fn numbered(table: &Table, number: u64) -> Table {
    let mut table = table.clone();
    table.id = GameId::from_bits(number);
    table.venue.channel = ChannelId(number);
    table
}

/// Stores a game between members 1 and 2, and then its end, as the service would.
async fn finish(store: &Store, number: u64, loser: u64, adjust: impl Fn(&mut Table)) -> Table {
    let mut room = Room::playing(Variant::Quoridor, None).play(OPENING);
    room.table = numbered(&room.table, number);
    adjust(&mut room.table);
    let stored = store.insert(room.table.clone()).await.unwrap().unwrap();
    room.now = Time(room.now.0 + number as i64);
    room.ask(loser, &Request::Resign).unwrap();
    store.save(&stored, room.table).await.unwrap().unwrap().table
}
