use std::collections::BTreeSet;

use fastrand::Rng;

use super::catalogue::{listing, listings};
use super::daily::{Daily, day_at, start_of};
use super::*;
use crate::builder::BuilderStep;
use crate::coach::tests::every_turn;
use crate::coach::{Criticism, merits};
use crate::computer::{Strength, choose_turn};
use crate::domain::{Language, Span, Time, Zone};
use crate::games::quoridor::reasons::advances;
use crate::rules::Variant::{GipfBattle, GipfStandard, Quoridor};
use crate::text::Viewer;

fn all_puzzles(variant: Variant) -> Vec<Puzzle> {
    (1..=file(variant).lines().count() as u32)
        .map(|number| Puzzle::load(PuzzleId { variant, number }).unwrap())
        .collect()
}

#[test]
fn there_are_enough_puzzles_of_each_kind_and_all_differ() {
    for (variant, least, least_long) in [(Quoridor, 1000, 400), (GipfStandard, 1000, 400), (GipfBattle, 300, 0)] {
        let mut puzzles = all_puzzles(variant);
        let positions: BTreeSet<_> = puzzles.iter().map(|puzzle| puzzle.game.position().fingerprint()).collect();
        assert_eq!(positions.len(), puzzles.len(), "{variant}");
        puzzles.retain(|puzzle| listings(variant).any(|offered| offered.id == puzzle.id && !offered.is_obvious()));
        let count = |test: &dyn Fn(&Puzzle) -> bool| puzzles.iter().filter(|puzzle| test(puzzle)).count();
        assert!(puzzles.len() >= least && count(&|puzzle| puzzle.length > 1) >= least_long, "{variant}");
        let ideas = variant.definition().ideas.iter();
        assert!(ideas.filter(|idea| count(&|puzzle| puzzle.themes.contains(idea)) >= 20).count() >= 5, "{variant}");
        assert!(variant != Quoridor || count(&|puzzle| puzzle.line[0].to_string().len() == 2) >= 150);
    }
}

#[test]
fn each_puzzle_can_be_tapped_and_has_the_line_and_the_themes_that_its_file_gives() {
    for variant in variants() {
        for (puzzle, text) in all_puzzles(variant).into_iter().zip(file(variant).lines()) {
            let entry: Entry = serde_json::from_str(text).unwrap();
            assert_eq!(Turn::join(puzzle.solution()), entry.line.join(" "), "{:?}", puzzle.id);
            assert!((500..=2000).contains(&puzzle.rating), "{:?}", puzzle.id);
            let mut ideas = BTreeSet::new();
            for (index, turn) in puzzle.solution().iter().enumerate().step_by(2) {
                assert!(BuilderStep::after(&turn.before, &turn.actions).unwrap().is_complete(), "{:?}", puzzle.id);
                assert!(!advances(turn), "{:?} has a mere step forward", puzzle.id);
                ideas.extend(merits(&puzzle.line[index..]).into_iter().map(|merit| merit.idea.name));
            }
            assert_eq!(ideas, entry.themes.iter().map(String::as_str).collect(), "{:?} needs labelling", puzzle.id);
        }
    }
}

/// Buttons and stored results name these lines. New puzzles go after them.
#[test]
fn released_puzzles_stay_where_they_are() {
    use sha2::{Digest, Sha256};
    let digest = |variant: Variant, count: usize| {
        let meaning = |line: &str| {
            let Entry { moves, solution, .. } = serde_json::from_str(line).unwrap();
            [moves, solution].concat().join(" ") + "\n"
        };
        Sha256::digest(file(variant).lines().take(count).map(meaning).collect::<String>())[..4].to_vec()
    };
    assert_eq!(
        [digest(Quoridor, 365), digest(GipfStandard, 365), digest(GipfBattle, 100)],
        [[253, 59, 79, 61], [49, 28, 176, 12], [36, 25, 194, 123]]
    );
}

#[test]
fn the_computer_finds_each_turn_and_refutes_others() {
    let long = |variant| all_puzzles(variant).into_iter().filter(|puzzle| puzzle.length == 2).take(1);
    for puzzle in variants().flat_map(long) {
        for found in 0..puzzle.length {
            let (game, right) = (puzzle.game_after(found).unwrap(), &puzzle.line[2 * found]);
            assert_eq!(
                game.clone()
                    .with(&choose_turn(&game, &Strength::exact(60_000), &mut Rng::with_seed(0)))
                    .map(|it| *it.position()),
                Some(right.after()),
                "{:?}",
                puzzle.id
            );
            let wrong = every_turn(&game).into_iter().find(|turn| turn.after() != right.after()).unwrap();
            assert_eq!(puzzle.found_in(&[puzzle.played(found).unwrap(), std::slice::from_ref(&wrong)].concat()), found);
            assert!(found == 0 || puzzle.refute(found, wrong).unwrap().chance() < 0.75, "{:?}", puzzle.id);
        }
    }
}

