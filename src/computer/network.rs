//! A small neural network that judges a position and guesses its best move.
//!
//! Each input that is on adds its row of weights to the first layer. Two small second layers follow. One
//! gives the score. The other is multiplied with the weights of a move's inputs to give that move's prior.
//!
//! All arithmetic is on integers, so every processor gives the same answers.

use bytemuck::cast;

use super::accumulator::{Accumulator, Row, WIDTH};
use super::encode::Encode;
use super::node::{Breadth, Candidate, Evaluator, NAT};
use super::score::{MAX_EVALUATION, SCORE_PER_LOGIT, Score};
use super::simd::{Narrow, Simd, Wide, Work, vectorised};

/// The units of the layer that gives the score.
pub const VALUE_WIDTH: usize = 16;
/// The units of the layer that gives the priors.
pub const PRIOR_WIDTH: usize = 32;
/// The integer that stands for 1, in weights and in activations.
pub const ONE: i32 = 256;

/// Where each part of a network's file starts, counted in rows of [`WIDTH`] little-endian 16-bit integers.
/// The file begins with one row for each input of a position.
pub struct Layout {
    /// One row for each unit of the value layer, and then of the prior layer.
    pub second_layers: usize,
    /// The biases of those units, the value layer's output weights, and the output's bias.
    pub biases: usize,
    /// The weights of the moves' inputs, several to a row.
    pub moves: usize,
    pub end: usize,
}

impl Layout {
    /// Places in the row of biases.
    pub const OUTPUT_WEIGHTS: usize = VALUE_WIDTH + PRIOR_WIDTH;
    pub const OUTPUT_BIAS: usize = Self::OUTPUT_WEIGHTS + VALUE_WIDTH;

    pub const fn of<N: Encode>() -> Self {
        let biases = N::INPUTS + VALUE_WIDTH + PRIOR_WIDTH;
        let moves = biases + 1;
        Self { second_layers: N::INPUTS, biases, moves, end: moves + N::MOVE_INPUTS.div_ceil(WIDTH / PRIOR_WIDTH) }
    }

    const fn bytes(&self) -> usize {
        self.end * size_of::<Row>()
    }
}

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Vector(Narrow);

/// Sixteen units of a second layer, which is as many as one vector can sum at once.
struct Units {
    /// For each pair of units of the first layer, the two weights of each of these units.
    weights: [Vector; WIDTH / 2],
    biases: Wide,
}

impl Units {
    fn new(rows: &[Row], biases: &[i16]) -> Self {
        let interleave = |pair: usize| Vector(std::array::from_fn(|lane| rows[lane / 2].0[2 * pair + lane % 2]));
        Self {
            weights: std::array::from_fn(interleave),
            biases: std::array::from_fn(|unit| i32::from(biases[unit]) * ONE),
        }
    }

    #[inline(always)]
    fn activations(&self, first_layer: &Row, simd: impl Simd) -> [i16; 16] {
        let mut sums = self.biases;
        for (&pair, weights) in first_layer.0.as_chunks::<2>().0.iter().zip(&self.weights) {
            sums = simd.multiply_add(sums, cast([cast::<_, u32>(pair); 16]), weights.0);
        }
        let mut activations = [0; 16];
        for (activation, sum) in activations.iter_mut().zip(sums) {
            *activation = (sum >> ONE.ilog2()).clamp(0, ONE) as i16;
        }
        activations
    }
}

pub struct Network {
    inputs: Vec<Row>,
    value_layer: Box<Units>,
    prior_layer: Box<[Units; 2]>,
    output_weights: [i16; VALUE_WIDTH],
    output_bias: i32,
    move_inputs: Vec<Vector>,
}

impl Network {
    /// Returns `None` if the bytes are not a network for this game.
    #[cfg(any(test, feature = "internals"))]
    pub fn from_bytes<N: Encode>(bytes: &[u8]) -> Option<Self> {
        (bytes.len() == Layout::of::<N>().bytes()).then(|| Self::read::<N>(bytes))
    }

    /// A network that is part of the binary. One of the wrong size does not compile.
    pub fn bundled<N: Encode, const BYTES: usize>(bytes: &[u8; BYTES]) -> Self {
        const { assert!(BYTES == Layout::of::<N>().bytes()) };
        Self::read::<N>(bytes)
    }

