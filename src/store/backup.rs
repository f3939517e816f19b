//! Consistent copies of a SQLite database.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use super::files::{beside, is_cut_short, lock, private_file};
use super::{DatabaseUrl, OpenError, Store};
use crate::domain::Time;

/// The endings of the files that make up a database.
const FILES: [&str; 3] = ["", "-wal", "-shm"];

/// What a restore did.
#[derive(Debug)]
pub struct Restored {
    /// The new name of the database that was there.
    pub replaced: Option<PathBuf>,
    /// The backup's rows that cannot be read. They are restored as they are.
    pub damage: Vec<String>,
}

/// Checks a backup, writes it to `copy`, and describes its damaged rows. It works on a staged copy, because
/// SQLite may need to write beside a file even to read it.
async fn stage(backup: &Path, staged: &Path, copy: &Path) -> Result<Vec<String>, OpenError> {
    let name = backup.display().to_string();
    for suffix in ["", "-wal"].into_iter().filter(|suffix| suffix.is_empty() || beside(backup, suffix).exists()) {
        let mut file =
            File::open(beside(backup, suffix)).map_err(|error| OpenError::Unreadable(name.clone(), error))?;
        let copied = private_file()
            .truncate(true)
            .open(beside(staged, suffix))
            .and_then(|mut target| std::io::copy(&mut file, &mut target));
        copied.map_err(|error| OpenError::of_io(if backup.is_dir() { backup } else { staged }, &error))?;
    }
    if is_cut_short(staged).map_err(|error| OpenError::of_io(staged, &error))? {
        return Err(OpenError::CutShort(name));
    }
    let check_and_copy = async {
        let source = Store::attach(&DatabaseUrl::Sqlite(staged.to_owned())).await?;
        let copied = async {
            let damage = source.check_rows().await?;
            source.copy_over(copy).await.map(|()| damage)
        }
        .await;
        source.close().await;
        copied
    };
    check_and_copy.await.map_err(|error| match error {
        OpenError::Missing(_) | OpenError::NotADatabase(_) => OpenError::NotADatabase(name),
        OpenError::Foreign(_) => OpenError::Foreign(name),
        OpenError::Newer(_) => OpenError::Newer(name),
        other => other,
    })
}

impl Store {
    /// Copies the database to a new file, while the bot goes on.
    pub async fn backup(&self, target: &Path) -> Result<(), OpenError> {
        if target.exists() {
            return Err(OpenError::Exists(target.display().to_string()));
        }
        self.copy_over(target).await
    }

    /// Puts a sound backup in the database's place. What was there is kept.
    pub async fn restore(database_url: &DatabaseUrl, backup: &Path, now: Time) -> Result<Restored, OpenError> {
        let DatabaseUrl::Sqlite(path) = database_url else {
            return Err(OpenError::NotSqlite(database_url.to_string()));
        };
        let _lock = lock(path)?;
        let failed = |error| OpenError::of_io(path, &error);
        let staged = beside(path, ".staged");
        let copy = beside(path, ".restoring");
        let prepared = stage(backup, &staged, &copy).await;
        for suffix in FILES {
            fs::remove_file(beside(&staged, suffix)).ok();
        }
        let damage = prepared?;

        let mut names = (now.seconds()..i64::MAX).map(|number| beside(path, &format!(".replaced-{number}")));
        let kept = names.find(|name| !name.exists()).filter(|_| fs::metadata(path).is_ok_and(|file| file.len() > 0));
        // A log that stayed behind would be replayed into the restored file.
        for suffix in FILES.into_iter().filter(|suffix| beside(path, suffix).exists()) {
            let old = beside(path, suffix);
            kept.as_ref()
                .map_or_else(|| fs::remove_file(&old), |kept| fs::rename(&old, beside(kept, suffix)))
                .map_err(failed)?;
        }
        fs::rename(&copy, path).map_err(failed)?;
        Ok(Restored { replaced: kept, damage })
    }

    /// The target gets its name only once it is whole and on disk.
    pub(super) async fn copy_over(&self, target: &Path) -> Result<(), OpenError> {
        if !matches!(self.database_url, DatabaseUrl::Sqlite(_)) {
            return Err(OpenError::NotSqlite(self.database_url.to_string()));
        }
        let partial = beside(target, ".partial");
        let failed = |error| OpenError::of_io(target, &error);
        let file = private_file().truncate(true).open(&partial).map_err(failed)?;
        let copy = sqlx::query("VACUUM INTO $1").bind(partial.to_string_lossy().into_owned()).execute(&self.readers);
        let copied = copy.await.map_err(|error| match OpenError::of_sql(&target.display(), &error) {
            OpenError::NotADatabase(_) => OpenError::NotADatabase(self.database_url.to_string()),
            other => other,
        });
        let done = copied.and_then(|_| file.sync_all().and_then(|()| fs::rename(&partial, target)).map_err(failed));
        if done.is_err() {
            fs::remove_file(&partial).ok();
        }
        done
    }
}
