//! Judging a finished game, one turn at a time.

use fastrand::Rng;

use super::{Limits, Score, Strength, choose_turn, quoridor4, search_for};
use crate::rules::{Action, Game, Position, Seat};

/// Positions searched for a whole game, roughly.
const BUDGET: u64 = 60_000_000;
/// The smallest fall in a player's chances that is worth pointing out.
const NOTABLE: f32 = 0.12;

/// What the computer makes of one turn.
#[derive(Clone, Debug, PartialEq)]
pub struct Judgement {
    /// Counted from 0.
    pub turn: usize,
    /// Each seat's prospects after the turn. They add up to 1.
    pub shares: Vec<f32>,
    pub better: Vec<Action>,
    /// How much more of a chance `better` would have given the player.
    pub cost: f32,
}

pub fn judge(game: &Game, index: usize) -> Option<Judgement> {
    let turn = game.turns().get(index)?;
    let nodes = (BUDGET / 3 / game.turns().len() as u64).min(300_000);
    let strength = Strength { limits: Limits { nodes: Some(nodes), ..Limits::default() }, noise: 0 };
    let after = game.position_after(index + 1);
    let played = chance(after, turn.seat, &strength);

    let mut so_far = game.clone();
    so_far.truncate(index);
    let better = if turn.is_leaving() { Vec::new() } else { choose_turn(&so_far, &strength, &mut Rng::with_seed(0)) };
    let instead = better.iter().try_fold(turn.before, |position, &action| position.play(action)).ok()?;
    let cost =
        if better.is_empty() || instead == *after { 0.0 } else { chance(&instead, turn.seat, &strength) - played };

    let shares = match after {
        Position::Quoridor(position) if position.seats().len() == 4 => shares_of_four(after, position),
        Position::Quoridor(_) | Position::Gipf(_) | Position::Battle(_) => {
            Seat::TWO.map(|seat| if seat == turn.seat { played } else { 1.0 - played }).to_vec()
        }
    };
    Some(Judgement { turn: index, shares, better, cost })
}

/// The costliest mistakes, three at most, in the order of play.
pub fn turning_points(judgements: &[Judgement]) -> Vec<&Judgement> {
    let mut worst: Vec<_> = judgements.iter().filter(|judgement| judgement.cost >= NOTABLE).collect();
    worst.sort_by(|one, other| other.cost.total_cmp(&one.cost));
    worst.truncate(3);
    worst.sort_by_key(|judgement| judgement.turn);
    worst
}

/// The seat's prospects, from 0 to 1. It is the score on a logistic scale, not a measured probability.
fn chance(position: &Position, seat: Seat, strength: &Strength) -> f32 {
    if let Some(outcome) = position.outcome() {
        return outcome.winner.map_or(0.5, |winner| f32::from(winner == seat));
    }
    let score =
        search_for(seat, position, &[], strength, &mut Rng::with_seed(0), |_| {}).map_or(0, |found| found.score);
    let own = if position.to_move() == Some(seat) { score } else { -score };
    1.0 / (1.0 + odds(-own))
}

fn odds(score: Score) -> f32 {
    (score as f32 / 300.0).clamp(-20.0, 20.0).exp()
}

fn shares_of_four(position: &Position, board: &crate::rules::quoridor::Position) -> Vec<f32> {
    let weights = Seat::ALL.map(|seat| match position.outcome() {
        Some(outcome) => f32::from(outcome.winner == Some(seat)),
        None => board.distance(seat).map_or(0.0, |distance| odds(quoridor4::standing(board, seat, distance))),
    });
    weights.iter().map(|weight| weight / weights.iter().sum::<f32>()).collect()
}
