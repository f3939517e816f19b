//! How positions and moves are shown to a network: as short lists of numbered inputs.

use arrayvec::ArrayVec;

use super::node::{Breadth, Node};
use crate::rules::Rules;

/// A game that has a network. Everything is seen from the side of the player to move.
pub trait Encode: Node {
    type Position: Rules<Action = Self::Move>;

    /// How many inputs describe positions. Input 0 is always on, and so serves as the bias.
    const INPUTS: usize;
    /// How many inputs describe moves.
    const MOVE_INPUTS: usize;

    fn new(position: Self::Position) -> Self;

    #[cfg_attr(not(feature = "internals"), allow(dead_code, reason = "only the trainer needs it"))]
    fn position(&self) -> &Self::Position;

    /// Adds the inputs that are on. Every position makes the same number of calls, in the same order, so
    /// that two positions can be compared group by group.
    fn add_inputs(&self, inputs: &mut impl Inputs);

    /// Calls `add` with each move and its inputs.
    fn each_move(&self, breadth: Breadth, add: impl FnMut(Self::Move, &[usize]));
}

/// Takes a position's inputs, one group at a time.
pub trait Inputs {
    /// A group in which exactly one input is on.
    fn one(&mut self, input: usize);

    /// A group in which input `first + n` is on for each bit `n` that is set.
    fn set(&mut self, first: usize, bits: u64);

    /// A group in which the first `count` inputs are on. Counts that are close then share most of their
    /// weights, so what is learned about one also serves its neighbours.
    #[inline(always)]
    fn count(&mut self, first: usize, count: usize) {
        self.set(first, (1 << count) - 1);
    }

    /// A group like [`set`](Self::set), but larger.
    #[inline(always)]
    fn large_set(&mut self, first: usize, bits: u128) {
        self.set(first, bits as u64);
        self.set(first + 64, (bits >> 64) as u64);
    }
}

/// Inputs by number. No position of any game has more than this holds.
pub type InputList = ArrayVec<u16, 768>;

impl Inputs for InputList {
    #[inline(always)]
    fn one(&mut self, input: usize) {
        self.try_push(input as u16).unwrap_or_default();
    }

    #[inline(always)]
    fn set(&mut self, first: usize, mut bits: u64) {
        while bits != 0 {
            self.one(first + bits.trailing_zeros() as usize);
            bits &= bits - 1;
        }
    }
}
