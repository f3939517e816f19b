//! The first layer of a network, kept up to date as the search goes from one position to the next.

use super::encode::{Encode, InputList, Inputs};

/// The units of the first layer.
pub const WIDTH: usize = 128;
/// No game has more groups of inputs.
const MAX_GROUPS: usize = 64;

/// One number for each unit of the first layer, aligned for vector loads.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Row(pub [i16; WIDTH]);

/// The sum of the weights of the inputs that were on last. The next position is mostly the same, so only
/// the inputs that differ are added and taken away.
#[derive(Clone, Copy)]
pub struct Accumulator {
    /// For each group, its one input or its bits.
    groups: [u64; MAX_GROUPS],
    sums: Row,
}

impl Accumulator {
    pub fn new(bias: Row) -> Self {
        Self { groups: [0; MAX_GROUPS], sums: bias }
    }

    pub fn sums(&self) -> Row {
        self.sums
    }

    // Wrapping arithmetic keeps overflow checks, which would stop vectorising, out of debug builds.
    #[inline(always)]
    pub fn update(&mut self, node: &impl Encode, weights: &[Row]) {
        let mut changes =
            Changes { groups: &mut self.groups, next: 0, added: InputList::new(), removed: InputList::new() };
        node.add_inputs(&mut changes);
        let mut sums = self.sums;
        for &input in &changes.added {
            for (sum, weight) in sums.0.iter_mut().zip(&weights[usize::from(input)].0) {
                *sum = sum.wrapping_add(*weight);
            }
        }
        for &input in &changes.removed {
            for (sum, weight) in sums.0.iter_mut().zip(&weights[usize::from(input)].0) {
                *sum = sum.wrapping_sub(*weight);
            }
        }
        self.sums = sums;
    }
}

/// Compares a position's inputs with an accumulator's, and replaces them.
struct Changes<'a> {
    groups: &'a mut [u64; MAX_GROUPS],
    next: usize,
    added: InputList,
    removed: InputList,
}

impl Changes<'_> {
    #[inline(always)]
    fn replace(&mut self, new: u64) -> u64 {
        self.next += 1;
        std::mem::replace(&mut self.groups[self.next - 1], new)
    }
}

impl Inputs for Changes<'_> {
    #[inline(always)]
    fn one(&mut self, input: usize) {
        let old = self.replace(input as u64) as usize;
        if old != input {
            self.added.one(input);
            // A new accumulator holds 0, which belongs to no group.
            if old != 0 {
                self.removed.one(old);
            }
        }
    }

    #[inline(always)]
    fn set(&mut self, first: usize, bits: u64) {
        let old = self.replace(bits);
        self.added.set(first, bits & !old);
        self.removed.set(first, old & !bits);
    }
}
