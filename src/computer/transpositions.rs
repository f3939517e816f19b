//! The transposition table, which remembers what the search has found out about each position.

use super::parameters::TURN;
use super::score::{PROVEN, Score};

/// 8 MiB.
const MAX_SLOTS: u64 = 1 << 19;

/// What is known about a position.
#[derive(Clone, Copy)]
pub struct Entry {
    pub score: Score,
    pub bound: Bound,
    pub depth: i32,
    /// The best move's code.
    pub code: usize,
}

/// How the true score relates to the stored one.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Bound {
    #[default]
    Exact,
    Lower,
    Upper,
}

#[derive(Clone, Copy, Default)]
struct Slot {
    key: u64,
    score: i16,
    code: u16,
    depth: i16,
    bound: Bound,
}

pub struct TranspositionTable(Vec<Slot>);

impl Entry {
    /// Whether searching again could not change the outcome.
    pub fn is_enough(&self, depth: i32, alpha: Score, beta: Score) -> bool {
        self.depth >= depth
            && match self.bound {
                Bound::Exact => true,
                Bound::Lower => self.score >= beta,
                Bound::Upper => self.score <= alpha,
            }
    }
}

impl TranspositionTable {
    /// A table for a search of about this many positions.
    pub fn for_nodes(nodes: u64) -> Self {
        Self(vec![Slot::default(); (nodes / 4).clamp(64, MAX_SLOTS).next_power_of_two() as usize])
    }

    fn index(&self, key: u64) -> usize {
        key as usize & (self.0.len() - 1)
    }

    pub fn probe(&self, key: u64, ply: usize) -> Option<Entry> {
        let slot = self.0[self.index(key)];
        (slot.key == key).then(|| Entry {
            score: shift_proof(slot.score.into(), -(ply as Score)),
            bound: slot.bound,
            depth: slot.depth.into(),
            code: slot.code.into(),
        })
    }

    pub fn store(&mut self, key: u64, ply: usize, entry: Entry) {
        let index = self.index(key);
        let slot = &mut self.0[index];
        if slot.key == key || i32::from(slot.depth) <= entry.depth + 2 * TURN {
            let keeps_move = slot.key == key && entry.bound == Bound::Upper;
            *slot = Slot {
                key,
                score: shift_proof(entry.score, ply as Score) as i16,
                code: if keeps_move { slot.code } else { entry.code as u16 },
                depth: entry.depth as i16,
                bound: entry.bound,
            };
        }
    }
}

/// A proven score counts from the root in the search, and from its own position in the table.
fn shift_proof(score: Score, plies: Score) -> Score {
    if score.abs() > PROVEN { score + plies * score.signum() } else { score }
}

/// Hashes bitboards into a key.
pub fn mix<const N: usize>(parts: [u128; N]) -> u64 {
    let fold = |key: u64, word: u64| {
        let product = u128::from(key ^ word) * 0x9e37_79b9_7f4a_7c15;
        product as u64 ^ (product >> 64) as u64
    };
    parts.into_iter().fold(0x243f_6a88_85a3_08d3, |key, part| fold(fold(key, part as u64), (part >> 64) as u64))
}
