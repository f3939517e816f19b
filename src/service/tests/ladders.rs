//! Ladders, with their games.

use super::*;
use crate::domain::UserId;
use crate::ladder::LadderRefusal;
use crate::ruling::{Decision, RefereeRefusal, Verdict};
use crate::table::TableRefusal;
use crate::table::tests::ruling;

/// Long enough not to turn up in a row by chance.
const CHEAT: u64 = 987_654_321_008;

async fn club(members: &[u64]) -> Harness {
    let harness = Harness::new(0).await;
    for &member in members {
        harness.service.join_ladder(&harness.asker(member), Variant::Quoridor).await.unwrap();
    }
    harness
}

async fn challenge(harness: &Harness, challenger: u64, defender: u64) -> Result<GameId> {
    let asker = harness.asker(challenger);
    harness.service.challenge_on_ladder(&asker, Variant::Quoridor, UserId(defender), &*harness.discord).await
}

async fn order(harness: &Harness) -> Vec<u64> {
    harness.work().await;
    let view = harness.service.view_ladder(&harness.asker(REFEREE), None).await.unwrap();
    view.ladder.order().iter().map(|person| person.id.0).collect()
}

#[tokio::test]
async fn results_corrections_bans_and_forgetting_all_reach_the_ladder() {
    let harness = club(&[1, 2, CHEAT]).await;
    let service = &harness.service;
    let game = challenge(&harness, CHEAT, 1).await.unwrap();
    let call_off = Request::End { is_moderator: false };
    assert_eq!(
        refusal(harness.ask(harness.load(game).await, 1, &call_off).await),
        Refusal::Table(TableRefusal::LadderGame)
    );
    harness.work().await;
    harness.ask(harness.load(game).await, 1, &Request::Resign).await.unwrap();
    assert_eq!(order(&harness).await, [CHEAT, 1, 2]);

    service.rule(&ruling(REFEREE, Decision::SetResult(game, Verdict::Replay), None)).await.unwrap();
    assert_eq!(order(&harness).await, [1, 2, CHEAT]);
    assert!(matches!(refusal(challenge(&harness, CHEAT, 1).await), Refusal::Ladder(LadderRefusal::AlreadyDuelling(_))));

    service.rule(&ruling(REFEREE, Decision::Ban, Some(CHEAT))).await.unwrap();
    assert_eq!((order(&harness).await, service.store.workload().await.unwrap().live_games), (vec![1, 2], 0));
    assert!(matches!(
        refusal(service.join_ladder(&harness.asker(CHEAT), Variant::Quoridor).await),
        Refusal::Referee(RefereeRefusal::Banned(_))
    ));

    service.forget(UserId(CHEAT)).await.unwrap();
    let names_them = |row: &&String| row.contains(&CHEAT.to_string()) || row.contains(&person(CHEAT).name);
    assert_eq!(service.store.dump().await.iter().find(names_them), None);
}

#[tokio::test]
async fn whoever_runs_out_of_time_or_has_left_the_server_is_taken_off() {
    let harness = club(&[1, 2, 3]).await;
    harness.world().departed.insert(UserId(1));
    assert!(matches!(refusal(challenge(&harness, 3, 1).await), Refusal::Ladder(LadderRefusal::DefenderGone(_))));
    let game = challenge(&harness, 3, 2).await.unwrap();
    let late = harness.load(game).await.table.awaited_member().unwrap();
    for _ in 0..3 {
        harness.work().await;
        harness.stay_up(Span::days(3)).await;
    }
    assert_eq!(order(&harness).await, [if late == UserId(2) { 3 } else { 2 }]);
}

#[tokio::test]
async fn challenges_at_the_same_moment_keep_the_limits() {
    let harness = club(&[1, 2, 3, 4, 5, 6]).await;
    let opened = futures_util::future::join_all((2..=6).map(|member| challenge(&harness, member, 1))).await;
    assert_eq!(opened.iter().flatten().count(), 3);
    harness.service.set_vacation(VENUE.guild, UserId(2), Some(DAY), 30).await.unwrap();
    assert!(matches!(refusal(challenge(&harness, 3, 2).await), Refusal::Ladder(LadderRefusal::DefenderAway(_))));
}

#[tokio::test]
async fn a_game_whose_thread_is_deleted_goes_on_in_a_new_one() {
    let harness = club(&[1, 2]).await;
    let game = challenge(&harness, 2, 1).await.unwrap();
    harness.work().await;
    let thread = harness.load(game).await.table.venue.channel;
    harness.world().delete(thread);
    harness.service.apply_server_event(VENUE.guild, &ServerEvent::ChannelDeleted(thread)).await.unwrap();
    harness.work().await;
    let table = harness.load(game).await.table;
    assert!(table.venue.channel != thread && table.turn_ends().is_some(), "{table:?}");
}
