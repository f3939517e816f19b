//! How squares and walls are numbered for both of Quoridor's networks.
#![allow(clippy::inline_always, reason = "see `simd::vectorised`")]

use crate::computer::encode::Inputs;

/// A file and a rank, from 0.
pub type Place = (usize, usize);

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
