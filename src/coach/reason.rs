//! What a turn changes, as facts that anyone can check on the board.

use crate::rules::{Position, Rules, Seat, Turn, dispatch};

/// How a game's turns are explained.
pub trait Explain: Rules {
    /// One thing that a turn does.
    type Reason: Copy;

    /// What the turn from this position to `after` does, the most important first.
    fn reasons(&self, after: &Self, turn: &Turn) -> Vec<Self::Reason>;

    /// How well the seat stands by the plainest measure, such as its pieces. More is better.
    #[cfg_attr(not(feature = "internals"), allow(dead_code, reason = "only the trainer counts a lead"))]
    fn score_of(&self, seat: Seat) -> i32;
}

/// The reasons for a turn of the game `P`. A turn that wins needs none, and a turn of another game gets none.
pub fn reasons<P: Explain>(turn: &Turn) -> Vec<P::Reason> {
    match (P::try_from(turn.before), P::try_from(turn.after())) {
        (Ok(before), Ok(after)) if !turn.wins() => before.reasons(&after, turn),
        _ => Vec::new(),
    }
}

/// How many steps or pieces one of two seats is ahead.
#[cfg_attr(not(feature = "internals"), allow(dead_code, reason = "only the trainer counts a lead"))]
pub fn lead(position: &Position, seat: Seat) -> i32 {
    dispatch!(position, position => position.score_of(seat) - position.score_of(seat.rival()))
}
