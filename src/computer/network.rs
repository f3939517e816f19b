//! A small neural network that judges a position and guesses its best move.
//!
//! Each input that is on adds its row of weights to the sums of the first layer. A unit of that layer is the product
//! of two sums, so it can say that two things hold at once. Two small second layers follow. One gives the chances. The
//! other is multiplied with the weights of a move's inputs to give that move's prior.
//!
//! All arithmetic is on integers, so every processor gives the same answers.

use bytemuck::cast;

use super::accumulator::{Accumulator, BLOCK_WIDTH, MAX_BLOCKS, Row};
use super::encode::{Chances, Encode, Inputs};
use super::node::{Breadth, Candidate, Evaluator, NAT};
use super::score::{MAX_EVALUATION, SCORE_PER_LOGIT, Score};
use super::simd::{Narrow, Simd, Wide, Work, vectorised};

/// The units of one block of the first layer. Each multiplies a sum of the first half with its twin in the second.
pub const BLOCK_UNITS: usize = BLOCK_WIDTH / 2;
/// The units of the layer that gives the score.
pub const VALUE_WIDTH: usize = 16;
/// The units of the layer that gives the priors.
pub const PRIOR_WIDTH: usize = 32;
/// The integer that stands for 1, in weights, sums and the second layers' activations.
pub const ONE: i32 = 256;
/// The same for the first layer's activations. Products of small sums need the finer steps.
const FIRST_ONE: i32 = 1024;

/// Where each part of a network's file starts, counted in rows of [`BLOCK_WIDTH`] little-endian 16-bit integers.
///
/// The file begins with the blocks of the first layer. Each has one row for each input of a position, and then half
/// a row of outgoing weights for each unit of the value layer and of the prior layer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Layout {
    pub blocks: usize,
    /// The rows of one block.
    pub block_rows: usize,
    /// The first row of outgoing weights within a block.
    pub second_layers: usize,
    /// The row with the second layers' biases, and the weights and the bias of each output.
    pub biases: usize,
    /// The weights of the moves' inputs, several to a row.
    pub moves: usize,
    pub end: usize,
}

impl Layout {
    /// Where an output's weights start in the row of biases. Its bias follows them.
    pub const fn output(index: usize) -> usize {
        VALUE_WIDTH + PRIOR_WIDTH + index * (VALUE_WIDTH + 1)
    }

    pub const fn with_blocks<N: Encode>(blocks: usize) -> Self {
        let block_rows = N::INPUTS + (VALUE_WIDTH + PRIOR_WIDTH) * BLOCK_UNITS / BLOCK_WIDTH;
        let biases = blocks * block_rows;
        let moves = biases + 1;
        let end = moves + N::MOVE_INPUTS.div_ceil(BLOCK_WIDTH / PRIOR_WIDTH);
        Self { blocks, block_rows, second_layers: N::INPUTS, biases, moves, end }
    }

    /// The layout of a file of this size, if a network for this game can have that size.
    pub const fn of_file<N: Encode>(bytes: usize) -> Option<Self> {
        let blocks = bytes / size_of::<Row>() / Self::with_blocks::<N>(1).block_rows;
        let layout = Self::with_blocks::<N>(blocks);
        if 1 <= blocks && blocks <= MAX_BLOCKS && layout.end * size_of::<Row>() == bytes { Some(layout) } else { None }
    }
}

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Vector(Narrow);

/// The weights from one block into sixteen units of a second layer, which is as many as one vector can sum at once.
/// For each pair of the block's units, it holds the two weights of each of the sixteen.
struct Connections([Vector; BLOCK_UNITS / 2]);

/// The activations of one block.
type Units = [i16; BLOCK_UNITS];

impl Connections {
    fn new(outgoing: &[Units]) -> Self {
        let interleave = |pair: usize| Vector(std::array::from_fn(|lane| outgoing[lane / 2][2 * pair + lane % 2]));
        Self(std::array::from_fn(interleave))
    }

    #[inline(always)]
    fn add_to(&self, mut sums: Wide, activations: &Units, simd: impl Simd) -> Wide {
        for (&pair, weights) in activations.as_chunks::<2>().0.iter().zip(&self.0) {
            sums = simd.multiply_add(sums, cast([cast::<_, u32>(pair); 16]), weights.0);
        }
        sums
    }
}

