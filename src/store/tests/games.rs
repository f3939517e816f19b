use std::num::NonZeroU32;

use super::*;
use crate::domain::{GuildId, Language, MemberSetting, ServerSetting, Settings, Shard, Span, TimeControl, UserId};
use crate::table::Event;
use crate::table::tests::{DAY, START, new_game};

#[tokio::test]
async fn a_channel_holds_one_live_game_and_keeps_its_finished_ones() {
    let scratch = Scratch::new().await;
    let store = scratch.open().await;
    let table = numbered(&Room::playing(Variant::GipfBattle, None).table, 2);
    let finished = finish(&store, 1, 1, |table| table.venue.channel = ChannelId(2)).await;
    assert!(store.insert(table.clone()).await.unwrap().is_some());
    let mut rival = table.clone();
    rival.id = GameId::from_bits(3);
    assert!(store.insert(rival).await.unwrap().is_none());
    assert_eq!(store.live_in(ChannelId(2)).await.unwrap().unwrap().table, table);
    assert_eq!(store.last_finished_in(ChannelId(2)).await.unwrap().unwrap().table, finished);
    assert_eq!(store.workload().await.unwrap().live_games, 1);
}

#[tokio::test]
async fn a_save_from_an_outdated_read_changes_nothing() {
    let scratch = Scratch::new().await;
    let store = scratch.open().await;
    let room = Room::playing(Variant::Quoridor, None);
    let stored = store.insert(room.table.clone()).await.unwrap().unwrap();
    assert!(store.save(&stored, room.clone().play("e2").table).await.unwrap().is_some());
    let before = store.dump().await;
    let mut resigned = room.clone();
    resigned.ask(1, &Request::Resign).unwrap();
    for table in [room.play("d1").table, resigned.table] {
        assert!(store.save(&stored, table).await.unwrap().is_none());
    }
    assert_eq!(store.dump().await, before);
}

#[tokio::test]
async fn a_withdrawn_challenge_leaves_nothing_behind() {
    let scratch = Scratch::new().await;
    let store = scratch.open().await;
    let mut room = Room::open(new_game(Variant::Quoridor, None));
    let stored = store.insert(room.table.clone()).await.unwrap().unwrap();
    room.ask(2, &Request::Decline).unwrap();
    store.save(&stored, room.table).await.unwrap().unwrap();
    assert!(store.dump().await.iter().all(|row| row.starts_with("servers ")));
}

#[tokio::test]
async fn each_shard_finds_its_own_due_games_and_the_stalled_ones_are_known() {
    let scratch = Scratch::new().await;
    let store = scratch.open().await;
    for (number, days) in [(1, 3), (2, 1), (3, 1), (4, 20)] {
        let mut room = Room::playing(Variant::Quoridor, Some(Span::days(days)));
        room.table = numbered(&room.table, number);
        room.table.venue.guild = GuildId(if number == 3 { 2 << 22 } else { 1 << 22 });
        let stored = store.insert(room.table.clone()).await.unwrap().unwrap();
        if number == 4 {
            room.apply(&Event::Unreachable);
            store.save(&stored, room.table).await.unwrap();
        }
    }
    let due = async |index| {
        store.due_tasks(Shard { index, count: NonZeroU32::new(2).unwrap() }, START + Span::days(4), 9).await
    };
    assert_eq!(due(1).await.unwrap(), [2, 1].map(GameId::from_bits).map(Task::Game));
    assert_eq!(due(0).await.unwrap(), [Task::Game(GameId::from_bits(3))]);
    let mut unfinished = store.unfinished_in(VENUE.guild).await.unwrap();
    unfinished.sort_by_key(|game| game.id);
    assert_eq!(unfinished.iter().map(Unfinished::is_stalled).collect::<Vec<_>>(), [false, false, true]);
}

#[tokio::test]
async fn a_setting_changes_alone() {
    let scratch = Scratch::new().await;
    let store = scratch.open().await;
    let sara = UserId(1);
    let mut expected = Settings::default();
    assert_eq!(store.settings(VENUE.guild, Some(sara)).await.unwrap(), expected);
    let language = Some(Language::Persian);
    let bank = TimeControl::parse("3d+1h").unwrap();
    store.change_member(sara, &[MemberSetting::Pings(false)]).await.unwrap();
    store.change_member(sara, &[MemberSetting::Language(Language::Persian)]).await.unwrap();
    store.change_server(VENUE.guild, &[ServerSetting::Clock(bank)], None).await.unwrap();
    assert_eq!(store.settings(VENUE.guild, None).await.unwrap().server.clock, bank);
    store.change_server(VENUE.guild, &[ServerSetting::Clock(None)], None).await.unwrap();
    store.change_server(VENUE.guild, &[ServerSetting::Rules(Variant::GipfBasic)], None).await.unwrap();
    expected.member.pings = false;
    expected.member.language = language;
    expected.server.clock = None;
    expected.server.rules = Variant::GipfBasic;
    assert_eq!(store.settings(VENUE.guild, Some(sara)).await.unwrap(), expected);
    assert_eq!(store.settings(GuildId(7), Some(UserId(2))).await.unwrap(), Settings::default());
}

#[tokio::test]
async fn a_removed_server_is_purged_whole_unless_it_takes_the_bot_back() {
    let scratch = Scratch::new().await;
    let store = scratch.open().await;
    finish(&store, 1, 1, |_| {}).await;
    store.mark_removed(VENUE.guild, START).await.unwrap();
    store.mark_present(VENUE.guild).await.unwrap();
    let before = store.dump().await;
    finish(&store, 2, 1, |table| table.venue.guild = GuildId(7)).await;
    store.mark_removed(GuildId(7), START).await.unwrap();
    assert!(!store.purge_if_removed(VENUE.guild).await.unwrap());
    assert!(store.purge_if_removed(GuildId(7)).await.unwrap());
    assert_eq!(store.dump().await, before);
}

#[tokio::test]
async fn a_session_is_extended_and_in_the_end_forgotten() {
    let scratch = Scratch::new().await;
    let store = scratch.open().await;
    let session = Session { shard: Shard::ONLY, since: START, until: START + DAY };
    store.record_session(Session { until: START, ..session }).await.unwrap();
    store.record_session(session).await.unwrap();
    store.delete_sessions(START + DAY).await.unwrap();
    assert_eq!(store.sessions().await.unwrap(), [session]);
    store.delete_sessions(START + DAY + DAY).await.unwrap();
    assert_eq!(store.sessions().await.unwrap(), []);
}
