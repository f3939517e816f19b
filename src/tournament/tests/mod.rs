//! Tests of whole tournaments, and the sample ones that other modules' tests use.

mod corrections;
mod directing;
mod standings;
mod swiss;

use std::collections::HashSet;

use proptest::prelude::*;
use strum::VariantArray;

use super::*;
use crate::domain::TimeControl;
use crate::rules::tests::seeded;
use crate::rules::{Seat, Variant};
use crate::table::tests::{DAY, START, VENUE, person};

pub fn conditions(format: Format) -> Conditions {
    Conditions {
        name: "Winter Cup".to_owned(),
        variant: Variant::Quoridor,
        format,
        clock: TimeControl::PerTurn(DAY),
        starts: None,
        rounds: None,
        double: false,
        rated: true,
        max_players: None,
        repeat: Repeat::Never,
    }
}

/// Member `n` is seed `n`, and so entrant `n - 1`.
pub fn started(conditions: Conditions, players: u64) -> Tournament {
    let mut tournament =
        Tournament::new(TournamentId(GameId::from_bits(1)), VENUE, UserId(1), conditions, START).unwrap();
    for member in 1..=players {
        tournament.join(&person(member), 2000 - member as i64).unwrap();
    }
    tournament.start(START).unwrap();
    tournament
}

/// Plays so many waves of games. `report` gets the members by seat. Returns those of every game.
pub fn play(
    tournament: &mut Tournament,
    waves: usize,
    mut report: impl FnMut(&mut Tournament, [u64; 2]) -> Report,
) -> Vec<[u64; 2]> {
    let mut opened = tournament.legs().filter_map(|leg| leg.game).map(GameId::bits).max().unwrap_or(0);
    let mut games = Vec::new();
    for _ in 0..waves {
        let new_id = || {
            opened += 1;
            GameId::from_bits(opened)
        };
        for Fixture { id, players, .. } in tournament.advance(START, new_id) {
            let seats = [0, 1].map(|seat| players[seat].user().unwrap().0);
            let result = report(tournament, seats);
            tournament.record(id, result);
            games.push(seats);
        }
    }
    games
}

pub fn better_seed_wins(_: &mut Tournament, [first, second]: [u64; 2]) -> Report {
    Report::Win(if first < second { Seat::First } else { Seat::Second }, Manner::Played)
}

/// The first member of each pair beats the second. Any other game is drawn.
fn results(wins: &[[u64; 2]]) -> impl FnMut(&mut Tournament, [u64; 2]) -> Report {
    move |_, [first, second]| match (wins.contains(&[first, second]), wins.contains(&[second, first])) {
        (true, _) => Report::Win(Seat::First, Manner::Played),
        (_, true) => Report::Win(Seat::Second, Manner::Played),
        _ => Report::Draw,
    }
}

/// Each row's rank, seed, points and tie-break.
fn table(tournament: &Tournament) -> Vec<(usize, usize, f64, f64)> {
    tournament.standings().iter().map(|row| (row.rank, row.entrant + 1, row.score.points(), row.tie_break)).collect()
}

#[test]
fn a_round_robin_tie_goes_by_sonneborn_berger() {
    let mut tournament = started(conditions(Format::RoundRobin), 4);
    play(&mut tournament, 2, |tournament, seats| match [seats[0].min(seats[1]), seats[0].max(seats[1])] {
        [1, 4] => better_seed_wins(tournament, [seats[1], seats[0]]),
        [3, 4] => Report::Draw,
        _ => better_seed_wins(tournament, seats),
    });
    assert_eq!(table(&tournament), [(1, 1, 2.0, 2.5), (2, 2, 2.0, 2.0), (3, 4, 1.5, 2.25), (4, 3, 0.5, 0.75)]);
    assert_eq!(tournament.winners(), [0]);
}

#[test]
fn a_swiss_pairs_the_halves_of_each_score_group_and_ranks_by_buchholz() {
    let mut tournament = started(conditions(Format::Swiss), 5);
    assert_eq!(play(&mut tournament, 1, better_seed_wins), [[1, 3], [4, 2]]);
    assert_eq!(
        table(&tournament),
        [(1, 5, 1.0, 0.5), (2, 1, 1.0, 0.0), (2, 2, 1.0, 0.0), (4, 3, 0.0, 1.0), (4, 4, 0.0, 1.0)]
    );
    play(&mut tournament, 9, better_seed_wins);
    assert_eq!((tournament.rounds.len(), tournament.winners()), (3, vec![0]));
}

#[test]
fn a_knockout_gives_byes_to_the_top_seeds_and_replays_a_level_pairing_once() {
    let mut tournament = started(conditions(Format::Knockout), 6);
    assert_eq!(play(&mut tournament, 2, |_, _| Report::Draw), [[4, 5], [3, 6], [5, 4], [6, 3]]);
    assert_eq!(play(&mut tournament, 9, better_seed_wins), [[4, 1], [3, 2], [1, 2]]);
    assert_eq!(tournament.standings().iter().map(|row| row.rank).collect::<Vec<_>>(), [1, 2, 3, 3, 5, 5]);
}

