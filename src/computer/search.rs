//! Iterative-deepening alpha-beta, shared by all variants.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use super::score::{PROVEN, Score, WIN};
use super::transpositions::{Bound, Entry, TranspositionTable};
use crate::rules::Action;

/// The depth at which [`Node::candidates`] must leave nothing out that could be best.
pub const ROOT: i32 = i32::MAX;
/// [`Node::code`] stays below this.
pub const CODES: usize = 1 << 14;
const MAX_DEPTH: i32 = 60;
const MAX_PLY: usize = 250;

/// A position as the search sees it: two sides, either of which may act several times running.
pub trait Node: Copy {
    type Move: Copy;

    /// How much a turn can change the estimate, for giving up on hopeless lines.
    const MARGIN: Score;

    /// Which side chooses.
    fn side(&self) -> bool;
    /// If the game is over: 1 if [`side`](Self::side) has won, -1 if it has lost, or 0.
    fn result(&self) -> Option<Score>;
    fn estimate(&self) -> Score;
    /// Whether the estimate can be trusted, with no part of a turn pending.
    fn is_settled(&self) -> bool;
    fn key(&self) -> u64;
    /// Adds the moves worth trying with `depth` turns left to search.
    fn candidates(&self, depth: i32, list: &mut Vec<Candidate<Self::Move>>);
    /// Returns `None` if the move turns out to be illegal.
    fn child(&self, candidate: Self::Move) -> Option<Self>;
    /// Whether the move to `child` gains nothing that a person would see. No level overrates such a move.
    fn is_aimless(&self, _child: &Self) -> bool {
        false
    }
    /// Tells a move from the others of its position, nearly always.
    fn code(candidate: Self::Move) -> usize;
    fn action(candidate: Self::Move) -> Action;
}

#[derive(Clone, Copy)]
pub struct Candidate<M> {
    pub mv: M,
    pub priority: Priority,
}

/// Orders the moves, and decides how far a late one is searched.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Priority {
    Low,
    Normal,
    Forcing,
}

/// When to stop. The first turn of depth is always finished.
#[derive(Clone, Debug, Default)]
pub struct Limits {
    pub depth: Option<u32>,
    pub nodes: Option<u64>,
    pub time: Option<Duration>,
    pub stop: Arc<AtomicBool>,
}

/// The best that a search has found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SearchResult {
    pub action: Action,
    pub score: Score,
    pub depth: u32,
    pub nodes: u64,
}

pub struct Search<'a, N: Node> {
    limits: &'a Limits,
    started: Instant,
    nodes: u64,
    may_stop: bool,
    transpositions: TranspositionTable,
    /// How often each move has refuted a line, by side.
    history: [Vec<i32>; 2],
    /// The last move that refuted a line, by ply.
    killers: [usize; MAX_PLY],
    /// The move lists of the current line, end to end, each move with its rank.
    stack: Vec<(i32, Candidate<N::Move>)>,
    scratch: Vec<Candidate<N::Move>>,
}

impl<'a, N: Node> Search<'a, N> {
    pub fn new(limits: &'a Limits) -> Self {
        let by_time = limits.time.map(|time| time.as_micros() as u64 * 4);
        let by_depth = limits.depth.map(|depth| 16_u64.saturating_pow(depth));
        Self {
            limits,
            started: Instant::now(),
            nodes: 0,
            may_stop: false,
            transpositions: TranspositionTable::for_nodes(
                [limits.nodes, by_time, by_depth].into_iter().flatten().min().unwrap_or(u64::MAX),
            ),
            history: [vec![0; CODES], vec![0; CODES]],
            killers: [CODES; MAX_PLY],
            stack: Vec::new(),
            scratch: Vec::new(),
        }
    }

    /// Searches ever deeper. `bias` is added to the score of each first move, unless that is proven.
    pub fn run(
        mut self,
        root: &N,
        mut bias: impl FnMut(&N) -> Score,
        mut report: impl FnMut(&SearchResult),
    ) -> Option<SearchResult> {
        root.candidates(ROOT, &mut self.scratch);
        self.scratch.sort_by_key(|candidate| std::cmp::Reverse(candidate.priority as u8));
        let children = self.scratch.drain(..).filter_map(|candidate| Some((candidate, root.child(candidate.mv)?)));
        let mut choices: Vec<_> = children.map(|(candidate, child)| (candidate, child, bias(&child))).collect();
        let mut best: Option<SearchResult> = None;
        for depth in 1..=self.limits.depth.map_or(MAX_DEPTH, |depth| depth.clamp(1, MAX_DEPTH as u32) as i32) {
            let mut alpha = -WIN - 1;
            for index in 0..choices.len() {
                let (candidate, child, bias) = choices[index];
                let floor = if alpha.abs() < PROVEN { alpha - bias } else { alpha };
                let cut = reduction(depth, index, candidate.priority).min(2);
                let Some(score) = self.try_child(root, &child, (depth, cut), 0, (floor, WIN + 1), index == 0) else {
                    return best.map(|found| SearchResult { nodes: self.nodes, ..found });
                };
                if score > floor {
                    alpha = if score.abs() < PROVEN { score + bias } else { score };
                    choices[..=index].rotate_right(1);
                    best = Some(SearchResult { action: N::action(candidate.mv), score, depth: depth as u32, nodes: 0 });
                }
            }
            let found = best.as_mut()?;
            found.nodes = self.nodes;
            report(found);
            self.may_stop = true;
            if WIN - found.score.abs() <= depth || choices.len() == 1 && depth >= 2 {
                break;
            }
        }
        best
    }

