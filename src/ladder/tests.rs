use super::*;
use crate::table::tests::{DAY, START, VENUE, person, player};

/// Member `n` has place `n`.
pub fn ladder_of(members: u64) -> Ladder {
    let mut ladder = Ladder::new(VENUE.guild, Variant::Quoridor);
    (1..=members).for_each(|member| ladder.join(&person(member), START).unwrap());
    ladder
}

/// The challenger has the first seat.
pub fn challenge(ladder: &mut Ladder, challenger: u64, defender: u64, now: Time) -> Result<GameId, LadderRefusal> {
    ladder.check_challenge(UserId(challenger), &person(defender), |_| false, now)?;
    let game = GameId::from_bits(1000 * challenger + defender);
    ladder.begin(Duel { game, seats: [challenger, defender].map(UserId), challenger: Seat::First });
    Ok(game)
}

fn order(ladder: &Ladder) -> Vec<u64> {
    ladder.order().iter().map(|person| person.id.0).collect()
}

fn played(ladder: &mut Ladder, challenger: u64, defender: u64, outcome: Outcome) -> GameId {
    let game = challenge(ladder, challenger, defender, START).unwrap();
    ladder.record(game, outcome, START);
    game
}

#[test]
fn a_winner_from_below_moves_to_just_above_the_loser() {
    let mut ladder = ladder_of(5);
    played(&mut ladder, 5, 2, Outcome::Won(Seat::First));
    played(&mut ladder, 4, 1, Outcome::Won(Seat::Second));
    played(&mut ladder, 3, 1, Outcome::Drawn);
    assert_eq!(order(&ladder), [1, 5, 2, 3, 4]);
    played(&mut ladder, 3, 5, Outcome::WonOnTime(Seat::First));
    assert_eq!(order(&ladder), [1, 3, 2, 4]);
    ladder.join(&person(5), START).unwrap();
    assert_eq!(order(&ladder), [1, 3, 2, 4, 5]);
}

#[test]
fn a_correction_puts_everyone_where_they_would_have_been_for_a_month() {
    let mut ladder = ladder_of(4);
    let wrong = played(&mut ladder, 3, 1, Outcome::WonOnTime(Seat::First));
    played(&mut ladder, 4, 2, Outcome::Won(Seat::First));
    let mut later = ladder.clone();
    ladder.record(wrong, Outcome::Void, START + DAY);
    assert_eq!(order(&ladder), [1, 4, 2, 3]);

    later.join(&person(5), START + Span::days(31)).unwrap();
    assert_eq!((later.record(wrong, Outcome::Void, START + Span::days(31)), order(&later)), (None, vec![3, 4, 2, 5]));
}

#[test]
fn a_challenge_keeps_every_limit() {
    let mut ladder = ladder_of(40);
    assert_eq!([6, 7, 40].map(|member| ladder.within_reach_of(UserId(member)).len()), [5, 5, 8]);
    for (challenger, defender) in [(7, 1), (1, 2), (99, 40)] {
        assert_eq!(
            challenge(&mut ladder, challenger, defender, START),
            Err(LadderRefusal::OutOfReach(player(defender)))
        );
    }
    assert_eq!(
        ladder.check_challenge(UserId(2), &person(1), |user| user.0 == 1, START),
        Err(LadderRefusal::DefenderAway(player(1)))
    );

    let games =
        [(6, 1), (6, 2), (6, 3), (5, 1), (4, 1)].map(|(one, other)| challenge(&mut ladder, one, other, START).unwrap());
    assert_eq!(challenge(&mut ladder, 6, 4, START), Err(LadderRefusal::TooManyLadderGames(3)));
    assert_eq!(challenge(&mut ladder, 3, 1, START), Err(LadderRefusal::DefenderBusy(player(1))));
    assert_eq!(challenge(&mut ladder, 5, 1, START), Err(LadderRefusal::AlreadyDuelling(player(1))));
    assert_eq!(ladder.leave(UserId(1), START), Err(LadderRefusal::LadderGamesRunning));

    ladder.record(games[0], Outcome::Won(Seat::First), START);
    assert_eq!(challenge(&mut ladder, 1, 6, START + DAY), Err(LadderRefusal::PairRests(player(6), START + REST)));
    assert!(challenge(&mut ladder, 1, 6, START + REST).is_ok());
}

#[test]
fn a_forgotten_member_leaves_no_trace_and_moves_nobody() {
    let mut ladder = ladder_of(3);
    played(&mut ladder, 3, 1, Outcome::Won(Seat::First));
    challenge(&mut ladder, 2, 1, START).unwrap();
    ladder.erase(UserId(1), UserId::alias(7), START);
    assert_eq!(order(&ladder), [3, 2]);
    assert!(!ladder.members().contains(&UserId(1)) && !format!("{ladder:?}").contains(&person(1).name));
}
