//! How well the computer plays: `cargo bench --features internals --bench strength -- [FILTER]`.
//!
//! Only the lines whose name contains the filter are run. All of them take about half an hour.
#![cfg(test)]

use std::time::{Duration, Instant};

use turnstone::computer::arena::{Contender, Tally, play_game, play_match};
use turnstone::computer::novice::Novice;
use turnstone::computer::{Limits, Strength, search_action};
use turnstone::domain::Level;
use turnstone::rules::Variant::{self, GipfBattle, GipfStandard, Quoridor, Quoridor4};
use turnstone::rules::record::GameResult;
use turnstone::rules::{Game, Seat};

const MIDDLE_GAMES: [(Variant, &str); 5] = [
    (Quoridor, "e2 e8 e3 e7 e4 e6"),
    (Quoridor, "e2 e8 e3 e7 e4 e6 d3h c6h e3v e6h f4h d5v"),
    (Quoridor4, "e2 b5 e8 h5 e3 c5 d6h g5"),
    (GipfStandard, "i2-h2 a1-b2 i5-h5 a2-b2 d1-e2 a2-b2 i1-h2 a4-b5 f8-e8 c1-c2"),
    (GipfBattle, "b2-e5 h2-g2"),
];

/// Level 5 gets 50 ms in place of its 1.2 s where it has a time limit alone, so that it can play enough games.
fn level(number: u8, variant: Variant) -> Contender {
    let mut strength = Strength::of(Level::new(number).unwrap(), variant);
    if strength.limits.nodes.is_none() {
        strength.limits.time = Some(Duration::from_millis(50));
    }
    Contender::Computer(strength)
}

fn for_millis(millis: u64) -> Strength {
    Strength { limits: Limits { time: Some(Duration::from_millis(millis)), ..Limits::default() }, noise: 0 }
}

fn score(Tally { wins, draws, losses }: Tally) -> String {
    let percent = f64::from(100 * wins + 50 * draws) / f64::from(wins + draws + losses);
    format!("{percent:.0}% ({wins} won, {draws} drawn, {losses} lost)")
}

fn depth_in_a_second(variant: Variant, moves: &str) -> String {
    let game = Game::replay(variant, moves).unwrap();
    let started = Instant::now();
    let found =
        search_action(game.position(), &[], &for_millis(1000), &mut fastrand::Rng::with_seed(0), |_| {}).unwrap();
    let speed = found.nodes as f64 / started.elapsed().as_secs_f64() / 1e6;
    format!("depth {}, {speed:.1} million positions a second", found.depth)
}

fn battle_between_equals(number: u8, games: u64) -> String {
    let player = level(number, GipfBattle);
    let games: Vec<_> = (0..games).map(|seed| play_game(GipfBattle, seed, |_| &player)).collect();
    let count = |score: GameResult| games.iter().filter(|game| GameResult::of(game) == score).count() as u32;
    let [wins, draws, losses] =
        [GameResult::Win(Seat::First), GameResult::Draw, GameResult::Win(Seat::Second)].map(count);
    let mut lengths: Vec<_> = games.iter().map(|game| game.turns().len()).collect();
    lengths.sort_unstable();
    let shortest = lengths[0];
    let median = lengths[lengths.len() / 2];
    let longest = lengths[lengths.len() - 1];
    format!("White {}, {shortest} to {longest} turns, median {median}", score(Tally { wins, draws, losses }))
}

/// With the swap, the second player takes the better side. So the opener scores the smaller share.
fn battle_with_the_swap(number: u8, opening: &str, games: u64) -> String {
    let player = level(number, GipfBattle);
    let opened = Game::replay(GipfBattle, opening).unwrap();
    let points = |seed| match GameResult::of(&turnstone::computer::arena::play_on(opened.clone(), seed, |_| &player)) {
        GameResult::Win(Seat::First) => 100,
        GameResult::Win(_) => 0,
        GameResult::Draw | GameResult::None => 50,
    };
    let white = (0..games).map(points).sum::<u64>() / games;
    format!("White {white}% of {games}, so the opener {}%", white.min(100 - white))
}

fn main() {
    let filter = std::env::args().skip(1).find(|argument| !argument.starts_with('-')).unwrap_or_default();
    let report = |name: String, measure: &dyn Fn() -> String| {
        if name.contains(&filter) {
            println!("{name}: {}", measure());
        }
    };
    for (variant, moves) in MIDDLE_GAMES {
        report(format!("search in {variant} after {moves}"), &|| depth_in_a_second(variant, moves));
    }
    report("quoridor, 100 ms against plain 4".to_owned(), &|| {
        score(play_match(Quoridor, &Contender::Computer(for_millis(100)), &Contender::Plain(4), 15))
    });
    report("gipf-standard, 100 ms against plain 5".to_owned(), &|| {
        score(play_match(GipfStandard, &Contender::Computer(for_millis(100)), &Contender::Plain(5), 6))
    });
    for (number, games) in [(2, 200), (3, 200)] {
        for opening in ["b2-e5", "b2-g5", "b3-f6", "b3-e3", "b2-c2", "b2-d4"] {
            report(format!("swap, level {number} after {opening}"), &|| battle_with_the_swap(number, opening, games));
        }
    }
    for (number, rival) in [(2, 1), (3, 1), (4, 2), (5, 3)] {
        report(format!("quoridor4, level {number} against three of {rival}"), &|| {
            score(play_match(Quoridor4, &level(number, Quoridor4), &level(rival, Quoridor4), 50))
        });
    }
    for variant in [Quoridor, GipfStandard, GipfBattle] {
        // Quoridor has no piece to lose, so the same novice meets both levels.
        let second = if variant == Quoridor { Novice::Greedy } else { Novice::Careful };
        for (novice, number) in [(Novice::Greedy, 1), (second, 2)] {
            report(format!("novice: {variant}, {novice:?} against level {number}"), &|| {
                score(play_match(variant, &Contender::Novice(novice), &level(number, variant), 200))
            });
        }
    }
    // The top level is slow, so it plays fewer games.
    for (number, games) in [(1, 200), (2, 200), (3, 200), (4, 200), (5, 20)] {
        for variant in [Quoridor, GipfStandard, GipfBattle].into_iter().filter(|_| number > 1) {
            report(format!("ladder: {variant}, level {number} against {}", number - 1), &|| {
                score(play_match(variant, &level(number, variant), &level(number - 1, variant), games / 2))
            });
        }
        if number < Level::TOP.number() {
            report(format!("equals: gipf-battle, level {number}"), &|| battle_between_equals(number, games / 2));
        }
    }
}
