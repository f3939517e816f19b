use std::fs;

use sqlx::SqlSafeStr;
use sqlx::migrate::{Migration, MigrationType, Migrator};

use super::*;

fn next_release() -> Migrator {
    let sql = "ALTER TABLE members ADD COLUMN theme TEXT".into_sql_str();
    let added = Migration::new(999, "themes".into(), MigrationType::Simple, sql, false);
    Migrator::with_migrations(open::MIGRATOR.iter().cloned().chain([added]).collect())
}

#[tokio::test]
async fn sqlite_syncs_every_commit_to_a_write_ahead_log() {
    let scratch = Scratch::file();
    let store = scratch.open().await;
    let sql = "SELECT journal_mode || synchronous FROM pragma_journal_mode, pragma_synchronous";
    assert_eq!(sqlx::query_scalar::<_, String>(sql).fetch_one(&store.writer).await.unwrap(), "wal2");
}

#[tokio::test]
async fn an_upgrade_keeps_a_copy_that_the_older_release_opens() {
    let scratch = Scratch::new().await;
    let store = scratch.open().await;
    finish(&store, 1, 1, |_| {}).await;
    let before = store.dump().await;
    store.close().await;
    drop(store);

    Store::open_with(&scratch.database_url, Some(&scratch.path()), &next_release()).await.unwrap().close().await;
    assert!(matches!(Store::open(&scratch.database_url, None).await, Err(OpenError::Newer(_))));
    let earlier = Scratch::new().await;
    earlier.restore(&scratch.folder.path().join("games.db.before-999")).await.unwrap();
    let store = earlier.open().await;
    store.clear_copy_mark().await.unwrap();
    assert_eq!(store.dump().await, before);
}

#[tokio::test]
async fn a_file_that_is_not_ours_is_refused_and_left_as_it_is() {
    let scratch = Scratch::file();
    fs::write(scratch.path(), "a shopping list ".repeat(99)).unwrap();
    assert!(matches!(Store::open(&scratch.database_url, None).await, Err(OpenError::NotADatabase(_))));
    assert_eq!(fs::read_to_string(scratch.path()).unwrap(), "a shopping list ".repeat(99));

    let scratch = Scratch::new().await;
    let store = scratch.open().await;
    store.run("DROP TABLE _sqlx_migrations").await;
    assert!(matches!(Store::attach(&scratch.database_url).await, Err(OpenError::Foreign(_))));
}

#[tokio::test]
async fn a_missing_folder_and_a_second_bot_are_named() {
    let scratch = Scratch::file();
    let nowhere = DatabaseUrl::Sqlite(scratch.folder.path().join("missing/games.db"));
    assert!(matches!(Store::open(&nowhere, None).await, Err(OpenError::NoFolder(_))));
    let _first = scratch.open().await;
    assert!(matches!(Store::open(&scratch.database_url, None).await, Err(OpenError::InUse(_))));
    #[cfg(unix)]
    {
        let link = scratch.folder.path().join("link.db");
        std::os::unix::fs::symlink(scratch.path(), &link).unwrap();
        assert!(matches!(Store::open(&DatabaseUrl::Sqlite(link), None).await, Err(OpenError::InUse(_))));
    }
}

#[tokio::test]
async fn processes_that_start_together_migrate_once() {
    let scratch = Scratch::new().await;
    let opened = futures_util::future::join_all((0..4).map(|_| Store::open(&scratch.database_url, None))).await;
    let stores: Vec<_> = opened.into_iter().flatten().collect();
    assert_eq!(stores.len(), if matches!(scratch.database_url, DatabaseUrl::Postgres(_)) { 4 } else { 1 });
    finish(&stores[0], 1, 1, |_| {}).await;
}

#[tokio::test]
async fn a_full_disk_is_named_and_loses_nothing() {
    let scratch = Scratch::file();
    let store = scratch.open().await;
    let table = Room::playing(Variant::Quoridor, None).table;
    let mut stored = 0;
    store.run("PRAGMA max_page_count = 160").await;
    let error = loop {
        match store.insert(numbered(&table, stored + 1)).await {
            Ok(_) => stored += 1,
            Err(error) => break error,
        }
    };
    assert!(matches!(error, StoreError::DiskFull), "{error}");
    assert_eq!(store.workload().await.unwrap().live_games, stored as i64);
}

