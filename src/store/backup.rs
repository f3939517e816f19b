//! Backups of either kind of database. A backup is always a SQLite file.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::files::{beside, is_cut_short, lock, private_file};
use super::uptime::mark_as_copy;
use super::{DatabaseUrl, OpenError, Store};
use crate::domain::Time;

/// The endings of the files that make up a SQLite database.
const FILES: [&str; 3] = ["", "-wal", "-shm"];

/// What a restore did.
#[derive(Debug)]
pub struct Restored {
    /// The file that now holds the database that was there.
    pub replaced: Option<PathBuf>,
    /// The backup's rows that cannot be read. They are restored as they are.
    pub damage: Vec<String>,
}

/// A database that is still being written. Its files are deleted when this is dropped.
pub(super) struct Partial(PathBuf);

impl Partial {
    /// Several processes may write the same backup at once, so each takes a name of its own.
    fn beside(target: &Path) -> Result<Self, OpenError> {
        let path = beside(target, &format!(".partial-{:08x}", fastrand::u32(..)));
        private_file().truncate(true).open(&path).map_err(|error| OpenError::of_io(target, &error))?;
        Ok(Self(path))
    }

    fn url(&self) -> DatabaseUrl {
        DatabaseUrl::Sqlite(self.0.clone())
    }

    /// Gives the file its real name, once it is whole and on disk.
    fn finish(self, target: &Path) -> Result<(), OpenError> {
        let synced = private_file().truncate(false).open(&self.0).and_then(|file| file.sync_all());
        synced.and_then(|()| fs::rename(&self.0, target)).map_err(|error| OpenError::of_io(target, &error))
    }
}

impl Drop for Partial {
    fn drop(&mut self) {
        for suffix in FILES {
            fs::remove_file(beside(&self.0, suffix)).ok();
        }
    }
}

impl Store {
    /// Copies the database to a new file, while the bot goes on.
    pub async fn backup(&self, target: &Path) -> Result<(), OpenError> {
        if target.exists() {
            return Err(OpenError::Exists(target.display().to_string()));
        }
        self.copy_over(target).await
    }

    pub(super) async fn copy_over(&self, target: &Path) -> Result<(), OpenError> {
        self.copy_beside(target).await?.finish(target)
    }

    async fn copy_beside(&self, target: &Path) -> Result<Partial, OpenError> {
        let partial = Partial::beside(target)?;
        let failed = |error| match OpenError::of_sql(&target.display(), &error) {
            OpenError::NotADatabase(_) => OpenError::NotADatabase(self.database_url.to_string()),
            other => other,
        };
        let is_sqlite = matches!(self.database_url, DatabaseUrl::Sqlite(_));
        if is_sqlite {
            let vacuum = sqlx::query("VACUUM INTO $1").bind(partial.0.to_string_lossy().into_owned());
            vacuum.execute(&self.readers).await.map_err(failed)?;
        }
        let copy = Self::connect(&partial.url(), "").await?;
        let mut writing = copy.writer.begin_bulk().await.map_err(failed)?;
        if !is_sqlite {
            self.copy_into(&mut writing, &partial.url(), &mut |_, _, _| {}).await?;
        }
        mark_as_copy(&mut writing).await.map_err(failed)?;
        writing.commit().await.map_err(failed)?;
        copy.close().await;
        Ok(partial)
    }

    /// Puts a sound backup in the database's place. What was there is kept in a file whose name starts with
    /// `copy_prefix`. The backup is not migrated, so the release that made it can run on it again.
    pub(super) async fn restore(
        database_url: &DatabaseUrl,
        backup: &Path,
        copy_prefix: &Path,
        now: Time,
    ) -> Result<Restored, OpenError> {
        let _lock = if let DatabaseUrl::Sqlite(path) = database_url { Some(lock(path)?) } else { None };
        let (checked, damage) = checked_copy(backup, copy_prefix).await?;
        let mut names = (now.seconds()..i64::MAX).map(|number| beside(copy_prefix, &format!(".replaced-{number}")));
        let kept = names.find(|name| !name.exists()).unwrap_or_default();
        let was_in_use = match database_url {
            DatabaseUrl::Sqlite(path) => replace_file(path, checked, &kept)?,
            DatabaseUrl::Postgres(_) => replace_tables(database_url, &checked, &kept).await?,
        };
        Ok(Restored { replaced: was_in_use.then_some(kept), damage })
    }
}

/// Checks a backup, and returns a copy of it with the rows that cannot be read.
pub(super) async fn checked_copy(backup: &Path, beside_file: &Path) -> Result<(Partial, Vec<String>), OpenError> {
    let name = backup.display().to_string();
    // SQLite may need to write beside a file even to read it, and the backup may be on a read-only disk.
    let staged = Partial::beside(beside_file)?;
    for suffix in ["", "-wal"].into_iter().filter(|suffix| suffix.is_empty() || beside(backup, suffix).exists()) {
        let mut file =
            File::open(beside(backup, suffix)).map_err(|error| OpenError::Unreadable(name.clone(), error))?;
        let target = private_file().truncate(true).open(beside(&staged.0, suffix));
        let copied = target.and_then(|mut target| std::io::copy(&mut file, &mut target));
        copied.map_err(|error| OpenError::of_io(if backup.is_dir() { backup } else { beside_file }, &error))?;
    }
    if is_cut_short(&staged.0).map_err(|error| OpenError::of_io(beside_file, &error))? {
        return Err(OpenError::CutShort(name));
    }
    let check_and_copy = async {
        let source = Store::attach(&staged.url()).await?;
        let damage = source.find_damage().await?;
        let copy = source.copy_beside(beside_file).await?;
        source.close().await;
        Ok((copy, damage))
    };
    check_and_copy.await.map_err(|error| match error {
        OpenError::Missing(_) | OpenError::NotADatabase(_) => OpenError::NotADatabase(name),
        OpenError::Foreign(_) => OpenError::Foreign(name),
        OpenError::Newer(_) => OpenError::Newer(name),
        other => other,
    })
}

/// Returns whether there was anything to keep.
fn replace_file(path: &Path, backup: Partial, kept: &Path) -> Result<bool, OpenError> {
    let was_in_use = fs::metadata(path).is_ok_and(|file| file.len() > 0);
    // A log that stayed behind would be replayed into the restored file.
    for suffix in FILES.into_iter().filter(|suffix| beside(path, suffix).exists()) {
        let old = beside(path, suffix);
        let moved = if was_in_use { fs::rename(&old, beside(kept, suffix)) } else { fs::remove_file(&old) };
        moved.map_err(|error| OpenError::of_io(path, &error))?;
    }
    // The time for which the copy is kept counts from now, however long ago it was last written.
    for suffix in FILES {
        File::options()
            .write(true)
            .open(beside(kept, suffix))
            .and_then(|file| file.set_modified(SystemTime::now()))
            .ok();
    }
    backup.finish(path).map(|()| was_in_use)
}

/// Returns whether there was anything to keep.
async fn replace_tables(database_url: &DatabaseUrl, backup: &Partial, kept: &Path) -> Result<bool, OpenError> {
    let target = Store::lock(database_url).await?;
    let mut writing = target.begin_alone().await?;
    let was_in_use = target.schema_version(&super::open::MIGRATOR).await? > 0;
    if was_in_use {
        target.copy_over(kept).await?;
    }
    let source = Store::attach(&backup.url()).await?;
    source.copy_into(&mut writing, database_url, &mut |_, _, _| {}).await?;
    writing.commit().await.map_err(|error| OpenError::of_sql(database_url, &error))?;
    source.close().await;
    target.close().await;
    Ok(was_in_use)
}
