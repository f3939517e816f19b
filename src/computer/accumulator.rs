//! The first layer of a network, kept up to date as the search goes from one position to the next.

use arrayvec::ArrayVec;
use bytemuck::cast;

use super::encode::{Encode, InputList, Inputs};
use super::simd::{Narrow, Simd};

/// The first layer is made of blocks of this many units. The sums of one block fit in the vector registers.
pub const BLOCK_WIDTH: usize = 128;
/// The most blocks that a network's first layer can have.
pub const MAX_BLOCKS: usize = 4;
/// The most groups of inputs that a game can have.
const MAX_GROUPS: usize = 64;

/// One number for each unit of a block, aligned for vector loads.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Row(pub [i16; BLOCK_WIDTH]);

/// The numbers of a [`Row`], as the processor takes them.
type Vectors = [Narrow; 4];

/// The sum of the weights of the inputs that were on in the last position. The next position is mostly the same, so
/// only the inputs that differ are added and taken away.
#[derive(Clone)]
pub struct Accumulator {
    /// For each group, its one input or its bits.
    groups: [u64; MAX_GROUPS],
    /// One row for each block.
    sums: ArrayVec<Row, MAX_BLOCKS>,
}

impl Accumulator {
    pub fn new(biases: impl Iterator<Item = Row>) -> Self {
        Self { groups: [0; MAX_GROUPS], sums: biases.collect() }
    }

    pub fn sums(&self) -> &[Row] {
        &self.sums
    }

    /// `blocks` gives each block's weights, with one row for each input.
    #[inline(always)]
    pub fn update<'a>(&mut self, node: &impl Encode, blocks: impl Iterator<Item = &'a [Row]>, simd: impl Simd) {
        let mut changes =
            Changes { groups: &mut self.groups, next: 0, added: InputList::new(), removed: InputList::new() };
        node.add_inputs(&mut changes);
        for (stored, weights) in self.sums.iter_mut().zip(blocks) {
            let mut sums: Vectors = cast(stored.0);
            for &input in &changes.added {
                let weights: Vectors = cast(weights[usize::from(input)].0);
                for index in 0..sums.len() {
                    sums[index] = simd.add(sums[index], weights[index]);
                }
            }
            for &input in &changes.removed {
                let weights: Vectors = cast(weights[usize::from(input)].0);
                for index in 0..sums.len() {
                    sums[index] = simd.subtract(sums[index], weights[index]);
                }
            }
            stored.0 = cast(sums);
        }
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