#[test]
fn a_location_never_prints_its_password() {
    for url in ["postgres://bot:hunter2@db/games", "postgres://db/games?password=hunter2"] {
        let database_url: DatabaseUrl = url.parse().unwrap();
        assert_eq!(
            (database_url.to_string().as_str(), database_url.secrets()),
            ("postgres://db/games", vec!["hunter2".into()])
        );
    }
}

#[cfg(unix)]
#[tokio::test]
async fn only_its_owner_can_read_the_database_and_its_backups() {
    use std::os::unix::fs::PermissionsExt;
    let scratch = Scratch::file();
    let store = scratch.open().await;
    store.backup(&scratch.folder.path().join("backup.db")).await.unwrap();
    for name in ["games.db", "games.db-wal", "backup.db"] {
        assert_eq!(fs::metadata(scratch.folder.path().join(name)).unwrap().permissions().mode() & 0o077, 0, "{name}");
    }
}

#[cfg(unix)]
#[test]
fn a_folder_that_is_ours_gets_no_advice_to_change_its_owner() {
    let scratch = Scratch::file();
    let advice =
        |path: &std::path::Path| OpenError::of_io(path, &std::io::ErrorKind::PermissionDenied.into()).to_string();
    assert!(advice(&scratch.path()).contains("chmod"));
    assert!(advice(&scratch.path().join("closed/games.db")).contains("chown"));
}

/// Passes connections on to the test's PostgreSQL. Those that are open when `vanish` is cancelled fall silent.
#[cfg(unix)]
async fn relay(listener: tokio::net::TcpListener, server: url::Url, vanish: tokio_util::sync::CancellationToken) {
    use tokio_util::either::Either;
    let port = server.port().unwrap_or(5432);
    let socket = server.query_pairs().find(|(key, _)| key == "host").map(|(_, dir)| format!("{dir}/.s.PGSQL.{port}"));
    while let Ok((mut client, _)) = listener.accept().await {
        let mut server = match &socket {
            Some(socket) => Either::Left(tokio::net::UnixStream::connect(socket).await.unwrap()),
            None => Either::Right(tokio::net::TcpStream::connect((server.host_str().unwrap(), port)).await.unwrap()),
        };
        let vanish = if vanish.is_cancelled() { tokio_util::sync::CancellationToken::new() } else { vanish.clone() };
        tokio::spawn(async move {
            vanish.run_until_cancelled(tokio::io::copy_bidirectional(&mut client, &mut server)).await;
            std::future::pending::<()>().await;
        });
    }
}

#[cfg(unix)]
#[tokio::test]
async fn a_host_that_vanishes_fails_its_queries_and_frees_their_connections() {
    let scratch = Scratch::new().await;
    let DatabaseUrl::Postgres(server) = scratch.database_url.clone() else { return };
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let mut relayed = server.clone();
    relayed.set_host(Some("127.0.0.1")).unwrap();
    relayed.set_port(Some(listener.local_addr().unwrap().port())).unwrap();
    relayed.query_pairs_mut().clear().extend_pairs(server.query_pairs().filter(|(key, _)| key != "host"));
    let vanish = tokio_util::sync::CancellationToken::new();
    tokio::spawn(relay(listener, server, vanish.clone()));
    let store = Store::open(&DatabaseUrl::Postgres(relayed), None).await.unwrap();

    // These take up the whole pool.
    let transactions = futures_util::future::try_join_all((0..8).map(|_| store.writer.begin())).await.unwrap();
    vanish.cancel();
    let ask = async |mut transaction| sqlx::query("SELECT 1").execute(&mut transaction).await.map_err(StoreError::from);
    let answers = futures_util::future::join_all(transactions.into_iter().map(ask)).await;
    assert!(answers.iter().all(|answer| matches!(answer, Err(StoreError::NoAnswer))), "{answers:?}");
    assert!(store.ping().await.is_ok() || store.ping().await.is_ok());
}