#[test]
fn the_answer_to_a_wrong_turn_never_holds_the_solution() {
    let puzzle = Puzzle::load(PuzzleId { variant: Quoridor, number: 186 }).unwrap();
    let wrong = puzzle.game.clone().continued("i2").unwrap().turns().last().unwrap().clone();
    let solution = puzzle.line[0].to_string();
    let trial = puzzle.refute(0, wrong.clone()).unwrap();
    let shown = Viewer::new(Language::English).refutation(&trial) + &Turn::join(&trial.criticism.answer);
    assert!(!shown.contains(&solution), "{shown}");

    // Here the solver plays it a turn later.
    let late = puzzle.game.clone().continued(&format!("i2 {} {solution}", trial.line[1])).unwrap();
    let answer = &late.turns()[puzzle.game.turns().len() + 1..];
    assert_eq!(Criticism::new(wrong, answer, &puzzle.line, 1).answer, answer[..1]);
}

/// Plays puzzles with these results, and returns the ratings that they had.
fn play(attempts: &mut Vec<Attempt>, variant: Variant, results: impl IntoIterator<Item = bool>) -> Vec<u16> {
    let one = |is_solved| {
        let id = Solver::new(variant, attempts).next(None, &mut Rng::with_seed(attempts.len() as u64)).unwrap();
        attempts.push(Attempt { id, is_solved });
        listing(id).unwrap().rating
    };
    results.into_iter().map(one).collect()
}

#[test]
fn puzzles_follow_a_members_rating_and_repeat_only_when_none_is_new() {
    let mut attempts = Vec::new();
    let rising = play(&mut attempts, GipfBattle, [true; 15]);
    let peak = Solver::new(GipfBattle, &attempts).rating();
    play(&mut attempts, GipfBattle, [false; 15]);
    assert!(rising[0] <= 1000 && rising[14] > rising[0] && peak > 1150, "{rising:?}, {peak}");
    assert!(Solver::new(GipfBattle, &attempts).rating() < peak - 150);
    assert_eq!(Solver::new(Quoridor, &attempts).rating(), 900);

    let total = listings(GipfBattle).count();
    play(&mut attempts, GipfBattle, vec![true; total - 29]);
    assert_eq!(attempts.iter().map(|attempt| attempt.id.number).collect::<BTreeSet<_>>().len(), total);
    assert!(attempts.contains(&Attempt { id: attempts[total].id, is_solved: false }));
}

#[test]
fn a_retired_puzzle_is_not_offered_and_its_old_buttons_still_work() {
    let index = file(Quoridor).lines().position(|line| serde_json::from_str::<Entry>(line).unwrap().retired).unwrap();
    let id = PuzzleId { variant: Quoridor, number: index as u32 + 1 };
    assert!(listings(Quoridor).all(|offered| offered.id != id));
    assert!(listing(id).is_some() && Puzzle::load(id).is_some());
}

#[test]
fn stopping_a_win_in_one_is_left_to_its_theme() {
    let mut attempts = Vec::new();
    play(&mut attempts, Quoridor, [false; 150]);
    assert!(attempts.iter().all(|attempt| !listing(attempt.id).unwrap().is_obvious()));
    let asked = Solver::new(Quoridor, &[]).next(Idea::named("last-stand"), &mut Rng::with_seed(0)).unwrap();
    assert!(listing(asked).unwrap().is_obvious());
}

#[test]
fn the_weakest_theme_is_the_one_that_is_missed_most() {
    let with_only = |name: &str, is_solved: bool| {
        let only = listings(Quoridor).filter(|puzzle| puzzle.themes == [Idea::named(name).unwrap()]);
        only.take(3).map(|puzzle| Attempt { id: puzzle.id, is_solved }).collect::<Vec<_>>()
    };
    let attempts = [with_only("detour", true), with_only("shield", false)].concat();
    assert_eq!(Solver::new(Quoridor, &attempts).weakest_theme(), Idea::named("shield"));
    assert_eq!(Solver::new(Quoridor, &attempts[..5]).weakest_theme(), None);
}

#[test]
fn no_daily_puzzle_comes_twice_in_three_years_and_each_week_has_easy_ones() {
    let days: Vec<_> = (20_800..20_800 + 1092).map(|day| Daily::of(day).unwrap()).collect();
    assert_eq!(days.iter().map(|daily| (daily.id.variant, daily.id.number)).collect::<BTreeSet<_>>().len(), 1092);
    let is_easy = |daily: &&Daily| daily.suits_newcomers && listing(daily.id).unwrap().rating <= 1100;
    assert!(days.chunks(7).all(|week| week.iter().filter(is_easy).count() >= 2));
}

#[test]
fn a_day_begins_at_six_by_the_servers_clocks() {
    // Berlin's clocks go forward in the night before day 20,905, which is 28 March 2027.
    for (zone, day, minutes) in [
        ("UTC", 20_800, 360),
        ("Tehran", 20_800, 150),
        ("Berlin", 20_904, 300),
        ("Berlin", 20_905, 240),
        ("Kiritimati", 20_800, -480),
        ("Honolulu", 20_800, 960),
    ] {
        let zone = Zone::named(zone).unwrap();
        let start = start_of(day, zone);
        assert_eq!(start, Time(0) + Span::days(day.into()) + Span::minutes(minutes), "{zone:?}");
        assert_eq!([start - Span(1), start].map(|time| day_at(time, zone)), [day - 1, day], "{zone:?}");
    }
}
