use super::*;
use crate::tournament::conditions::MAX_SWISS_ROUNDS;

fn played_at_random(players: u64, rounds: u8, seed: u64) -> (Tournament, Vec<[u64; 2]>) {
    let mut swiss = started(Conditions { rounds: Some(rounds), ..conditions(Format::Swiss) }, players);
    let mut chance = fastrand::Rng::with_seed(seed);
    let [first, second] = Seat::TWO.map(|seat| Report::Win(seat, Manner::Played));
    let games = play(&mut swiss, 13, |_, _| chance.choice([first, first, second, second, Report::Draw]).unwrap());
    (swiss, games)
}

#[test]
fn a_small_field_plays_every_round_that_it_can() {
    for (players, seed) in (4..=13).flat_map(|players| (0..20).map(move |seed| (players, seed))) {
        let (swiss, _) = played_at_random(players, MAX_SWISS_ROUNDS, seed);
        assert_eq!(swiss.rounds.len(), swiss.planned_rounds(), "{players} players, seed {seed}");
    }
}

#[test]
fn nobody_has_one_seat_three_times_running() {
    for (players, seed) in (10..=20).flat_map(|players| (0..20).map(move |seed| (players, seed))) {
        let (_, games) = played_at_random(players, 5, seed);
        for member in 1..=players {
            let seats: Vec<_> = games.iter().filter_map(|seats| seats.iter().position(|&it| it == member)).collect();
            assert!(seats.windows(3).all(|three| three != [three[0]; 3]), "{players} players, seed {seed}: {seats:?}");
        }
    }
}

#[test]
fn someone_who_won_without_play_gets_no_bye() {
    let mut swiss = started(conditions(Format::Swiss), 6);
    play(&mut swiss, 1, |swiss, seats| match seats {
        [3, 6] => Report::Win(Seat::Second, Manner::Conceded),
        _ => better_seed_wins(swiss, seats),
    });
    swiss.withdraw(UserId(3)).unwrap();
    play(&mut swiss, 3, better_seed_wins);
    assert!(swiss.pairings_of(5).map(|pairing| pairing.second.is_some()).eq([true; 3]));
}