#[test]
fn a_missed_round_brings_a_warning_and_the_second_a_withdrawal() {
    for double in [false, true] {
        let mut tournament = started(Conditions { double, ..conditions(Format::Swiss) }, 8);
        let first_is_absent = |tournament: &mut Tournament, seats: [u64; 2]| match seats {
            [1, _] => Report::Win(Seat::Second, Manner::Unclaimed),
            [_, 1] => Report::Win(Seat::First, Manner::NoShow),
            _ => better_seed_wins(tournament, seats),
        };
        play(&mut tournament, 1, first_is_absent);
        for topic in [Topic::Warned(0), Topic::Dropped(1)] {
            let before = tournament.clone();
            play(&mut tournament, 1, first_is_absent);
            assert!(tournament.bulletins_since(&before).contains(&Bulletin::Call { topic, page: 0 }));
            assert_eq!(tournament.concerned_by(topic), [UserId(1)]);
            assert_eq!(tournament.entrants[0].withdrawn, topic == Topic::Dropped(1));
        }
    }
}

#[test]
fn missing_some_of_a_round_robins_games_costs_only_those() {
    let mut league = started(conditions(Format::RoundRobin), 6);
    let mut ids = 0_u64..;
    for fixture in league.advance(START, || GameId::from_bits(ids.next().unwrap())).into_iter().take(2) {
        let winner = if fixture.players[0].is(UserId(1)) { Seat::Second } else { Seat::First };
        league.record(fixture.id, Report::Win(winner, Manner::NoShow));
    }
    league.advance(START, || unreachable!());
    assert_eq!((league.staying().count(), league.open_games().filter(|(_, leaver)| leaver.is_none()).count()), (6, 13));
}

#[test]
fn entry_is_checked_and_too_few_at_the_start_call_it_off() {
    let timed = Conditions { starts: Some(START + DAY), ..conditions(Format::RoundRobin) };
    let mut tournament = Tournament::new(TournamentId(GameId::from_bits(1)), VENUE, UserId(1), timed, START).unwrap();
    let mut empty = tournament.clone();
    empty.advance(START + DAY, || unreachable!());
    assert_eq!(empty.status, Status::Deserted);
    (1..=12).for_each(|member| tournament.join(&person(member), 0).unwrap());
    assert_eq!(tournament.join(&person(1), 0), Err(TournamentRefusal::AlreadyEntered));
    assert_eq!(tournament.join(&person(13), 0), Err(TournamentRefusal::TournamentFull(12)));
    assert_eq!(tournament.advance(START + DAY, || GameId::from_bits(0)).len(), 66);
    assert_eq!(tournament.leave(UserId(1)), Err(TournamentRefusal::TournamentStarted));
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn every_tournament_ends_with_fair_pairings(format in 0..3_usize, players in 2..=128_u64, double: bool, seed: u64) {
        let format = Format::VARIANTS[format];
        let players = 2 + (players - 2) % (format.capacity() as u64 - 1);
        let mut tournament = started(Conditions { double, ..conditions(format) }, players);
        let mut rng = fastrand::Rng::with_seed(seed);
        play(&mut tournament, 16, |tournament, seats| {
            if rng.u8(..40) == 0 { tournament.withdraw(UserId(seats[0])).ok(); }
            let wins = Seat::TWO.map(|seat| Report::Win(seat, Manner::Played));
            rng.choice([wins[0], wins[0], wins[1], wins[1], Report::Draw, Report::NoResult]).unwrap()
        });
        prop_assert_eq!(tournament.status, Status::Finished);
        let mut met = HashSet::new();
        for pairing in tournament.rounds.iter().flatten() {
            prop_assert!(met.insert((pairing.entrants().min(), pairing.entrants().max())), "a pair or a bye came twice");
        }
        if format == Format::RoundRobin {
            prop_assert_eq!(met.len() as u64, players * (players - 1) / 2);
        } else {
            for round in &tournament.rounds {
                let paired: Vec<_> = round.iter().flat_map(Pairing::entrants).collect();
                prop_assert_eq!(paired.len(), paired.iter().collect::<HashSet<_>>().len());
            }
        }
        if format == Format::Knockout {
            prop_assert_eq!(tournament.standings().iter().filter(|row| row.rank == 1).count(), 1);
        } else {
            prop_assert!((0..players as usize).all(|entrant| tournament.seat_history(entrant).balance().abs() <= 2));
        }
        if format == Format::Swiss && players > 8 {
            let staying = (0..players as usize).filter(|&entrant| !tournament.entrants[entrant].withdrawn);
            prop_assert!(staying.map(|entrant| tournament.pairings_of(entrant).count()).all(|rounds| rounds == tournament.planned_rounds()));
        }
    }
}

#[test]
fn nobody_wins_after_withdrawing_or_by_an_annulled_final() {
    let mut league = started(conditions(Format::RoundRobin), 3);
    play(&mut league, 1, better_seed_wins);
    league.withdraw(UserId(1)).unwrap();
    play(&mut league, 1, better_seed_wins);
    assert_eq!(league.winners(), [1]);

    let mut cup = started(conditions(Format::Knockout), 4);
    play(&mut cup, 3, better_seed_wins);
    assert_eq!(cup.winners(), [0]);
    let before = cup.clone();
    cup.record(before.legs().last().unwrap().game.unwrap(), Report::NoResult);
    assert!(cup.winners().is_empty());
    let correction = crate::job::Announcement::Bulletin(cup.id, Bulletin::Overturned(START)).posted_in(VENUE.channel);
    assert!(crate::job::jobs_after_tournament(Some(&before), &cup, START).iter().any(|job| job.job == correction));
}
