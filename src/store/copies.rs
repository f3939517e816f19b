//! An installation's database together with every copy that the bot makes of it, and how long those are kept.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use jiff::civil::Date;
use jiff::tz::TimeZone;

use super::backup::Restored;
use super::files::is_cut_short;
use super::{DatabaseUrl, OpenError, Store, erasures};
use crate::domain::Time;

const DAILY_BACKUPS: usize = 7;
/// The privacy policy promises 30 days. The rest is a margin for a bot that is down when a copy is due to go.
const COPY_LIFETIME: Duration = Duration::from_hours(28 * 24);
/// A file that has been half written for this long was left by a crash.
const PARTIAL_LIFETIME: Duration = Duration::from_hours(24);
/// How the names go on of the files that an upgrade or a restore leaves, in this release or an earlier one.
const COPY_SUFFIXES: [&str; 4] = [".before-", ".replaced-", ".staged", ".restoring"];
const DEFAULT_NAME: &str = "turnstone";

/// Where daily backups go.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BackupFolder {
    /// `backups`, beside a SQLite file or else in the working folder.
    Default,
    Chosen(PathBuf),
    Off,
}

pub struct Copies {
    database_url: DatabaseUrl,
    /// The folder of the SQLite file, or else the working folder.
    home: PathBuf,
    folder: PathBuf,
    is_daily: bool,
    /// Files are named after a SQLite database, so that two bots can share a folder.
    name: String,
}

impl Copies {
    pub fn new(database_url: DatabaseUrl, setting: BackupFolder) -> Self {
        let file = if let DatabaseUrl::Sqlite(path) = &database_url { path.as_path() } else { Path::new(DEFAULT_NAME) };
        let home = file.parent().unwrap_or(Path::new("")).to_owned();
        let name = file.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let is_daily = setting != BackupFolder::Off;
        let folder = if let BackupFolder::Chosen(folder) = setting { folder } else { home.join("backups") };
        Self { database_url, home, folder, is_daily, name }
    }

    /// The folder of the daily backups, unless they are off.
    pub fn daily_folder(&self) -> Option<&Path> {
        self.is_daily.then_some(&self.folder)
    }

    /// How the names of the copies from before an upgrade or a restore begin.
    fn copy_prefix(&self) -> PathBuf {
        match &self.database_url {
            DatabaseUrl::Sqlite(path) => path.clone(),
            DatabaseUrl::Postgres(_) => self.daily_folder().unwrap_or(&self.home).join("postgres"),
        }
    }

    fn erasure_file(&self, folder: &Path) -> PathBuf {
        folder.join(format!("{}.erasures", self.name))
    }

    fn own_erasure_file(&self) -> PathBuf {
        self.erasure_file(self.daily_folder().unwrap_or(&self.home))
    }

    /// Creates the folder of the daily backups, and checks that it takes a file.
    pub fn prepare_folder(&self) -> Result<(), OpenError> {
        let Some(folder) = self.daily_folder() else { return Ok(()) };
        let probe = folder.join(format!(".probe-{:x}", fastrand::u32(..)));
        let written = fs::create_dir_all(folder).and_then(|()| fs::write(&probe, [0; 4096]));
        written.and_then(|()| fs::remove_file(probe)).map_err(|error| OpenError::BackupFolder(folder.to_owned(), error))
    }

    /// Fails if the database is missing or empty although it has been backed up. Starting on it would lose every
    /// game, and within a week every good backup too.
    pub async fn check_not_lost(&self) -> Result<(), OpenError> {
        let Some(newest) = self.daily_backups().pop().filter(|_| self.is_daily) else { return Ok(()) };
        let is_lost = match Store::attach(&self.database_url).await {
            Err(OpenError::Missing(_)) => true,
            attached => {
                let store = attached?;
                let is_unused = store.is_unused().await;
                store.close().await;
                is_unused.unwrap_or(false)
            }
        };
        let lost = || OpenError::Lost { database: self.database_url.to_string(), newest, folder: self.folder.clone() };
        if is_lost { Err(lost()) } else { Ok(()) }
    }

    /// Opens the database to run the bot.
    pub async fn open(&self) -> Result<Store, OpenError> {
        self.check_not_lost().await?;
        let is_sqlite = matches!(self.database_url, DatabaseUrl::Sqlite(_));
        if !is_sqlite {
            self.prepare_folder()?;
        }
        let prefix = (is_sqlite || self.is_daily).then(|| self.copy_prefix());
        let mut store = Store::open(&self.database_url, prefix.as_deref()).await?;
        let file = self.own_erasure_file();
        let folder = self.daily_folder().unwrap_or(&self.home);
        let recorded = erasures::read_file(&file).map_err(|error| OpenError::BackupFolder(folder.to_owned(), error))?;
        let adopted = store.adopt_erasures(&recorded).await;
        adopted.map_err(|error| OpenError::Other(self.database_url.to_string(), error.to_string()))?;
        store.erasure_file = Some(file);
        Ok(store)
    }

    /// Takes over another installation's record of erasures. Its database may have been restored and not started
    /// since, and then lacks some of them.
    pub fn inherit_erasures(&self, from: &Self) -> Result<(), OpenError> {
        let file = self.own_erasure_file();
        erasures::add_to_file(&file, &from.recorded_erasures()?).map_err(|error| OpenError::of_io(&file, &error))
    }

    fn recorded_erasures(&self) -> Result<BTreeSet<erasures::Erasure>, OpenError> {
        let file = self.own_erasure_file();
        erasures::read_file(&file).map_err(|error| OpenError::unreadable(&file, error))
    }

