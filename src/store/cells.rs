//! Values that the driver cannot read at all. Only SQLite can hold them, since it checks neither types nor UTF-8.
//!
//! One of them fails every query that meets it, before any row can be set aside. Finding them reads the whole
//! database, so the bot does it only after such a failure.

use std::fmt;

use futures_util::TryStreamExt;
use sqlx::{AssertSqlSafe, Row};

use super::columns::Flag;
use super::transfer::{Kind, TABLES};
use super::{DatabaseUrl, Result, Store};

#[derive(Clone, Copy)]
struct Column {
    name: &'static str,
    kind: Kind,
    is_required: bool,
}

pub struct BadCell {
    table: &'static str,
    column: Column,
    row: i64,
    bytes: Vec<u8>,
}

impl fmt::Display for BadCell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let expected = if matches!(self.column.kind, Kind::Text) { "UTF-8 text" } else { "a number" };
        write!(f, "{}.{} in rowid {}: it is not {expected}", self.table, self.column.name, self.row)
    }
}

impl Column {
    fn has_wrong_type(self) -> String {
        let types = match self.kind {
            Kind::Integer => "'integer'",
            Kind::Real => "'real'",
            Kind::Text => "'text'",
        };
        format!("typeof({}) NOT IN ({types}, 'null')", self.name)
    }

    /// SQL cannot check UTF-8, but it can pass over all that is plain ASCII.
    fn may_be_bad(self) -> String {
        format!("({} OR {} GLOB '*[^ -~]*')", self.has_wrong_type(), self.name)
    }
}

impl Store {
    pub(super) async fn find_bad_cells(&self) -> Result<Vec<BadCell>> {
        let mut found = Vec::new();
        if !matches!(self.database_url, DatabaseUrl::Sqlite(_)) {
            return Ok(found);
        }
        for &(table, groups) in TABLES {
            let columns = self.existing_columns(table, groups).await?;
            if !columns.is_empty() {
                found.extend(self.find_bad_cells_in(table, &columns).await?);
            }
        }
        Ok(found)
    }

    /// The database of an earlier release lacks some tables and columns.
    async fn existing_columns(&self, table: &str, groups: &[(Kind, &'static str)]) -> Result<Vec<Column>> {
        let query = sqlx::query_as(r#"SELECT name, "notnull" FROM pragma_table_info($1)"#);
        let existing: Vec<(String, Flag)> = query.bind(table).fetch_all(&self.readers).await?;
        let column = |kind: Kind, name: &'static str| {
            let (_, Flag(is_required)) = *existing.iter().find(|(other, _)| other == name)?;
            Some(Column { name, kind, is_required })
        };
        Ok(groups
            .iter()
            .flat_map(|&(kind, names)| names.split(' ').filter_map(move |name| column(kind, name)))
            .collect())
    }

    async fn find_bad_cells_in(&self, table: &'static str, columns: &[Column]) -> Result<Vec<BadCell>> {
        let select =
            |column: &Column| format!("{}, CAST(COALESCE({}, '') AS BLOB)", column.has_wrong_type(), column.name);
        let selected = columns.iter().map(select).collect::<Vec<_>>().join(", ");
        let filter = columns.iter().map(|column| column.may_be_bad()).collect::<Vec<_>>().join(" OR ");
        let sql = format!("SELECT {selected}, rowid FROM {table} WHERE {filter}");
        let mut rows = sqlx::query(AssertSqlSafe(sql)).fetch(&self.readers);
        let mut found = Vec::new();
        while let Some(row) = rows.try_next().await? {
            for (index, &column) in columns.iter().enumerate() {
                let Flag(has_wrong_type) = row.try_get(2 * index)?;
                let bytes: Vec<u8> = row.try_get(2 * index + 1)?;
                if has_wrong_type || str::from_utf8(&bytes).is_err() {
                    found.push(BadCell { table, column, row: row.try_get(2 * columns.len())?, bytes });
                }
            }
        }
        Ok(found)
    }

    /// Makes every value readable, and returns those that were not. Text keeps all but its bad bytes, so that its
    /// row is read or set aside as any other. What should be a number becomes unset, or 0.
    pub async fn mend_bad_cells(&self) -> Result<Vec<BadCell>> {
        let cells = self.find_bad_cells().await?;
        for BadCell { table, column, row, bytes } in &cells {
            let name = column.name;
            // The value is compared, in case its row has been written meanwhile.
            let sql = format!("UPDATE {table} SET {name} = $1 WHERE rowid = $2 AND CAST({name} AS BLOB) = $3");
            let query = sqlx::query(AssertSqlSafe(sql));
            let query = match column.kind {
                Kind::Text => query.bind(String::from_utf8_lossy(bytes).into_owned()),
                Kind::Integer | Kind::Real => query.bind(column.is_required.then_some(0_i64)),
            };
            query.bind(row).bind(bytes.clone()).execute(&self.writer).await?;
        }
        Ok(cells)
    }
}
