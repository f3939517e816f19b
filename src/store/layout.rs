//! The tables and columns that a database has, as it reports them itself.
//!
//! Copying and checking a database go by this, so they need no list of their own, and work on any release's.

use sqlx::any::AnyRow;
use sqlx::{AssertSqlSafe, Row};

use super::DatabaseUrl;
use super::connection::Transaction;
use super::open::MIGRATOR;

pub(super) struct TableLayout {
    pub name: String,
    pub columns: Vec<(String, Kind)>,
}

#[derive(Clone, Copy)]
pub(super) enum Kind {
    Integer,
    Real,
    Text,
}

#[derive(Debug, Hash)]
pub(super) enum Value {
    Integer(Option<i64>),
    /// The bits of a floating-point number, which unlike the number can be hashed.
    Real(Option<u64>),
    Text(Option<String>),
}

/// Every table that a migration of ours has ever created. A database may hold an operator's own tables too.
pub(super) fn our_table_names() -> impl Iterator<Item = &'static str> {
    let statements = MIGRATOR.iter().flat_map(|migration| migration.sql.as_str().split("CREATE TABLE ").skip(1));
    statements.filter_map(|statement| statement.split_whitespace().next())
}

/// Our tables, in the order of their names.
pub(super) async fn tables(transaction: &mut Transaction, database: &DatabaseUrl) -> sqlx::Result<Vec<TableLayout>> {
    let sql = match database {
        DatabaseUrl::Sqlite(_) => {
            "SELECT t.name, c.name, c.type FROM sqlite_master t, pragma_table_info(t.name) c WHERE t.type = 'table'"
        }
        DatabaseUrl::Postgres(_) => {
            "SELECT CAST(table_name AS TEXT), CAST(column_name AS TEXT), UPPER(data_type)
             FROM information_schema.columns WHERE table_schema = current_schema()"
        }
    };
    let mut columns: Vec<(String, String, String)> = sqlx::query_as(sql).fetch_all(transaction).await?;
    columns.retain(|(table, ..)| our_table_names().any(|ours| ours == table));
    columns.sort();
    let column = |(_, name, sql_type): &(String, String, String)| {
        let kind = match sql_type.as_str() {
            "BIGINT" => Kind::Integer,
            "DOUBLE PRECISION" => Kind::Real,
            _ => Kind::Text,
        };
        (name.clone(), kind)
    };
    let table = |columns: &[(String, String, String)]| TableLayout {
        name: columns[0].0.clone(),
        columns: columns.iter().map(column).collect(),
    };
    Ok(columns.chunk_by(|one, other| one.0 == other.0).map(table).collect())
}

impl TableLayout {
    pub fn column_list(&self) -> String {
        self.columns.iter().map(|(name, _)| format!("\"{name}\"")).collect::<Vec<_>>().join(", ")
    }

    pub fn select_all(&self) -> String {
        format!("SELECT {} FROM {}", self.column_list(), self.name)
    }

    /// The values of a row that [`select_all`](Self::select_all) gave.
    pub fn values(&self, row: &AnyRow) -> sqlx::Result<Vec<Value>> {
        let value = |(name, kind): &(String, Kind)| match kind {
            Kind::Integer => row.try_get(name.as_str()).map(Value::Integer),
            Kind::Real => row.try_get(name.as_str()).map(|real: Option<f64>| Value::Real(real.map(f64::to_bits))),
            Kind::Text => row.try_get(name.as_str()).map(Value::Text),
        };
        self.columns.iter().map(value).collect()
    }

    pub async fn count(&self, transaction: &mut Transaction) -> sqlx::Result<u64> {
        let query = sqlx::query_scalar::<_, i64>(AssertSqlSafe(format!("SELECT COUNT(*) FROM {}", self.name)));
        Ok(query.fetch_one(transaction).await? as u64)
    }
}
