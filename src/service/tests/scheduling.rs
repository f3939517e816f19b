//! Timers, messages and jobs.

use std::collections::HashSet;

use futures_util::FutureExt;

use super::*;
use crate::domain::{Level, Player, Shards};
use crate::job::Announcement;
use crate::table::{DeliveryError, Ending, Thread};

const TEMPORARY: DeliveryError = DeliveryError::Temporary(Span(0));

fn run_scheduler(harness: &Harness, service: Arc<Service>) -> Arc<Scheduler<FakeDiscord>> {
    let scheduler = Scheduler::new(service, Arc::clone(&harness.discord), Shards::all(std::num::NonZeroU32::MIN));
    tokio::spawn(Arc::clone(&scheduler).serve(Shard::ONLY, Arc::default()));
    scheduler
}

async fn until_shown(harness: &Harness, table: &Table) {
    for _ in 0..6000 {
        if harness.world().has_seen(table) {
            return;
        }
        tokio::time::sleep(Duration::from_millis(10)).await;
    }
    panic!("the board never came");
}

async fn time_left(harness: &Harness, id: GameId) -> Span {
    let environment = harness.service.environment(VENUE.guild);
    harness.load(id).await.table.deadline(&environment).unwrap().at - environment.now
}

#[tokio::test]
async fn pending_boards_are_found_at_start_and_a_failing_channel_delays_no_other() {
    let harness = Harness::new(0).await;
    harness.world().hanging.insert(ChannelId(1));
    harness.game(1).await;
    harness.game(u64::MAX).await;
    let sound = harness.game(3).await;
    run_scheduler(&harness, harness.twin(1).await);
    until_shown(&harness, &sound.table).await;
}

#[tokio::test]
async fn a_persons_board_waits_for_none_of_five_hundred_searches() {
    let harness = Harness::new(0).await;
    let _busy = harness.service.searches.acquire(crate::fair_queue::Requester::BOT).await;
    for channel in 10..510 {
        let computer = vec![Player::Computer(Level::TOP)];
        let terms = Terms { clock: None, rated: false, swap: false };
        let practice = NewGame::new(person(channel), Variant::Quoridor, computer, First::Opponent, terms).unwrap();
        harness.open(&practice, channel).await.unwrap();
    }
    let between_people = harness.game(1).await;
    run_scheduler(&harness, Arc::clone(&harness.service));
    until_shown(&harness, &between_people.table).await;
}

/// A game whose last board is posted, and whose next one is due.
async fn game_with_a_board_to_replace(harness: &Harness) -> Stored {
    let id = harness.game(1).await.table.id;
    harness.work().await;
    let shown = harness.load(id).await;
    let member = shown.table.awaited_member().unwrap().0;
    harness.ask(shown.clone(), member, &play(&shown, "a1h")).await.unwrap()
}

#[tokio::test]
async fn a_board_and_the_edit_of_the_old_one_take_one_write() {
    let harness = Harness::new(0).await;
    let moved = game_with_a_board_to_replace(&harness).await;
    let edits = |harness: &Harness| harness.world().counts.get("edits").copied().unwrap_or(0);
    let before = edits(&harness);
    harness.work().await;
    let shown = harness.load(moved.table.id).await;
    assert_eq!((shown.revision - moved.revision, edits(&harness) - before), (1, 1));
    assert!(shown.table.turn_ends().is_some());
}

#[tokio::test]
async fn a_board_is_recorded_alone_if_the_game_changes_during_that_edit() {
    let harness = Harness::new(0).await;
    let moved = game_with_a_board_to_replace(&harness).await;
    let (id, task) = (moved.table.id, crate::store::Task::Game(moved.table.id));
    let member = moved.table.awaited_member().unwrap().0;
    harness.ask(moved.clone(), member, &Request::Propose(crate::table::Proposal::Draw)).await.unwrap();
    harness.service.run_task(&task, &Mailbox::holding(Some(moved)), &*harness.discord).await.unwrap();
    let table = harness.load(id).await.table;
    assert!(table.running().unwrap().offer.is_some() && table.outbox.next_edit().is_some());
    assert!(!table.outbox.is_pending(crate::table::Notice::Table));
}

