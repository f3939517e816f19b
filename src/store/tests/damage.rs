use super::*;
use crate::domain::{Shard, UserId};
use crate::job::Job;

const BREAK_A_MOVE: &str = "UPDATE games SET state = REPLACE(state, 'e2 e8', 'e2 x8') WHERE id = 1";

/// Two running games between members 1 and 2, of which the first has a move that cannot be played.
async fn damaged(scratch: &Scratch) -> Store {
    let store = scratch.open().await;
    for number in [1, 2] {
        store.insert(numbered(&Room::playing(Variant::Quoridor, None).play(OPENING).table, number)).await.unwrap();
    }
    store.run(BREAK_A_MOVE).await;
    store
}

#[tokio::test]
async fn a_damaged_game_is_set_aside_and_comes_back_once_it_is_mended() {
    let scratch = Scratch::new().await;
    let store = damaged(&scratch).await;
    assert_eq!(store.live_games(VENUE.guild, UserId(1)).await.unwrap().len(), 1);
    assert!(store.live_in(ChannelId(1)).await.unwrap().is_none());
    assert_eq!(store.due_tasks(Shard::ONLY, Time(i64::MAX), 9).await.unwrap(), [Task::Game(GameId::from_bits(2))]);
    assert_eq!(store.workload().await.unwrap().damaged_games, 1);

    store.run("UPDATE games SET state = REPLACE(state, 'x8', 'e8')").await;
    assert_eq!(store.recover_games().await.unwrap(), [GameId::from_bits(1)]);
    assert_eq!(store.live_games(VENUE.guild, UserId(1)).await.unwrap().len(), 2);
}

#[tokio::test]
async fn a_member_is_erased_from_a_damaged_game_too() {
    let scratch = Scratch::new().await;
    let store = damaged(&scratch).await;
    assert!(store.game(GameId::from_bits(1)).await.unwrap().is_none());
    store.erase_from_damaged(GameId::from_bits(1), UserId(1), UserId::alias(1)).await.unwrap();
    let row = store.dump().await.into_iter().find(|row| row.contains("x8")).unwrap();
    assert!(row.contains("Ali") && !row.contains("Sara"), "{row}");
}

#[tokio::test]
async fn an_examination_names_every_row_that_cannot_be_read() {
    let scratch = Scratch::new().await;
    let store = damaged(&scratch).await;
    store.commit(&mut Batch::new(VENUE.guild).with(Job::PurgeServer.at(VENUE.guild, START)), START).await.unwrap();
    store.run("UPDATE jobs SET state = '{'").await;
    let Condition::Damaged(rows) = Store::examine(&scratch.database_url).await.unwrap() else { panic!("it is sound") };
    assert!(matches!(&rows[..], [game, job] if game.contains("000001") && job.contains("purge_server")), "{rows:?}");
}

#[tokio::test]
async fn a_row_from_a_newer_release_is_refused_and_left_alone() {
    let scratch = Scratch::new().await;
    let store = scratch.open().await;
    finish(&store, 1, 1, |_| {}).await;
    store.run(r#"UPDATE games SET state = REPLACE(state, '"version":', '"version":9')"#).await;
    let before = store.dump().await;
    assert!(matches!(store.game(GameId::from_bits(1)).await, Err(StoreError::Newer)));
    assert_eq!(store.dump().await, before);
}

#[tokio::test]
async fn a_restore_warns_of_a_bad_row_and_refuses_a_file_that_is_cut_short() {
    let source = Scratch::file();
    let backup = source.folder.path().join("backup.db");
    damaged(&source).await.backup(&backup).await.unwrap();
    let target = Scratch::file();
    assert_eq!(target.restore(&backup).await.unwrap().damage.len(), 1);

    let whole = std::fs::read(&backup).unwrap();
    for lost in [100, 4096] {
        std::fs::write(&backup, &whole[..whole.len() - lost]).unwrap();
        assert!(matches!(target.restore(&backup).await, Err(OpenError::CutShort(_))));
    }
}

#[tokio::test]
async fn a_value_of_the_wrong_type_or_encoding_is_named_and_never_rewritten() {
    use crate::domain::{MemberSetting, ServerSetting};
    let scratch = Scratch::file();
    let store = damaged(&scratch).await;
    store.change_member(UserId(1), &[MemberSetting::Pings(false)]).await.unwrap();
    store.change_server(VENUE.guild, &[ServerSetting::Threads(true)], None).await.unwrap();
    store.run("UPDATE games SET state = REPLACE(state, 'x8', CAST(x'e538' AS TEXT))").await;
    store.run("UPDATE games SET state = REPLACE(state, 'Sara', 'سارا')").await;
    store.run("UPDATE members SET pings = 'x'").await;

    assert_eq!(store.live_games(VENUE.guild, UserId(1)).await.unwrap().len(), 1);
    assert!(store.live_in(ChannelId(1)).await.unwrap().is_none());
    assert_eq!(store.workload().await.unwrap().damaged_games, 1);
    let settings = store.settings(VENUE.guild, Some(UserId(1))).await.unwrap();
    assert!(settings.member.pings && settings.server.threads);
    let Condition::Damaged(rows) = Store::examine(&scratch.database_url).await.unwrap() else { panic!("it is sound") };
    assert!(
        matches!(&rows[..], [game, member] if game.contains("rowid 1 of table games") && member.contains("pings")),
        "{rows:?}"
    );
    let sql = "SELECT pings || (SELECT COUNT(*) FROM games WHERE instr(CAST(state AS BLOB), x'e538')) FROM members";
    assert_eq!(sqlx::query_scalar::<_, String>(sql).fetch_one(&store.readers).await.unwrap(), "x1");
}
