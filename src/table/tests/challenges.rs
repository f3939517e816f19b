use super::*;
use crate::domain::Level;

const TERMS: Terms = Terms { clock: Some(TimeControl::PerTurn(DAY)), rated: true, swap: false };

fn challenge(variant: Variant, opponents: &[u64], first: First) -> Result<Room, TableRefusal> {
    let opponents = opponents.iter().copied().map(player).collect();
    NewGame::new(person(1), variant, opponents, first, TERMS).map(Room::open)
}

#[test]
fn nobody_takes_two_seats() {
    assert_eq!(challenge(Variant::Quoridor, &[1], First::Me).err(), Some(TableRefusal::SelfChallenge));
    assert_eq!(challenge(Variant::Quoridor4, &[2, 2], First::Me).err(), Some(TableRefusal::NamedTwice(player(2))));
    assert_eq!(challenge(Variant::Quoridor, &[2, 3], First::Me).err(), Some(TableRefusal::TooManyOpponents));
    let mut room = challenge(Variant::Quoridor4, &[], First::Me).unwrap();
    assert_eq!(room.ask(1, &Request::Accept), Err(TableRefusal::AlreadySeated));
    assert_eq!(room.ask(2, &Request::Accept), Ok(()));
    assert_eq!(room.ask(2, &Request::Accept), Err(TableRefusal::AlreadySeated));
}

#[test]
fn a_named_seat_is_for_its_guest_alone() {
    let mut room = challenge(Variant::GipfBasic, &[2], First::Me).unwrap();
    assert_eq!(room.ask(3, &Request::Accept), Err(TableRefusal::NotInvited));
    assert_eq!(room.ask(3, &Request::Decline), Err(TableRefusal::NotInvited));
    assert_eq!(room.ask(2, &Request::Cancel { is_moderator: false }), Err(TableRefusal::NotHost(player(1))));
    assert_eq!(room.ask(2, &Request::Decline), Ok(()));
    assert!(room.table.can_be_deleted());
}

#[test]
fn seats_go_to_the_host_then_the_named_then_whoever_accepts() {
    for (first, order) in [(First::Me, [1, 3, 5, 4]), (First::Opponent, [3, 5, 4, 1])] {
        let mut room = challenge(Variant::Quoridor4, &[2, 3], first).unwrap();
        for (member, request) in
            [(5, Request::Accept), (2, Request::Decline), (4, Request::Accept), (3, Request::Accept)]
        {
            room.ask(member, &request).unwrap();
        }
        assert_eq!(room.table.players(), order.map(player));
    }
}

#[test]
fn chance_lets_either_player_start() {
    let room = challenge(Variant::Quoridor, &[2], First::Random).unwrap();
    let host_starts = |&seed: &u64| {
        let table =
            room.table.clone().decide(&person(2), &Request::Accept, &Environment { seed, ..room.environment() });
        table.unwrap().players()[0] == player(1)
    };
    assert!((70..130).contains(&(0..200).filter(host_starts).count()));
}

#[test]
fn a_challenge_lasts_a_weekend_or_one_turn_from_when_it_was_last_accepted() {
    for (days_a_turn, lifetime) in [(1, 3), (14, 14)] {
        let mut room = Room::open(new_game(Variant::Quoridor4, Some(Span::days(days_a_turn))));
        room.wait(Span::hours(20));
        room.ask(2, &Request::Accept).unwrap();
        assert_eq!(room.wait(Span::hours(24 * lifetime - 1)), []);
        assert_eq!(room.wait(Span::hours(1)), [Notice::Table]);
        assert_eq!(room.table.stage, Stage::Withdrawn(Withdrawal::Lapsed));
    }
}

#[test]
fn a_game_with_the_computer_is_unrated_and_alone_it_has_no_clock() {
    let fill = Request::AddComputer(Level::DEFAULT);
    let mut alone = challenge(Variant::Quoridor4, &[], First::Me).unwrap();
    let mut together = challenge(Variant::Quoridor4, &[2], First::Me).unwrap();
    assert_eq!(together.ask(2, &fill), Err(TableRefusal::NotHost(player(1))));
    (0..3).for_each(|_| alone.ask(1, &fill).unwrap());
    (0..2).for_each(|_| together.ask(1, &fill).unwrap());
    assert_eq!(together.ask(1, &fill), Err(TableRefusal::NoOpenSeat));
    assert_eq!(alone.table.terms, Terms { clock: None, rated: false, swap: false });
    assert_eq!(together.table.terms, Terms { clock: Some(TimeControl::PerTurn(DAY)), rated: false, swap: false });
}

#[test]
fn a_rematch_turns_the_seats_and_needs_everyone() {
    let mut room = Room::playing(Variant::Quoridor4, None);
    assert_eq!(NewGame::rematch(&room.table, person(1)).err(), Some(TableRefusal::NotFinished));
    (1..=3).for_each(|member| room.ask(member, &Request::Resign).unwrap());
    assert_eq!(NewGame::rematch(&room.table, person(5)).err(), Some(TableRefusal::NotPlaying));

    let mut rematch = Room::open(NewGame::rematch(&room.table, person(3)).unwrap());
    let mut declined = rematch.clone();
    declined.ask(4, &Request::Decline).unwrap();
    assert!(declined.table.can_be_deleted());
    for member in [4, 1, 2] {
        assert!(rematch.table.players().is_empty());
        rematch.ask(member, &Request::Accept).unwrap();
    }
    assert_eq!(rematch.table.players(), [2, 3, 4, 1].map(player));
}
