//! Scores, tie-breaks and ranks.

use std::cmp::Reverse;

use super::{Format, Leg, LegResult, Pairing, Status, Tournament};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct HalfPoints(pub u32);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Standing {
    /// From 1. Those who are level in everything share one.
    pub rank: usize,
    pub entrant: usize,
    pub score: HalfPoints,
    /// Sonneborn-Berger in a round robin, Buchholz in a Swiss, and rounds won in a knockout.
    pub tie_break: f64,
}

impl HalfPoints {
    pub fn points(self) -> f64 {
        f64::from(self.0) / 2.0
    }
}

impl Leg {
    fn half_points(&self, entrant: usize) -> u32 {
        match self.result {
            Some(LegResult::Won { winner, .. }) if winner == entrant => 2,
            Some(LegResult::Drawn) => 1,
            _ => 0,
        }
    }
}

impl Pairing {
    /// What one of its entrants has scored in its games so far.
    pub fn score(&self, entrant: usize) -> HalfPoints {
        HalfPoints(self.games.iter().map(|leg| leg.half_points(entrant)).sum())
    }

    pub fn opponent_of(&self, entrant: usize) -> Option<usize> {
        self.entrants().find(|&other| other != entrant)
    }
}

impl Tournament {
    pub fn pairings_of(&self, entrant: usize) -> impl Iterator<Item = &Pairing> {
        self.rounds.iter().flatten().filter(move |pairing| pairing.entrants().any(|other| other == entrant))
    }

    /// What a pairing gives the entrant. In a Swiss, a bye is worth a point.
    pub fn earned(&self, pairing: &Pairing, entrant: usize) -> HalfPoints {
        if pairing.second.is_none() && self.conditions.format == Format::Swiss {
            HalfPoints(2)
        } else {
            pairing.score(entrant)
        }
    }

    pub(super) fn scores(&self) -> Vec<HalfPoints> {
        let total =
            |entrant: usize| HalfPoints(self.pairings_of(entrant).map(|pairing| self.earned(pairing, entrant).0).sum());
        (0..self.entrants.len()).map(total).collect()
    }

    /// Whether the entrant went on from this round of a knockout. A later round settles that for good.
    pub fn went_on(&self, round: usize, pairing: &Pairing, entrant: usize) -> bool {
        match self.rounds.get(round + 1) {
            Some(next) => next.iter().flat_map(Pairing::entrants).any(|other| other == entrant),
            None => pairing.is_played() && self.winner_of(pairing) == entrant,
        }
    }

    /// In quarter points.
    fn tie_break(&self, entrant: usize, scores: &[HalfPoints]) -> u32 {
        let opponent = |pairing: &Pairing| pairing.opponent_of(entrant).map_or(0, |opponent| scores[opponent].0);
        let worth = |(round, pairing): (usize, &Pairing)| match self.conditions.format {
            Format::RoundRobin => pairing.score(entrant).0 * opponent(pairing),
            Format::Swiss => 2 * opponent(pairing),
            Format::Knockout => 4 * u32::from(self.went_on(round, pairing, entrant)),
        };
        self.pairings_of(entrant).enumerate().map(worth).sum()
    }

    /// The best first.
    pub fn standings(&self) -> Vec<Standing> {
        let scores = self.scores();
        let tie_breaks: Vec<_> = (0..scores.len()).map(|entrant| self.tie_break(entrant, &scores)).collect();
        let merit = |entrant: usize| {
            if self.conditions.format == Format::Knockout {
                (HalfPoints(0), tie_breaks[entrant])
            } else {
                (scores[entrant], tie_breaks[entrant])
            }
        };
        let mut order: Vec<_> = (0..scores.len()).collect();
        order.sort_by_key(|&entrant| Reverse(merit(entrant)));
        let standing = |&entrant: &usize| Standing {
            rank: 1 + order.partition_point(|&other| merit(other) > merit(entrant)),
            entrant,
            score: scores[entrant],
            tie_break: f64::from(tie_breaks[entrant]) / 4.0,
        };
        order.iter().map(standing).collect()
    }

    /// The best of those who stayed to the end of a finished tournament. Nobody wins it with no points, and in a
    /// knockout those must come from the final.
    pub fn winners(&self) -> Vec<usize> {
        let has_scored = |standing: &Standing| match self.conditions.format {
            Format::Knockout => {
                standing.rank == 1
                    && self.rounds.last().into_iter().flatten().any(|last| last.score(standing.entrant) > HalfPoints(0))
            }
            Format::RoundRobin | Format::Swiss => standing.score > HalfPoints(0),
        };
        let mut standings = if self.status == Status::Finished { self.standings() } else { Vec::new() };
        standings.retain(|standing| !self.entrants[standing.entrant].withdrawn && has_scored(standing));
        let best = standings.first().map(|standing| standing.rank);
        standings.iter().filter(|standing| Some(standing.rank) == best).map(|standing| standing.entrant).collect()
    }
}
