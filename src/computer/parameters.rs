//! The tunable numbers of the search, for which each game has its own values. The trainer's `tune` looks for better values.

use super::Score;

/// Depths count in parts of a turn, so that a move can be searched a little less deeply.
pub const TURN: i32 = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Parameters {
    /// The depth that a move loses for each factor of e by which it is less likely than the likeliest.
    pub prior_reduction: i32,
    /// The depth that a move loses each time that the number of moves tried before it doubles.
    pub late_reduction: i32,
    /// A move is not tried at all if its reduction is this much more than the depth that is left.
    pub pruning_depth: i32,
    /// How far the evaluation must exceed beta, for each turn of depth, for the node not to be searched.
    pub futility_margin: Score,
    /// What a move's record of refuting lines adds to its prior at most.
    pub history_weight: i32,
    /// What the last move that refuted a line at the same ply adds to its prior.
    pub killer_bonus: i32,
    /// From this depth on, all moves are listed. Below it, a game may list only those that are often best.
    pub wide_depth: i32,
}
