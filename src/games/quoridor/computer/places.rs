//! How squares and walls are numbered for both of Quoridor's networks.
#![allow(clippy::inline_always, reason = "see `simd::vectorised`")]

use crate::computer::encode::Inputs;

/// A file and a rank, from 0.
pub type Place = (usize, usize);

// The inputs of a move begin with those of a pawn's step.
const STEP_TARGET: usize = 0;
const STEP_KIND: usize = STEP_TARGET + 81;
pub const STEP_INPUTS: usize = STEP_KIND + 2 * 49;

/// `is_nearer` says whether the step shortens the pawn's way.
#[inline(always)]
pub fn step_inputs(from: Place, to: Place, is_nearer: bool) -> [usize; 2] {
    [STEP_TARGET + to.1 * 9 + to.0, STEP_KIND + usize::from(is_nearer) * 49 + offset(from, to)]
}

#[inline(always)]
pub fn add_slots(inputs: &mut Inputs, first: usize, [horizontal, vertical]: [u64; 2]) {
    inputs.set(first, horizontal);
    inputs.set(first + 64, vertical);
}

/// Where a wall lies as seen from a pawn, if it is within four squares of it.
pub fn near(wall: usize, (file, rank): Place) -> Option<usize> {
    let right = (wall % 8 + 4).wrapping_sub(file);
    let up = (wall / 8 % 8 + 4).wrapping_sub(rank);
    (right < 8 && up < 8).then(|| wall / 64 * 64 + up * 8 + right)
}

/// One of 49 offsets, which reach three squares each way.
pub fn offset(from: Place, to: Place) -> usize {
    let clamped = |from: usize, to: usize| (to + 3).saturating_sub(from).min(6);
    clamped(from.1, to.1) * 7 + clamped(from.0, to.0)
}
