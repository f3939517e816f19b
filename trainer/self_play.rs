//! Games of a network against itself.

use fastrand::Rng;
use turnstone::computer::network::Network;
use turnstone::computer::{Limits, Score};
use turnstone::rules::{Rules, Variant};

use crate::Error;
use crate::player::{Searched, evening_child, random_child, repetition_penalty};
use crate::record::Record;

/// A longer game is cut off, and judged by its last search.
const MAX_TURNS: usize = 300;
/// Up to this many of a game's first actions are chosen with a large error, so that games differ.
const MAX_OPENING: usize = 14;
/// For so many actions, a seat that has more than this chance gives its lead away. A game that is decided early
/// teaches little, and in Battle most would be.
const EVENED_ACTIONS: usize = 24;
const LOPSIDED: f32 = 0.8;
/// The share of later actions that are chosen as in the opening.
const EXPLORATION: f32 = 0.03;
const EXPLORATION_NOISE: Score = 220;
/// One in so many of those actions is wholly random.
const RANDOM_ONE_IN: u8 = 6;
/// Every other action is chosen with this much error, so that moves of nearly equal worth all get played.
const NOISE: Score = 12;
/// What a move loses that gains nothing. Without it, young networks learn to dither.
const AIMLESS: Score = 25;
/// For how many actions a chance must be beyond the limit before the others resign.
const RESIGNATION_ACTIONS: usize = 4;

#[derive(Clone, Copy)]
pub struct SelfPlay<'a> {
    pub network: &'a Network,
    /// The positions searched for each action.
    pub nodes: u64,
    /// The chance of one seat at which the others resign. With none, every game is played to its end.
    pub resignation: Option<f32>,
    /// Whether a seat gives away a large lead that it has early on.
    pub is_evened: bool,
    /// The actions that the game begins with, separated by spaces.
    pub opening: &'a str,
}

impl SelfPlay<'_> {
    pub fn play<N: Searched>(self, variant: Variant, rng: &mut Rng) -> Result<Record<N>, Error> {
        let limits = Limits::of_nodes(self.nodes);
        let mut given = self.opening.split_whitespace();
        // A given opening is varied a little, so that its games differ too.
        let varied =
            if self.opening.is_empty() { rng.usize(2..=MAX_OPENING) } else { given.clone().count() + rng.usize(..3) };

        let mut record = Record::<N>::new(variant)?;
        let mut seen = Vec::new();
        let mut turns = 0;
        let mut one_sided = 0;
        while record.end.ending().is_none() && turns < MAX_TURNS && one_sided < RESIGNATION_ACTIONS {
            let node = record.end;
            seen.push(node.key());
            let bias = |child: &N| {
                let error = if node.is_aimless(child) { -AIMLESS } else { rng.i32(-NOISE..=NOISE) };
                Some(error - repetition_penalty(&seen, child))
            };
            let (best, log_odds) = node.think(self.network, &limits, bias).ok_or("a position has no move")?;
            let chances = node.chances_from(log_odds);
            let played = if let Some(word) = given.next() {
                node.position().read(word).map_err(|_| format!("the opening's {word} is no move"))?
            } else if self.is_evened && seen.len() <= EVENED_ACTIONS && chances[node.seat()] > LOPSIDED {
                evening_child(&node, self.network, rng).map_or(best, |(mv, _)| mv)
            } else if seen.len() <= varied || rng.f32() < EXPLORATION {
                self.explore(&node, rng).unwrap_or(best)
            } else {
                best
            };
            record.push(played, best, log_odds)?;
            turns += usize::from(record.end.seat() != node.seat());
            let highest = chances.into_iter().fold(0.0, f32::max);
            one_sided = if self.resignation.is_some_and(|limit| highest > limit) { one_sided + 1 } else { 0 };
        }
        Ok(record)
    }

    fn explore<N: Searched>(self, node: &N, rng: &mut Rng) -> Option<N::Move> {
        if rng.u8(..RANDOM_ONE_IN) == 0 {
            return random_child(node, rng).map(|(mv, _)| mv);
        }
        let limits = Limits { depth: Some(1), ..Limits::default() };
        let bias = |_: &N| Some(rng.i32(-EXPLORATION_NOISE..=EXPLORATION_NOISE));
        node.think(self.network, &limits, bias).map(|(mv, _)| mv)
    }
}