    fn is_out_of_budget(&self) -> bool {
        self.limits.nodes.is_some_and(|nodes| self.nodes >= nodes)
            || self.nodes.is_multiple_of(1024)
                && (self.limits.stop.load(Ordering::Relaxed)
                    || self.limits.time.is_some_and(|time| self.started.elapsed() >= time))
    }

    /// A child's score for its parent's side. All but the first child must beat a narrow, shallow
    /// search to earn a full one.
    fn try_child(
        &mut self,
        parent: &N,
        child: &N,
        (depth, cut): (i32, i32),
        ply: usize,
        (alpha, beta): (Score, Score),
        is_first: bool,
    ) -> Option<Score> {
        let mut search = |depth: i32, beta: Score| {
            if child.side() == parent.side() {
                self.negamax(child, depth, ply + 1, alpha, beta)
            } else {
                self.negamax(child, depth - 1, ply + 1, -beta, -alpha).map(|score| -score)
            }
        };
        if is_first {
            return search(depth, beta);
        }
        let mut score = search(depth - cut, alpha + 1)?;
        if score > alpha && cut > 0 {
            score = search(depth, alpha + 1)?;
        }
        if alpha < score && score < beta { search(depth, beta) } else { Some(score) }
    }

    /// Returns `None` when the search runs out of time or nodes.
    fn negamax(&mut self, node: &N, depth: i32, ply: usize, mut alpha: Score, beta: Score) -> Option<Score> {
        self.nodes += 1;
        if self.may_stop && self.is_out_of_budget() {
            return None;
        }
        if let Some(result) = node.result() {
            return Some(result * (WIN - ply as Score));
        }
        if depth <= 0 && node.is_settled() || ply >= MAX_PLY {
            return Some(node.estimate());
        }
        let key = node.key();
        let is_narrow = beta - alpha == 1;
        let known = self.transpositions.probe(key, ply);
        if let Some(entry) = known.filter(|entry| is_narrow && entry.settles(depth, alpha, beta)) {
            return Some(entry.score);
        }
        if is_narrow && depth <= 4 && beta.abs() < PROVEN && node.is_settled() {
            let worst = node.estimate() - N::MARGIN * (depth - 1);
            if worst >= beta && depth > 1 {
                return Some(worst);
            }
        }

        let first = self.list_moves(node, depth, ply, known.map(|entry| entry.code));
        let mut best = Entry { score: -WIN, code: CODES, depth, bound: Bound::Upper };
        let mut tried = 0;
        while let Some(candidate) = self.take_next(first) {
            let Some(child) = node.child(candidate.mv) else { continue };
            let cut = reduction(depth, tried, candidate.priority);
            let score = self.try_child(node, &child, (depth, cut), ply, (alpha, beta), tried == 0)?;
            let code = N::code(candidate.mv);
            tried += 1;
            best.score = best.score.max(score);
            if score > alpha {
                alpha = score;
                best.code = code;
                best.bound = Bound::Exact;
            }
            let history_score = &mut self.history[usize::from(node.side())][code];
            if score >= beta {
                *history_score += depth * depth * 8 - *history_score / 64;
                self.killers[ply] = code;
                best.bound = Bound::Lower;
                break;
            }
            *history_score -= *history_score / 256;
        }
        self.stack.truncate(first);
        if tried == 0 {
            return Some(node.estimate());
        }
        self.transpositions.store(key, ply, best);
        Some(best.score)
    }

    /// Puts the node's moves on the stack, and returns where they start.
    fn list_moves(&mut self, node: &N, depth: i32, ply: usize, hash_move: Option<usize>) -> usize {
        let first = self.stack.len();
        let history = &self.history[usize::from(node.side())];
        node.candidates(depth, &mut self.scratch);
        self.stack.extend(self.scratch.drain(..).map(|candidate| {
            let rank = match N::code(candidate.mv) {
                code if Some(code) == hash_move => i32::MAX,
                code if code == self.killers[ply] => 3 << 24,
                code => ((candidate.priority as i32) << 24) + history[code],
            };
            (rank, candidate)
        }));
        first
    }

    /// Most nodes need only their first move or two, so the list is never sorted.
    fn take_next(&mut self, first: usize) -> Option<Candidate<N::Move>> {
        let (best, _) = self.stack[first..].iter().enumerate().max_by_key(|(_, (rank, _))| *rank)?;
        Some(self.stack.swap_remove(first + best).1)
    }
}

/// How many turns less a late move is searched at first.
fn reduction(depth: i32, tried: usize, priority: Priority) -> i32 {
    if depth < 3 || tried < 3 || priority == Priority::Forcing {
        return 0;
    }
    let late = (depth.ilog2() * tried.ilog2()) as i32 / 4;
    (late + i32::from(priority == Priority::Low)).clamp(1, depth - 2)
}
