//! What a network learns from a game.

use crate::player::Duel;
use turnstone::computer::encode::Encode;
use turnstone::computer::{SCORE_PER_LOGIT, chance};

use crate::record::Record;

/// Each action until a win makes it worth this much of what it was, so that the network likes quick wins.
const DISCOUNT: f32 = 0.999;

/// A position, with what the network should say about it.
pub struct Sample<N: Encode> {
    pub position: N::Position,
    /// From -1 for a loss to 1 for a win, for the side to move.
    pub value: f32,
    pub best: N::Move,
}

/// The samples of a game, last first. Of each value, `later_share` comes from the rest of the game, and what is
/// left from the position's own score. This is the target of TD(λ).
pub fn samples<N: Duel>(record: &Record<N>, later_share: f32) -> Vec<Sample<N>> {
    // The value of the next position, for the side that is `true`.
    let mut later = record.result_for(true).map(|result| result as f32);
    let mut samples = Vec::new();
    for step in record.steps.iter().rev() {
        let sign = if step.node.side() { 1.0 } else { -1.0 };
        let mut value = 2.0 * chance(step.score, SCORE_PER_LOGIT) - 1.0;
        // What follows a move that was only tried out says nothing about the position before it.
        if let Some(later) = later.filter(|_| step.played == step.best) {
            value += later_share * (DISCOUNT * sign * later - value);
        }
        later = Some(sign * value);
        samples.push(Sample { position: *step.node.position(), value, best: step.best });
    }
    samples
}
