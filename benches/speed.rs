//! What the rules, a picture, a replay and a review cost: `cargo bench --features internals --bench speed`.
//! The reviews are measured only if `-- review` is added.
#![cfg(test)]

use std::time::{Duration, Instant};

use criterion::Criterion;
use turnstone::builder::BuilderStep;
use turnstone::coach::{Reviewer, Verdict};
use turnstone::computer::Strength;
use turnstone::computer::arena::{Contender, play_game};
use turnstone::domain::Level;
use turnstone::domain::{ChannelId, GameId, GuildId, Person, Span, Time, TimeControl, TournamentId, UserId, Venue};
use turnstone::render::compress::Compressor;
use turnstone::render::{Scene, replay};
use turnstone::rules::record::GameResult;
use turnstone::rules::{Game, Position, Variant};
use turnstone::tournament::{Conditions, Format, Manner, Repeat, Report, Tournament};

/// The first turns of a game between beginners that lasts at least so long.
fn game(variant: Variant, turns: usize) -> Game {
    let beginner = Contender::Computer(Strength { noise: 400, ..Strength::of(Level::new(1).unwrap(), variant) });
    let mut games = (0..1000).map(|seed| play_game(variant, seed, |_| &beginner));
    let mut game = games.find(|game| game.turns().len() > turns).unwrap();
    game.truncate(turns);
    game
}

/// Draws each variant's board in turn, many times over, so that a busy machine slows them all alike. A board is timed
/// with no bands kept, and then with those of the board before it. The picture with a turn's choices marked follows it.
fn compare_pictures() {
    let games = Variant::ALL.map(|variant| game(variant, 20));
    let mut times = Variant::ALL.map(|_| [const { Vec::new() }; 3]);
    for _ in 0..301 {
        for (game, times) in games.iter().zip(&mut times) {
            let (cold, warm) = (Compressor::default(), Compressor::default());
            Scene::of(&game.until(19)).draw().png_with(&warm).unwrap();
            let step = BuilderStep::first(game.position()).unwrap();
            let pictures = [(Scene::of(game), &cold), (Scene::of(game), &warm), (Scene::building(&step), &warm)];
            for ((scene, compressor), times) in pictures.iter().zip(times) {
                let started = Instant::now();
                std::hint::black_box(scene.draw().png_with(compressor).unwrap());
                times.push(started.elapsed());
            }
        }
    }
    let medians = times.map(|times| times.map(|mut times| *times.select_nth_unstable(150).1));
    for (game, times) in games.iter().zip(medians) {
        let [cold, warm, marked] = times.map(|time| time.div_duration_f64(medians[0][0]));
        let kib = Scene::of(game).draw().png().unwrap().len() / 1024;
        println!(
            "{}: a board is {kib} KiB and takes {:.2?}, {cold:.2} times Quoridor's; {warm:.2} after the one before; \
             {marked:.2} with choices",
            game.variant(),
            times[0]
        );
    }
}

/// Reviews games between low levels, which have the most mistakes to check and to explain.
fn review_games() {
    const TURNS: usize = 60;
    for variant in [Variant::Quoridor, Variant::GipfStandard, Variant::GipfBattle, Variant::Quoridor4] {
        let play = |seed: u64| {
            let player = Contender::Computer(Strength::of(Level::new(1 + seed as u8 % 3).unwrap(), variant));
            play_game(variant, seed, |_| &player)
        };
        let (mut slowest, mut mistakes) = (Duration::ZERO, Vec::new());
        for game in (0..1000).map(play).filter(|game| game.turns().len() >= TURNS).take(8) {
            let started = Instant::now();
            let review = Reviewer::new(game.until(TURNS)).finish();
            slowest = slowest.max(started.elapsed());
            let turns = (0..TURNS).filter_map(|index| review.turn(index));
            mistakes.extend(turns.filter(|turn| turn.verdict >= Verdict::Mistake));
        }
        let named = mistakes.iter().filter(|turn| turn.idea().is_some()).count();
        println!(
            "{variant}: the slowest review takes {slowest:.2?}; {named} of {} mistakes name an idea",
            mistakes.len()
        );
    }
}

fn swiss_after(rounds: usize) -> Tournament {
    let clock = TimeControl::PerTurn(Span::days(1));
    let conditions = Conditions {
        name: String::new(),
        variant: Variant::Quoridor,
        format: Format::Swiss,
        clock,
        starts: Some(Time(0)),
        rounds: None,
        double: false,
        rated: true,
        max_players: None,
        repeat: Repeat::Never,
    };
    let venue = Venue { guild: GuildId(1), channel: ChannelId(1), parent: None, private: false };
    let mut swiss = Tournament::new(TournamentId(GameId::from_bits(0)), venue, UserId(0), conditions, Time(0)).unwrap();
    (1..=128).for_each(|member| swiss.join(&Person { id: UserId(member), name: String::new() }, 1500).unwrap());
    let mut rng = fastrand::Rng::with_seed(0);
    for _ in 0..rounds {
        for fixture in swiss.advance(Time(0), || GameId::from_bits(rng.u64(..))) {
            swiss.record(fixture.id, Report::Win(turnstone::rules::Seat::TWO[rng.usize(..2)], Manner::Played));
        }
    }
    swiss
}

fn main() {
    if std::env::args().any(|argument| argument == "review") {
        return review_games();
    }
    compare_pictures();
    let mut criterion = Criterion::default().sample_size(20).configure_from_args();
    for variant in Variant::ALL {
        let start = Position::start(variant);
        let middle = game(variant, 20);
        let written = middle.to_string();
        let mut group = criterion.benchmark_group(variant.name());
        group.bench_function("perft 3", |bencher| bencher.iter(|| std::hint::black_box(&start).perft(3)));
        group.bench_function("load 20 turns", |bencher| bencher.iter(|| Game::replay(variant, &written).unwrap()));
    }
    for variant in [Variant::Quoridor4, Variant::GipfBattle] {
        let game = game(variant, 60);
        let animate = || replay(&game, GameResult::None, &[]).unwrap();
        println!("{variant}: a replay of 60 turns takes {} KiB", animate().len() / 1024);
        criterion.bench_function(&format!("{variant}/replay 60 turns"), |bencher| bencher.iter(animate));
    }
    // The fourth round of a Swiss has score groups of every size, and many pairs that have met.
    let mut swiss = swiss_after(3);
    swiss.conditions.rounds = Some(7);
    let mut group = criterion.benchmark_group("128 players");
    group.bench_function("pair a round", |bencher| {
        bencher.iter(|| swiss.clone().advance(Time(0), || GameId::from_bits(0)));
    });
    group.bench_function("rank", |bencher| bencher.iter(|| swiss.standings()));
    group.finish();
    criterion.final_summary();
}
