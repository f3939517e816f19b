//! Everyone plays everyone.

use super::Pair;

/// The seats alternate along each row of the cross-table, so everyone starts about half of their games.
pub fn pairs(players: usize) -> Vec<Pair> {
    let seated =
        |one: usize, other: usize| if (one + other) % 2 == 1 { (one, Some(other)) } else { (other, Some(one)) };
    (0..players).flat_map(|one| (one + 1..players).map(move |other| seated(one, other))).collect()
}
