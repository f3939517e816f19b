//! Tests of all variants together, and the sample games that other modules' tests use.

mod files;
mod laws;
mod typing;
mod vectors;

pub use vectors::{Vector, positions};

use super::{Action, Game, Variant};

/// A game of random whole turns, which stops at the end or after `turns` turns.
pub fn random_game(variant: Variant, seed: u64, turns: usize) -> Game {
    let mut game = Game::new(variant);
    let mut rng = fastrand::Rng::with_seed(seed);
    while game.turns().len() < turns && game.position().to_move().is_some() {
        for action in random_turn(&game, &mut rng) {
            game.play(action).unwrap();
        }
    }
    game
}

/// A random whole turn for the seat to move.
pub fn random_turn(game: &Game, rng: &mut fastrand::Rng) -> Vec<Action> {
    let mut position = *game.position();
    let mut actions = Vec::new();
    while position.to_move() == game.position().to_move() {
        let action = rng.choice(position.legal()).unwrap();
        position = position.play(action).unwrap();
        actions.push(action);
    }
    actions
}

/// Settings under which property tests try the same cases on every run.
pub fn seeded(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(1);
    proptest::test_runner::Config { cases, rng_seed, failure_persistence: None, ..Default::default() }
}

/// Games of every variant and length.
pub fn any_game() -> impl proptest::strategy::Strategy<Value = Game> {
    use proptest::prelude::*;
    (0..Variant::ALL.len(), any::<u64>(), 0..120_usize)
        .prop_map(|(variant, seed, turns)| random_game(Variant::ALL[variant], seed, turns))
}
