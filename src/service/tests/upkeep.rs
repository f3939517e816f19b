//! Restores, erasures that must outlive them, and what expires.

use super::*;
use crate::domain::UserId;
use crate::ruling::Decision;
use crate::store::{BackupFolder, Copies, PendingErasure};
use crate::table::Notice;

/// Long enough to be found in a dump and nowhere else.
const LEAVER: u64 = 987_654_321_003;

async fn has_trace(service: &Service) -> bool {
    service.store.dump().await.iter().any(|row| row.contains(&LEAVER.to_string()) || row.contains(&person(LEAVER).name))
}

async fn start_on(copies: &Copies, time: &TestTime) -> Arc<Service> {
    start(copies.open().await.unwrap(), time, fastrand::u64(..)).await
}

#[tokio::test]
async fn an_erasure_outlives_a_restore_and_spares_a_member_who_came_back() {
    let harness = Harness::new(0).await;
    harness.open(&open_challenge(LEAVER), 1).await.unwrap();
    let scratch = Scratch::new().await;
    let file = |name: &str| scratch.folder.path().join(name);
    harness.service.store.backup(&file("early.db")).await.unwrap();
    let copies = Copies::new(scratch.database_url.clone(), BackupFolder::Chosen(file("backups")));
    let restart_from = async |service: Option<Arc<Service>>, backup: &str| {
        if let Some(service) = service {
            service.store.close().await;
        }
        copies.restore(&file(backup), START).await.unwrap();
        start_on(&copies, &harness.time).await
    };

    let service = restart_from(None, "early.db").await;
    assert!(has_trace(&service).await);
    service.forget(UserId(LEAVER)).await.unwrap();
    let service = restart_from(Some(service), "early.db").await;
    assert!(!has_trace(&service).await);

    service.open(&open_challenge(LEAVER), venue(2), &harness.asker(LEAVER), Destination::InReply).await.unwrap();
    service.store.backup(&file("late.db")).await.unwrap();
    assert!(has_trace(&*restart_from(Some(service), "late.db").await).await);
    let record =
        std::fs::read_dir(file("backups")).unwrap().flatten().find(|it| it.path().extension().unwrap() == "erasures");
    assert!(!std::fs::read_to_string(record.unwrap().path()).unwrap().contains(&LEAVER.to_string()));
}

#[tokio::test]
async fn an_erasure_that_a_crash_cut_short_is_finished_at_the_next_start() {
    let harness = Harness::new(0).await;
    harness.open(&open_challenge(LEAVER), 1).await.unwrap();
    let erasure = PendingErasure { member: UserId(LEAVER), alias: UserId::alias(1) };
    harness.service.store.begin_erasure(erasure, START).await.unwrap();
    assert!(!has_trace(&*harness.twin(1).await).await);
}

#[tokio::test]
async fn after_a_restore_each_game_is_shown_again_once_and_its_clock_starts_there() {
    let harness = Harness::new(0).await;
    let id = harness.game(1).await.table.id;
    harness.work().await;
    harness.stay_up(Span::hours(23)).await;
    let scratch = Scratch::new().await;
    let backup = scratch.folder.path().join("backup.db");
    harness.service.store.backup(&backup).await.unwrap();
    let copies = Copies::new(scratch.database_url.clone(), BackupFolder::Chosen(scratch.folder.path().into()));
    copies.restore(&backup, START).await.unwrap();

    let mut harness = Harness { service: start_on(&copies, &harness.time).await, ..harness };
    let table = harness.load(id).await.table;
    let notices: Vec<_> = table.outbox.pending().iter().map(|pending| pending.notice).collect();
    assert_eq!((notices, table.turn_ends()), (vec![Notice::Restored, Notice::Table], None));
    harness.work().await;
    harness.service = harness.twin(1).await;
    assert_eq!(harness.load(id).await.table.turn_ends(), Some(harness.service.now() + DAY));
}

#[tokio::test]
async fn drafts_and_past_vacations_go_in_a_server_where_nothing_happens() {
    let harness = Harness::new(0).await;
    let motion = Motion { decision: Decision::Ban, subject: Some(person(LEAVER)), reason: String::new() };
    harness.service.ask_for_ruling(&harness.asker(REFEREE), motion).await.unwrap();
    harness.service.set_vacation(VENUE.guild, UserId(LEAVER), Some(DAY), 30).await.unwrap();
    harness.stay_up(Span::minutes(1)).await;
    harness.work().await;
    let tables_naming_them = async |days: i64| {
        harness.time.advance(Span::days(days));
        harness.service.tidy_up().await.unwrap();
        harness.service.store.dump().await.iter().filter(|row| row.contains(&LEAVER.to_string())).count()
    };
    assert_eq!([tables_naming_them(0).await, tables_naming_them(4).await, tables_naming_them(365).await], [2, 1, 0]);
}
