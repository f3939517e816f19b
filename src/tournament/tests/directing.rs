use super::*;
use crate::domain::{Span, Zone, read_date};

const OUTSIDER: UserId = UserId(99);

fn open(conditions: Conditions) -> Tournament {
    Tournament::new(TournamentId(GameId::from_bits(1)), VENUE, OUTSIDER, conditions, START).unwrap()
}

#[test]
fn a_postponement_keeps_the_entries_and_tells_them() {
    let mut cup = open(Conditions { starts: Some(START + DAY), max_players: Some(2), ..conditions(Format::Knockout) });
    (1..=2).for_each(|member| cup.join(&person(member), 0).unwrap());
    assert_eq!(cup.join(&person(3), 0), Err(TournamentRefusal::TournamentFull(2)));
    let (before, later) = (cup.clone(), START + Span::days(8));
    cup.edit(&Edit { start: Some(Start::At(later)), max_players: Some(3), ..Edit::default() }, OUTSIDER, START)
        .unwrap();
    assert_eq!(cup.bulletins_since(&before), [Bulletin::Call { topic: Topic::Rescheduled(Some(later)), page: 0 }]);
    cup.join(&person(3), 0).unwrap();
    let shrink = Edit { name: Some("Other".to_owned()), max_players: Some(2), ..Edit::default() };
    assert_eq!(cup.edit(&shrink, OUTSIDER, START), Err(TournamentRefusal::CapOutOfRange(3, 128)));

    let before = cup.clone();
    assert_eq!(cup.advance(later - DAY, || unreachable!()), []);
    assert_eq!(cup.bulletins_since(&before), [Bulletin::Call { topic: Topic::StartsSoon(later), page: 0 }]);
    assert_eq!(cup.advance(later, || GameId::from_bits(1)).len(), 1);
    assert_eq!(cup.conditions.name, "Winter Cup");
}

#[test]
fn a_late_entrant_plays_from_the_next_round_and_a_skipper_sits_one_out() {
    let mut swiss = started(conditions(Format::Swiss), 8);
    play(&mut swiss, 1, better_seed_wins);
    swiss.join(&person(9), 3000).unwrap();
    swiss.set_skipping(UserId(1), true).unwrap();
    let second = play(&mut swiss, 1, better_seed_wins).concat();
    assert!(second.contains(&9) && !second.contains(&1), "{second:?}");
    assert_eq!(swiss.join(&person(10), 0), Err(TournamentRefusal::TournamentStarted));
    assert!(play(&mut swiss, 2, better_seed_wins).concat().contains(&1));
    assert_eq!((swiss.status, swiss.rounds.len()), (Status::Finished, 3));
}

#[test]
fn only_someone_who_does_not_play_changes_the_rounds_of_a_running_swiss() {
    let mut swiss = started(Conditions { rounds: Some(6), ..conditions(Format::Swiss) }, 4);
    play(&mut swiss, 2, better_seed_wins);
    let rounds = |count| Edit { rounds: Some(count), ..Edit::default() };
    assert_eq!(swiss.edit(&rounds(2), UserId(1), START), Err(TournamentRefusal::EntrantChangesRounds));
    assert_eq!(swiss.edit(&rounds(1), OUTSIDER, START), Err(TournamentRefusal::RoundsOutOfRange(2, 3)));
    swiss.edit(&rounds(2), OUTSIDER, START).unwrap();
    play(&mut swiss, 1, better_seed_wins);
    assert_eq!((swiss.status, swiss.rounds.len()), (Status::Finished, 2));
}

#[test]
fn a_series_keeps_its_local_time_and_stops_after_three_that_nobody_joined() {
    let berlin = Zone::named("Europe/Berlin").unwrap();
    let first = read_date("2027-01-31 18:00", berlin, Time(1_798_614_000_000)).unwrap();
    let mut event = open(Conditions { starts: Some(first), repeat: Repeat::Monthly, ..conditions(Format::Swiss) });
    event.join(&person(1), 0).unwrap();
    let mut starts = Vec::new();
    loop {
        let now = event.conditions.starts.unwrap();
        event.advance(now, || unreachable!());
        if !event.owes_successor() {
            break;
        }
        let next = event.hand_on(event.id, berlin, now);
        assert!(!event.owes_successor());
        starts.extend(next.conditions.starts.map(|time| berlin.write(time)));
        event = next;
    }
    assert_eq!(starts, ["02-28", "03-31", "04-30"].map(|day| format!("2027-{day} 18:00 Europe/Berlin")));
}

#[test]
fn postponing_one_event_of_a_series_leaves_the_next_where_it_was() {
    for (repeat, next) in [(None, 8), (Some(Repeat::Weekly), 10)] {
        let mut event =
            open(Conditions { starts: Some(START + DAY), repeat: Repeat::Weekly, ..conditions(Format::Swiss) });
        let later = START + Span::days(3);
        event.edit(&Edit { start: Some(Start::At(later)), repeat, ..Edit::default() }, OUTSIDER, START).unwrap();
        assert_eq!(event.hand_on(event.id, Zone::UTC, later).conditions.starts, Some(START + Span::days(next)));
    }
}
