//! A cache of evaluations. Each depth of a search meets most of the positions of the depth before it again.

use super::Score;

/// 512 KiB, so that the cache does not push the network out of the processor's own.
const MAX_SLOTS: u64 = 1 << 16;
/// A slot holds a score in these bits, and the position's key in the others.
const SCORE_BITS: u64 = 0xffff;

pub struct Estimates(Vec<u64>);

impl Estimates {
    /// A cache for a search of about this many positions.
    pub fn for_nodes(nodes: u64) -> Self {
        Self(vec![0; nodes.clamp(64, MAX_SLOTS).next_power_of_two() as usize])
    }

    #[inline]
    pub fn get_or_insert_with(&mut self, key: u64, evaluate: impl FnOnce() -> Score) -> Score {
        let index = key as usize & (self.0.len() - 1);
        let slot = &mut self.0[index];
        if (*slot ^ key) & !SCORE_BITS != 0 {
            *slot = key & !SCORE_BITS | evaluate() as u64 & SCORE_BITS;
        }
        (*slot as i16).into()
    }
}

#[cfg(test)]
#[test]
fn a_score_is_kept_until_another_position_takes_its_slot() {
    let mut estimates = Estimates::for_nodes(64);
    let asked = [(7 << 40, -300), (7 << 40, 1), (9 << 40, 2), (7 << 40, 3)];
    assert_eq!(asked.map(|(key, score)| estimates.get_or_insert_with(key, || score)), [-300, -300, 2, 3]);
}