/// One block of the first layer.
struct Block {
    inputs: Vec<Row>,
    to_value_layer: Connections,
    to_prior_layer: [Connections; 2],
}

impl Block {
    fn new(rows: &[Row], layout: &Layout) -> Self {
        let (inputs, outgoing) = rows.split_at(layout.second_layers);
        let outgoing: Vec<Units> = outgoing.iter().flat_map(|row| cast::<_, [Units; 2]>(row.0)).collect();
        let connections = |first: usize| Connections::new(&outgoing[first..]);
        Self {
            inputs: inputs.to_vec(),
            to_value_layer: connections(0),
            to_prior_layer: [connections(VALUE_WIDTH), connections(VALUE_WIDTH + 16)],
        }
    }
}

pub struct Network {
    blocks: Vec<Block>,
    value_biases: Wide,
    prior_biases: [Wide; 2],
    /// The weights and the bias for each of the [`LogOdds`](super::encode::LogOdds).
    outputs: [([i16; VALUE_WIDTH], i32); 3],
    move_inputs: Vec<Vector>,
}

impl Network {
    /// Returns `None` if the bytes are not a network for this game.
    #[cfg(any(test, feature = "internals"))]
    pub fn from_bytes<N: Encode>(bytes: &[u8]) -> Option<Self> {
        Layout::of_file::<N>(bytes.len()).map(|layout| Self::read(bytes, &layout))
    }

    /// A network that is part of the binary. One of the wrong size does not compile.
    pub fn bundled<N: Encode, const BYTES: usize>(bytes: &[u8; BYTES]) -> Self {
        Self::read(bytes, &const { Layout::of_file::<N>(BYTES).expect("the file is no network for this game") })
    }

    fn read(bytes: &[u8], layout: &Layout) -> Self {
        let numbers = bytes.as_chunks::<2>().0.as_chunks::<BLOCK_WIDTH>().0;
        let rows: Vec<_> = numbers.iter().map(|row| Row(row.map(i16::from_le_bytes))).collect();
        let biases = rows[layout.biases].0;
        let scaled_biases = |first: usize| std::array::from_fn(|unit| i32::from(biases[first + unit]) * FIRST_ONE);
        let output =
            |first: usize| (std::array::from_fn(|unit| biases[first + unit]), biases[first + VALUE_WIDTH].into());
        Self {
            blocks: rows[..layout.biases].chunks(layout.block_rows).map(|rows| Block::new(rows, layout)).collect(),
            value_biases: scaled_biases(0),
            prior_biases: [scaled_biases(VALUE_WIDTH), scaled_biases(VALUE_WIDTH + 16)],
            outputs: std::array::from_fn(|index| output(Layout::output(index))),
            move_inputs: rows[layout.moves..].iter().flat_map(|row| row.0.as_chunks().0).copied().map(Vector).collect(),
        }
    }

    pub fn evaluator<N: Encode>(&self) -> NetworkEvaluator<'_, N> {
        let accumulator = Accumulator::new(self.blocks.len());
        let layer = FirstLayer { position: None, accumulator, activations: [[0; _]; _] };
        NetworkEvaluator { network: self, first_layers: vec![layer; N::SEATS] }
    }
}

/// A network, with what one search remembers between evaluations.
pub struct NetworkEvaluator<'a, N: Encode> {
    network: &'a Network,
    /// By seat, because each sees the board differently.
    first_layers: Vec<FirstLayer<N>>,
}

/// The first layer for the position that was evaluated last.
#[derive(Clone)]
struct FirstLayer<N: Encode> {
    /// The position's key and survey.
    position: Option<(u64, N::Survey)>,
    accumulator: Accumulator,
    activations: [Units; MAX_BLOCKS],
}

impl<N: Encode> NetworkEvaluator<'_, N> {
    fn log_odds(&mut self, node: &N) -> [Score; 3] {
        let first_layer = &mut self.first_layers[node.seat().index()];
        vectorised(Evaluate { network: self.network, first_layer, node })
    }

    pub fn chances(&mut self, node: &N) -> Chances {
        node.chances_from(self.log_odds(node).map(|score| score as f32))
    }
}

