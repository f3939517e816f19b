//! A network in floating point, and how it learns. `network.rs` in the library explains its shape.

use std::marker::PhantomData;

use arrayvec::ArrayVec;
use fastrand::Rng;
use turnstone::computer::accumulator::WIDTH;
use turnstone::computer::encode::{Encode, InputList};
use turnstone::computer::network::{Layout, ONE, PRIOR_WIDTH, VALUE_WIDTH};
use turnstone::computer::node::Breadth;
use turnstone::computer::simd::{Simd, Work, vectorised};
use turnstone::rules::Rules;

use crate::sample::Sample;

/// How much the guess of the best move counts in the loss, beside the value.
const PRIOR_WEIGHT: f32 = 0.12;
/// Weights stay within this, so that their sums fit in 16 bits.
const MAX_WEIGHT: f32 = 7.0;
const WEIGHT_DECAY: f32 = 0.02;

/// The share of the average that each step replaces.
const AVERAGING: f32 = 0.004;

type Row = [f32; WIDTH];

pub struct Model<N> {
    weights: Vec<Row>,
    /// A running mean of the weights. It is free of the jitter of the last few steps, so it is what plays.
    average: Vec<Row>,
    /// Adam's running means of each weight's gradient, and of its square.
    momentum: Vec<Row>,
    variance: Vec<Row>,
    gradient: Vec<Row>,
    game: PhantomData<N>,
}

/// Sums over the samples of some batches.
#[derive(Default)]
pub struct Losses {
    pub samples: f32,
    /// The squared error of the winning chance.
    pub value: f32,
    /// The cross-entropy of the best move.
    pub prior: f32,
}

#[inline(always)]
fn add_scaled<const N: usize>(sum: &mut [f32; N], row: &[f32; N], scale: f32) {
    for (sum, value) in sum.iter_mut().zip(row) {
        *sum += scale * value;
    }
}

