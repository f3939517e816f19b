//! Copying a whole installation from one database to another.

use std::hash::{DefaultHasher, Hash, Hasher};

use futures_util::TryStreamExt;
use sqlx::any::AnyRow;
use sqlx::{AssertSqlSafe, Row};

use self::Kind::{Integer, Real, Text};
use super::connection::Transaction;
use super::{DatabaseUrl, OpenError, Store};

/// Rows in one `INSERT`.
const BATCH: usize = 200;

#[derive(Clone, Copy)]
pub(super) enum Kind {
    Integer,
    Real,
    Text,
}

/// Every table, with its columns in groups of one kind. A test keeps it in step with the migrations.
pub(super) const TABLES: &[(&str, &[(Kind, &str)])] = &[
    (
        "servers",
        &[
            (Integer, "guild clock threads removed_at increment keep_boards vacation_days games_channel news_channel"),
            (Integer, "daily_puzzle puzzle_day referees"),
            (Text, "language gipf_rules roster"),
        ],
    ),
    ("members", &[(Integer, "member pings confirm text_board flip"), (Text, "language")]),
    (
        "games",
        &[
            (Integer, "id guild channel parent private live ended_at due owed stalled revision"),
            (Integer, "placed searching edit_due damaged"),
            (Text, "state request"),
        ],
    ),
    ("jobs", &[(Integer, "guild due created attempts revision blocked_in"), (Text, "kind key state")]),
    ("overwrites", &[(Integer, "guild channel"), (Text, "state")]),
    ("seats", &[(Integer, "game member guild ended_at rating"), (Text, "variant role")]),
    (
        "ratings",
        &[
            (Integer, "member guild games rated_at established"),
            (Text, "variant name"),
            (Real, "rating deviation volatility"),
        ],
    ),
    ("vacations", &[(Integer, "guild member since until")]),
    ("try_outs", &[(Integer, "member game guild used"), (Text, "state")]),
    ("puzzle_attempts", &[(Integer, "member number solved tried_at"), (Text, "variant")]),
    ("tournaments", &[(Integer, "id guild created live revision"), (Text, "state")]),
    ("tournament_members", &[(Integer, "tournament member guild")]),
    ("rulings", &[(Integer, "id guild created confirmed referee subject"), (Text, "state")]),
    ("bans", &[(Integer, "guild member"), (Text, "digest")]),
    ("secrets", &[(Text, "name secret")]),
    ("uptime", &[(Integer, "shard shards since until")]),
];