    /// How many uses of forget-me are on record outside the database, and in which file.
    pub fn count_erasures(&self) -> Result<(usize, PathBuf), OpenError> {
        Ok((self.recorded_erasures()?.len(), self.own_erasure_file()))
    }

    /// Puts a backup in the database's place. The next start repeats every erasure that came after the backup.
    pub async fn restore(&self, backup: &Path, now: Time) -> Result<Restored, OpenError> {
        // On a new machine, the only record may be the one that was copied along with the backups.
        let beside_backup = self.erasure_file(backup.parent().unwrap_or(Path::new("")));
        let mut known =
            erasures::read_file(&beside_backup).map_err(|error| OpenError::unreadable(&beside_backup, error))?;
        // The database may well be lost or damaged, since it is being restored.
        if let Ok(store) = Store::attach(&self.database_url).await {
            known.extend(store.erasures().await.unwrap_or_default());
            store.close().await;
        }
        let file = self.own_erasure_file();
        erasures::add_to_file(&file, &known).map_err(|error| OpenError::of_io(&file, &error))?;
        if matches!(self.database_url, DatabaseUrl::Postgres(_)) {
            self.prepare_folder()?;
        }
        Store::restore(&self.database_url, backup, &self.copy_prefix(), now).await
    }

    /// Makes the day's backup unless it is there and whole. Only then are the oldest deleted.
    pub async fn back_up(&self, store: &Store, now: Time) -> Result<(), OpenError> {
        let today = self.folder.join(format!("{}-{}.db", self.name, now.date()));
        if !self.is_daily || is_cut_short(&today).is_ok_and(|is_cut| !is_cut) {
            return Ok(());
        }
        self.prepare_folder()?;
        store.copy_over(&today).await?;
        tracing::info!("made the daily backup {}", today.display());
        self.daily_backups().iter().rev().skip(DAILY_BACKUPS).for_each(|old| remove(old));
        Ok(())
    }

    /// How long ago the newest daily backup was made.
    pub fn backup_age(&self) -> Option<Duration> {
        age(&self.daily_backups().pop()?, SystemTime::now())
    }

    /// Checks that the newest daily backup, if there is one, could be restored.
    pub async fn check_newest(&self) -> Result<(), OpenError> {
        let Some(newest) = self.daily_backups().pop() else { return Ok(()) };
        super::backup::checked_copy(&newest, &self.copy_prefix()).await.map(drop)
    }

    /// Deletes every copy that is too old, and whatever a crash left half written.
    pub fn expire(&self, now: SystemTime) {
        let prefix = self.copy_prefix().file_name().unwrap_or_default().to_string_lossy().into_owned();
        // Earlier releases named every daily backup alike.
        let is_daily = |name: &str| [&self.name, DEFAULT_NAME].iter().any(|start| date_of(name, start).is_some());
        let is_copy = |name: &str| {
            is_daily(name)
                || name.strip_prefix(&prefix).is_some_and(|rest| COPY_SUFFIXES.iter().any(|it| rest.starts_with(it)))
        };
        for (name, path) in files_in(&self.home).chain(files_in(&self.folder)) {
            let lifetime = match name.split_once(".partial") {
                Some((whole, _)) if whole == prefix || is_copy(whole) => PARTIAL_LIFETIME,
                _ if is_copy(&name) && (!is_daily(&name) || path.parent() == Some(&self.folder)) => COPY_LIFETIME,
                _ => continue,
            };
            // Copying a backup back from elsewhere gives it a new time, so a daily one goes by the date in its name.
            let day = [&self.name, DEFAULT_NAME].iter().find_map(|start| date_of(&name, start));
            let made = day
                .and_then(|day| TimeZone::UTC.to_timestamp(day.into()).ok())
                .and_then(|at| SystemTime::try_from(at).ok());
            let age = made.map_or_else(|| age(&path, now), |made| now.duration_since(made).ok());
            if age.is_some_and(|age| age > lifetime) {
                tracing::info!("deleting {}, which is too old to keep", path.display());
                remove(&path);
            }
        }
    }

    /// The oldest first.
    fn daily_backups(&self) -> Vec<PathBuf> {
        let mut dated: Vec<_> =
            files_in(&self.folder).filter_map(|(name, path)| Some((date_of(&name, &self.name)?, path))).collect();
        dated.sort();
        dated.into_iter().map(|(_, path)| path).collect()
    }
}

/// The date in the name of a daily backup.
fn date_of(file_name: &str, name: &str) -> Option<Date> {
    let date = file_name.strip_prefix(name)?.strip_prefix('-')?.strip_suffix(".db")?;
    date.parse().ok().filter(|_| date.len() == "2000-01-01".len())
}

fn files_in(folder: &Path) -> impl Iterator<Item = (String, PathBuf)> {
    // The working folder is an empty path, which cannot be listed as it is.
    let entries = fs::read_dir(Path::new(".").join(folder)).into_iter().flatten().flatten();
    entries.filter_map(move |entry| Some((entry.file_name().into_string().ok()?, folder.join(entry.file_name()))))
}

fn age(path: &Path, now: SystemTime) -> Option<Duration> {
    Some(now.duration_since(fs::metadata(path).ok()?.modified().ok()?).unwrap_or_default())
}

fn remove(path: &Path) {
    match fs::remove_file(path) {
        // Another process may share the folder.
        Err(error) if error.kind() != std::io::ErrorKind::NotFound => {
            tracing::error!(%error, "cannot delete {}", path.display());
        }
        _ => {}
    }
}
