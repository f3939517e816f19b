//! Copying a whole installation from one database to another, of either kind.

use std::hash::{DefaultHasher, Hash, Hasher};

use futures_util::TryStreamExt;
use sqlx::AssertSqlSafe;

use super::connection::Transaction;
use super::layout::{self, TableLayout, Value};
use super::open::MIGRATOR;
use super::rows::is_undecodable;
use super::{DatabaseUrl, OpenError, Store};

/// Rows in one `INSERT`.
const BATCH: usize = 200;

/// Hears a table's name, how many of its rows have been copied, and how many it has.
pub type Progress<'a> = &'a mut (dyn FnMut(&str, u64, u64) + Send);

/// A count and a checksum of rows, in any order.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Digest {
    rows: u64,
    checksum: u64,
}

/// Fills an empty database with a copy of another, and then migrates the copy. The source stays as it is.
pub async fn transfer(from: &DatabaseUrl, to: &DatabaseUrl, progress: Progress<'_>) -> Result<(), OpenError> {
    let source = Store::attach(from).await?;
    let target = Store::lock(to).await?;
    let failed = |error| OpenError::of_sql(to, &error);
    target.schema_version(&MIGRATOR).await?;
    let mut writing = target.begin_alone().await?;
    for table in layout::tables(&mut writing, to).await.map_err(failed)? {
        if table.count(&mut writing).await.map_err(failed)? > 0 {
            return Err(OpenError::NotEmpty(to.to_string()));
        }
    }
    source.copy_into(&mut writing, to, progress).await?;
    writing.migrate(&MIGRATOR, i64::MAX).await.map_err(failed)?;
    writing.commit().await.map_err(failed)?;
    source.close().await;
    target.close().await;
    Ok(())
}

impl Store {
    /// Replaces the target's tables by one consistent snapshot of this database, at this database's own version.
    /// It reads the copy back, and fails unless the two agree. The caller commits.
    pub(super) async fn copy_into(
        &self,
        writing: &mut Transaction,
        target: &DatabaseUrl,
        progress: Progress<'_>,
    ) -> Result<(), OpenError> {
        let version = self.schema_version(&MIGRATOR).await?;
        let copy = async {
            let mut reading = self.readers.begin_bulk().await?;
            if matches!(self.database_url, DatabaseUrl::Postgres(_)) {
                sqlx::raw_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ").execute(&mut reading).await?;
            }
            for name in layout::our_table_names().chain(["_sqlx_migrations"]) {
                sqlx::raw_sql(AssertSqlSafe(format!("DROP TABLE IF EXISTS {name}"))).execute(&mut *writing).await?;
            }
            writing.migrate(&MIGRATOR, version).await?;
            for table in layout::tables(writing, target).await? {
                let total = table.count(&mut reading).await?;
                let copied =
                    copy_table(&table, &mut reading, writing, |rows| progress(&table.name, rows, total)).await?;
                if copied.rows != total || copied != digest_of(&table, writing).await? {
                    return Ok(Err(OpenError::Mismatch(table.name)));
                }
            }
            Ok(Ok(()))
        };
        copy.await.map_err(|error| {
            if is_undecodable(&error) {
                OpenError::UndecodableRow(self.database_url.to_string())
            } else {
                OpenError::CopyFailed { from: self.database_url.to_string(), to: target.to_string(), error }
            }
        })?
    }
}

impl Digest {
    fn add(&mut self, row: &[Value]) {
        let mut hasher = DefaultHasher::new();
        row.hash(&mut hasher);
        *self = Self { rows: self.rows + 1, checksum: self.checksum.wrapping_add(hasher.finish()) };
    }
}

async fn digest_of(table: &TableLayout, transaction: &mut Transaction) -> sqlx::Result<Digest> {
    let mut rows = sqlx::query(AssertSqlSafe(table.select_all())).fetch(transaction);
    let mut digest = Digest::default();
    while let Some(row) = rows.try_next().await? {
        digest.add(&table.values(&row)?);
    }
    Ok(digest)
}

async fn copy_table(
    table: &TableLayout,
    from: &mut Transaction,
    to: &mut Transaction,
    mut progress: impl FnMut(u64),
) -> sqlx::Result<Digest> {
    let mut batches = sqlx::query(AssertSqlSafe(table.select_all())).fetch(from).try_chunks(BATCH);
    let mut digest = Digest::default();
    progress(0);
    while let Some(batch) = batches.try_next().await.map_err(|error| error.1)? {
        let mut insert = sqlx::query(AssertSqlSafe(insert_statement(table, batch.len())));
        for row in &batch {
            let values = table.values(row)?;
            digest.add(&values);
            insert = values.into_iter().fold(insert, |insert, value| match value {
                Value::Integer(integer) => insert.bind(integer),
                Value::Real(bits) => insert.bind(bits.map(f64::from_bits)),
                Value::Text(text) => insert.bind(text),
            });
        }
        insert.execute(&mut *to).await?;
        progress(digest.rows);
    }
    Ok(digest)
}

fn insert_statement(table: &TableLayout, rows: usize) -> String {
    let width = table.columns.len();
    let row =
        |row: usize| (1..=width).map(|column| format!("${}", row * width + column)).collect::<Vec<_>>().join(", ");
    let values = (0..rows).map(row).collect::<Vec<_>>().join("), (");
    format!("INSERT INTO {} ({}) VALUES ({values})", table.name, table.column_list())
}
