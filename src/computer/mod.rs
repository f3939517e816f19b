//! Choosing and judging moves.

#[cfg(any(test, feature = "internals"))]
pub mod arena;
mod battle;
mod gipf;
mod level;
mod memory;
mod party;
mod quoridor;
pub mod review;
mod search;
#[cfg(test)]
mod tests;

use fastrand::Rng;
pub use level::Style;
use party::Party;
use quoridor::Duel;
pub use search::{Limits, PROVEN, Score, Thought, WIN};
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
pub fn choose_turn(game: &Game, style: &Style, rng: &mut Rng) -> Vec<Action> {
    let mut position = *game.position();
    let mut style = style.clone();
    let mut actions = Vec::new();
    while position.to_move() == game.position().to_move()
        && let Some(thought) = think(&position, game.turns(), &style, rng, |_| {})
        && let Ok(next) = position.play(thought.action)
    {
        actions.push(thought.action);
        position = next;
        style.limits.time = style.limits.time.map(|time| time / 3);
    }
    actions
}

/// The best next action. `report` hears of each finished depth.
pub fn think(
    position: &Position,
    earlier: &[Turn],
    style: &Style,
    rng: &mut Rng,
    report: impl FnMut(&Thought),
) -> Option<Thought> {
    let hero = position.to_move()?;
    think_for(hero, position, earlier, style, rng, report)
}

/// With four players, the search takes the side of `hero`, whoever is to move.
fn think_for(
    hero: Seat,
    position: &Position,
    earlier: &[Turn],
    style: &Style,
    rng: &mut Rng,
    mut report: impl FnMut(&Thought),
) -> Option<Thought> {
    let thinking = Thinking { position, earlier, style, rng, report: &mut report };
    let thought = match position {
        Position::Quoridor(quoridor) if quoridor.seats().len() == 4 => thinking.with(|position| match position {
            Position::Quoridor(position) => Some(Party::new(*position, hero)),
            _ => None,
        }),
        Position::Quoridor(quoridor) => match race::solve(quoridor) {
            Some(race::Solution { winner, line }) => line.first().map(|&action| {
                let score = (WIN - line.len() as Score) * if winner == quoridor.mover() { 1 } else { -1 };
                let thought = Thought { action: Action::Quoridor(action), score, depth: line.len() as u32, nodes: 0 };
                report(&thought);
                thought
            }),
            None => thinking.with(|position| match position {
                Position::Quoridor(position) => Some(Duel::new(*position)),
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
    thought.or_else(|| Some(Thought { action: position.forced_pass()?, score: 0, depth: 0, nodes: 0 }))
}

struct Thinking<'a> {
    position: &'a Position,
    earlier: &'a [Turn],
    style: &'a Style,
    rng: &'a mut Rng,
    report: &'a mut dyn FnMut(&Thought),
}

impl Thinking<'_> {
    /// How many aimless turns the seat to move has played lately.
    fn aimless_turns<N: Node>(&self, node: impl Fn(&Position) -> Option<N>) -> usize {
        let recent = self.earlier.windows(2).rev().take(RECENT);
        let own = recent.filter(|pair| Some(pair[0].seat) == self.position.to_move());
        own.filter_map(|pair| Some(node(&pair[0].before)?.is_aimless(&node(&pair[1].before)?))).filter(|&it| it).count()
    }

    fn with<N: Node>(self, node: impl Fn(&Position) -> Option<N>) -> Option<Thought> {
        let recent = self.earlier.iter().rev().take(RECENT);
        let seen: Vec<_> = recent.filter_map(|turn| node(&turn.before)).map(|node| node.key()).collect();
        let root = node(self.position)?;
        let is_opening = self.earlier.len() < OPENING_TURNS && self.style.noise > 0;
        let noise = if is_opening { self.style.noise.max(OPENING_NOISE) } else { self.style.noise };
        let dawdling = REPETITION * self.aimless_turns(&node).saturating_sub(PATIENT_TURNS) as Score;
        let bias = |child: &N| {
            let repeats = seen.iter().filter(|&&key| key == child.key()).count() as Score;
            let misjudgement = if root.is_aimless(child) { -noise - dawdling } else { self.rng.i32(-noise..=noise) };
            misjudgement - REPETITION * repeats
        };
        Search::new(&self.style.limits).run(&root, bias, self.report)
    }
}
