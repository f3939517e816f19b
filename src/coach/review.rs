//! Judging a finished game, one turn at a time.

use super::{best_line, best_turn};
use crate::computer::chances;
use crate::rules::{Game, Turn};

/// Positions searched for a whole game, roughly.
const BUDGET: u64 = 24_000_000;
/// Positions for one search at most.
const MAX_NODES: u64 = 150_000;
/// The smallest fall in a player's chances that is worth pointing out.
const NOTABLE: f32 = 0.12;
const MAX_MISTAKES: usize = 3;

/// What the computer makes of a whole game.
pub struct Review {
    pub judgements: Vec<Judgement>,
    /// The mistakes that decided the game, each with the turns that take advantage of it.
    pub mistakes: Vec<(Mistake, Vec<Turn>)>,
}

/// What the computer makes of one turn.
#[derive(Clone, Debug, PartialEq)]
pub struct Judgement {
    /// Counted from 0.
    pub turn: usize,
    /// Each seat's chance of winning after the turn.
    pub chances: Vec<f32>,
    pub alternative: Option<Alternative>,
}

/// The computer's own choice, where that was another turn.
#[derive(Clone, Debug, PartialEq)]
pub struct Alternative {
    pub turn: Turn,
    /// The player's chance of winning after it.
    pub chance: f32,
}

/// A turn that decided a game.
#[derive(Clone, Debug, PartialEq)]
pub struct Mistake {
    /// Counted from 0.
    pub turn: usize,
    /// The player's chance of winning after it.
    pub chance: f32,
    pub better: Alternative,
}

impl Mistake {
    fn cost(&self) -> f32 {
        self.better.chance - self.chance
    }

    /// The turns that take advantage of it.
    pub fn punishment(&self, game: &Game) -> Vec<Turn> {
        best_line(&game.until(self.turn + 1), MAX_NODES)
    }
}

pub fn judge(game: &Game, index: usize) -> Option<Judgement> {
    let played = game.turns().get(index)?;
    // A turn takes three searches: for the best turn, and for the chances after that and after the one played.
    let nodes = (BUDGET / 3 / game.turns().len() as u64).min(MAX_NODES);
    let before = game.until(index);
    let after = game.position_after(index + 1);
    let best = if played.is_leaving() { None } else { before.clone().with(&best_turn(&before, nodes)) };
    let alternative = best.filter(|best| best.position() != after).and_then(|best| {
        Some(Alternative {
            turn: best.turns().get(index)?.clone(),
            chance: chances(best.position(), nodes)[played.seat.index()],
        })
    });
    Some(Judgement { turn: index, chances: chances(after, nodes), alternative })
}

/// The costliest mistakes, in the order of play.
pub fn mistakes(game: &Game, judgements: &[Judgement]) -> Vec<Mistake> {
    let mistake = |judgement: &Judgement| {
        let seat = game.turns().get(judgement.turn)?.seat;
        Some(Mistake {
            turn: judgement.turn,
            chance: judgement.chances[seat.index()],
            better: judgement.alternative.clone()?,
        })
    };
    let mut worst: Vec<_> = judgements.iter().filter_map(mistake).filter(|mistake| mistake.cost() >= NOTABLE).collect();
    worst.sort_by(|one, other| other.cost().total_cmp(&one.cost()));
    worst.truncate(MAX_MISTAKES);
    worst.sort_by_key(|mistake| mistake.turn);
    worst
}
