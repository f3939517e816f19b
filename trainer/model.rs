//! A network in floating point, and how it learns. `network.rs` in the library explains its shape.

use std::marker::PhantomData;

use arrayvec::ArrayVec;
use fastrand::Rng;
use turnstone::computer::SCORE_PER_LOGIT;
use turnstone::computer::accumulator::{BLOCK_WIDTH, InputList, MAX_BLOCKS, list_changes};
use turnstone::computer::encode::{Chances, Encode, Inputs, MAX_INPUTS};
use turnstone::computer::network::{BLOCK_UNITS, Layout, ONE, PRIOR_WIDTH, VALUE_WIDTH};
use turnstone::computer::node::Breadth;
use turnstone::computer::simd::{Simd, Work, vectorised};
use turnstone::rules::Rules;

use crate::rows::{Row, Rows, add_scaled, dot};
use crate::sample::Sample;

/// How much the guess of the best move counts in the loss, beside the value.
const PRIOR_WEIGHT: f32 = 0.12;
/// Weights stay within this, so that their sums fit in 16 bits.
const MAX_WEIGHT: f32 = 7.0;
const WEIGHT_DECAY: f32 = 0.02;

/// The share of the average that each step replaces.
const AVERAGING: f32 = 0.001;

/// One number for each unit of a block.
type Units = [f32; BLOCK_UNITS];

pub struct Model<N> {
    layout: Layout,
    weights: Rows,
    /// A running mean of the weights. It is free of the jitter of the last few steps, so it is what plays.
    average: Rows,
    /// Adam's running means of each weight's gradient, and of its square.
    momentum: Rows,
    variance: Rows,
    gradient: Rows,
    changes: [InputList; 2],
    game: PhantomData<N>,
}

/// Sums over the samples of some batches.
#[derive(Default)]
pub struct Losses {
    pub samples: f32,
    /// The squared error of the mover's winning chance.
    pub value: f32,
    /// The cross-entropy of the best move.
    pub prior: f32,
}

/// Whether an activation lies on the slope between its two limits, where it has a gradient.
#[inline(always)]
fn is_on_slope(activation: f32) -> bool {
    0.0 < activation && activation < 1.0
}

/// A block's activations, from its sums once they are between 0 and 1.
#[inline(always)]
fn products(sums: &Row) -> Units {
    let mut units = [0.0; BLOCK_UNITS];
    for unit in 0..BLOCK_UNITS {
        units[unit] = sums[unit] * sums[unit + BLOCK_UNITS];
    }
    units
}

/// The gradient of the sums that went into [`products`], from that of the activations.
#[inline(always)]
fn errors_of_sums(sums: &Row, unit_errors: &Units) -> Row {
    let mut errors = [0.0; BLOCK_WIDTH];
    for unit in 0..BLOCK_UNITS {
        let (one, other) = (sums[unit], sums[unit + BLOCK_UNITS]);
        errors[unit] = if is_on_slope(one) { unit_errors[unit] * other } else { 0.0 };
        errors[unit + BLOCK_UNITS] = if is_on_slope(other) { unit_errors[unit] * one } else { 0.0 };
    }
    errors
}

fn random_row(size: f32, rng: &mut Rng) -> Row {
    std::array::from_fn(|_| size * (2.0 * rng.f32() - 1.0))
}

/// A block of the first layer whose outgoing weights are at most `outgoing` in size.
fn random_block(layout: &Layout, outgoing: f32, rng: &mut Rng) -> Vec<Row> {
    let size = |row: usize| if row < layout.second_layers { 0.03 } else { outgoing };
    let mut rows: Vec<_> = (0..layout.block_rows).map(|row| random_row(size(row), rng)).collect();
    // Input 0 is the bias. This one starts every sum on its slope.
    rows[0] = [0.4; BLOCK_WIDTH];
    rows
}

