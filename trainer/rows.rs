//! Rows of floating-point weights, and the arithmetic on them that learning spends its time in.

use std::ops::{Deref, DerefMut};

use turnstone::computer::accumulator::BLOCK_WIDTH;

pub type Row = [f32; BLOCK_WIDTH];

const CACHE_LINE: usize = 64;

/// Rows that begin at the start of a cache line. A vector that lies across two lines takes twice as long to load.
pub struct Rows {
    numbers: Vec<f32>,
    start: usize,
}

impl Rows {
    pub fn new(rows: &[Row]) -> Self {
        let mut numbers = Vec::<f32>::with_capacity(rows.len() * BLOCK_WIDTH + CACHE_LINE);
        let start = numbers.as_ptr().addr().wrapping_neg() % CACHE_LINE / size_of::<f32>();
        numbers.resize(start, 0.0);
        numbers.extend(rows.as_flattened());
        Self { numbers, start }
    }
}

impl Deref for Rows {
    type Target = [Row];

    #[inline(always)]
    fn deref(&self) -> &[Row] {
        self.numbers[self.start..].as_chunks().0
    }
}

impl DerefMut for Rows {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [Row] {
        self.numbers[self.start..].as_chunks_mut().0
    }
}

#[inline(always)]
pub fn add_scaled<const N: usize>(sum: &mut [f32; N], row: &[f32; N], scale: f32) {
    for (sum, value) in sum.iter_mut().zip(row) {
        *sum += scale * value;
    }
}

/// Separate sums let the compiler use vector instructions without reordering any addition.
#[inline(always)]
pub fn dot<const N: usize>(one: &[f32; N], other: &[f32; N]) -> f32 {
    let mut lanes = [0.0; 16];
    for (one, other) in one.as_chunks::<16>().0.iter().zip(other.as_chunks::<16>().0) {
        for lane in 0..16 {
            lanes[lane] += one[lane] * other[lane];
        }
    }
    for width in [8, 4, 2, 1] {
        for lane in 0..width {
            lanes[lane] += lanes[lane + width];
        }
    }
    lanes[0]
}