#[tokio::test]
async fn a_slow_edit_is_given_up_as_soon_as_the_game_changes() {
    let harness = Harness::new(0).await;
    let moved = game_with_a_board_to_replace(&harness).await;
    let delivery = moved.table.delivery(moved.table.next_message().unwrap().0, crate::domain::MessageId(7));
    harness.world().holds_edits = true;
    let mailbox = Mailbox::default();
    let mut recording = Box::pin(harness.service.record_with_edit(&moved, &delivery, &mailbox, &*harness.discord));
    assert!((&mut recording).now_or_never().is_none());
    mailbox.announce(None);
    assert!(matches!(recording.now_or_never(), Some(None)));
}

#[tokio::test]
async fn a_board_is_posted_only_once_while_its_delivery_cannot_be_saved() {
    let harness = Harness::new(0).await;
    let (service, stored) = (&harness.service, harness.game(1).await);
    service.store.refuse_writes(true).await;
    let recover = async {
        until_shown(&harness, &stored.table).await;
        assert!(service.apply(stored.clone(), &crate::table::Event::Unreachable).await.is_err());
        service.store.refuse_writes(false).await;
    };
    let task = crate::store::Task::Game(stored.table.id);
    let mailbox = Mailbox::default();
    let (step, ()) = tokio::join!(service.run_task(&task, &mailbox, &*harness.discord), recover);
    // An error would make the scheduler start the step over, and so post again.
    step.unwrap();
    let pending = service.store.workload().await.unwrap().pending_messages;
    assert_eq!((harness.world().counts["boards posted"], pending), (1, 0));
}

#[tokio::test]
async fn no_clock_runs_while_the_database_refuses_writes_or_a_member_is_turned_away() {
    let harness = Harness::new(0).await;
    let service = &harness.service;
    let id = harness.game(1).await.table.id;
    harness.work().await;

    service.store.refuse_writes(true).await;
    harness.time.advance(Span::seconds(10));
    assert!(service.confirm_uptime(Shard::ONLY, &*harness.discord).await.is_err() && !service.is_storing().await);
    service.store.refuse_writes(false).await;
    harness.connect().await;
    assert_eq!((time_left(&harness, id).await, service.is_storing().await), (DAY, true));

    harness.time.advance(Span::seconds(5));
    service.stop_clocks(|_| true);
    assert_eq!(time_left(&harness, id).await, DAY);
}

#[tokio::test]
async fn a_wrong_date_neither_costs_time_nor_stops_clocks() {
    let mut harness = Harness::new(0).await;
    let id = harness.game(1).await.table.id;
    harness.work().await;
    for jump in [DAY, Span(-DAY.0)] {
        harness.time.jump(jump);
        harness.connect().await;
    }
    harness.stay_up(Span::hours(20)).await;
    assert_eq!(
        time_left(&harness, id).await,
        Span::hours(5),
        "the clock runs a twentieth slower until the date catches up"
    );

    harness.time.jump(Span::days(-5));
    harness.service = harness.twin(1).await;
    harness.connect().await;
    harness.time.jump(Span::days(10));
    harness.connect().await;
    assert_eq!(time_left(&harness, id).await, Span::hours(5));
}

#[tokio::test]
async fn a_clock_stands_until_a_missing_channel_has_been_looked_up() {
    let harness = Harness::new(0).await;
    let kept = harness.game(1).await.table.id;
    let deleted = harness.game(2).await.table.id;
    harness.work().await;
    harness.world().delete(ChannelId(2));
    harness.world().errors = vec![TEMPORARY];
    let arrived = ServerEvent::Arrived { joining: None, snapshot: snapshot(open_server([])), open_threads: vec![] };
    harness.service.apply_server_event(VENUE.guild, &arrived).await.unwrap();
    for hours in [5, 1] {
        harness.work().await;
        harness.stay_up(Span::hours(hours)).await;
    }
    assert_eq!(time_left(&harness, kept).await, Span::hours(23));
    assert_eq!(harness.load(deleted).await.table.finished().unwrap().ending, Ending::ChannelDeleted);
}