impl<N: Encode> Model<N> {
    fn with_weights(layout: Layout, weights: &[Row]) -> Self {
        let all = |value: f32| Rows::new(&vec![[value; BLOCK_WIDTH]; weights.len()]);
        Self {
            layout,
            weights: Rows::new(weights),
            average: Rows::new(weights),
            momentum: all(0.0),
            variance: all(1e-6),
            gradient: all(0.0),
            changes: [InputList::EMPTY; 2],
            game: PhantomData,
        }
    }

    /// A network of one block that knows nothing.
    pub fn random(rng: &mut Rng) -> Self {
        let layout = Layout::with_blocks::<N>(1);
        let mut weights = random_block(&layout, 0.12, rng);
        weights.push(random_row(0.12, rng));
        weights.resize_with(layout.end, || random_row(0.02, rng));
        // Every unit of the second layers starts on its slope.
        weights[layout.biases][..Layout::output(0)].fill(0.4);
        Self::with_weights(layout, &weights)
    }

    /// Goes on from a network as the bot reads it. Returns `None` if it is for another game.
    pub fn from_network(bytes: &[u8]) -> Option<Self> {
        let weight = |number: [u8; 2]| f32::from(i16::from_le_bytes(number)) / ONE as f32;
        let rows = bytes.as_chunks().0.as_chunks().0.iter().map(|row| row.map(weight));
        Some(Self::with_weights(Layout::of_file::<N>(bytes.len())?, &rows.collect::<Vec<_>>()))
    }

    /// The sums of the first layer.
    pub fn width(&self) -> usize {
        self.layout.blocks * BLOCK_WIDTH
    }

    /// Adds a block to the first layer. The block's outgoing weights are zero, so no answer changes.
    pub fn widened(self, rng: &mut Rng) -> Self {
        let mut weights = self.average.to_vec();
        weights.splice(self.layout.biases..self.layout.biases, random_block(&self.layout, 0.0, rng));
        Self::with_weights(Layout::with_blocks::<N>(self.layout.blocks + 1), &weights)
    }

    /// Everything that training needs to go on.
    pub fn checkpoint(&self) -> Vec<u8> {
        let rows = [&self.weights, &self.average, &self.momentum, &self.variance];
        rows.into_iter().flat_map(|rows| rows.as_flattened()).flat_map(|number| number.to_le_bytes()).collect()
    }

