//! The winner of each pairing goes on. A round's pairings are in the order of the bracket, from top to bottom.

use std::cmp::Reverse;

use super::Pair;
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
    let field = match tournament.rounds.last() {
        None => bracket(tournament.entrants.len().next_power_of_two()),
        Some(round) => round.iter().map(|pairing| tournament.winner_of(pairing)).collect(),
    };
    field.as_chunks().0.iter().map(|&seeds| tournament.seated_in_bracket(seeds)).collect()
}

impl Tournament {
    /// A seed that nobody has gives the other a bye.
    fn seated_in_bracket(&self, [one, other]: [usize; 2]) -> Pair {
        let (higher, lower) = (one.min(other), one.max(other));
        if lower >= self.entrants.len() { (higher, None) } else { self.seated_fairly(higher, lower, true) }
    }

    /// The pairing to which the winner of this one has gone on, if that is settled.
    pub(super) fn next_pairing(&self, round: usize, board: usize) -> Option<&Pairing> {
        self.rounds.get(round + 1)?.get(board / 2).filter(|next| !next.is_waiting)
    }

    /// Whether the entrant went on from this round. A later round settles that.
    pub fn went_on(&self, round: usize, entrant: usize) -> bool {
        let own = self.rounds.get(round).into_iter().flatten().enumerate().find(|(_, pairing)| pairing.has(entrant));
        own.is_some_and(|(board, pairing)| match self.next_pairing(round, board) {
            Some(next) => next.has(entrant),
            None => pairing.is_over() && self.winner_of(pairing) == entrant,
        })
    }

    /// How many games a pairing has before any tie-break.
    pub(super) fn games_per_pairing(&self) -> usize {
        1 + usize::from(self.conditions.double)
    }

    /// Adds the tie-breaks that are due, and fills each waiting pairing once both of its players are known.
    pub(super) fn mend_bracket(&mut self) {
        for round in 0..self.rounds.len() {
            for board in 0..self.rounds[round].len() {
                let earlier =
                    round.checked_sub(1).and_then(|earlier| self.rounds[earlier].get(2 * board..2 * board + 2));
                if let Some([one, other]) = earlier
                    && self.rounds[round][board].is_waiting
                    && one.is_over()
                    && other.is_over()
                {
                    let pair = self.seated_in_bracket([self.winner_of(one), self.winner_of(other)]);
                    self.rounds[round][board] = self.pairing(pair);
                }
                if self.next_pairing(round, board).is_none() {
                    self.add_tie_break(round, board);
                }
            }
        }
    }

    /// A level pairing is played once more from the other seats.
    pub(super) fn add_tie_break(&mut self, round: usize, board: usize) {
        let is_first_try = self.rounds[round][board].games.len() == self.games_per_pairing();
        let pairing = &mut self.rounds[round][board];
        let is_contested = pairing.entrants().all(|entrant| !self.entrants[entrant].withdrawn);
        if let Some(second) = pairing.second.filter(|_| is_first_try && is_contested && pairing.is_level()) {
            pairing.add_games([second, pairing.first], self.conditions.double);
        }
    }

    /// Who goes on from a pairing that has been played. The higher seed wins a tie, unless they have withdrawn.
    pub fn winner_of(&self, pairing: &Pairing) -> usize {
        let merit = |&entrant: &usize| (pairing.score(entrant), !self.entrants[entrant].withdrawn, Reverse(entrant));
        pairing.entrants().max_by_key(merit).unwrap_or(pairing.first)
    }
}
