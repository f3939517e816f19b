use super::*;
use crate::coach::Reviewer;
use crate::domain::MessageId;
use crate::domain::{ServerSetting, UserId, Zone};
use crate::job::Announcement;
use crate::study::puzzle::daily::{Daily, day_at};
use crate::study::puzzle::{Attempt, Puzzle, PuzzleId};

#[tokio::test]
async fn each_day_gets_one_puzzle_however_the_settings_are_changed() {
    let harness = Harness::new(0).await;
    let change = async |setting| {
        harness.service.change_server_settings(&harness.asker(1), &[setting]).await.unwrap();
        harness.work().await;
    };
    let wait = async |days| {
        harness.stay_up(Span::days(days)).await;
        harness.work().await;
    };
    change(ServerSetting::DailyPuzzle(true)).await;
    change(ServerSetting::News(Some(ChannelId(2)))).await;
    change(ServerSetting::News(Some(ChannelId(1)))).await;
    change(ServerSetting::DailyPuzzle(true)).await;
    wait(1).await;
    wait(3).await;
    change(ServerSetting::DailyPuzzle(false)).await;
    wait(1).await;
    let posted: Vec<_> =
        harness.world().announced.iter().map(|post| (post.announcement.clone(), post.channel.0)).collect();
    assert_eq!(
        posted,
        [(0, 2), (1, 1), (4, 1)].map(|(day, channel)| (Announcement::Puzzle(day_at(START, Zone::UTC) + day), channel))
    );
}

#[tokio::test]
async fn only_a_first_try_is_kept_and_it_is_forgotten_with_its_member() {
    let harness = Harness::new(0).await;
    let attempt = |number, is_solved| Attempt { id: PuzzleId { variant: Variant::Quoridor, number }, is_solved };
    for (member, tried) in [(1, attempt(9, false)), (1, attempt(9, true)), (1, attempt(2, true)), (2, attempt(9, true))]
    {
        harness.time.advance(Span::seconds(1));
        harness.service.store.record_attempt(UserId(member), tried, harness.service.now()).await.unwrap();
    }
    let attempts = async |member| harness.service.store.puzzle_attempts(UserId(member)).await.unwrap();
    assert_eq!(attempts(1).await, [attempt(9, false), attempt(2, true)]);
    harness.service.forget(UserId(1)).await.unwrap();
    assert_eq!([attempts(1).await, attempts(2).await], [vec![], vec![attempt(9, true)]]);
}

#[tokio::test]
async fn only_first_tries_at_the_days_puzzle_are_counted_on_its_post() {
    let harness = Harness::new(0).await;
    let (service, guild) = (&harness.service, VENUE.guild);
    let settings = [ServerSetting::DailyPuzzle(true), ServerSetting::News(Some(ChannelId(2)))];
    service.change_server_settings(&harness.asker(1), &settings).await.unwrap();
    harness.work().await;
    let day = day_at(START, Zone::UTC);
    service.daily_puzzle_posted(guild, day, ChannelId(2), MessageId(7)).await.unwrap();

    let daily = Puzzle::load(Daily::of(day).unwrap().id).unwrap();
    let other = Puzzle::load(Daily::of(day + 1).unwrap().id).unwrap();
    service.give_up_puzzle(&harness.asker(3), &daily).await.unwrap();
    for (member, puzzle) in [(1, &daily), (1, &daily), (2, &daily), (3, &daily), (4, &other)] {
        let last = puzzle.solution().last().unwrap().clone();
        service.answer_puzzle(&harness.asker(member), puzzle, puzzle.length - 1, last).await.unwrap();
    }
    let solvers = async || service.store.daily_post(guild).await.unwrap().unwrap().solvers;
    assert_eq!(solvers().await, 2);
    assert!(harness.next_task().await.is_some(), "the post must be brought up to date");
    harness.stay_up(Span::days(1)).await;
    harness.work().await;
    assert_eq!(solvers().await, 0);
}

#[tokio::test]
async fn a_members_mistakes_are_bounded_kept_once_and_gone_with_the_server() {
    let harness = Harness::new(0).await;
    let (store, guild, sara) = (&harness.service.store, VENUE.guild, UserId(1));
    let table = harness.game(1).await.table;
    let waiting = async || store.own_mistakes(guild, sara, Variant::Quoridor).await.unwrap();
    store.keep_mistakes(sara, &table, &[4, 2], START).await.unwrap();
    store.mistake_retried(sara, waiting().await[0], START).await.unwrap();
    store.keep_mistakes(sara, &table, &[4, 2], START).await.unwrap();
    assert_eq!(waiting().await.iter().map(|id| id.turn).collect::<Vec<_>>(), [4]);
    store
        .record_attempt(sara, Attempt { id: Daily::of(0).unwrap().id, is_solved: true }, START + Span(1))
        .await
        .unwrap();
    assert_eq!(store.puzzles_since_own_mistake(sara).await.unwrap(), 1);
    store.keep_mistakes(sara, &table, &(10..80).collect::<Vec<_>>(), START + Span(1)).await.unwrap();
    assert_eq!(waiting().await.len(), 60);

    let review = Reviewer::with_nodes(table.game.clone().continued("e2 e8").unwrap(), 500).finish();
    for _ in 0..2 {
        store.save_review(table.id, &review).await.unwrap();
    }
    assert_eq!(store.review(table.id).await.unwrap(), Some(review));
    store.mark_removed(guild, START).await.unwrap();
    assert!(store.purge_if_removed(guild).await.unwrap());
    assert!(waiting().await.is_empty() && store.review(table.id).await.unwrap().is_none());
}
