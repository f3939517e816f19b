use skillratings::Outcomes;

use super::*;
use crate::domain::MessageId;
use crate::rules::MAX_TURNS;
use crate::tournament::{Manner, Report};

#[test]
fn only_a_whole_turn_by_the_player_to_move_is_taken() {
    let mut room = Room::playing(Variant::GipfBattle, None);
    assert_eq!(room.ask(2, &room.turn("b2-e5")), Err(TableRefusal::NotYourTurn(player(1))));
    assert_eq!(room.ask(3, &room.turn("b2-e5")), Err(TableRefusal::NotPlaying));
    assert_eq!(room.ask(1, &room.turn("b5-g3")), Err(TableRefusal::Outdated));
    room.ask(1, &room.turn("b5-g3;Ge5")).unwrap();
    assert_eq!((room.table.game.to_string().as_str(), room.told.as_slice()), ("b5-g3;Ge5", &[Notice::Table][..]));
}

#[test]
fn a_new_board_takes_the_controls_from_the_one_before() {
    let mut room = Room::playing(Variant::Quoridor, None);
    let mut post = |member: u64, turn: &str, message: u64| {
        room.ask_quietly(member, &room.turn(turn)).unwrap();
        let sent = room.table.outbox.pending()[0];
        room.apply(&room.table.delivery(sent, MessageId(message)));
        let edit = room.table.outbox.next_edit().unwrap().0.clone();
        room.apply(&Event::Edited(edit.clone(), None));
        edit.message
    };
    post(1, "e2", 70);
    assert_eq!(post(2, "e8", 71), MessageId(70));
}

#[test]
fn who_may_call_a_game_off() {
    let end = |room: &Room, member: u64, is_moderator: bool| {
        let mut room = room.clone();
        room.ask(member, &Request::End { is_moderator }).map(|()| room.ending().unwrap())
    };
    let room = Room::playing(Variant::Quoridor, None).play("e2");
    assert_eq!(end(&room, 1, false), Ok((GameResult::None, Ending::CalledOff(Seat::First))));
    assert_eq!(end(&room, 3, false), Err(TableRefusal::CannotCallOff));
    let room = room.play("e8");
    assert_eq!(end(&room, 1, true), Err(TableRefusal::CannotCallOff));
    let call_off = |referee| {
        room.table.clone().ruled(&ruling(referee, Decision::CallOff(room.table.id), None), &room.environment())
    };
    assert_eq!(call_off(1), Err(TableRefusal::OwnCase));
    assert_eq!(call_off(3).unwrap().finished().unwrap().ending, Ending::Moderator);
}

#[test]
fn the_turn_limit_is_a_draw() {
    let game = Game::replay(Variant::Quoridor, &"e2 e8 e1 e9 ".repeat(MAX_TURNS / 4 - 1)).unwrap();
    let mut room = Room::open(NewGame::play_on(game, person(1), None, None).unwrap());
    room.ask(2, &Request::Accept).unwrap();
    let room = room.play("e2 e8 e1");
    assert_eq!(room.ending(), None);
    assert_eq!(room.play("e9").ending(), Some((GameResult::Draw, Ending::TurnLimit)));
}

#[test]
fn glickmans_worked_example() {
    let rating = |value: f64, deviation: f64| Rating { value, deviation, ..Rating::NEW };
    let results = [
        (rating(1400.0, 30.0), Outcomes::WIN),
        (rating(1550.0, 100.0), Outcomes::LOSS),
        (rating(1700.0, 300.0), Outcomes::LOSS),
    ];
    let after = rating(1500.0, 200.0).after(results);
    // The paper rounds along the way, which moves its rating by 0.009.
    assert!((after.value - 1464.06).abs() < 0.01 && (after.deviation - 151.52).abs() < 0.01, "{after:?}");
}

