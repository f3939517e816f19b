//! Consistent copies of a SQLite database.

use std::fs::{self, File};
use std::path::Path;

use super::open::beside;
use super::{Location, OpenError, Store};

impl Store {
    /// Copies the database to a new file, while the bot goes on.
    pub async fn backup(&self, target: &Path) -> Result<(), OpenError> {
        if target.exists() {
            return Err(OpenError::Exists(target.display().to_string()));
        }
        self.copy_over(target).await
    }

    /// The target gets its name only once it is whole and on disk.
    pub(super) async fn copy_over(&self, target: &Path) -> Result<(), OpenError> {
        if !matches!(self.location, Location::Sqlite(_)) {
            return Err(OpenError::NotSqlite(self.location.to_string()));
        }
        let (partial, failed) = (beside(target, ".partial"), |error| OpenError::of_io(target, &error));
        let file = File::create(&partial).map_err(failed)?;
        let copy = sqlx::query("VACUUM INTO $1").bind(partial.to_string_lossy().into_owned()).execute(&self.readers);
        let copied = copy.await.map_err(|error| OpenError::of_sql(&target.display(), &error));
        let done = copied.and_then(|_| file.sync_all().and_then(|()| fs::rename(&partial, target)).map_err(failed));
        if done.is_err() {
            fs::remove_file(&partial).ok();
        }
        done
    }
}
