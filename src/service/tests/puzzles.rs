use super::*;
use crate::domain::{ServerSetting, UserId, Zone};
use crate::job::Announcement;
use crate::study::puzzle::daily::day_at;
use crate::study::puzzle::{Attempt, PuzzleId};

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