#[test]
fn a_game_is_rated_once_everyone_has_had_two_turns() {
    let rated_after = |turns: &str| {
        let mut room = Room::playing(Variant::Quoridor, None).play(turns);
        room.ask(1, &Request::Resign).unwrap();
        room.table.finished().unwrap().rated.clone()
    };
    assert_eq!((rated_after("e2 e8 e3"), rated_after(OPENING)), (Rated::TooShort, Rated::Due));
}

#[test]
fn of_four_the_winner_beats_each_and_a_leaver_loses_even_a_draw() {
    let mut room = Room::playing(Variant::Quoridor4, None).play("e2 b5 e8 h5 e3 c5 e7 g5");
    room.ask(4, &Request::Resign).unwrap();
    let points = |mut room: Room| room.table.rate(&[Rating::NEW; 4], 0).iter().map(Rating::points).collect::<Vec<_>>();
    let mut drawn = room.clone();
    (1..=3).for_each(|member| drawn.ask(member, &Request::Propose(Proposal::Draw)).unwrap());
    assert_eq!(points(drawn), [1600, 1600, 1600, 1200]);
    for member in [1, 3] {
        room.ask(member, &Request::Resign).unwrap();
    }
    assert_eq!(points(room), [1338, 1800, 1338, 1338]);
}

#[test]
fn one_early_leaver_does_not_unrate_a_game_for_four() {
    let mut room = Room::playing(Variant::Quoridor4, None);
    room.ask(4, &Request::Resign).unwrap();
    let mut room = room.play("e2 b5 e8 e3 c5 e7");
    (1..=2).for_each(|member| room.ask(member, &Request::Resign).unwrap());
    assert!(room.table.awaits_rating());
}

#[test]
fn an_idle_players_deviation_widens_up_to_a_newcomers() {
    let settled = Rating { deviation: 60.0, rated_at: START, games: 50, ..Rating::NEW };
    let after = |weeks: i64| settled.as_of(START + Span::days(7 * weeks)).deviation.round();
    assert_eq!([0, 52, 5000].map(after).map(|deviation| deviation as i64), [60, 96, 350]);
}

#[test]
fn a_tournaments_game_cannot_be_called_off_or_paused_and_a_no_show_loses() {
    let mut room = Room::playing(Variant::Quoridor, Some(DAY));
    room.table.origin =
        Origin::Tournament { id: TournamentId(room.table.id), round: 1, since: START, is_knockout: false };
    for request in [Request::End { is_moderator: false }, Request::Propose(Proposal::Pause(DAY))] {
        assert_eq!(room.ask(1, &request), Err(TableRefusal::TournamentGame));
    }
    room.vacations.push(Vacation { user: UserId(1), since: START, until: START + Span::days(30) });
    room.wait(Span::hours(8 * 24 + 23));
    assert_eq!(room.ending(), None);
    room.wait(Span::hours(1));
    assert_eq!(room.table.report(), Some(Report::Win(Seat::Second, Manner::Unclaimed)));
}

#[test]
fn a_knockout_game_without_a_move_is_won_only_by_claiming_it() {
    let mut room = Room::playing(Variant::Quoridor, Some(DAY));
    room.table.origin =
        Origin::Tournament { id: TournamentId(room.table.id), round: 1, since: START, is_knockout: true };
    room.wait(Span::hours(25));
    let mut claimed = room.clone();
    claimed.ask(2, &Request::Claim { serial: room.table.serial }).unwrap();
    room.wait(DAY);
    assert_eq!(room.table.report(), Some(Report::NoResult));
    assert_eq!(claimed.table.report(), Some(Report::Win(Seat::Second, Manner::NoShow)));
    assert_eq!(claimed.table.rating_changes(), None);
}

#[test]
fn someone_who_was_forgotten_while_their_game_was_set_aside_resigns_it() {
    let mut room = Room::playing(Variant::Quoridor, None).play(OPENING);
    room.apply(&Event::Recovered);
    let Stage::Playing(play) = &mut room.table.stage else { panic!("it has ended") };
    play.players[0] = Player::Nobody;
    room.apply(&Event::Recovered);
    assert_eq!(room.table.finished().map(|over| over.ending), Some(Ending::Resigned(Seat::First)));
}
