//! Pairs players of equal score, as a maximum weight matching.
//!
//! Two players who have met have no edge between them, and a bye is one more vertex. An edge's weight is
//! lowered by each way in which the pair falls short, the gravest by the most.

use std::cmp::Reverse;
use std::collections::HashSet;

use mwmatching::{Matching, SENTINEL};

use super::Tournament;
use super::progress::Pair;

const BEST_WEIGHT: i32 = 200_000_000;
/// For a pair that would give someone the same seat three times more than the other.
const SEAT_EXCESS: i32 = 50_000_000;
/// For each half point between the two, squared.
const SCORE_GAP: i32 = 20_000;
/// For a pair who are both due the same seat.
const SEAT_CLASH: i32 = 200;

/// Returns `None` if those who are left cannot all be paired anew.
pub fn pairs(tournament: &Tournament) -> Option<Vec<Pair>> {
    let scores = tournament.scores();
    let mut field: Vec<_> = (0..scores.len()).filter(|&entrant| !tournament.entrants[entrant].withdrawn).collect();
    field.sort_by_key(|&entrant| Reverse(scores[entrant]));
    let played = tournament.rounds.iter().flatten();
    let met: HashSet<Pair> = played
        .flat_map(|pairing| {
            [(pairing.first, pairing.second), (pairing.second.unwrap_or(pairing.first), Some(pairing.first))]
        })
        .collect();
    let balances: Vec<_> = field.iter().map(|&entrant| tournament.seat_balance(entrant)).collect();
    let gap = |one: usize, other: usize| scores[field[one]].0.abs_diff(scores[field[other]].0) as i32;

    let count = field.len();
    let mut edges = Vec::new();
    for one in 0..count {
        // Within a score group, the top half meets the bottom half.
        let half_group = (0..count).filter(|&other| gap(one, other) == 0).count() / 2;
        for other in (one + 1..count).filter(|&other| !met.contains(&(field[one], Some(field[other])))) {
            let seats = match balances[one] * balances[other] {
                4.. if balances[one].abs().min(balances[other].abs()) > 1 => SEAT_EXCESS,
                1.. => SEAT_CLASH,
                _ => 0,
            };
            let distance = (other - one).abs_diff(half_group) as i32;
            edges.push((one, other, BEST_WEIGHT - SCORE_GAP * gap(one, other).pow(2) - seats - distance));
        }
        if count % 2 == 1 && !met.contains(&(field[one], None)) {
            edges.push((one, count, BEST_WEIGHT - 2 * SCORE_GAP * gap(one, count - 1).pow(2) - (count - one) as i32));
        }
    }
    if count < 2 || edges.is_empty() {
        return None;
    }

    let mates = Matching::new(edges).max_cardinality().solve();
    let mut pairs = Vec::new();
    for (one, &entrant) in field.iter().enumerate() {
        match *mates.get(one)? {
            SENTINEL => return None,
            bye if bye == count => pairs.push((entrant, None)),
            other if other > one => pairs.push(tournament.seated_fairly(entrant, field[other], pairs.len() % 2 == 0)),
            _ => {}
        }
    }
    Some(pairs)
}

impl Tournament {
    /// How many more games the entrant has had in the first seat than in the second.
    pub(super) fn seat_balance(&self, entrant: usize) -> i32 {
        self.legs().map(|leg| i32::from(leg.seats[0] == entrant) - i32::from(leg.seats[1] == entrant)).sum()
    }

    /// The first seat goes to whoever has had it less, or else longer ago. `one_starts` settles a tie.
    pub(super) fn seated_fairly(&self, one: usize, other: usize, one_starts: bool) -> Pair {
        let claim = |entrant: usize| {
            let last_start = self
                .rounds
                .iter()
                .rposition(|round| round.iter().any(|pairing| pairing.first == entrant && pairing.second.is_some()));
            (self.seat_balance(entrant), last_start, (entrant == one) != one_starts)
        };
        if claim(one) < claim(other) { (one, Some(other)) } else { (other, Some(one)) }
    }
}
