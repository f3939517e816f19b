//! Choosing and judging moves.

#[cfg(any(test, feature = "internals"))]
pub mod arena;
mod battle;
mod gipf;
mod level;
mod quoridor;
mod quoridor4;
pub mod review;
mod search;
#[cfg(test)]
mod tests;
mod transpositions;

use fastrand::Rng;
pub use level::Strength;
use quoridor::TwoPlayerNode;
use quoridor4::FourPlayerNode;
pub use search::{Limits, PROVEN, Score, SearchResult, WIN};
use search::{Node, Search};

use crate::rules::quoridor::race;
use crate::rules::{Action, Game, Position, Seat, Turn};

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
    let thinking = Thinking { position, earlier, strength, rng, report: &mut report };
    let found = match position {
        Position::Quoridor(quoridor) if quoridor.seats().len() == 4 => thinking.with(|position| match position {
            Position::Quoridor(position) => Some(FourPlayerNode::new(*position, player)),
            _ => None,
        }),
        Position::Quoridor(quoridor) => match race::solve(quoridor) {
            Some(race::Solution { winner, line }) => line.first().map(|&action| {
                let score = (WIN - line.len() as Score) * if winner == quoridor.mover() { 1 } else { -1 };
                let found =
                    SearchResult { action: Action::Quoridor(action), score, depth: line.len() as u32, nodes: 0 };
                report(&found);
                found
            }),
            None => thinking.with(|position| match position {
                Position::Quoridor(position) => Some(TwoPlayerNode::new(*position)),
                _ => None,
            }),
        },
        Position::Gipf(_) => thinking.with(|position| match position {
            Position::Gipf(position) => Some(*position),
            _ => None,
        }),
        Position::Battle(_) => thinking.with(|position| match position {
            Position::Battle(position) => Some(*position),
            _ => None,
        }),
    };
    found.or_else(|| Some(SearchResult { action: position.forced_pass()?, score: 0, depth: 0, nodes: 0 }))
}

struct Thinking<'a> {
    position: &'a Position,
    earlier: &'a [Turn],
    strength: &'a Strength,
    rng: &'a mut Rng,
    report: &'a mut dyn FnMut(&SearchResult),
}

impl Thinking<'_> {
    /// How many aimless turns the seat to move has played lately.
    fn aimless_turns<N: Node>(&self, node: impl Fn(&Position) -> Option<N>) -> usize {
        let recent = self.earlier.windows(2).rev().take(RECENT);
        let own = recent.filter(|pair| Some(pair[0].seat) == self.position.to_move());
        own.filter_map(|pair| Some(node(&pair[0].before)?.is_aimless(&node(&pair[1].before)?))).filter(|&it| it).count()
    }

    fn with<N: Node>(self, node: impl Fn(&Position) -> Option<N>) -> Option<SearchResult> {
        let recent = self.earlier.iter().rev().take(RECENT);
        let seen: Vec<_> = recent.filter_map(|turn| node(&turn.before)).map(|node| node.key()).collect();
        let root = node(self.position)?;
        let is_opening = self.earlier.len() < OPENING_TURNS && self.strength.noise > 0;
        let noise = if is_opening { self.strength.noise.max(OPENING_NOISE) } else { self.strength.noise };
        let stalling_penalty = REPETITION * self.aimless_turns(&node).saturating_sub(PATIENT_TURNS) as Score;
        let bias = |child: &N| {
            let repeats = seen.iter().filter(|&&key| key == child.key()).count() as Score;
            let misjudgement =
                if root.is_aimless(child) { -noise - stalling_penalty } else { self.rng.i32(-noise..=noise) };
            misjudgement - REPETITION * repeats
        };
        Search::new(&self.strength.limits).run(&root, bias, self.report)
    }
}
