//! Judges a turn that a member tries in place of a known good one.

use super::judgement::INACCURACY;
use super::{Criticism, ReviewedTurn, extended};
use crate::computer::chances;
use crate::rules::{Game, Turn};

/// The positions searched for the chance that the turn leaves.
const NODES: u64 = 200_000;
/// The positions searched for each turn of the answer to it.
const ANSWER_NODES: u64 = 40_000;

/// What the computer makes of a turn.
#[derive(Clone, Debug)]
pub struct Trial {
    /// The turn, and then good play after it.
    pub line: Vec<Turn>,
    /// Each seat's chance of winning after the turn.
    pub chances: Vec<f32>,
    pub criticism: Criticism,
}

/// How a try at mending a reviewed turn went.
pub enum Retry {
    /// The line begins with a turn that is about as good as the best.
    Found(Vec<Turn>),
    Refuted(Box<Trial>),
}

impl Trial {
    /// `before` is the game up to the turn. The other arguments are as for [`Criticism::new`].
    pub fn new(before: &Game, turn: Turn, better: &[Turn], to_find: usize) -> Self {
        let chances = chances(&turn.after(), NODES);
        // With four players, no single reply answers a turn.
        let line = if chances.len() == 2 {
            extended(before, std::slice::from_ref(&turn), ANSWER_NODES)
        } else {
            vec![turn.clone()]
        };
        Self { criticism: Criticism::new(turn, line.get(1..).unwrap_or_default(), better, to_find), line, chances }
    }

    /// The chance of winning that the turn leaves its player.
    pub fn chance(&self) -> f32 {
        self.chances[self.criticism.turn.seat.index()]
    }
}

impl Retry {
    /// `before` is the game up to the reviewed turn.
    pub fn new(before: &Game, reviewed: &ReviewedTurn, tried: Turn) -> Self {
        let best = reviewed.better.first().unwrap_or(reviewed.played());
        if tried.after() == best.after() {
            return Self::Found([&[tried], reviewed.better.get(1..).unwrap_or_default()].concat());
        }
        // The review has already judged the played turn, and a second opinion would only confuse.
        if let Some(criticism) = reviewed.criticism.clone().filter(|_| tried.after() == reviewed.played().after()) {
            return Self::Refuted(Box::new(Trial {
                line: reviewed.line.clone(),
                chances: reviewed.chances.clone(),
                criticism,
            }));
        }
        let trial = Trial::new(before, tried, &reviewed.better, 1);
        // The review looked less deeply, and may have overrated its own choice.
        let standard = reviewed.best_chance.min(chances(&best.after(), NODES)[best.seat.index()]);
        let is_as_good =
            trial.chance() > standard - INACCURACY && trial.chance() > reviewed.chance() + INACCURACY / 2.0;
        if is_as_good { Self::Found(trial.line) } else { Self::Refuted(Box::new(trial)) }
    }
}
