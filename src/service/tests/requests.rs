//! What members ask for: races, limits and being forgotten.

use futures_util::future::join_all;

use super::*;
use crate::domain::{Language, MemberSetting, Player, UserId};
use crate::refusal::Limit;
use crate::store::Tally;
use crate::study::TryOut;
use crate::table::Rated;

/// Asserts that all the others were refused.
fn only_winner(outcomes: Vec<Result<Stored, Error>>) -> Stored {
    let (mut won, lost): (Vec<_>, Vec<_>) = outcomes.into_iter().partition(Result::is_ok);
    assert_eq!((won.len(), lost.into_iter().map(refusal).collect::<Vec<_>>().len()), (1, 9));
    won.remove(0).unwrap()
}

#[tokio::test(flavor = "multi_thread")]
async fn of_ten_simultaneous_challenges_accepts_or_moves_exactly_one_wins() {
    let harness = Harness::new(0).await;
    let challenge =
        only_winner(join_all((1..=10).map(async |host| harness.open(&open_challenge(host), 1).await)).await);
    let game =
        only_winner(join_all((11..=20).map(|guest| harness.ask(challenge.clone(), guest, &Request::Accept))).await);
    let host = game.table.players()[0].user().unwrap().0;
    let turns = ["e2", "d1", "f1", "a1h", "a2h", "a3h", "a4h", "a5h", "a6h", "a7h"].map(|turn| play(&game, turn));
    let played = only_winner(join_all(turns.iter().map(|turn| harness.ask(game.clone(), host, turn))).await);
    assert_eq!(harness.service.store.live_in(ChannelId(1)).await.unwrap().unwrap().table, played.table);
    assert_eq!(played.table.game.turns().len(), 1);
}

#[tokio::test(flavor = "multi_thread")]
async fn two_processes_that_hear_one_interaction_apply_it_once() {
    let harness = Harness::new(0).await;
    let stored = harness.game(1).await;
    let asker = harness.asker(1);
    let twin = harness.twin(1).await;
    let outcomes =
        join_all([&harness.service, &twin].map(|each| each.request(stored.clone(), &asker, &Request::Resign))).await;
    assert!(matches!(outcomes[..], [Ok(_), Err(Error::Duplicate)] | [Err(Error::Duplicate), Ok(_)]));
    assert_eq!(twin.store.rating(VENUE.guild, Variant::Quoridor, UserId(1)).await.unwrap().unwrap().games, 1);
}

#[tokio::test(flavor = "multi_thread")]
async fn games_that_end_together_are_each_rated_once_up_to_ten_a_day() {
    let harness = Harness::new(0).await;
    let games = join_all((1..=12).map(|channel| harness.game(channel))).await;
    let resign = async |stored: &Stored| {
        harness.ask(stored.clone(), 1, &Request::Resign).await.unwrap().table.finished().unwrap().rated.clone()
    };
    let verdicts = join_all(games[..11].iter().map(resign)).await;
    assert_eq!(verdicts.iter().filter(|&rated| *rated == Rated::TooMany).count(), 1);
    harness.time.advance(DAY);
    assert!(matches!(resign(&games[11]).await, Rated::Changes(_)));
    let rating = harness.service.store.rating(VENUE.guild, Variant::Quoridor, UserId(2)).await.unwrap();
    assert_eq!(rating.unwrap().games, 11);
}

