//! Reading rows so that one which cannot be decoded spoils nothing else.
//!
//! SQLite checks neither types nor UTF-8, so an edit by hand can leave a value that no query can read. Such a row
//! is passed over and left as it is. `turnstone doctor` names it.

use std::sync::Once;

use futures_util::StreamExt;
use futures_util::stream::BoxStream;

use super::Result;

pub(super) fn is_undecodable(error: &sqlx::Error) -> bool {
    matches!(error, sqlx::Error::ColumnDecode { .. } | sqlx::Error::Decode(_))
}

pub(super) trait Rows<T> {
    /// The rows that can be decoded.
    async fn readable(self) -> Result<Vec<T>>;

    async fn first_readable(self) -> Result<Option<T>>;
}

impl<T> Rows<T> for BoxStream<'_, sqlx::Result<T>> {
    async fn readable(mut self) -> Result<Vec<T>> {
        static WARNING: Once = Once::new();
        let mut rows = Vec::new();
        while let Some(row) = self.next().await {
            match row {
                Err(error) if is_undecodable(&error) => WARNING.call_once(|| {
                    tracing::error!(%error, "a stored row cannot be read, so it is passed over: run turnstone doctor");
                }),
                row => rows.push(row?),
            }
        }
        Ok(rows)
    }

    async fn first_readable(self) -> Result<Option<T>> {
        Ok(self.readable().await?.into_iter().next())
    }
}
