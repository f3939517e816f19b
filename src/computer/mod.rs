//! Choosing and judging moves.

#[cfg(any(test, feature = "internals"))]
pub mod arena;
mod battle;
mod gipf;
mod level;
mod quoridor;
mod quoridor4;
pub mod review;
mod score;
mod search;
#[cfg(test)]
mod tests;
mod transpositions;

use fastrand::Rng;
use search::{Node, Search};

pub use level::Strength;
pub use score::{PROVEN, Score, WIN};
pub use search::{Limits, SearchResult};

use crate::rules::{Action, Game, Position, Rules, Seat, Turn, dispatch};

/// Taken off a move for each time that its position has been seen, so that play never goes in circles.
const REPETITION: Score = 40;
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
        && let Some(found) = search_action(&position, game.turns(), &strength, rng, |_| {})
        && let Ok(next) = position.play(found.action)
    {
        actions.push(found.action);
        position = next;
        strength.limits.time = strength.limits.time.map(|time| time / 3);
    }
    actions
}

/// The best next action. `report` hears of each finished depth.
pub fn search_action(
    position: &Position,
    earlier: &[Turn],
    strength: &Strength,
    rng: &mut Rng,
    report: impl FnMut(&SearchResult),
) -> Option<SearchResult> {
    let player = position.to_move()?;
    search_for(player, position, earlier, strength, rng, report)
}

/// With four players, the search takes the side of `player`, whoever is to move.
fn search_for(
    player: Seat,
    position: &Position,
    earlier: &[Turn],
    strength: &Strength,
    rng: &mut Rng,
    mut report: impl FnMut(&SearchResult),
) -> Option<SearchResult> {
    let request = SearchRequest { player, earlier, strength, rng, report: &mut report };
    let found = dispatch!(position, position => position.search(request));
    found.or_else(|| Some(SearchResult { action: position.forced_pass()?, score: 0, depth: 0, nodes: 0 }))
}

/// How the computer plays a game.
pub trait Playable: Rules {
    /// The best next action. Returns `None` if the seat to move can only pass.
    fn search(&self, request: SearchRequest<'_>) -> Option<SearchResult>;
}

/// Everything that a search needs besides its position.
pub struct SearchRequest<'a> {
    player: Seat,
    earlier: &'a [Turn],
    strength: &'a Strength,
    rng: &'a mut Rng,
    report: &'a mut dyn FnMut(&SearchResult),
}

impl SearchRequest<'_> {
    /// Searches from `position`. `node` turns any position of the game into one that the search can use.
    fn run<P: Rules, N: Node>(self, position: &P, node: impl Fn(P) -> N) -> Option<SearchResult> {
        let root = node(*position);
        let recent = &self.earlier[self.earlier.len().saturating_sub(RECENT)..];
        let recent: Vec<_> =
            recent.iter().filter_map(|turn| Some((turn.seat, node(turn.before.try_into().ok()?)))).collect();
        let is_own_aimless =
            |[(seat, before), (_, after)]: &&[(Seat, N); 2]| *seat == self.player && before.is_aimless(after);
        let aimless_turns = recent.array_windows().filter(is_own_aimless).count();
        let stalling_penalty = REPETITION * aimless_turns.saturating_sub(PATIENT_TURNS) as Score;

        let is_opening = self.earlier.len() < OPENING_TURNS && self.strength.noise > 0;
        let noise = if is_opening { self.strength.noise.max(OPENING_NOISE) } else { self.strength.noise };
        let bias = |child: &N| {
            let repeats = recent.iter().filter(|(_, seen)| seen.key() == child.key()).count() as Score;
            let error = if root.is_aimless(child) { -noise - stalling_penalty } else { self.rng.i32(-noise..=noise) };
            error - REPETITION * repeats
        };
        Search::new(&self.strength.limits).run(&root, bias, self.report)
    }
}