#[tokio::test]
async fn a_forgotten_member_is_nowhere_and_opponents_keep_their_records() {
    let harness = Harness::new(0).await;
    let store = &harness.service.store;
    let finished = harness.game(1).await;
    let running = harness.game(2).await;
    harness.ask(finished, 2, &Request::Resign).await.unwrap();
    harness.open(&open_challenge(1), 3).await.unwrap();
    store.change_member(UserId(1), &[MemberSetting::Language(Language::Persian)]).await.unwrap();
    harness.service.set_vacation(VENUE.guild, UserId(1), Some(DAY), 30).await.unwrap();
    let try_out = TryOut::new(running.table.game.clone(), 2, START);
    harness.service.save_try_out(&running.table, UserId(1), try_out, running.table.serial).await.unwrap();

    harness.service.forget(UserId(1)).await.unwrap();
    let names_her = |row: &&String| {
        row.contains("Sara")
            || row.contains(r#"{"id":1,"#)
            || ["members", "vacation", "try_outs "].iter().any(|table| row.starts_with(table))
            || row.contains("vacation_changed")
    };
    assert_eq!(store.dump().await.iter().find(names_her), None);
    assert_eq!(store.games_naming(UserId(1)).await.unwrap(), []);
    assert_eq!(store.game(running.table.id).await.unwrap().unwrap().table.players()[0], Player::Nobody);
    let (tally, rating) = store.stats(VENUE.guild, UserId(2), None).await.unwrap().variants[&Variant::Quoridor];
    assert_eq!((tally, rating.unwrap().games), (Tally { won: 1, drew: 0, lost: 1 }, 2));
}

#[tokio::test]
async fn limits_refuse_only_past_what_is_stated() {
    let harness = Harness::new(0).await;
    (0..300).for_each(|_| harness.service.spend(Limit::Requests, UserId(1)).unwrap());
    let in_a_minute = START + Span::minutes(1);
    assert_eq!(harness.service.spend(Limit::Requests, UserId(1)), Err(Refusal::TooFast(Limit::Requests, in_a_minute)));
    harness.time.advance(Span::minutes(1));
    assert_eq!(harness.service.spend(Limit::Requests, UserId(1)), Ok(()));

    for channel in 0..100 {
        let challenge = harness.open(&open_challenge(3), channel).await.unwrap();
        harness.ask(challenge, 4, &Request::Accept).await.unwrap();
    }
    assert_eq!(refusal(harness.open(&open_challenge(4), 100).await), Refusal::TooManyGames(100));

    let named = new_game(Variant::Quoridor, None);
    for channel in 100..120 {
        harness.open(&named, channel).await.unwrap();
    }
    assert!(matches!(refusal(harness.open(&named, 120).await), Refusal::TooFast(Limit::Pings, _)));
    for channel in 120..125 {
        harness.open(&open_challenge(1), channel).await.unwrap();
    }
    assert_eq!(refusal(harness.open(&open_challenge(1), 125).await), Refusal::TooManyChallenges(25));
}

#[tokio::test]
async fn a_member_has_one_long_request_at_a_time() {
    let harness = Harness::new(0).await;
    let begin = |member| harness.service.begin_long_request(UserId(member));
    let first = begin(1).unwrap();
    assert_eq!((begin(1).err(), begin(2).err()), (Some(Refusal::OneAtATime), None));
    drop(first);
    assert!(begin(1).is_ok());
}

#[tokio::test(flavor = "multi_thread")]
async fn two_presses_open_one_rematch_wherever_it_goes() {
    let harness = Harness::new(0).await;
    let finished = harness.ask(harness.game(1).await, 1, &Request::Resign).await.unwrap().table;
    let press = async |(member, opening)| {
        let rematch = NewGame::rematch(&finished, person(member)).unwrap();
        harness.service.open(&rematch, venue(1), &harness.asker(member), opening).await.unwrap().table.id
    };
    let opened = join_all([(1, Destination::InThread { link_in: None }), (2, Destination::InReply)].map(&press)).await;
    assert_eq!(opened[0], opened[1]);
}

#[tokio::test]
async fn a_vacation_comes_from_the_allowance_and_ending_it_early_returns_the_rest() {
    let mut harness = Harness::new(0).await;
    let id = harness.game(1).await.table.id;
    harness.work().await;
    harness.service.set_vacation(VENUE.guild, UserId(1), Some(Span::days(20)), 30).await.unwrap();
    harness.service = harness.twin(1).await;
    harness.connect().await;
    harness.work().await;
    harness.stay_up(Span::days(5)).await;
    harness.work().await;
    let set = async |length| harness.service.set_vacation(VENUE.guild, UserId(1), length, 30).await;
    assert_eq!(refusal(set(Some(Span::days(26))).await), Refusal::VacationTooLong(Span::days(25)));
    set(None).await.unwrap();
    harness.stay_up(Span::seconds(2)).await;
    harness.work().await;
    assert_eq!(refusal(set(None).await), Refusal::NotOnVacation);
    assert_eq!(harness.service.vacation_status(VENUE.guild, UserId(1), 30).await.unwrap().left, Span::days(25));
    assert_eq!(harness.load(id).await.table.timer_due(), Some(harness.service.now() + Span(DAY.0 / 5 * 4)));
}

#[tokio::test]
async fn the_computer_stays_out_of_a_running_game_from_its_eighth_turn_on() {
    let harness = Harness::new(0).await;
    let mut stored = harness.game(1).await;
    let check = async |member, moves: &str| {
        let game = crate::rules::Game::replay(Variant::Quoridor, moves).unwrap();
        harness.service.check_fair_play(UserId(member), &game).await.is_ok()
    };
    for (member, turn) in [(1, "d3"), (2, "a1h"), (1, "b6v")] {
        assert!(check(1, &stored.table.game.to_string()).await);
        stored = harness.ask(stored.clone(), member, &play(&stored, turn)).await.unwrap();
    }
    assert!(!check(2, "e2 e8 e3 e7 d3 a1h b6v").await && !check(1, "e2 e8 e3 e7 f3 h1h g6v").await);
    assert!(check(3, "e2 e8 e3 e7 d3 a1h b6v").await && check(1, "e2 e8 e3 e7 f3 a1h b6v").await);
}

#[tokio::test]
async fn a_try_out_board_is_deleted_a_week_after_its_last_use() {
    let harness = Harness::new(0).await;
    let try_out = TryOut::new(crate::rules::Game::new(Variant::Quoridor), 0, START);
    let table = harness.game(1).await.table;
    let serial = harness.service.save_try_out(&table, UserId(1), try_out, table.serial).await.unwrap().serial;
    for is_kept in [true, false] {
        harness.stay_up(Span::days(4)).await;
        harness.work().await;
        assert_eq!(
            harness.service.store.try_outs(UserId(1), table.id).await.unwrap().with_serial(serial).is_some(),
            is_kept
        );
    }
}

#[tokio::test]
async fn requests_that_arrive_together_keep_within_the_quotas() {
    let harness = Harness::new(0).await;
    let challenge = open_challenge(1);
    let opened = join_all((0..100).map(|channel| harness.open(&challenge, channel))).await;
    assert_eq!(opened.iter().flatten().count(), 25);
    assert!(opened.into_iter().filter(Result::is_err).all(|it| refusal(it) == Refusal::TooManyChallenges(25)));

    let conditions = crate::tournament::tests::conditions(crate::tournament::Format::Swiss);
    let create = async |_| {
        harness.service.create_tournament(&harness.asker(REFEREE), conditions.clone(), &*harness.discord).await
    };
    assert_eq!(join_all((0..40).map(create)).await.iter().flatten().count(), 10);
}

#[tokio::test]
async fn changing_a_vacation_adds_no_rows_and_is_limited_while_ending_it_is_not() {
    let harness = Harness::new(0).await;
    let set = async |length| {
        harness.time.advance(Span::seconds(1));
        harness.service.set_vacation(VENUE.guild, UserId(1), length, 30).await
    };
    for days in 1..=10 {
        set(Some(Span::days(days))).await.unwrap();
    }
    assert!(matches!(refusal(set(Some(DAY)).await), Refusal::TooFast(Limit::Vacations, _)));
    set(None).await.unwrap();
    assert_eq!(harness.service.store.vacations(None, START).await.unwrap().len(), 1);
}

#[tokio::test]
async fn a_hint_for_a_turn_that_has_been_played_meanwhile_is_refused() {
    let harness = Harness::new(0).await;
    let computer = Player::Computer(crate::domain::Level::DEFAULT);
    let terms = Terms { clock: None, rated: false, swap: false };
    let practice = NewGame::new(person(1), Variant::Quoridor, vec![computer.clone()], First::Me, terms).unwrap();
    let asked_at = harness.open(&practice, 1).await.unwrap();
    harness.ask(asked_at.clone(), 1, &play(&asked_at, "e2")).await.unwrap();
    let hint = harness.service.hint(&harness.asker(1), &asked_at.table).await;
    assert_eq!(refusal(hint), crate::table::TableRefusal::NotYourTurn(computer).into());
}
