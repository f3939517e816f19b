//! The first layer of a network, kept up to date as the search goes from one position to the next.

use arrayvec::ArrayVec;
use bytemuck::{cast, cast_ref};

use super::encode::{Inputs, MAX_INPUTS};
use super::simd::{Bytes, Narrow, Simd};

/// The first layer is made of blocks of this many sums. The sums of one block fit in the vector registers.
pub const BLOCK_WIDTH: usize = 128;
/// The most blocks that a network's first layer can have.
pub const MAX_BLOCKS: usize = 4;

/// One number for each sum of a block, aligned for vector loads.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Row(pub [i16; BLOCK_WIDTH]);

/// The numbers of a [`Row`], as the processor takes them.
type Vectors = [Narrow; 4];

/// The sum of the weights of the inputs that were on in the last position. The next position is mostly the same, so
/// only the inputs that differ are added and taken away.
#[derive(Clone)]
pub struct Accumulator {
    inputs: Inputs,
    /// One row for each block.
    sums: ArrayVec<Row, MAX_BLOCKS>,
    /// These two are only kept here so that they need not be made anew for each position.
    added: InputList,
    removed: InputList,
}

impl Accumulator {
    pub fn new(blocks: usize) -> Self {
        let sums = std::iter::repeat_n(Row([0; BLOCK_WIDTH]), blocks).collect();
        Self { inputs: Inputs::NONE, sums, added: InputList::EMPTY, removed: InputList::EMPTY }
    }

    pub fn sums(&self) -> &[Row] {
        &self.sums
    }

    /// `blocks` gives each block's weights, with one row for each input.
    #[inline(always)]
    pub fn update<'a>(&mut self, inputs: &Inputs, blocks: impl Iterator<Item = &'a [Row]>, simd: impl Simd) {
        list_changes(&self.inputs, inputs, [&mut self.added, &mut self.removed], simd);
        self.inputs = *inputs;
        for (stored, weights) in self.sums.iter_mut().zip(blocks) {
            let mut sums: Vectors = cast(stored.0);
            for &input in self.added.as_slice() {
                let weights: Vectors = cast(weights[usize::from(input)].0);
                for index in 0..sums.len() {
                    sums[index] = simd.add(sums[index], weights[index]);
                }
            }
            for &input in self.removed.as_slice() {
                let weights: Vectors = cast(weights[usize::from(input)].0);
                for index in 0..sums.len() {
                    sums[index] = simd.subtract(sums[index], weights[index]);
                }
            }
            stored.0 = cast(sums);
        }
    }
}

/// Lists the inputs that have come on, and those that have gone off.
///
/// It goes byte by byte and not bit by bit, because the processor cannot foresee how many bits differ, and each
/// wrong guess costs more than a whole byte does.
#[inline(always)]
pub fn list_changes(old: &Inputs, new: &Inputs, [added, removed]: [&mut InputList; 2], simd: impl Simd) {
    let old: &[Bytes; MAX_INPUTS / 512] = cast_ref(&old.0);
    let new: &[Bytes; MAX_INPUTS / 512] = cast_ref(&new.0);
    let (mut additions, mut removals) = (0, 0);
    for (part, (old, new)) in old.iter().zip(new).enumerate() {
        let mut differing = simd.differing(*old, *new);
        while differing != 0 {
            let byte = differing.trailing_zeros() as usize;
            differing &= differing - 1;
            let first = (8 * (64 * part + byte)) as u16;
            additions = added.write(additions, first, new[byte] & !old[byte]);
            removals = removed.write(removals, first, old[byte] & !new[byte]);
        }
    }
    (added.length, removed.length) = (additions, removals);
}

/// For each byte, the places of its bits that are set, followed by zeros.
const SET_BITS: [[u16; 8]; 256] = {
    let mut places = [[0; 8]; 256];
    let mut index = 0;
    while index < 256 * 8 {
        let (byte, bit) = (index / 8, index % 8);
        if byte >> bit & 1 == 1 {
            places[byte][(byte & ((1 << bit) - 1)).count_ones() as usize] = bit as u16;
        }
        index += 1;
    }
    places
};

/// Inputs by number.
#[derive(Clone)]
pub struct InputList {
    inputs: [u16; MAX_INPUTS],
    length: usize,
}

impl InputList {
    pub const EMPTY: Self = Self { inputs: [0; _], length: 0 };

    #[inline(always)]
    pub fn as_slice(&self) -> &[u16] {
        &self.inputs[..self.length]
    }

    /// Writes `first + n` for each bit `n` that is set, from place `at` on. Returns the place after them.
    #[inline(always)]
    fn write(&mut self, at: usize, first: u16, bits: u8) -> usize {
        // One wide addition does for all eight numbers, because none of them can overflow into the next.
        let inputs = cast::<_, u128>(SET_BITS[usize::from(bits)]) + cast::<_, u128>([first; 8]);
        self.inputs[at..at + 8].copy_from_slice(&cast::<_, [u16; 8]>(inputs));
        at + bits.count_ones() as usize
    }
}
