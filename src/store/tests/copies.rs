use super::*;
use crate::domain::UserId;

/// The rows of a database that came from a backup, without the mark that says so.
async fn dump_of_copy(store: Store) -> Vec<String> {
    assert!(store.is_copy().await.unwrap());
    store.clear_copy_mark().await.unwrap();
    store.dump().await
}

async fn transfer(from: &Scratch, to: &Scratch) -> Result<(), OpenError> {
    super::transfer(&from.database_url, &to.database_url, &mut |_, _, _| {}).await
}

#[tokio::test]
async fn a_backup_is_restored_and_what_it_replaces_is_kept() {
    let scratch = Scratch::new().await;
    let store = scratch.open().await;
    let backup = scratch.folder.path().join("backup.db");
    finish(&store, 1, 1, |_| {}).await;
    let earlier = store.dump().await;
    store.backup(&backup).await.unwrap();
    finish(&store, 2, 1, |_| {}).await;
    let later = store.dump().await;
    assert!(matches!(store.backup(&backup).await, Err(OpenError::Exists(_))));
    assert!(matches!(scratch.restore(&backup).await, Err(OpenError::InUse(_))));
    store.close().await;
    drop(store);

    let kept = scratch.restore(&backup).await.unwrap().replaced.unwrap();
    assert_eq!(dump_of_copy(scratch.open().await).await, earlier);
    let undone = Scratch::new().await;
    assert_eq!(undone.restore(&kept).await.unwrap().replaced, None);
    assert_eq!(dump_of_copy(undone.open().await).await, later);
    let names = std::fs::read_dir(scratch.folder.path()).unwrap().map(|entry| entry.unwrap().file_name());
    assert_eq!(names.filter(|name| name.to_str().unwrap().contains("partial")).count(), 0);
}

#[tokio::test]
async fn a_bad_backup_is_named_and_no_restore_overwrites_what_another_kept() {
    let scratch = releases::copy_of("0.1.0");
    let plain_copy = Scratch::file();
    plain_copy.open().await.close().await;
    let junk = scratch.folder.path().join("junk.db");
    assert!(matches!(scratch.restore(&junk).await, Err(OpenError::Unreadable(name, _)) if name.ends_with("junk.db")));
    std::fs::write(&junk, "junk ".repeat(99)).unwrap();
    assert!(matches!(scratch.restore(&junk).await, Err(OpenError::NotADatabase(name)) if name.ends_with("junk.db")));

    let sound = plain_copy.path();
    let first = scratch.restore(&sound).await.unwrap().replaced.unwrap();
    let second = scratch.restore(&sound).await.unwrap().replaced.unwrap();
    assert_ne!(first, second);
    assert!(Store::open(&DatabaseUrl::Sqlite(first), None).await.unwrap().dump().await.len() > 20);
}

#[tokio::test]
async fn a_transfer_there_and_back_changes_nothing() {
    let home = releases::copy_of("0.2.0");
    let away = Scratch::new().await;
    let back = Scratch::file();
    let store = home.open().await;
    // Enough for several batches.
    for number in 1000..1450 {
        store.insert(numbered(&Room::playing(Variant::Quoridor, None).table, number)).await.unwrap();
    }
    let mut last = (String::new(), 0, 0);
    let mut note = |table: &str, copied, total| last = (table.to_owned(), copied, total);
    super::transfer(&home.database_url, &away.database_url, &mut note).await.unwrap();
    assert_eq!(last, ("vacations".to_owned(), 1, 1));
    transfer(&away, &back).await.unwrap();
    assert_eq!(back.open().await.dump().await, store.dump().await);
    assert!(matches!(transfer(&home, &away).await, Err(OpenError::NotEmpty(_))));
}

