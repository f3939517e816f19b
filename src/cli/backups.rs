//! The daily backup.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::Error;
use crate::domain::Time;
use crate::service::{SystemTime, TimeSource};
use crate::store::Store;

const KEPT: usize = 7;

pub async fn keep_daily(store: Store, folder: PathBuf) {
    let time = SystemTime::default();
    loop {
        if let Err(error) = back_up(&store, &folder, time.system()).await {
            tracing::error!(%error, "today's backup failed, and will be tried again in an hour");
        }
        tokio::time::sleep(Duration::from_hours(1)).await;
    }
}

pub fn prepare(folder: &Path) -> Result<(), Error> {
    let probe = folder.join(".probe");
    let written =
        fs::create_dir_all(folder).and_then(|()| fs::write(&probe, [0; 4096])).and_then(|()| fs::remove_file(probe));
    let cure = "give it to the user that runs the bot, or change TURNSTONE_BACKUP_DIR";
    written.map_err(|error| format!("cannot write to {} ({error}): {cure}", folder.display()).into())
}

/// Makes the day's backup unless it is there. Only then are the oldest deleted.
async fn back_up(store: &Store, folder: &Path, now: Time) -> Result<(), Error> {
    let today = folder.join(format!("turnstone-{}.db", now.date()));
    if today.exists() {
        return Ok(());
    }
    prepare(folder)?;
    store.backup(&today).await?;
    tracing::debug!(file = %today.display(), "made the daily backup");

    let is_daily = |path: &PathBuf| {
        let date = path.file_name().and_then(|name| name.to_str()?.strip_prefix("turnstone-")?.strip_suffix(".db"));
        date.is_some_and(|date| date.len() == "2000-01-01".len() && date.parse::<jiff::civil::Date>().is_ok())
    };
    let mut daily: Vec<_> = fs::read_dir(folder)?.flatten().map(|entry| entry.path()).filter(is_daily).collect();
    daily.sort();
    Ok(daily.iter().rev().skip(KEPT).try_for_each(fs::remove_file)?)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::domain::Span;

    #[tokio::test]
    async fn the_last_seven_days_are_kept_and_other_files_are_left_alone() {
        let home = tempfile::tempdir().unwrap();
        let store =
            Store::open(&crate::store::DatabaseUrl::Sqlite(home.path().join("turnstone.db")), None).await.unwrap();
        fs::write(home.path().join("turnstone-0-mine.db"), "").unwrap();
        for half_day in 0..20 {
            back_up(&store, home.path(), Time(0) + Span::hours(12 * half_day)).await.unwrap();
        }
        let exists = |name: String| home.path().join(name).exists();
        let days: Vec<_> = (1..=11).filter(|day| exists(format!("turnstone-1970-01-{day:02}.db"))).collect();
        assert_eq!(days, [4, 5, 6, 7, 8, 9, 10]);
        assert!(exists("turnstone-0-mine.db".to_owned()) && exists("turnstone.db".to_owned()));
    }
}