/// Separate sums let the compiler use vector instructions without reordering any addition.
#[inline(always)]
fn dot<const N: usize>(one: &[f32; N], other: &[f32; N]) -> f32 {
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

/// Whether an activation lies on the slope between its two limits, where it has a gradient.
#[inline(always)]
fn is_on_slope(activation: f32) -> bool {
    0.0 < activation && activation < 1.0
}

impl<N: Encode> Model<N> {
    const LAYOUT: Layout = Layout::of::<N>();

    pub fn random(rng: &mut Rng) -> Self {
        let mut row = |size: f32| std::array::from_fn(|_| size * (2.0 * rng.f32() - 1.0));
        let size = |index: usize| match index {
            _ if index < Self::LAYOUT.second_layers => 0.03,
            _ if index < Self::LAYOUT.moves => 0.12,
            _ => 0.02,
        };
        let mut weights: Vec<Row> = (0..Self::LAYOUT.end).map(|index| row(size(index))).collect();
        // Every unit starts on its slope.
        weights[0] = [0.25; WIDTH];
        weights[Self::LAYOUT.biases][..Layout::OUTPUT_WEIGHTS].fill(0.4);
        let zeros = vec![[0.0; WIDTH]; weights.len()];
        let variance = vec![[1e-6; WIDTH]; weights.len()];
        Self {
            average: weights.clone(),
            weights,
            momentum: zeros.clone(),
            variance,
            gradient: zeros,
            game: PhantomData,
        }
    }

    /// Everything that training needs to go on.
    pub fn checkpoint(&self) -> Vec<u8> {
        let rows = self.weights.iter().chain(&self.average).chain(&self.momentum).chain(&self.variance);
        rows.flatten().flat_map(|number| number.to_le_bytes()).collect()
    }

    pub fn from_checkpoint(bytes: &[u8]) -> Option<Self> {
        let rows: Vec<Row> = bytes.as_chunks().0.as_chunks().0.iter().map(|row| row.map(f32::from_le_bytes)).collect();
        let [weights, average, momentum, variance] = rows.chunks_exact(Self::LAYOUT.end).collect::<Vec<_>>()[..] else {
            return None;
        };
        let gradient = vec![[0.0; WIDTH]; weights.len()];
        Some(Self {
            weights: weights.into(),
            average: average.into(),
            momentum: momentum.into(),
            variance: variance.into(),
            gradient,
            game: PhantomData,
        })
    }

    /// The network as the bot reads it.
    pub fn quantised(&self) -> Vec<u8> {
        self.average.iter().flatten().flat_map(|weight| ((weight * ONE as f32).round() as i16).to_le_bytes()).collect()
    }

    /// Takes one step of Adam on a batch. Each sample is seen under a symmetry of the board, chosen at random.
    pub fn learn(&mut self, batch: &[&Sample<N>], rate: f32, rng: &mut Rng, losses: &mut Losses) {
        vectorised(Learn { model: self, batch, rate, rng, losses });
    }

    #[inline(always)]
    fn add_gradient(&mut self, sample: &Sample<N>, symmetry: u8, losses: &mut Losses) {
        let Layout { second_layers, biases, .. } = Self::LAYOUT;
        let node = N::new(sample.position.transformed(symmetry));
        let mut inputs = InputList::from_iter([0]);
        node.add_inputs(&mut inputs);
        let mut first = [0.0; WIDTH];
        for &input in &inputs {
            add_scaled(&mut first, &self.weights[usize::from(input)], 1.0);
        }
        for unit in &mut first {
            *unit = unit.clamp(0.0, 1.0);
        }
        let mut value_layer = [0.0; VALUE_WIDTH];
        let mut prior_layer = [0.0; PRIOR_WIDTH];
        for (unit, activation) in value_layer.iter_mut().chain(&mut prior_layer).enumerate() {
            *activation =
                (dot(&first, &self.weights[second_layers + unit]) + self.weights[biases][unit]).clamp(0.0, 1.0);
        }

        losses.samples += 1.0;
        let value_errors = self.learn_value(&value_layer, sample.value, losses);
        // Where the game is as good as over, the best move is nearly arbitrary.
        let weight = PRIOR_WEIGHT * (1.1 - sample.value * sample.value);
        let best = N::Position::transformed_action(sample.best, symmetry);
        let prior_errors = self.learn_priors(&prior_layer, &node, best, weight, losses);

        let mut first_errors = [0.0; WIDTH];
        let units = value_layer.into_iter().zip(value_errors).chain(prior_layer.into_iter().zip(prior_errors));
        for (unit, (activation, error)) in units.enumerate() {
            if is_on_slope(activation) {
                self.gradient[biases][unit] += error;
                add_scaled(&mut self.gradient[second_layers + unit], &first, error);
                add_scaled(&mut first_errors, &self.weights[second_layers + unit], error);
            }
        }
        for (error, &activation) in first_errors.iter_mut().zip(&first) {
            *error = if is_on_slope(activation) { *error } else { 0.0 };
        }
        for &input in &inputs {
            add_scaled(&mut self.gradient[usize::from(input)], &first_errors, 1.0);
        }
    }

    /// Adds the gradient of the output's weights, and returns that of the layer's activations.
    #[inline(always)]
    fn learn_value(&mut self, layer: &[f32; VALUE_WIDTH], value: f32, losses: &mut Losses) -> [f32; VALUE_WIDTH] {
        const WEIGHTS: usize = Layout::OUTPUT_WEIGHTS / VALUE_WIDTH;
        let row = &self.weights[Self::LAYOUT.biases];
        let weights = row.as_chunks().0[WEIGHTS];
        let logit = dot(layer, &weights) + row[Layout::OUTPUT_BIAS];
        // This is the gradient of the cross-entropy with respect to the logit.
        let error = 1.0 / (1.0 + (-logit).exp()) - value.midpoint(1.0);
        losses.value += error * error;
        let gradient = &mut self.gradient[Self::LAYOUT.biases];
        gradient[Layout::OUTPUT_BIAS] += error;
        add_scaled(&mut gradient.as_chunks_mut().0[WEIGHTS], layer, error);
        weights.map(|weight| weight * error)
    }

    /// Adds the gradient of the moves' weights, and returns that of the layer's activations.
    #[inline(always)]
    fn learn_priors(
        &mut self,
        layer: &[f32; PRIOR_WIDTH],
        node: &N,
        best: N::Move,
        weight: f32,
        losses: &mut Losses,
    ) -> [f32; PRIOR_WIDTH] {
        let weights = self.weights[Self::LAYOUT.moves..].as_flattened().as_chunks::<PRIOR_WIDTH>().0;
        let gradient = self.gradient[Self::LAYOUT.moves..].as_flattened_mut().as_chunks_mut::<PRIOR_WIDTH>().0;
        let mut moves = Vec::with_capacity(160);
        node.each_move(
            Breadth::All,
            #[inline(always)]
            |mv, inputs| {
                let mut sum = [0.0; PRIOR_WIDTH];
                for &input in inputs {
                    add_scaled(&mut sum, &weights[input], 1.0);
                }
                let odds = dot(layer, &sum).clamp(-40.0, 40.0).exp();
                moves.push((mv, inputs.iter().copied().collect::<ArrayVec<usize, 4>>(), odds));
            },
        );

        // Of several moves that lead to one position only one is listed, and it may not be `best` itself.
        let leads_to = |mv: N::Move| node.child(mv).map(|child| child.key());
        let listed = moves.iter().position(|(mv, ..)| *mv == best);
        let mut errors = [0.0; PRIOR_WIDTH];
        let Some(best) = listed.or_else(|| moves.iter().position(|(mv, ..)| leads_to(*mv) == leads_to(best))) else {
            return errors;
        };
        let total: f32 = moves.iter().map(|(.., odds)| odds).sum();
        losses.prior -= (moves[best].2 / total).ln();
        for (index, (_, inputs, odds)) in moves.iter().enumerate() {
            let error = odds / total - f32::from(index == best);
            if error.abs() > 1e-4 {
                for &input in inputs {
                    add_scaled(&mut gradient[input], layer, weight * error);
                    add_scaled(&mut errors, &weights[input], weight * error);
                }
            }
        }
        errors
    }

    #[inline(always)]
    fn step(&mut self, rate: f32, samples: f32) {
        let rows =
            self.weights.iter_mut().zip(&mut self.gradient).zip(self.momentum.iter_mut().zip(&mut self.variance));
        for (((weights, gradients), (momentum, variance)), average) in rows.zip(&mut self.average) {
            for unit in 0..WIDTH {
                // The tiny addition keeps the means of unused weights away from numbers too small to be fast.
                let gradient = std::mem::take(&mut gradients[unit]) / samples + 1e-15;
                momentum[unit] += 0.1 * (gradient - momentum[unit]);
                variance[unit] += 0.001 * (gradient * gradient - variance[unit]);
                let step = momentum[unit] / (variance[unit].sqrt() + 1e-7) + WEIGHT_DECAY * weights[unit];
                weights[unit] = (weights[unit] - rate * step).clamp(-MAX_WEIGHT, MAX_WEIGHT);
                average[unit] += AVERAGING * (weights[unit] - average[unit]);
            }
        }
    }
}

struct Learn<'a, N: Encode> {
    model: &'a mut Model<N>,
    batch: &'a [&'a Sample<N>],
    rate: f32,
    rng: &'a mut Rng,
    losses: &'a mut Losses,
}

impl<N: Encode> Work for Learn<'_, N> {
    type Output = ();

    #[inline(always)]
    fn run(self, _: impl Simd) {
        for sample in self.batch {
            self.model.add_gradient(sample, self.rng.u8(..N::Position::SYMMETRIES), self.losses);
        }
        self.model.step(self.rate, self.batch.len() as f32);
    }
}
