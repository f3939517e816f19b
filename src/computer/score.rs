//! The scale on which positions are judged.

/// How good a position is for the side to move. A step in Quoridor, or a piece in GIPF, is about 100.
pub type Score = i32;

/// The score of a game that is won now. Each action until the win takes one off.
pub const WIN: Score = 30_000;
/// A score beyond this is a forced win or loss, not an estimate.
pub const PROVEN: Score = WIN - 1_000;
