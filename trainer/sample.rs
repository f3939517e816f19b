//! What a network learns from a game.

use turnstone::computer::encode::{Chances, Encode};

use crate::player::Searched;
use crate::record::Record;

/// Each action until a win makes it worth this much of what it was, so that the network likes quick wins.
const DISCOUNT: f32 = 0.999;

/// A position, with what the network should say about it.
pub struct Sample<N: Encode> {
    pub position: N::Position,
    pub chances: Chances,
    pub best: N::Move,
}

/// The samples of a game, last first. Of each target, `later_share` comes from the rest of the game, and what is
/// left from the position's own score. This is the target of TD(λ).
pub fn samples<N: Searched>(record: &Record<N>, later_share: f32) -> Vec<Sample<N>> {
    let mut later = record.end.ending();
    let mut samples = Vec::new();
    for step in record.steps.iter().rev() {
        let mut chances = step.node.chances_from(step.log_odds);
        // What follows a move that was only tried out says nothing about the position before it.
        if let Some(later) = later.filter(|_| step.played == step.best) {
            let even = step.node.chances_from([0.0; 3]);
            chances = blend(chances, blend(even, later, DISCOUNT), later_share);
        }
        later = Some(chances);
        samples.push(Sample { position: *step.node.position(), chances, best: step.best });
    }
    samples
}

fn blend(one: Chances, other: Chances, share_of_other: f32) -> Chances {
    std::array::from_fn(|seat| one[seat] + share_of_other * (other[seat] - one[seat]))
}
