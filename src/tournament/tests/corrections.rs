use super::*;

fn game_between(tournament: &Tournament, members: [usize; 2]) -> (GameId, [Seat; 2]) {
    let leg = tournament.legs().find(|leg| members.iter().all(|member| leg.seats.contains(&(member - 1)))).unwrap();
    (leg.game.unwrap(), if leg.seats[0] == members[0] - 1 { Seat::TWO } else { [Seat::Second, Seat::First] })
}

/// Seeds 1 and 2 have won the semi-finals, and their final has been opened.
fn at_the_final() -> Tournament {
    let mut cup = started(conditions(Format::Knockout), 4);
    play(&mut cup, 1, better_seed_wins);
    assert_eq!(cup.advance(START, || GameId::from_bits(100)).len(), 1);
    cup
}

#[test]
fn the_right_player_goes_on_and_the_wrong_ones_game_is_dropped() {
    let mut cup = at_the_final();
    let (semi, [_, fourth]) = game_between(&cup, [1, 4]);
    assert!(!cup.has_built_on(semi));
    cup.correct(semi, Report::Win(fourth, Manner::Played), START);
    assert_eq!(cup.leg_of(GameId::from_bits(100)), None);
    assert_eq!(play(&mut cup, 2, better_seed_wins), [[4, 2]]);
    assert_eq!(cup.winners(), [1]);
    assert_eq!(table(&cup).iter().map(|row| (row.0, row.1)).collect::<Vec<_>>(), [(1, 2), (2, 4), (3, 1), (3, 3)]);
}

#[test]
fn the_next_round_waits_for_a_replay_and_for_its_tie_break() {
    let mut cup = at_the_final();
    cup.replay(game_between(&cup, [1, 4]).0, START).unwrap();
    assert_eq!(play(&mut cup, 1, |_, _| Report::Draw), [[1, 4]]);
    assert_eq!(play(&mut cup, 3, results(&[[4, 1], [4, 2]])), [[4, 1], [4, 2]]);
    assert_eq!(cup.winners(), [3]);
}

#[test]
fn a_round_that_has_ended_stands() {
    let mut cup = started(conditions(Format::Knockout), 4);
    play(&mut cup, 3, better_seed_wins);
    let (semi, [_, fourth]) = game_between(&cup, [1, 4]);
    assert!(cup.has_built_on(semi));
    assert_eq!(cup.replay(semi, START), Err(TournamentRefusal::CannotReplay));
    cup.correct(semi, Report::Win(fourth, Manner::Played), START);
    assert_eq!((cup.status, cup.winners()), (Status::Finished, vec![0]));
}

#[test]
fn a_replay_reopens_a_finished_tournament() {
    let mut league = started(conditions(Format::RoundRobin), 3);
    play(&mut league, 2, better_seed_wins);
    league.replay(game_between(&league, [1, 2]).0, START).unwrap();
    assert!(league.winners().is_empty());
    play(&mut league, 2, results(&[[2, 1]]));
    assert_eq!(league.winners(), [1]);
}

#[test]
fn someone_who_is_taken_back_gets_the_games_that_leaving_cost_them() {
    let mut league = started(conditions(Format::RoundRobin), 3);
    play(&mut league, 1, |league, seats| match seats {
        [1, 2] => Report::Win(Seat::Second, Manner::Abandoned),
        _ => better_seed_wins(league, seats),
    });
    league.withdraw(UserId(1)).unwrap();
    play(&mut league, 1, better_seed_wins);
    assert_eq!(league.winners(), [1]);
    assert_eq!(league.join(&person(1), 0), Err(TournamentRefusal::TournamentOver));
    assert_eq!(league.admit(&person(1), 0, START).unwrap().len(), 1);
    assert_eq!(league.open_games().collect::<Vec<_>>(), [(game_between(&league, [1, 2]).0, None)]);
    assert!(league.is_live());
}

#[test]
fn a_final_that_a_banned_cheat_gave_up_is_played_by_the_one_whom_they_cheated() {
    let mut cup = at_the_final();
    cup.withdraw(UserId(1)).unwrap();
    let (last, [_, second]) = game_between(&cup, [1, 2]);
    cup.record(last, Report::Win(second, Manner::Abandoned));
    play(&mut cup, 1, better_seed_wins);
    assert_eq!(cup.winners(), [1]);
    let (semi, [_, fourth]) = game_between(&cup, [1, 4]);
    cup.correct(semi, Report::Win(fourth, Manner::Played), START);
    play(&mut cup, 2, results(&[[4, 2]]));
    assert_eq!(cup.winners(), [3]);
}

#[test]
fn only_a_ruling_takes_a_title_away_after_the_end() {
    let mut league = started(conditions(Format::RoundRobin), 3);
    play(&mut league, 2, better_seed_wins);
    assert_eq!(league.withdraw(UserId(1)), Err(TournamentRefusal::TournamentOver));
    league.disqualify(UserId(1)).unwrap();
    assert_eq!(league.winners(), [1]);
}