impl<N: Encode> Evaluator<N> for NetworkEvaluator<'_, N> {
    fn evaluate(&mut self, node: &N) -> Score {
        self.log_odds(node)[0]
    }

    fn list_moves(&mut self, node: &N, breadth: Breadth, list: &mut Vec<Candidate<N::Move>>) {
        let seat = node.seat().index();
        if self.first_layers[seat].position.as_ref().is_none_or(|(key, _)| *key != node.key()) {
            self.log_odds(node);
        }
        vectorised(ListMoves { network: self.network, first_layer: &self.first_layers[seat], node, breadth, list });
    }
}

#[inline(always)]
fn first_activations(sums: &Row, simd: impl Simd) -> Units {
    let [one, two, three, four]: [Narrow; 4] = cast(sums.0);
    cast([product(one, three, simd), product(two, four, simd)])
}

/// Keeps each sum between 0 and 1, and multiplies.
#[inline(always)]
fn product(one: Narrow, other: Narrow, simd: impl Simd) -> Narrow {
    // The multiplication drops 16 bits, so each factor is first scaled to 2¹³.
    const SCALE: u32 = FIRST_ONE.ilog2().midpoint(i16::BITS) - ONE.ilog2();
    let one = simd.clamp_and_shift(one, ONE as i16, SCALE);
    simd.multiply_high(one, simd.clamp_and_shift(other, ONE as i16, SCALE))
}

#[inline(always)]
fn second_activations(sums: Wide) -> [i16; 16] {
    let mut activations = [0; 16];
    for (activation, sum) in activations.iter_mut().zip(sums) {
        *activation = (sum >> FIRST_ONE.ilog2()).clamp(0, ONE) as i16;
    }
    activations
}

#[inline(always)]
fn dot(one: Narrow, other: Narrow, simd: impl Simd) -> i32 {
    simd.multiply_add([0; 16], one, other).into_iter().fold(0, i32::wrapping_add)
}

struct Evaluate<'a, N: Encode> {
    network: &'a Network,
    first_layer: &'a mut FirstLayer<N>,
    node: &'a N,
}

impl<N: Encode> Work for Evaluate<'_, N> {
    type Output = [Score; 3];

    #[inline(always)]
    fn run(self, simd: impl Simd) -> [Score; 3] {
        let Self { network, first_layer: FirstLayer { position, accumulator, activations }, node } = self;
        let (_, survey) = position.insert((node.key(), node.survey(simd)));
        accumulator.update(&Inputs::of(node, survey), network.blocks.iter().map(|block| &block.inputs[..]), simd);
        for (units, sums) in activations.iter_mut().zip(accumulator.sums()) {
            *units = first_activations(sums, simd);
        }
        let mut sums = network.value_biases;
        for (block, units) in network.blocks.iter().zip(&*activations) {
            sums = block.to_value_layer.add_to(sums, units, simd);
        }
        let units = cast([second_activations(sums), [0; 16]]);
        let mut log_odds = [0; 3];
        for (score, &(weights, bias)) in log_odds.iter_mut().zip(&network.outputs).take(N::SEATS - 1) {
            let logit = dot(units, cast([weights, [0; 16]]), simd) / ONE + bias;
            *score = (logit * SCORE_PER_LOGIT / ONE).clamp(-MAX_EVALUATION, MAX_EVALUATION);
        }
        log_odds
    }
}

struct ListMoves<'a, N: Encode> {
    network: &'a Network,
    first_layer: &'a FirstLayer<N>,
    node: &'a N,
    breadth: Breadth,
    list: &'a mut Vec<Candidate<N::Move>>,
}

impl<N: Encode> Work for ListMoves<'_, N> {
    type Output = ();

    #[inline(always)]
    fn run(self, simd: impl Simd) {
        let Self { network, first_layer, node, breadth, list } = self;
        let Some((_, survey)) = &first_layer.position else { return };
        let [mut low, mut high] = network.prior_biases;
        for (block, units) in network.blocks.iter().zip(&first_layer.activations) {
            low = block.to_prior_layer[0].add_to(low, units, simd);
            high = block.to_prior_layer[1].add_to(high, units, simd);
        }
        let units: Narrow = cast([second_activations(low), second_activations(high)]);
        node.each_move(
            survey,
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
