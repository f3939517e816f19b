//! Monte Carlo tree search with a network (PUCT), for games of more than two seats.
//!
//! Each simulation walks down the tree to a position that is new, and the network gives every seat's chances there. On
//! the way, each seat picks the move that looks best for itself, with a bonus for a likely move that has had few tries.

use std::cmp::Reverse;
use std::ops::Range;
use std::time::Instant;

use super::encode::{Chances, Encode};
use super::limits::{Limits, SearchResult};
use super::network::NetworkEvaluator;
use super::node::{Breadth, Candidate, Evaluator, NAT};
use super::score::{SCORE_PER_LOGIT, Score, WIN};
use crate::rules::{Rules, Seat, Status};

/// The weight of the bonus for a move that has had few tries.
const EXPLORATION: f32 = 0.6;
/// A move that has had no try is taken to be this much worse than its position.
const UNTRIED_PENALTY: f32 = 0.05;
/// Below the root, only so many of a position's moves are kept.
const BREADTH: usize = 10;
/// The tree takes at most about 8 MiB.
const MAX_BRANCHES: usize = 200_000;
const MAX_PLY: usize = 100;
/// The chance that a point of bias stands for, which is the slope of a chance of one in four.
const CHANCE_PER_SCORE: f32 = 0.25 * 0.75 / SCORE_PER_LOGIT as f32;
/// How many simulations run between two looks at the clock.
const CLOCK_INTERVAL: u64 = 16;

/// A move, and what the simulations through it have found.
struct Branch<M> {
    mv: M,
    /// The network's chance that the move is best.
    prior: f32,
    visits: f32,
    sums: Chances,
    /// Where the next moves are kept. They are listed on the second visit.
    children: Range<u32>,
}

impl<M> Branch<M> {
    fn mean(&self, seat: Seat) -> Option<f32> {
        (self.visits > 0.0).then(|| self.sums[seat] / self.visits)
    }

    /// `untried` is its worth if it has had no visit, and `siblings` the root of the visits of all that position's moves.
    fn promise(&self, seat: Seat, untried: f32, siblings: f32) -> f32 {
        self.mean(seat).unwrap_or(untried) + EXPLORATION * self.prior * siblings / (1.0 + self.visits)
    }
}

/// The first move whose branch has the same index.
struct RootMove<N> {
    child: N,
    bias: f32,
}

pub struct TreeSearch<'a, N: Encode> {
    evaluator: NetworkEvaluator<'a, N>,
    limits: &'a Limits,
    branches: Vec<Branch<N::Move>>,
    candidates: Vec<Candidate<N::Move>>,
    /// The positions that simulations have passed through.
    nodes: u64,
}

impl<'a, N: Encode> TreeSearch<'a, N> {
    pub fn new(evaluator: NetworkEvaluator<'a, N>, limits: &'a Limits) -> Self {
        Self { evaluator, limits, branches: Vec::new(), candidates: Vec::new(), nodes: 0 }
    }

    /// The best move, and the chances after it. The first depth tries each move once, and each further depth
    /// doubles the simulations that follow. `bias` and `report` are as for [`Search::run`](super::search::Search::run).
    pub fn run(
        mut self,
        root: &N,
        bias: impl FnMut(&N) -> Option<Score>,
        mut report: impl FnMut(&SearchResult),
    ) -> Option<(SearchResult, Chances)> {
        let started = Instant::now();
        let seat = root.seat();
        let moves = self.try_each_move(root, bias);
        let wins = |each: &RootMove<N>| matches!(each.child.position().status(), Status::Over(end) if end.winner == Some(seat));
        if let Some(Branch { mv, sums, .. }) = moves.iter().position(wins).map(|index| &self.branches[index]) {
            let found = SearchResult { action: (*mv).into(), score: WIN - 1, depth: 1, nodes: self.nodes };
            report(&found);
            return Some((found, *sums));
        }

        for simulations in 1_u64.. {
            let depth = simulations.ilog2() + 1;
            if simulations.is_power_of_two() {
                report(&self.best(seat, &moves, depth)?.0);
            }
            if self.limits.depth.is_some_and(|limit| depth >= limit)
                || self.limits.has_run_out_of_nodes(self.nodes)
                || self.branches.len() >= MAX_BRANCHES
                || simulations.is_multiple_of(CLOCK_INTERVAL) && self.limits.has_run_out_of_time(started)
            {
                return self.best(seat, &moves, depth);
            }
            let siblings = (simulations as f32).sqrt();
            let index =
                highest(0..moves.len(), |index| self.branches[index].promise(seat, 0.0, siblings) + moves[index].bias)?;
            self.simulate(&moves[index].child, index, 1);
        }
        None
    }

