use super::transfer::{TABLES, TransferError};
use super::*;

#[tokio::test]
async fn a_backup_is_restored_and_what_it_replaces_is_kept() {
    let scratch = Scratch::file();
    let store = scratch.open().await;
    let backup = scratch.folder.path().join("backup.db");
    finish(&store, 1, 1, |_| {}).await;
    let earlier = store.dump().await;
    store.backup(&backup).await.unwrap();
    finish(&store, 2, 1, |_| {}).await;
    let later = store.dump().await;
    assert!(matches!(store.backup(&backup).await, Err(OpenError::Exists(_))));
    assert!(matches!(Store::restore(&scratch.database_url, &backup, Time(0)).await, Err(OpenError::InUse(_))));
    store.close().await;
    drop(store);

    let kept = Store::restore(&scratch.database_url, &backup, Time(0)).await.unwrap().replaced.unwrap();
    assert_eq!(scratch.open().await.dump().await, earlier);
    assert_eq!(Store::attach(&DatabaseUrl::Sqlite(kept)).await.unwrap().dump().await, later);
}

#[tokio::test]
async fn a_bad_backup_is_named_and_no_restore_overwrites_what_another_kept() {
    let scratch = releases::copy_of("0.1.0");
    let plain_copy = Scratch::file();
    plain_copy.open().await.close().await;
    let junk = scratch.folder.path().join("junk.db");
    let restore = async |backup| Store::restore(&scratch.database_url, backup, Time(0)).await;
    assert!(matches!(restore(&junk).await, Err(OpenError::Unreadable(name, _)) if name.ends_with("junk.db")));
    std::fs::write(&junk, "junk ".repeat(99)).unwrap();
    assert!(matches!(restore(&junk).await, Err(OpenError::NotADatabase(name)) if name.ends_with("junk.db")));

    let sound = plain_copy.path();
    let first = restore(&sound).await.unwrap().replaced.unwrap();
    let second = restore(&sound).await.unwrap().replaced.unwrap();
    assert_ne!(first, second);
    assert!(Store::open(&DatabaseUrl::Sqlite(first)).await.unwrap().dump().await.len() > 20);
}

#[tokio::test]
async fn a_transfer_there_and_back_changes_nothing() {
    let home = releases::copy_of("0.1.0");
    let away = Scratch::new().await;
    let back = Scratch::file();
    let store = home.open().await;
    // Enough for several batches.
    for number in 1000..1450 {
        store.insert(numbered(&Room::playing(Variant::Quoridor, None).table, number)).await.unwrap();
    }
    let mut last = ("", 0, 0);
    transfer(&home.database_url, &away.database_url, |table, copied, total| last = (table, copied, total))
        .await
        .unwrap();
    assert_eq!(last, ("uptime", 1, 1));
    transfer(&away.database_url, &back.database_url, |_, _, _| {}).await.unwrap();
    assert_eq!(back.open().await.dump().await, store.dump().await);
    let again = transfer(&home.database_url, &away.database_url, |_, _, _| {}).await;
    assert!(matches!(again, Err(TransferError::NotEmpty(_))));
}

#[tokio::test]
async fn a_transfer_knows_every_column() {
    let scratch = Scratch::file();
    let sql = "SELECT t.name || '.' || c.name FROM sqlite_master t, pragma_table_info(t.name) c
               WHERE t.type = 'table' AND t.name <> '_sqlx_migrations' ORDER BY 1";
    let real: Vec<String> = sqlx::query_scalar(sql).fetch_all(&scratch.open().await.readers).await.unwrap();
    let mut known = Vec::new();
    for (table, groups) in TABLES {
        known.extend(groups.iter().flat_map(|(_, names)| names.split(' ')).map(|name| format!("{table}.{name}")));
    }
    known.sort();
    assert_eq!(known, real);
}
