//! Scores and ranks. The announcement, the picture and the files all go by [`Tournament::standings`].

use std::cmp::Reverse;

use super::{Format, Leg, LegResult, Manner, Pairing, Scoring, Status, Tournament};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct HalfPoints(pub u32);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Standing {
    /// The rank, counted from 1. Entrants who are level in everything share a rank.
    pub rank: usize,
    pub entrant: usize,
    pub score: HalfPoints,
    /// Sonneborn-Berger in a round robin, Buchholz in a Swiss, and rounds won in a knockout.
    pub tie_break: f64,
}

/// What ranks an entrant. Earlier fields come first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    can_win: bool,
    score: HalfPoints,
    /// The tie-break's value, in quarter points.
    tie_break: u32,
    /// The score against those who are level in all of the above.
    direct_encounter: HalfPoints,
}

impl HalfPoints {
    pub fn points(self) -> f64 {
        f64::from(self.0) / 2.0
    }
}

impl std::iter::Sum for HalfPoints {
    fn sum<I: Iterator<Item = Self>>(scores: I) -> Self {
        Self(scores.map(|score| score.0).sum())
    }
}

impl Leg {
    pub fn score(&self, entrant: usize) -> HalfPoints {
        HalfPoints(match self.result {
            Some(LegResult::Won { winner, .. }) if winner == entrant => 2,
            Some(LegResult::Drawn) if self.seats.contains(&entrant) => 1,
            _ => 0,
        })
    }

    pub fn winner(&self) -> Option<usize> {
        if let Some(LegResult::Won { winner, .. }) = self.result { Some(winner) } else { None }
    }

    /// How it was won, if it was.
    pub fn manner(&self) -> Option<Manner> {
        if let Some(LegResult::Won { manner, .. }) = self.result { Some(manner) } else { None }
    }

    /// Whether it was lost by leaving the tournament.
    pub(super) fn was_given_up(&self) -> bool {
        matches!(self.manner(), Some(Manner::Abandoned | Manner::Conceded))
    }

    /// Whether it was played to its end.
    fn was_completed(&self) -> bool {
        self.result == Some(LegResult::Drawn) || self.manner() == Some(Manner::Played)
    }
}

impl Pairing {
    /// What one of its entrants has scored in its games so far.
    pub fn score(&self, entrant: usize) -> HalfPoints {
        self.games.iter().map(|leg| leg.score(entrant)).sum()
    }

    pub fn opponent_of(&self, entrant: usize) -> Option<usize> {
        self.entrants().find(|&other| other != entrant)
    }

    pub(super) fn is_level(&self) -> bool {
        self.is_over() && self.second.is_some_and(|second| self.score(second) == self.score(self.first))
    }

    /// Whether any of its games was really played, or still may be.
    pub fn has_play(&self) -> bool {
        self.games
            .iter()
            .any(|leg| leg.result.is_none() || leg.was_completed() || leg.manner() == Some(Manner::Abandoned))
    }
}

impl Tournament {
    pub fn pairings_of(&self, entrant: usize) -> impl Iterator<Item = &Pairing> {
        self.rounds.iter().flatten().filter(move |pairing| pairing.has(entrant))
    }

    /// The entrant's pairing in a round, counted from 0, unless they were left out of it.
    pub fn pairing_in(&self, round: usize, entrant: usize) -> Option<&Pairing> {
        self.rounds.get(round)?.iter().find(|pairing| pairing.has(entrant))
    }

    /// What winning all of a round's games is worth.
    pub(super) fn full_round(&self) -> HalfPoints {
        HalfPoints(if self.conditions.double && self.scoring == Scoring::Fide { 4 } else { 2 })
    }

    /// What a pairing gives the entrant. In a Swiss, a bye is worth the whole round.
    pub fn earned(&self, pairing: &Pairing, entrant: usize) -> HalfPoints {
        if pairing.second.is_none() && self.conditions.format == Format::Swiss {
            self.full_round()
        } else {
            pairing.score(entrant)
        }
    }

