//! Choosing and judging moves.
#![allow(clippy::inline_always, reason = "see `simd::vectorised`")]

pub mod accumulator;
#[cfg(any(test, feature = "internals"))]
pub mod arena;
pub mod encode;
mod estimates;
mod level;
mod limits;
pub mod network;
pub mod node;
#[cfg(any(test, feature = "internals"))]
pub mod novice;
pub mod parameters;

mod score;
pub mod search;
pub mod simd;
#[cfg(test)]
mod tests;
pub mod transpositions;
pub mod tree_search;

use encode::Encode;
use fastrand::Rng;
use network::Network;
use node::{Evaluator, Node, TwoSided};
use search::Search;
use tree_search::TreeSearch;

pub use level::{Levels, Strength};
pub use limits::{Limits, SearchResult};
#[cfg(feature = "internals")]
pub use score::SCORE_PER_LOGIT;
pub use score::{PROVEN, Score, WIN, chance};

use crate::rules::{Action, Game, Position, Rules, Seat, Turn, dispatch};

/// Taken off a move for each time that its position has been seen, so that play never goes in circles.
const REPETITION: Score = 40;
/// Taken off a move that gains nothing, so that of two moves that are as good the one with a point is played.
const AIMLESS: Score = 10;
/// After so many aimless turns lately, each further one costs as much, so that no stand-off lasts.
const PATIENT_TURNS: usize = 2;
/// How many turns count as lately.
const RECENT: usize = 100;
/// For so many turns even the best level misjudges by this much, so that its openings vary.
const OPENING_TURNS: usize = 8;
const OPENING_NOISE: Score = 20;

/// A whole turn for the seat to move. Empty if the game is over.
pub fn choose_turn(game: &Game, strength: &Strength, rng: &mut Rng) -> Vec<Action> {
    let mut position = *game.position();
    let mut strength = strength.clone();
    let mut actions = Vec::new();
    while position.to_move() == game.position().to_move()
        && let Some(action) = position
            .forced_action()
            .or_else(|| Some(search_action(&position, game.turns(), &strength, rng, |_| {})?.action))
        && let Ok(next) = position.play(action)
    {
        actions.push(action);
        position = next;
        strength.limits.time = strength.limits.time.map(|time| time / 3);
        strength.limits.nodes = strength.limits.nodes.map(|nodes| nodes / 3);
    }
    actions
}

/// The best next action. `report` hears of each finished depth.
pub fn search_action(
    position: &Position,
    earlier: &[Turn],
    strength: &Strength,
    rng: &mut Rng,
    mut report: impl FnMut(&SearchResult),
) -> Option<SearchResult> {
    let player = position.to_move()?;
    let request = SearchRequest { player, earlier, excluded: &[], strength, rng, report: &mut report };
    let found = dispatch!(position, position => position.search(request));
    found.or_else(|| Some(SearchResult { action: position.forced_pass()?, score: 0, depth: 0, nodes: 0 }))
}

/// The best next action in a game for two, other than those that give the same position as an excluded one.
pub fn search_except(position: &Position, excluded: &[Action], nodes: u64) -> Option<SearchResult> {
    let (strength, rng) = (&Strength::exact(nodes), &mut Rng::with_seed(0));
    let request =
        SearchRequest { player: position.to_move()?, earlier: &[], excluded, strength, rng, report: &mut |_| {} };
    dispatch!(position, position => position.search(request))
}

/// How good a position of a game for two is for the seat, after a search of so many positions.
pub fn score(position: &Position, seat: Seat, nodes: u64) -> Score {
    if let Some(outcome) = position.outcome() {
        return WIN * outcome.sign_for(seat);
    }
    match search_except(position, &[], nodes) {
        Some(found) if position.to_move() == Some(seat) => found.score,
        Some(found) => -found.score,
        // A pawn that is boxed in passes, and the search knows no passes.
        None => {
            let passed = position.forced_pass().and_then(|pass| position.play(pass).ok());
            passed.filter(|next| next.forced_pass().is_none()).map_or(0, |next| score(&next, seat, nodes))
        }
    }
}

/// The chance of winning that a score stands for in the game of this position.
pub fn chance_in(position: &Position, score: Score) -> f32 {
    chance(score, dispatch!(position, Position(_own) of P => P::CHANCE_SCALE))
}

/// Each seat's chance of winning, after a search of so many positions. A draw counts as half.
pub fn chances(position: &Position, nodes: u64) -> Vec<f32> {
    let Some(outcome) = position.outcome() else { return dispatch!(position, position => position.chances(nodes)) };
    position.seats().iter().map(|&seat| outcome.share_of(seat)).collect()
}

