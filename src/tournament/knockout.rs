//! The winner of each pairing goes on. A round's pairings are in the order of the bracket, from top to bottom.

use std::cmp::Reverse;

use super::progress::Pair;
use super::{Pairing, Tournament};

/// The seeds from 0, placed so that the best meet as late as possible.
fn bracket(size: usize) -> Vec<usize> {
    let mut seeds = vec![0];
    while seeds.len() < size {
        let sum = 2 * seeds.len() - 1;
        seeds = seeds.into_iter().flat_map(|seed| [seed, sum - seed]).collect();
    }
    seeds
}

pub fn pairs(tournament: &Tournament) -> Vec<Pair> {
    let players = tournament.entrants.len();
    let field = match tournament.rounds.last() {
        None => bracket(players.next_power_of_two()),
        Some(round) => round.iter().map(|pairing| tournament.winner_of(pairing)).collect(),
    };
    let seated = |&[one, other]: &[usize; 2]| {
        let higher = one.min(other);
        let lower = one.max(other);
        if lower >= players { (higher, None) } else { tournament.seated_fairly(higher, lower, true) }
    };
    field.as_chunks().0.iter().map(seated).collect()
}

impl Tournament {
    /// Who goes on from a pairing that has been played. The higher seed wins a tie, unless they have withdrawn.
    pub fn winner_of(&self, pairing: &Pairing) -> usize {
        let merit = |&entrant: &usize| (pairing.score(entrant), !self.entrants[entrant].withdrawn, Reverse(entrant));
        pairing.entrants().max_by_key(merit).unwrap_or(pairing.first)
    }
}