    /// Whether the entrant left a round robin with under half of their games played. Nothing that was scored against
    /// them then counts, or all but those whom they beat would get a free point (FIDE's competition rules, 6.6).
    pub fn is_struck_out(&self, entrant: usize) -> bool {
        let games = || self.pairings_of(entrant).flat_map(|pairing| &pairing.games);
        self.entrants[entrant].withdrawn
            && (self.conditions.format, self.scoring) == (Format::RoundRobin, Scoring::Fide)
            && 2 * games().filter(|leg| leg.was_completed()).count() < games().count()
            // Someone who is left alone would otherwise have no game that counts.
            && self.staying().count() > 1
    }

    pub(super) fn scores(&self) -> Vec<HalfPoints> {
        let mut scores = vec![HalfPoints(0); self.entrants.len()];
        let struck_out: Vec<_> = (0..scores.len()).filter(|&entrant| self.is_struck_out(entrant)).collect();
        for pairing in self.rounds.iter().flatten().filter(|pairing| !struck_out.iter().any(|&out| pairing.has(out))) {
            pairing.entrants().for_each(|entrant| scores[entrant].0 += self.earned(pairing, entrant).0);
        }
        scores
    }

    /// Whether the entrant has more to show than byes and games that nobody came to.
    fn has_shown_up(&self, entrant: usize) -> bool {
        let has_won = |leg: &Leg| leg.score(entrant) > HalfPoints(0) && leg.manner() != Some(Manner::Unclaimed);
        self.pairings_of(entrant).any(|pairing| pairing.has_play() || pairing.games.iter().any(has_won))
    }

    /// Those who cannot win rank below all who can, so that the winner always has rank 1.
    fn can_win(&self, entrant: usize) -> bool {
        let needs_proof = (self.status, self.scoring) == (Status::Finished, Scoring::Fide)
            && self.conditions.format != Format::Knockout;
        !self.entrants[entrant].withdrawn && (!needs_proof || self.has_shown_up(entrant))
    }

    /// The best first.
    pub fn standings(&self) -> Vec<Standing> {
        let scores = self.scores();
        let is_knockout = self.conditions.format == Format::Knockout;
        let merit = |(entrant, tie_break): (usize, u32)| Merit {
            can_win: self.can_win(entrant),
            score: if is_knockout { HalfPoints(0) } else { scores[entrant] },
            tie_break,
            direct_encounter: HalfPoints(0),
        };
        let level: Vec<_> = self.tie_breaks(&scores).into_iter().enumerate().map(merit).collect();
        let mut merits = level.clone();
        if !is_knockout && self.scoring == Scoring::Fide {
            for (entrant, merit) in merits.iter_mut().enumerate() {
                let tied: Vec<_> = (0..level.len()).filter(|&other| level[other] == level[entrant]).collect();
                merit.direct_encounter = self.score_among(entrant, &tied);
            }
        }
        let mut order: Vec<_> = (0..scores.len()).collect();
        order.sort_by_key(|&entrant| Reverse(merits[entrant]));
        let standing = |&entrant: &usize| Standing {
            rank: 1 + order.partition_point(|&other| merits[other] > merits[entrant]),
            entrant,
            score: scores[entrant],
            tie_break: f64::from(merits[entrant].tie_break) / 4.0,
        };
        order.iter().map(standing).collect()
    }

    /// Those who have rank 1 in a finished tournament. Nobody wins it with no points, and in a knockout those must
    /// come from the final.
    pub fn winners(&self) -> Vec<usize> {
        let has_scored = |standing: &Standing| match self.conditions.format {
            Format::Knockout => {
                self.rounds.last().into_iter().flatten().any(|last| last.score(standing.entrant) > HalfPoints(0))
            }
            Format::RoundRobin | Format::Swiss => standing.score > HalfPoints(0),
        };
        let standings = if self.status == Status::Finished { self.standings() } else { Vec::new() };
        let has_won =
            |standing: &Standing| standing.rank == 1 && self.can_win(standing.entrant) && has_scored(standing);
        standings.into_iter().filter(has_won).map(|standing| standing.entrant).collect()
    }
}
