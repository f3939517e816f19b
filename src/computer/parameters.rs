//! Every tunable number of the search. The trainer's `tune` looks for better values.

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
    /// From this depth on, all moves are listed. Only Quoridor has a narrower list.
    pub wide_depth: i32,
}

pub const QUORIDOR: Parameters = Parameters {
    prior_reduction: 56,
    late_reduction: 23,
    pruning_depth: 165,
    futility_margin: 82,
    history_weight: 410,
    killer_bonus: 300,
    wide_depth: 224,
};

pub const GIPF: Parameters = Parameters {
    prior_reduction: 31,
    late_reduction: 17,
    pruning_depth: 70,
    futility_margin: 92,
    history_weight: 450,
    killer_bonus: 240,
    wide_depth: 0,
};

/// These are the values from which the others were tuned.
pub const BATTLE: Parameters = Parameters {
    prior_reduction: 44,
    late_reduction: 14,
    pruning_depth: 100,
    futility_margin: 120,
    history_weight: 300,
    killer_bonus: 300,
    wide_depth: 0,
};

/// For the lower levels. Their priors only put the pawn's moves first, so no move is left out.
pub const QUORIDOR_FOR_FOUR: Parameters = Parameters { pruning_depth: 1000, futility_margin: 200, ..BATTLE };
