use strum::VariantArray;

use super::*;

#[test]
fn the_announced_winner_has_rank_one_though_someone_who_left_has_more_points() {
    let mut league = started(conditions(Format::RoundRobin), 4);
    play(&mut league, 1, better_seed_wins);
    league.withdraw(UserId(1)).unwrap();
    play(&mut league, 1, better_seed_wins);
    assert_eq!(league.winners(), [1]);
    assert_eq!(table(&league), [(1, 2, 2.0, 1.0), (2, 3, 1.0, 0.0), (3, 4, 0.0, 0.0), (4, 1, 3.0, 3.0)]);
}

#[test]
fn someone_who_leaves_a_round_robin_early_gives_nobody_a_point() {
    let mut league = started(conditions(Format::RoundRobin), 5);
    let mut others = results(&[[5, 1], [1, 2], [1, 3], [2, 3], [2, 4], [3, 4]]);
    play(&mut league, 1, |league, seats| match seats {
        [5, 2..=4] => Report::Win(Seat::Second, Manner::Abandoned),
        [2..=4, 5] => Report::Win(Seat::First, Manner::Conceded),
        _ => others(league, seats),
    });
    league.withdraw(UserId(5)).unwrap();
    let points: Vec<_> = table(&league).into_iter().map(|(_, seed, points, _)| (seed, points)).collect();
    assert_eq!(points, [(1, 2.5), (2, 2.0), (3, 1.0), (4, 0.5), (5, 0.0)]);
}

#[test]
fn the_game_between_two_who_are_level_decides() {
    let mut swiss = started(Conditions { rounds: Some(3), ..conditions(Format::Swiss) }, 4);
    play(&mut swiss, 4, results(&[[1, 3], [2, 4], [1, 2], [3, 4], [4, 1], [2, 3]]));
    assert_eq!(table(&swiss), [(1, 1, 2.0, 4.0), (2, 2, 2.0, 4.0), (3, 3, 1.0, 5.0), (4, 4, 1.0, 5.0)]);
}

#[test]
fn a_bye_is_worth_a_whole_double_round() {
    let mut swiss = started(Conditions { double: true, ..conditions(Format::Swiss) }, 3);
    play(&mut swiss, 1, better_seed_wins);
    assert_eq!(table(&swiss), [(1, 3, 2.0, 1.0), (2, 1, 2.0, 0.0), (3, 2, 0.0, 2.0)]);
}

#[test]
fn buchholz_counts_the_rounds_after_an_opponent_left_as_draws() {
    let mut swiss = started(Conditions { rounds: Some(2), ..conditions(Format::Swiss) }, 4);
    play(&mut swiss, 1, better_seed_wins);
    swiss.withdraw(UserId(3)).unwrap();
    play(&mut swiss, 2, better_seed_wins);
    // Seed 1 met seed 3, whose second round is a half, and seed 2. Seed 4's bye counts as their own score.
    assert_eq!(table(&swiss), [(1, 1, 2.0, 1.5), (2, 2, 1.0, 3.0), (3, 4, 1.0, 2.0), (4, 3, 0.0, 2.0)]);
}

#[test]
fn nobody_wins_an_event_to_which_nobody_came() {
    for &format in Format::VARIANTS {
        let mut tournament = started(conditions(format), 5);
        let unclaimed =
            if format == Format::Knockout { Report::NoResult } else { Report::Win(Seat::Second, Manner::Unclaimed) };
        play(&mut tournament, 9, |_, _| unclaimed);
        assert_eq!((tournament.status, tournament.winners()), (Status::Finished, vec![]), "{format:?}");
    }
}