/// The chances of two players, from the score of a search.
pub fn searched_chances<P: Playable>(position: &P, nodes: u64) -> Vec<f32> {
    let first = chance(score(&(*position).into(), Seat::First, nodes), P::CHANCE_SCALE);
    vec![first, 1.0 - first]
}

/// How the computer plays a game.
pub trait Playable: Rules {
    /// The score at which self-play was won with odds of e to 1. The trainer's `fit` measures it.
    const CHANCE_SCALE: Score;

    /// Each seat's chance of winning. The game must not be over.
    fn chances(&self, nodes: u64) -> Vec<f32> {
        searched_chances(self, nodes)
    }

    /// The best next action. Returns `None` if the seat to move can only pass.
    fn search(&self, request: SearchRequest<'_>) -> Option<SearchResult>;

    /// How well a seat stands by a simple count. The plain searcher that we measure against has nothing else.
    #[cfg_attr(not(any(test, feature = "internals")), allow(dead_code, reason = "only matches use it"))]
    fn plain_worth(&self, seat: Seat) -> Score;

    /// The one count that a [`novice`] plays by.
    #[cfg(any(test, feature = "internals"))]
    fn novice_worth(&self, seat: Seat) -> Score {
        self.plain_worth(seat)
    }
}

/// Hears of each finished depth.
type Report<'a> = &'a mut dyn FnMut(&SearchResult);

/// Everything that a search needs besides its position.
pub struct SearchRequest<'a> {
    player: Seat,
    earlier: &'a [Turn],
    /// The first actions that the search must not choose.
    pub excluded: &'a [Action],
    pub strength: &'a Strength,
    pub rng: &'a mut Rng,
    pub report: Report<'a>,
}

impl<'a> SearchRequest<'a> {
    /// Searches a game for two from `position`. `node` turns any position of the game into one that the search can use.
    pub fn run<P: Rules, N: TwoSided>(
        self,
        position: &P,
        evaluator: impl Evaluator<N>,
        node: impl Fn(P) -> N,
    ) -> Option<SearchResult> {
        let (root, limits) = (node(*position), &self.strength.limits);
        // Whoever has made a row sees what it takes, so no level errs in the middle of an exchange.
        let noise = if root.is_quiet() { self.strength.noise } else { 0 };
        let (bias, report) = self.into_bias(root, node, noise);
        Search::new(evaluator, N::PARAMETERS, limits).run(&root, bias, report)
    }

    /// Searches a game of more than two seats.
    pub fn run_tree<N: Encode>(self, root: N, network: &Network) -> Option<SearchResult> {
        let Strength { limits, noise } = self.strength;
        let (bias, report) = self.into_bias(root, N::new, *noise);
        TreeSearch::new(network.evaluator(), limits).run(&root, bias, report).map(|(found, _)| found)
    }

    /// What is added to the score of each first move: a level's error, and what keeps a game from standing still.
    fn into_bias<P: Rules, N: Node>(
        self,
        root: N,
        node: impl Fn(P) -> N,
        noise: Score,
    ) -> (impl FnMut(&N) -> Option<Score>, Report<'a>) {
        let Self { player, earlier, excluded, rng, report, .. } = self;
        let recent = &earlier[earlier.len().saturating_sub(RECENT)..];
        let recent: Vec<_> =
            recent.iter().filter_map(|turn| Some((turn.seat, node(turn.before.try_into().ok()?)))).collect();
        let is_own_aimless =
            |[(seat, before), (_, after)]: &&[(Seat, N); 2]| *seat == player && before.is_aimless(after);
        let aimless_turns = recent.array_windows().filter(is_own_aimless).count();
        let stalling_penalty = REPETITION * aimless_turns.saturating_sub(PATIENT_TURNS) as Score;

        let is_opening = earlier.len() < OPENING_TURNS && noise > 0;
        let noise = if is_opening { noise.max(OPENING_NOISE) } else { noise };
        let excluded: Vec<_> =
            excluded.iter().filter_map(|&action| Some(root.child(action.try_into().ok()?)?.key())).collect();
        let bias = move |child: &N| {
            if excluded.contains(&child.key()) {
                return None;
            }
            let repeats = recent.iter().filter(|(_, seen)| seen.key() == child.key()).count() as Score;
            let error = if root.is_aimless(child) {
                -AIMLESS - noise - stalling_penalty
            } else if root.is_sacrifice(child) {
                -noise
            } else {
                rng.i32(-noise..=noise)
            };
            Some(error - REPETITION * repeats)
        };
        (bias, report)
    }
}
