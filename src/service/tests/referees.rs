//! Rulings.

use super::*;
use crate::access::Overwrite;
use crate::access::tests::text_channel;
use crate::domain::{Permission, Permissions, RoleId, ServerSetting, UserId};
use crate::ruling::{Decision, RefereeRefusal};
use crate::table::TableRefusal;
use crate::table::tests::ruling;

#[tokio::test]
async fn annulling_returns_the_points_once_and_nobody_rules_on_their_own_game() {
    let harness = Harness::new(0).await;
    let service = &harness.service;
    let points = async || {
        service
            .store
            .rating(VENUE.guild, Variant::Quoridor, UserId(2))
            .await
            .unwrap()
            .map(|rating| (rating.points(), rating.games))
    };
    let first = harness.ask(harness.game(1).await, 1, &Request::Resign).await.unwrap().table.id;
    let before = points().await;
    let second = harness.game(2).await.table.id;
    assert_eq!(
        refusal(service.rule(&ruling(2, Decision::Forfeit(second), Some(1))).await),
        Refusal::Table(TableRefusal::OwnCase)
    );
    service.rule(&ruling(3, Decision::Forfeit(second), Some(1))).await.unwrap();
    assert!(points().await > before);
    let annulment = ruling(3, Decision::Annul(second), None);
    service.rule(&annulment).await.unwrap();
    harness.work().await;
    assert_eq!(
        (refusal(service.rule(&annulment).await), points().await),
        (Refusal::Referee(RefereeRefusal::RulingLapsed), before)
    );
    service.rule(&ruling(3, Decision::Annul(first), None)).await.unwrap();
    harness.work().await;
    let logged = service.store.rulings(VENUE.guild, 0).await.unwrap().rows.len();
    assert_eq!((points().await, logged, harness.world().announced.len()), (None, 3, 3));
}

#[tokio::test]
async fn a_ban_outlasts_being_forgotten_and_keeps_no_id_or_name() {
    const CHEAT: u64 = 987_654_321_006;
    let harness = Harness::new(0).await;
    let service = &harness.service;
    let challenge = harness.open(&open_challenge(CHEAT), 1).await.unwrap();
    service.rule(&ruling(3, Decision::Ban, Some(CHEAT))).await.unwrap();
    assert!(matches!(
        refusal(harness.ask(challenge, 2, &Request::Accept).await),
        Refusal::Referee(RefereeRefusal::Banned(_))
    ));
    service.forget(UserId(CHEAT)).await.unwrap();
    let names_them = |row: &&String| {
        [CHEAT.to_string(), person(CHEAT).name, "engine".to_owned()].iter().any(|trace| row.contains(trace))
    };
    assert_eq!(service.store.dump().await.iter().find(names_them), None);
    assert!(matches!(
        refusal(harness.open(&open_challenge(CHEAT), 2).await),
        Refusal::Referee(RefereeRefusal::Banned(_))
    ));
    service.rule(&ruling(3, Decision::Unban, Some(CHEAT))).await.unwrap();
    harness.open(&open_challenge(CHEAT), 2).await.unwrap();
}

#[tokio::test]
async fn a_moderator_of_one_channel_rules_only_there_and_only_while_they_are_one() {
    let harness = Harness::new(0).await;
    let service = &harness.service;
    let mut moderated = text_channel([]);
    let manage = Overwrite { allow: Permissions::of(&[Permission::ManageMessages]), deny: Permissions::NONE };
    moderated.members.insert(UserId(3), manage);
    harness.change(Change::Channel(ChannelId(1), moderated)).await;
    let [here, elsewhere] = [harness.game(1).await.table.id, harness.game(2).await.table.id];
    let moderator = || Asker { venue: venue(1), ..harness.asker(3) };
    let ask = async |asker: &Asker, decision| {
        let motion = Motion { decision, subject: Some(person(1)), reason: String::new() };
        service.ask_for_ruling(asker, motion).await.map(drop)
    };
    for decision in [Decision::Ban, Decision::Unban, Decision::Forfeit(elsewhere)] {
        assert_eq!(refusal(ask(&moderator(), decision).await), Refusal::Referee(RefereeRefusal::RefereeOnlyHere));
    }
    let asked = moderator();
    ask(&asked, Decision::Forfeit(here)).await.unwrap();
    harness.change(Change::Channel(ChannelId(1), text_channel([]))).await;
    assert_eq!(
        refusal(service.confirm_ruling(&moderator(), asked.interaction).await),
        Refusal::Referee(RefereeRefusal::NotReferee)
    );

    service.store.change_server(VENUE.guild, &[ServerSetting::Referees(Some(RoleId(5)))], None).await.unwrap();
    ask(&Asker { roles: vec![RoleId(5)], ..moderator() }, Decision::Ban).await.unwrap();
}