#[tokio::test]
async fn two_processes_make_one_thread_through_a_failure() {
    let harness = Harness::new(0).await;
    let twin = harness.twin(1).await;
    let asker = harness.asker(1);
    let challenge = open_challenge(1);
    let id = harness
        .service
        .open(&challenge, venue(1), &asker, Destination::InThread { link_in: None })
        .await
        .unwrap()
        .table
        .id;
    assert!(matches!(
        twin.open(&challenge, venue(1), &asker, Destination::InThread { link_in: None }).await,
        Err(Error::Duplicate)
    ));
    harness.world().errors = vec![TEMPORARY];
    harness.work().await;
    harness.stay_up(Span::seconds(2)).await;

    let task = harness.next_task().await.unwrap();
    let mailbox = Mailbox::default();
    let both = [&harness.service, &twin].map(|service| service.run_task(&task, &mailbox, &*harness.discord));
    futures_util::future::try_join_all(both).await.unwrap();
    let table = harness.load(id).await.table;
    assert_eq!((table.thread, &harness.world().threads[..]), (Thread::Created, &[(id, table.venue.channel)][..]));
}

#[tokio::test]
async fn the_channel_is_told_of_a_thread_that_is_refused_after_its_asker_has_left() {
    let harness = Harness::new(0).await;
    let opened = harness
        .service
        .open(&open_challenge(1), venue(1), &harness.asker(1), Destination::InThread { link_in: None })
        .await;
    let game = opened.unwrap().table.id;
    harness.stay_up(Span::minutes(1)).await;
    harness.world().errors = vec![DeliveryError::Blocked];
    harness.work().await;
    assert_eq!(harness.world().announced[0].announcement, Announcement::NoThread { game, variant: Variant::Quoridor });
    assert!(harness.service.store.game(game).await.unwrap().is_none());
}

#[tokio::test]
async fn an_import_is_deleted_after_a_week_and_a_server_thirty_days_after_it_removed_the_bot() {
    let harness = Harness::new(0).await;
    let table = harness.game(1).await.table;
    let record = crate::import::read(table.game.to_string().as_bytes(), None).unwrap();
    let import = harness.service.import_again(&harness.asker(1), &record).await.unwrap().id;
    harness.service.reconcile_servers(Shard::ONLY, &HashSet::new()).await.unwrap();
    let exists = async |id| harness.service.store.game(id).await.unwrap().is_some();
    for (days, kept) in [(6, [true, true]), (23, [false, true]), (2, [false, false])] {
        harness.stay_up(Span::days(days)).await;
        harness.work().await;
        assert_eq!([exists(import).await, exists(table.id).await], kept);
    }
}

#[tokio::test]
async fn a_thread_is_archived_a_day_after_its_last_game() {
    let harness = Harness::new(0).await;
    let opening = Destination::InThread { link_in: None };
    let id = harness.service.open(&open_challenge(1), venue(1), &harness.asker(1), opening).await.unwrap().table.id;
    harness.work().await;
    let started = harness.ask(harness.load(id).await, 2, &Request::Accept).await.unwrap();
    let thread = harness.ask(started, 1, &Request::Resign).await.unwrap().table.venue.channel;
    let rematch = harness.open(&open_challenge(1), thread.0).await.unwrap();
    let rematch = harness.ask(rematch, 2, &Request::Accept).await.unwrap().table.id;
    for (hours, closed) in [(36, 0), (23, 0), (2, 1)] {
        harness.stay_up(Span::hours(hours)).await;
        harness.work().await;
        assert_eq!(harness.world().closed.len(), closed);
        harness.ask(harness.load(rematch).await, 1, &Request::Resign).await.ok();
    }
}

#[tokio::test]
async fn a_thread_and_a_message_are_not_given_up_for_the_bots_own_downtime() {
    let mut harness = Harness::new(0).await;
    let destination = Destination::InThread { link_in: Some(venue(1)) };
    let id = harness.service.open(&open_challenge(1), venue(1), &harness.asker(1), destination).await.unwrap().table.id;
    harness.service.schedule(VENUE.guild, &[Announcement::Puzzle(1).posted_in(ChannelId(2))]).await.unwrap();
    harness.time.advance(Span::hours(25));
    harness.service = harness.twin(1).await;
    harness.connect().await;
    harness.world().errors = vec![DeliveryError::Temporary(Span::minutes(5)); 2];
    harness.work().await;
    harness.stay_up(Span::minutes(6)).await;
    harness.work().await;
    let table = harness.load(id).await.table;
    assert!(table.is_live() && table.thread == Thread::Created);
    assert_eq!(harness.world().announced.len(), 2);
}