    pub fn from_checkpoint(bytes: &[u8]) -> Option<Self> {
        let rows: Vec<Row> = bytes.as_chunks().0.as_chunks().0.iter().map(|row| row.map(f32::from_le_bytes)).collect();
        let layout = Layout::of_file::<N>(rows.len() / 4 * size_of::<[i16; BLOCK_WIDTH]>())?;
        let [weights, average, momentum, variance] = rows.chunks_exact(layout.end).collect::<Vec<_>>()[..] else {
            return None;
        };
        let [average, momentum, variance] = [average, momentum, variance].map(Rows::new);
        Some(Self { average, momentum, variance, ..Self::with_weights(layout, weights) })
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
    fn add_gradient(&mut self, sample: &Sample<N>, symmetry: u8, losses: &mut Losses, simd: impl Simd) {
        let Layout { blocks, block_rows, second_layers, biases, .. } = self.layout;
        let node = N::new(sample.position.transformed(symmetry));
        let survey = node.survey(simd);
        let [on, off] = &mut self.changes;
        list_changes(&Inputs::NONE, &Inputs::of(&node, &survey), [on, off], simd);
        let inputs: ArrayVec<u16, MAX_INPUTS> = on.as_slice().try_into().unwrap_or_default();
        let mut first_layer = ArrayVec::<Row, MAX_BLOCKS>::new();
        let mut second_sums = self.weights[biases];
        for weights in self.weights.chunks(block_rows).take(blocks) {
            let mut sums = [0.0; BLOCK_WIDTH];
            for &input in &inputs {
                add_scaled(&mut sums, &weights[usize::from(input)], 1.0);
            }
            for sum in &mut sums {
                *sum = sum.clamp(0.0, 1.0);
            }
            let units = products(&sums);
            for (sum, outgoing) in second_sums.iter_mut().zip(weights[second_layers..].as_flattened().as_chunks().0) {
                *sum += dot(&units, outgoing);
            }
            first_layer.push(sums);
        }
        let value_layer: [f32; VALUE_WIDTH] = std::array::from_fn(|unit| second_sums[unit].clamp(0.0, 1.0));
        let prior_layer: [f32; PRIOR_WIDTH] =
            std::array::from_fn(|unit| second_sums[VALUE_WIDTH + unit].clamp(0.0, 1.0));

        losses.samples += 1.0;
        let value_errors = self.learn_value(&value_layer, &node, sample.chances, losses);
        // Where the game is as good as over, the best move is nearly arbitrary.
        let certainty = 2.0 * sample.chances.into_iter().fold(0.5, f32::max) - 1.0;
        let weight = PRIOR_WEIGHT * (1.1 - certainty * certainty);
        let best = N::Position::transformed_action(sample.best, symmetry);
        let prior_errors = self.learn_priors(&prior_layer, (&node, &survey), best, weight, losses);

        let mut second_errors = ArrayVec::<(usize, f32), { VALUE_WIDTH + PRIOR_WIDTH }>::new();
        for (unit, &error) in value_errors.iter().chain(&prior_errors).enumerate() {
            if is_on_slope(second_sums[unit]) {
                self.gradient[biases][unit] += error;
                second_errors.push((unit, error));
            }
        }
        let rows = self.weights.chunks(block_rows).zip(self.gradient.chunks_mut(block_rows));
        for (sums, (weights, gradient)) in first_layer.iter().zip(rows) {
            let units = products(sums);
            let outgoing = weights[second_layers..].as_flattened().as_chunks().0;
            let outgoing_gradient = gradient[second_layers..].as_flattened_mut().as_chunks_mut().0;
            let mut unit_errors = [0.0; BLOCK_UNITS];
            for &(unit, error) in &second_errors {
                add_scaled(&mut outgoing_gradient[unit], &units, error);
                add_scaled(&mut unit_errors, &outgoing[unit], error);
            }
            let errors = errors_of_sums(sums, &unit_errors);
            for &input in &inputs {
                add_scaled(&mut gradient[usize::from(input)], &errors, 1.0);
            }
        }
    }

    /// Adds the gradient of the outputs' weights, and returns that of the layer's activations.
    #[inline(always)]
    fn learn_value(
        &mut self,
        layer: &[f32; VALUE_WIDTH],
        node: &N,
        target: Chances,
        losses: &mut Losses,
    ) -> [f32; VALUE_WIDTH] {
        let row = &self.weights[self.layout.biases];
        let weights = |output: usize| std::array::from_fn(|unit| row[Layout::output(output) + unit]);
        let mut log_odds = [0.0; 3];
        for (output, score) in log_odds.iter_mut().enumerate().take(N::SEATS - 1) {
            *score =
                (dot(layer, &weights(output)) + row[Layout::output(output) + VALUE_WIDTH]) * SCORE_PER_LOGIT as f32;
        }
        let chances = node.chances_from(log_odds);
        losses.value += (chances[node.seat()] - target[node.seat()]).powi(2);

        let mut errors = [0.0; VALUE_WIDTH];
        for (output, seat) in node.seats_in_turn().take(N::SEATS - 1).enumerate() {
            // This is the gradient of the cross-entropy with respect to the seat's logit.
            let error = chances[seat] - target[seat];
            let gradient = &mut self.gradient[self.layout.biases][Layout::output(output)..];
            for (gradient, activation) in gradient.iter_mut().zip(layer.iter().chain(&[1.0])) {
                *gradient += error * activation;
            }
            add_scaled(&mut errors, &weights(output), error);
        }
        errors
    }

    /// Adds the gradient of the moves' weights, and returns that of the layer's activations.
    #[inline(always)]
    fn learn_priors(
        &mut self,
        layer: &[f32; PRIOR_WIDTH],
        (node, survey): (&N, &N::Survey),
        best: N::Move,
        weight: f32,
        losses: &mut Losses,
    ) -> [f32; PRIOR_WIDTH] {
        let weights = self.weights[self.layout.moves..].as_flattened().as_chunks::<PRIOR_WIDTH>().0;
        let gradient = self.gradient[self.layout.moves..].as_flattened_mut().as_chunks_mut::<PRIOR_WIDTH>().0;
        let mut moves = Vec::with_capacity(160);
        node.each_move(
            survey,
            Breadth::All,
            #[inline(always)]
            |mv, inputs| {
                let mut sum = [0.0; PRIOR_WIDTH];
                for &input in inputs {
                    add_scaled(&mut sum, &weights[input], 1.0);
                }
                let odds = dot(layer, &sum).clamp(-40.0, 40.0).exp();
                moves.push((mv, inputs.iter().copied().collect::<ArrayVec<usize, 6>>(), odds));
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
            self.weights.iter_mut().zip(&mut *self.gradient).zip(self.momentum.iter_mut().zip(&mut *self.variance));
        for (((weights, gradients), (momentum, variance)), average) in rows.zip(&mut *self.average) {
            for unit in 0..BLOCK_WIDTH {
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
    fn run(self, simd: impl Simd) {
        for sample in self.batch {
            self.model.add_gradient(sample, self.rng.u8(..N::SYMMETRIES), self.losses, simd);
        }
        self.model.step(self.rate, self.batch.len() as f32);
    }
}

#[cfg(test)]
mod tests {
    use turnstone::computer::simd::Baseline;
    use turnstone::games::quoridor::computer::TwoPlayerNode;
    use turnstone::rules::{Game, Variant};

    use super::*;

    /// The loss that training minimises, for a sample that the mover wins.
    fn loss(model: &mut Model<TwoPlayerNode>, sample: &Sample<TwoPlayerNode>) -> f32 {
        let mut losses = Losses::default();
        model.add_gradient(sample, 0, &mut losses, Baseline);
        -(1.0 - losses.value.sqrt()).ln() + PRIOR_WEIGHT * 0.1 * losses.prior
    }

    #[test]
    fn the_gradient_is_the_slope_of_the_loss_in_every_layer() {
        const STEP: f32 = 0.004;
        let game = Game::replay(Variant::Quoridor, "e2 e8 e3 d6h e4").unwrap();
        let turn = &game.turns()[4];
        let sample = Sample {
            position: turn.before.try_into().unwrap(),
            chances: [1.0, 0.0, 0.0, 0.0],
            best: turn.actions[0].try_into().unwrap(),
        };
        let mut model = Model::random(&mut Rng::with_seed(1));
        loss(&mut model, &sample);
        let gradient = model.gradient.to_vec();

        let Layout { second_layers, biases, moves, end, .. } = model.layout;
        let prior_layer = second_layers + VALUE_WIDTH * BLOCK_UNITS / BLOCK_WIDTH;
        for rows in [0..second_layers, second_layers..prior_layer, prior_layer..biases, biases..moves, moves..end] {
            let mut weights: Vec<_> = rows.flat_map(|row| (0..BLOCK_WIDTH).map(move |unit| (row, unit))).collect();
            weights.sort_by(|&(row, unit), &(other_row, other)| {
                gradient[other_row][other].abs().total_cmp(&gradient[row][unit].abs())
            });
            for &(row, unit) in &weights[..20] {
                let [above, below] = [STEP, -STEP].map(|step| {
                    model.weights[row][unit] += step;
                    let loss = loss(&mut model, &sample);
                    model.weights[row][unit] -= step;
                    loss
                });
                let (slope, claimed) = ((above - below) / (2.0 * STEP), gradient[row][unit]);
                assert!((slope - claimed).abs() < 0.1 * claimed.abs(), "row {row}, unit {unit}: {slope} and {claimed}");
            }
        }
    }
}
