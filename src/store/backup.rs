//! Consistent copies of a SQLite database.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use super::open::{beside, lock};
use super::{Location, OpenError, Store};
use crate::table::Time;

impl Store {
    /// Copies the database to a new file, while the bot goes on.
    pub async fn backup(&self, target: &Path) -> Result<(), OpenError> {
        if target.exists() {
            return Err(OpenError::Exists(target.display().to_string()));
        }
        self.copy_over(target).await
    }

    /// Puts a sound backup in the database's place. What was there is kept, and its new name returned.
    pub async fn restore(location: &Location, backup: &Path, now: Time) -> Result<Option<PathBuf>, OpenError> {
        let Location::Sqlite(path) = location else { return Err(OpenError::NotSqlite(location.to_string())) };
        let (source, failed) =
            (Self::attach(&Location::Sqlite(backup.to_owned())).await?, |error| OpenError::of_io(path, &error));
        source.check_integrity().await?;
        let kept = path.exists().then(|| beside(path, &format!(".replaced-{}", now.seconds())));
        let (_lock, copy) = (lock(path)?, beside(path, ".restoring"));
        source.copy_over(&copy).await?;
        source.close().await;
        // A log that stayed behind would be replayed into the restored file.
        for suffix in ["", "-wal", "-shm"].into_iter().filter(|suffix| beside(path, suffix).exists()) {
            let old = beside(path, suffix);
            kept.as_ref()
                .map_or_else(|| fs::remove_file(&old), |kept| fs::rename(&old, beside(kept, suffix)))
                .map_err(failed)?;
        }
        fs::rename(&copy, path).map_err(failed)?;
        Ok(kept)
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