#[tokio::test]
async fn every_release_is_transferred_and_restored_as_if_it_had_been_upgraded_in_place() {
    for release in releases::fixtures(".db") {
        let source = releases::copy_of(release.file_stem().unwrap().to_str().unwrap());
        let bytes = std::fs::read(source.path()).unwrap();
        let [transferred, restored] = [Scratch::new().await, Scratch::new().await];
        transfer(&source, &transferred).await.unwrap();
        restored.restore(&source.path()).await.unwrap();
        assert!(std::fs::read(source.path()).unwrap() == bytes, "the source was changed");

        let upgraded = source.open().await;
        assert!(upgraded.rating(VENUE.guild, Variant::Quoridor, UserId(2)).await.unwrap().is_some());
        assert_eq!(transferred.open().await.dump().await, upgraded.dump().await);
        // A release's database is written as a backup, so it may bear the mark too.
        upgraded.clear_copy_mark().await.unwrap();
        assert_eq!(dump_of_copy(restored.open().await).await, upgraded.dump().await);
    }
}

#[tokio::test]
async fn seven_daily_backups_are_kept_and_every_other_copy_expires() {
    use std::time::{Duration, SystemTime};
    let scratch = Scratch::file();
    let copies = Copies::new(scratch.database_url.clone(), BackupFolder::Default);
    let store = copies.open().await.unwrap();
    for half_day in 0..20 {
        copies.back_up(&store, Time(0) + crate::domain::Span::hours(12 * half_day)).await.unwrap();
    }
    let path = |name: &str| scratch.folder.path().join(name);
    let days: Vec<_> = (1..=11).filter(|day| path(&format!("backups/games-1970-01-{day:02}.db")).exists()).collect();
    assert_eq!(days, [4, 5, 6, 7, 8, 9, 10]);

    let partial = ["games.db.partial-1f", "backups/games-1970-01-11.db.partial-2e"];
    let today = format!("backups/turnstone-{}.db", jiff::Timestamp::now().strftime("%F"));
    let ours = ["games.db.before-6", "games.db.replaced-5", "games.db.replaced-5-wal", &today];
    let theirs = ["backups/before-upgrade.db", "games-1970-01-01.db", "other.db.before-6", "film.partial"];
    partial.iter().chain(&ours).chain(&theirs).for_each(|name| std::fs::write(path(name), "").unwrap());
    let left = |names: &[&str]| names.iter().filter(|name| path(name).exists()).count();
    for (days, expected) in [(0, [2, 4, 4]), (26, [0, 4, 4]), (29, [0, 0, 4])] {
        copies.expire(SystemTime::now() + Duration::from_hours(24 * days));
        assert!(copies.backup_age().is_none(), "the backups of 1970 are new files, and must still go");
        assert_eq!([left(&partial), left(&ours), left(&theirs)], expected, "after {days} days");
    }
    assert!(path("games.db").exists());
}

#[test]
fn a_transfer_carries_the_record_of_erasures() {
    let scratches = [Scratch::file(), Scratch::file()];
    let [from, to] = scratches.each_ref().map(|it| Copies::new(DatabaseUrl::Sqlite(it.path()), BackupFolder::Off));
    std::fs::write(from.count_erasures().unwrap().1, format!("1 salt {}", "0".repeat(64))).unwrap();
    to.inherit_erasures(&from).unwrap();
    assert_eq!(to.count_erasures().unwrap().0, 1);
}

#[tokio::test]
async fn a_daily_backup_that_is_cut_short_is_found_and_made_again() {
    let scratch = Scratch::file();
    let copies = Copies::new(DatabaseUrl::Sqlite(scratch.path()), BackupFolder::Default);
    let store = copies.open().await.unwrap();
    copies.back_up(&store, Time(0)).await.unwrap();
    let backup = std::fs::File::options().write(true).open(scratch.folder.path().join("backups/games-1970-01-01.db"));
    backup.unwrap().set_len(5000).unwrap();
    assert!(matches!(copies.check_newest().await, Err(OpenError::CutShort(_))));
    copies.back_up(&store, Time(0)).await.unwrap();
    copies.check_newest().await.unwrap();
}