    /// Makes the root's branches, and visits each once.
    fn try_each_move(&mut self, root: &N, mut bias: impl FnMut(&N) -> Option<Score>) -> Vec<RootMove<N>> {
        self.add_branches(root, usize::MAX);
        let mut moves = Vec::new();
        self.branches.retain(|branch| {
            let allowed = |child: N| Some(RootMove { child, bias: bias(&child)? as f32 * CHANCE_PER_SCORE });
            root.child(branch.mv).and_then(allowed).map(|allowed| moves.push(allowed)).is_some()
        });
        for (index, each) in moves.iter().enumerate() {
            self.simulate(&each.child, index, 1);
        }
        moves
    }

    /// Of the moves that have had at least half as many visits as any, the one with the best chance.
    fn best(&self, seat: Seat, moves: &[RootMove<N>], depth: u32) -> Option<(SearchResult, Chances)> {
        let branches = &self.branches[..moves.len()];
        let most_visits = branches.iter().map(|branch| branch.visits).fold(0.0, f32::max);
        let well_tried = (0..moves.len()).filter(|&index| 2.0 * branches[index].visits >= most_visits);
        let best = highest(well_tried, |index| branches[index].mean(seat).unwrap_or(0.0) + moves[index].bias)?;
        let Branch { mv, visits, sums, .. } = branches[best];
        let chance = (sums[seat] / visits).clamp(0.001, 0.999);
        let score = (SCORE_PER_LOGIT as f32 * (chance / (1.0 - chance)).ln()) as Score;
        Some((SearchResult { action: mv.into(), score, depth, nodes: self.nodes }, sums.map(|sum| sum / visits)))
    }

    /// Adds a branch for each of the node's likeliest moves, and returns where they are.
    fn add_branches(&mut self, node: &N, breadth: usize) -> Range<u32> {
        self.candidates.clear();
        self.evaluator.list_moves(node, Breadth::All, &mut self.candidates);
        self.candidates.sort_by_key(|candidate| Reverse(candidate.prior));
        self.candidates.truncate(breadth);
        let likeliest = self.candidates.first().map_or(0, |candidate| candidate.prior);
        let odds = |candidate: &Candidate<N::Move>| ((candidate.prior - likeliest) as f32 / NAT as f32).exp();
        let total: f32 = self.candidates.iter().map(odds).sum();
        let first = self.branches.len() as u32;
        self.branches.extend(self.candidates.iter().map(|candidate| Branch {
            mv: candidate.mv,
            prior: odds(candidate) / total,
            visits: 0.0,
            sums: [0.0; 4],
            children: 0..0,
        }));
        first..self.branches.len() as u32
    }

    /// Goes on from the node that the branch at `index` leads to, and returns the chances at the end of the way.
    fn simulate(&mut self, node: &N, index: usize, ply: usize) -> Chances {
        self.nodes += 1;
        let chances = if let Status::Over(outcome) = node.position().status() {
            Seat::ALL.map(|seat| outcome.share_of(seat))
        } else if self.branches[index].visits > 0.0
            && ply < MAX_PLY
            && let Some((child, next)) = self.select(node, index)
        {
            self.simulate(&child, next, ply + 1)
        } else {
            self.evaluator.chances(node)
        };
        let branch = &mut self.branches[index];
        branch.visits += 1.0;
        branch.sums = std::array::from_fn(|seat| branch.sums[seat] + chances[seat]);
        chances
    }

    /// The most promising move of the node that the branch at `index` leads to: its position and its branch.
    fn select(&mut self, node: &N, index: usize) -> Option<(N, usize)> {
        if self.branches[index].children == (0..0) {
            self.branches[index].children = self.add_branches(node, BREADTH);
        }
        let seat = node.seat();
        let untried = self.branches[index].mean(seat)? - UNTRIED_PENALTY;
        let siblings = self.branches[index].visits.sqrt();
        loop {
            let Range { start, end } = self.branches[index].children;
            let next =
                highest(start as usize..end as usize, |next| self.branches[next].promise(seat, untried, siblings))?;
            if let Some(child) = node.child(self.branches[next].mv) {
                return Some((child, next));
            }
            // The move is illegal, so the last one takes its place.
            self.branches.swap(next, end as usize - 1);
            self.branches[index].children.end -= 1;
        }
    }
}

fn highest(indexes: impl Iterator<Item = usize>, worth: impl Fn(usize) -> f32) -> Option<usize> {
    indexes
        .map(|index| (index, worth(index)))
        .max_by(|(_, one), (_, other)| one.total_cmp(other))
        .map(|(index, _)| index)
}
