//! The scale on which positions are judged.

/// How good a position is for the side to move. See [`SCORE_PER_LOGIT`] for the scale.
pub type Score = i32;

/// The score at which a network expects the odds of winning to be e to 1, which is 73%.
pub const SCORE_PER_LOGIT: Score = 200;
/// The largest score that an evaluation can give.
pub const MAX_EVALUATION: Score = 3_000;

/// The score of a game that is won now. Each action until the win takes one off.
pub const WIN: Score = 30_000;
/// A score beyond this is a forced win or loss, not an estimate.
pub const PROVEN: Score = WIN - 1_000;

/// The chance of winning, from 0 to 1, if a score of `scale` stands for odds of e to 1. A draw counts as half.
pub fn chance(score: Score, scale: Score) -> f32 {
    1.0 / (1.0 + (-score as f32 / scale as f32).exp())
}