    fn read<N: Encode>(bytes: &[u8]) -> Self {
        let layout = Layout::of::<N>();
        let numbers = bytes.as_chunks::<2>().0.as_chunks::<WIDTH>().0;
        let mut rows: Vec<_> = numbers.iter().map(|row| Row(row.map(i16::from_le_bytes))).collect();
        let biases = rows[layout.biases].0;
        let units = |first: usize| Units::new(&rows[layout.second_layers + first..], &biases[first..]);
        let value_layer = Box::new(units(0));
        let prior_layer = Box::new([units(VALUE_WIDTH), units(VALUE_WIDTH + 16)]);
        let move_inputs =
            rows[layout.moves..].iter().flat_map(|row| row.0.as_chunks().0).copied().map(Vector).collect();
        rows.truncate(layout.second_layers);
        Self {
            inputs: rows,
            value_layer,
            prior_layer,
            output_weights: std::array::from_fn(|unit| biases[Layout::OUTPUT_WEIGHTS + unit]),
            output_bias: biases[Layout::OUTPUT_BIAS].into(),
            move_inputs,
        }
    }

    pub fn evaluator(&self) -> NetworkEvaluator<'_> {
        NetworkEvaluator { network: self, accumulators: [Accumulator::new(self.inputs[0]); 2] }
    }
}

/// A network, with what one search remembers between evaluations.
pub struct NetworkEvaluator<'a> {
    network: &'a Network,
    /// By side, because the two sides see the board differently.
    accumulators: [Accumulator; 2],
}

impl<N: Encode> Evaluator<N> for NetworkEvaluator<'_> {
    fn evaluate(&mut self, node: &N) -> Score {
        let accumulator = &mut self.accumulators[usize::from(node.side())];
        vectorised(Evaluate { network: self.network, accumulator, node })
    }

    fn list_moves(&self, node: &N, breadth: Breadth, list: &mut Vec<Candidate<N::Move>>) {
        let accumulator = &self.accumulators[usize::from(node.side())];
        vectorised(ListMoves { network: self.network, accumulator, node, breadth, list });
    }
}

#[inline(always)]
fn first_layer(accumulator: &Accumulator) -> Row {
    let mut sums = accumulator.sums();
    for unit in &mut sums.0 {
        *unit = (*unit).clamp(0, ONE as i16);
    }
    sums
}

#[inline(always)]
fn dot(one: Narrow, other: Narrow, simd: impl Simd) -> i32 {
    simd.multiply_add([0; 16], one, other).into_iter().fold(0, i32::wrapping_add)
}

struct Evaluate<'a, N> {
    network: &'a Network,
    accumulator: &'a mut Accumulator,
    node: &'a N,
}

impl<N: Encode> Work for Evaluate<'_, N> {
    type Output = Score;

    #[inline(always)]
    fn run(self, simd: impl Simd) -> Score {
        let Self { network, accumulator, node } = self;
        accumulator.update(node, &network.inputs);
        let units = network.value_layer.activations(&first_layer(accumulator), simd);
        let sum = dot(cast([units, [0; 16]]), cast([network.output_weights, [0; 16]]), simd);
        let logit = sum / ONE + network.output_bias;
        (logit * SCORE_PER_LOGIT / ONE).clamp(-MAX_EVALUATION, MAX_EVALUATION)
    }
}

struct ListMoves<'a, N: Encode> {
    network: &'a Network,
    accumulator: &'a Accumulator,
    node: &'a N,
    breadth: Breadth,
    list: &'a mut Vec<Candidate<N::Move>>,
}

impl<N: Encode> Work for ListMoves<'_, N> {
    type Output = ();

    #[inline(always)]
    fn run(self, simd: impl Simd) {
        let Self { network, accumulator, node, breadth, list } = self;
        let first_layer = first_layer(accumulator);
        let [low, high] = &*network.prior_layer;
        let units: Narrow = cast([low.activations(&first_layer, simd), high.activations(&first_layer, simd)]);
        node.each_move(
            breadth,
            #[inline(always)]
            |mv, inputs| {
                let mut weights: Narrow = [0; PRIOR_WIDTH];
                for &input in inputs {
                    for (sum, weight) in weights.iter_mut().zip(&network.move_inputs[input].0) {
                        *sum = sum.wrapping_add(*weight);
                    }
                }
                list.push(Candidate { mv, prior: dot(units, weights, simd) >> (ONE * ONE / NAT).ilog2() });
            },
        );
    }
}