#[derive(Debug, thiserror::Error)]
pub enum TransferError {
    #[error(transparent)]
    Open(#[from] OpenError),
    #[error("{0} already holds data: transfer only into an empty database")]
    NotEmpty(String),
    #[error("the copy of table {0} differs from the original, so nothing was kept")]
    Mismatch(&'static str),
    #[error("the transfer failed, and nothing was kept: {0}")]
    Sql(#[from] sqlx::Error),
}

#[derive(Hash)]
enum Value {
    Integer(Option<i64>),
    /// By its bits.
    Real(u64),
    Text(Option<String>),
}

/// A count and a checksum of rows, in any order.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Digest(u64, u64);

struct Table {
    name: &'static str,
    columns: Vec<(Kind, &'static str)>,
}

/// Copies one consistent snapshot, reads it back, and commits only if the two agree.
/// `progress` hears each table's name, the rows copied, and its rows in all.
pub async fn transfer(
    from: &DatabaseUrl,
    to: &DatabaseUrl,
    mut progress: impl FnMut(&'static str, u64, u64),
) -> Result<(), TransferError> {
    let source = Store::attach(from).await?;
    let target = Store::open(to).await?;
    let mut reading = source.readers.begin_bulk().await?;
    let mut writing = target.writer.begin_bulk().await?;
    if matches!(from, DatabaseUrl::Postgres(_)) {
        sqlx::raw_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ").execute(&mut reading).await?;
    }
    let tables: Vec<_> = TABLES.iter().map(|&(name, groups)| Table::new(name, groups)).collect();
    for table in &tables {
        if table.count(&mut writing).await? > 0 {
            return Err(TransferError::NotEmpty(to.to_string()));
        }
    }
    for table in &tables {
        let total = table.count(&mut reading).await?;
        let copied = table.copy(&mut reading, &mut writing, |rows| progress(table.name, rows, total)).await?;
        if copied.0 != total || copied != table.digest(&mut writing).await? {
            return Err(TransferError::Mismatch(table.name));
        }
    }
    writing.commit().await?;
    drop(reading);
    source.close().await;
    target.close().await;
    Ok(())
}

impl Digest {
    fn add(&mut self, row: &[Value]) {
        let mut hasher = DefaultHasher::new();
        row.hash(&mut hasher);
        *self = Self(self.0 + 1, self.1.wrapping_add(hasher.finish()));
    }
}

// The SQL here is put together from the constant names in `TABLES` alone.
impl Table {
    fn new(name: &'static str, groups: &[(Kind, &'static str)]) -> Self {
        Self {
            name,
            columns: groups.iter().flat_map(|&(kind, names)| names.split(' ').map(move |name| (kind, name))).collect(),
        }
    }

    fn column_list(&self) -> String {
        self.columns.iter().map(|&(_, name)| name).collect::<Vec<_>>().join(", ")
    }

    fn select(&self) -> AssertSqlSafe<String> {
        AssertSqlSafe(format!("SELECT {} FROM {}", self.column_list(), self.name))
    }

    fn values(&self, row: &AnyRow) -> sqlx::Result<Vec<Value>> {
        let value = |(index, (kind, _)): (usize, &(Kind, &str))| match kind {
            Integer => row.try_get(index).map(Value::Integer),
            Real => row.try_get(index).map(f64::to_bits).map(Value::Real),
            Text => row.try_get(index).map(Value::Text),
        };
        self.columns.iter().enumerate().map(value).collect()
    }

    async fn count(&self, transaction: &mut Transaction) -> sqlx::Result<u64> {
        let query = sqlx::query_scalar::<_, i64>(AssertSqlSafe(format!("SELECT COUNT(*) FROM {}", self.name)));
        Ok(query.fetch_one(transaction).await? as u64)
    }

    async fn digest(&self, transaction: &mut Transaction) -> sqlx::Result<Digest> {
        let mut rows = sqlx::query(self.select()).fetch(transaction);
        let mut digest = Digest::default();
        while let Some(row) = rows.try_next().await? {
            digest.add(&self.values(&row)?);
        }
        Ok(digest)
    }

    async fn copy(
        &self,
        from: &mut Transaction,
        to: &mut Transaction,
        mut progress: impl FnMut(u64),
    ) -> sqlx::Result<Digest> {
        let mut batches = sqlx::query(self.select()).fetch(from).try_chunks(BATCH);
        let mut digest = Digest::default();
        progress(0);
        while let Some(batch) = batches.try_next().await.map_err(|error| error.1)? {
            let width = self.columns.len();
            let slots = |row: usize| {
                (1..=width).map(|column| format!("${}", row * width + column)).collect::<Vec<_>>().join(", ")
            };
            let slots = (0..batch.len()).map(slots).collect::<Vec<_>>().join("), (");
            let mut insert = sqlx::query(AssertSqlSafe(format!(
                "INSERT INTO {} ({}) VALUES ({slots})",
                self.name,
                self.column_list()
            )));
            for row in &batch {
                let values = self.values(row)?;
                digest.add(&values);
                insert = values.into_iter().fold(insert, |insert, value| match value {
                    Value::Integer(integer) => insert.bind(integer),
                    Value::Real(bits) => insert.bind(f64::from_bits(bits)),
                    Value::Text(text) => insert.bind(text),
                });
            }
            insert.execute(&mut *to).await?;
            progress(digest.0);
        }
        Ok(digest)
    }
}
