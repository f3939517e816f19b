//! How positions and moves are shown to a network: as numbered inputs that are on or off.

use super::node::{Breadth, Node};
use super::score::SCORE_PER_LOGIT;
use super::simd::Simd;
use crate::rules::{Rules, Seat};

/// A game that has a network. Everything is seen from the side of the player to move.
pub trait Encode: Node {
    type Position: Rules<Action = Self::Move>;
    /// What takes work to find out about a position, and serves both its own inputs and those of its moves.
    type Survey: Clone;

    /// How many seats the game has, with those that have left.
    const SEATS: usize = 2;
    /// Under how many of the board's symmetries the trainer may show a position.
    #[cfg_attr(not(any(test, feature = "internals")), allow(dead_code, reason = "only the trainer turns boards"))]
    const SYMMETRIES: u8 = Self::Position::SYMMETRIES;
    /// How many inputs describe positions. Input 0 is always on, and so serves as the bias.
    const INPUTS: usize;
    /// How many inputs describe moves.
    const MOVE_INPUTS: usize;

    fn new(position: Self::Position) -> Self;

    fn position(&self) -> &Self::Position;

    fn survey(&self, simd: impl Simd) -> Self::Survey;

    /// Switches on the inputs that describe the position.
    fn add_inputs(&self, survey: &Self::Survey, inputs: &mut Inputs);

    /// Calls `add` with each move and its inputs.
    fn each_move(&self, survey: &Self::Survey, breadth: Breadth, add: impl FnMut(Self::Move, &[usize]));

    /// The seats in their order of play, from the one that chooses.
    #[inline(always)]
    fn seats_in_turn(&self) -> impl Iterator<Item = Seat> {
        let first = self.seat().index();
        (first..first + Self::SEATS).map(|index| Seat::ALL[index % Self::SEATS])
    }

    /// The chances that these log-odds stand for. A seat that has left has none.
    #[inline(always)]
    fn chances_from(&self, log_odds: LogOdds) -> Chances {
        let mut logits = [f32::NEG_INFINITY; 4];
        for (place, seat) in self.seats_in_turn().enumerate().filter(|&(_, seat)| !self.position().has_left(seat)) {
            logits[seat] = if place + 1 < Self::SEATS { log_odds[place] / SCORE_PER_LOGIT as f32 } else { 0.0 };
        }
        let highest = logits.into_iter().fold(f32::MIN, f32::max);
        let odds = logits.map(|logit| (logit - highest).exp());
        odds.map(|own| own / odds.iter().sum::<f32>())
    }
}

/// Each seat's chance of winning, by seat. A draw is shared out.
pub type Chances = [f32; 4];

/// For each seat in turn but the last, a score against the last. With two seats, that is the mover's score alone.
pub type LogOdds = [f32; 3];

/// [`Encode::INPUTS`] is at most this.
pub const MAX_INPUTS: usize = 2048;

/// The inputs that are on, as one bit for each.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Inputs(pub [u64; MAX_INPUTS / 64]);

impl Inputs {
    pub const NONE: Self = Self([0; _]);

    #[inline(always)]
    pub fn of<N: Encode>(node: &N, survey: &N::Survey) -> Self {
        const { assert!(N::INPUTS + 64 <= MAX_INPUTS) };
        let mut inputs = Self::NONE;
        inputs.one(0);
        node.add_inputs(survey, &mut inputs);
        inputs
    }

    #[inline(always)]
    pub fn one(&mut self, input: usize) {
        self.switch_on(input / 64, 1 << (input % 64));
    }

    /// Switches on input `first + n` for each bit `n` that is set.
    #[inline(always)]
    pub fn set(&mut self, first: usize, bits: u64) {
        let shifted = u128::from(bits) << (first % 64);
        self.switch_on(first / 64, shifted as u64);
        self.switch_on(first / 64 + 1, (shifted >> 64) as u64);
    }

    #[inline(always)]
    fn switch_on(&mut self, word: usize, bits: u64) {
        debug_assert!(self.0[word] & bits == 0, "two groups share an input");
        self.0[word] |= bits;
    }

    /// Like [`set`](Self::set), for more bits.
    #[inline(always)]
    pub fn large_set(&mut self, first: usize, bits: u128) {
        self.set(first, bits as u64);
        self.set(first + 64, (bits >> 64) as u64);
    }

    /// Switches on `count` inputs from `first` on. Counts that are close then share most of their weights, so what
    /// is learned about one also serves its neighbours.
    #[inline(always)]
    pub fn count(&mut self, first: usize, count: usize) {
        self.set(first, (1 << count) - 1);
    }
}
