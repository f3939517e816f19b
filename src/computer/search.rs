//! Iterative-deepening alpha-beta, shared by all variants.
//!
//! The evaluator's priors shape the tree. The less likely a move is to be best, the less deeply it is
//! searched at first, and it earns its full depth only by beating the best move so far.

use std::time::Instant;

use super::estimates::Estimates;
use super::limits::{Limits, SearchResult};
use super::node::{Breadth, CODES, Candidate, Evaluator, NAT, Node, TwoSided};
use super::parameters::{Parameters, TURN};
use super::score::{PROVEN, Score, WIN};
use super::transpositions::{Bound, Entry, TranspositionTable};

/// The most turns that a search looks ahead.
const MAX_DEPTH: u32 = 60;
const MAX_PLY: usize = 250;
/// History scores stay between this and its negative.
const MAX_HISTORY: i32 = 1 << 12;
/// Deeper than this, no evaluation is trusted to end a line by itself.
const FUTILITY_DEPTH: i32 = 6 * TURN;

/// How many positions are searched between two looks at the clock.
const CLOCK_INTERVAL: u64 = 256;

/// Scores at or below `alpha`, and at or above `beta`, need not be exact.
#[derive(Clone, Copy)]
struct Window {
    alpha: Score,
    beta: Score,
}

/// A move, and how deeply to search it.
#[derive(Clone, Copy)]
struct Attempt {
    /// The depth that is left at the parent.
    depth: i32,
    reduction: i32,
    is_first: bool,
}

/// A move's prior and its place in its list, in one number, so that a vector instruction can find the best.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Rank(i32);

impl Rank {
    const INDEX_BITS: u32 = 12;
    const TAKEN: Self = Self(i32::MIN);

    fn new(prior: i32, index: usize) -> Self {
        let limit = i32::MAX >> Self::INDEX_BITS;
        Self(prior.clamp(-limit, limit) << Self::INDEX_BITS | index as i32)
    }

    fn prior(self) -> i32 {
        self.0 >> Self::INDEX_BITS
    }

    fn index(self) -> usize {
        self.0 as usize % (1 << Self::INDEX_BITS)
    }
}

struct RootMove<N: Node> {
    candidate: Candidate<N::Move>,
    child: N,
    bias: Score,
}

pub struct Search<'a, N: Node, E> {
    evaluator: E,
    parameters: Parameters,
    limits: &'a Limits,
    started: Instant,
    nodes: u64,
    may_stop: bool,
    transpositions: TranspositionTable,
    estimates: Estimates,
    /// How often each move has refuted a line, by side.
    history: [Vec<i16>; 2],
    /// The last move that refuted a line, by ply.
    killers: [usize; MAX_PLY],
    /// The move lists of the current line, end to end.
    stack: Vec<Candidate<N::Move>>,
    /// The place of each of those moves in the order of trying.
    ranks: Vec<Rank>,
}

impl<'a, N: TwoSided, E: Evaluator<N>> Search<'a, N, E> {
    pub fn new(evaluator: E, parameters: Parameters, limits: &'a Limits) -> Self {
        let by_time = limits.time.map(|time| time.as_micros() as u64 * 4);
        let by_depth = limits.depth.map(|depth| 16_u64.saturating_pow(depth));
        let expected_nodes = [limits.nodes, by_time, by_depth].into_iter().flatten().min().unwrap_or(u64::MAX);
        Self {
            evaluator,
            parameters,
            limits,
            started: Instant::now(),
            nodes: 0,
            may_stop: false,
            transpositions: TranspositionTable::for_nodes(expected_nodes),
            estimates: Estimates::for_nodes(expected_nodes),
            history: [vec![0; CODES], vec![0; CODES]],
            killers: [CODES; MAX_PLY],
            stack: Vec::new(),
            ranks: Vec::new(),
        }
    }

    /// Searches ever deeper, and reports each finished depth.
    ///
    /// `bias` is given the position after each first move. What it returns is added to that move's score,
    /// unless the score is proven, and `None` rules the move out.
    pub fn run(
        mut self,
        root: &N,
        mut bias: impl FnMut(&N) -> Option<Score>,
        mut report: impl FnMut(&SearchResult),
    ) -> Option<SearchResult> {
        self.evaluator.list_moves(root, Breadth::All, &mut self.stack);
        self.stack.sort_by_key(|candidate| std::cmp::Reverse(candidate.prior));
        let root_move = |candidate: Candidate<N::Move>| {
            let child = root.child(candidate.mv)?;
            Some(RootMove { candidate, child, bias: bias(&child)? })
        };
        let mut moves: Vec<_> = self.stack.drain(..).filter_map(root_move).collect();

        let mut best = None;
        for depth in 1..=self.limits.depth.unwrap_or(MAX_DEPTH).clamp(1, MAX_DEPTH) {
            let is_finished = self.search_root(root, &mut moves, depth, &mut best).is_some();
            let found = best.as_mut()?;
            found.nodes = self.nodes;
            if !is_finished {
                break;
            }
            report(found);
            self.may_stop = true;
            if WIN - found.score.abs() <= depth as Score {
                break;
            }
        }
        best
    }

    /// Searches to one depth. Each new best move goes to the front of `moves`, and into `best`.
    fn search_root(
        &mut self,
        root: &N,
        moves: &mut [RootMove<N>],
        depth: u32,
        best: &mut Option<SearchResult>,
    ) -> Option<()> {
        let likeliest = moves.iter().map(|each| each.candidate.prior).max()?;
        let mut alpha = -WIN - 1;
        for index in 0..moves.len() {
            let RootMove { candidate, ref child, bias } = moves[index];
            let reduction = if index == 0 { 0 } else { self.reduction(likeliest - candidate.prior, index) };
            let attempt = Attempt { depth: depth as i32 * TURN, reduction, is_first: index == 0 };
            // Every move is tried at the first depth. Later, a far-fetched one waits until it gets a turn of depth.
            if depth > 1 && alpha > -PROVEN && reduction > attempt.depth + self.parameters.pruning_depth {
                continue;
            }
            let to_beat = if alpha.abs() < PROVEN { alpha - bias } else { alpha };
            let score = self.search_child(root, child, attempt, 0, Window { alpha: to_beat, beta: WIN + 1 })?;
            if score > to_beat {
                alpha = if score.abs() < PROVEN { score + bias } else { score };
                moves[..=index].rotate_right(1);
                *best = Some(SearchResult { action: candidate.mv.into(), score, depth, nodes: 0 });
            }
        }
        Some(())
    }

    fn is_out_of_budget(&self) -> bool {
        self.limits.has_run_out_of_nodes(self.nodes)
            || self.nodes.is_multiple_of(CLOCK_INTERVAL) && self.limits.has_run_out_of_time(self.started)
    }

    /// How much depth a move loses that is `behind` the likeliest, and is tried after so many others.
    fn reduction(&self, behind: i32, tried: usize) -> i32 {
        behind.max(0) * self.parameters.prior_reduction / NAT
            + tried.max(1).ilog2() as i32 * self.parameters.late_reduction
    }

    /// A child's score for its parent's side. All but the first child must beat a narrow, shallow
    /// search to earn a full one.
    fn search_child(&mut self, parent: &N, child: &N, attempt: Attempt, ply: usize, window: Window) -> Option<Score> {
        let Attempt { depth, reduction, is_first } = attempt;
        let Window { alpha, beta } = window;
        let ends_turn = child.side() != parent.side();
        let mut search = |depth: i32, beta: Score| {
            if ends_turn {
                self.negamax(child, depth - TURN, ply + 1, Window { alpha: -beta, beta: -alpha }).map(|score| -score)
            } else {
                self.negamax(child, depth, ply + 1, Window { alpha, beta })
            }
        };
        if is_first || ends_turn && depth <= TURN && child.is_quiet() {
            return search(depth, beta);
        }
        let mut score = search(depth - reduction, alpha + 1)?;
        if score > alpha && reduction > 0 {
            score = search(depth, alpha + 1)?;
        }
        if alpha < score && score < beta { search(depth, beta) } else { Some(score) }
    }

    fn estimate(&mut self, node: &N, key: u64) -> Score {
        self.estimates.get_or_insert_with(key, || self.evaluator.evaluate(node))
    }

    /// The node's score for its own side. Returns `None` when the search runs out of time or nodes.
    fn negamax(&mut self, node: &N, depth: i32, ply: usize, window: Window) -> Option<Score> {
        self.nodes += 1;
        if self.may_stop && self.is_out_of_budget() {
            return None;
        }
        if let Some(score) = node.result().map(|result| result * (WIN - ply as Score)).or_else(|| node.decided()) {
            return Some(score);
        }
        let key = node.key();
        if depth <= 0 && node.is_quiet() || ply >= MAX_PLY {
            return Some(self.estimate(node, key));
        }
        let is_narrow = window.beta - window.alpha == 1;
        let known = self.transpositions.probe(key, ply);
        if let Some(entry) = known.filter(|entry| is_narrow && entry.is_enough(depth, window.alpha, window.beta)) {
            return Some(entry.score);
        }
        let estimate = self.estimate(node, key);
        if is_narrow && depth <= FUTILITY_DEPTH && window.beta.abs() < PROVEN && node.is_quiet() {
            let pessimistic = estimate - self.parameters.futility_margin * depth / TURN;
            if pessimistic >= window.beta {
                return Some(pessimistic);
            }
        }

        let first = self.stack.len();
        let breadth = if depth >= self.parameters.wide_depth { Breadth::All } else { Breadth::Narrow };
        self.evaluator.list_moves(node, breadth, &mut self.stack);
        let best = self.search_moves(node, first, known.map(|entry| entry.code), depth, ply, window)?;
        self.stack.truncate(first);
        self.ranks.truncate(first);
        // Only a pawn that is boxed in has no move.
        if best.score == -WIN {
            return Some(estimate);
        }
        self.transpositions.store(key, ply, best);
        Some(best.score)
    }

    /// Tries the moves that are on the stack from `first` on, the likeliest first.
    fn search_moves(
        &mut self,
        node: &N,
        first: usize,
        hash_move: Option<usize>,
        depth: i32,
        ply: usize,
        mut window: Window,
    ) -> Option<Entry> {
        let likeliest = self.rank_moves(node, first, hash_move, ply);
        let mut best = Entry { score: -WIN, code: CODES, depth, bound: Bound::Upper };
        let mut tried = 0;
        while let Some(candidate) = self.take_likeliest(first) {
            let reduction = self.reduction(likeliest.saturating_sub(candidate.prior), tried);
            if best.score > -PROVEN && reduction > depth.max(TURN) - TURN + self.parameters.pruning_depth {
                break;
            }
            let Some(child) = node.child(candidate.mv) else { continue };
            let score =
                self.search_child(node, &child, Attempt { depth, reduction, is_first: tried == 0 }, ply, window)?;
            let code = N::code(candidate.mv);
            tried += 1;
            best.score = best.score.max(score);
            if score > window.alpha {
                window.alpha = score;
                best.code = code;
                best.bound = Bound::Exact;
            }
            self.update_history(node, code, depth, score >= window.beta);
            if score >= window.beta {
                self.killers[ply] = code;
                best.bound = Bound::Lower;
                break;
            }
        }
        Some(best)
    }

    /// Adds what this search has learned to the priors, and puts the hash move first. Returns the highest
    /// prior, without that promotion.
    fn rank_moves(&mut self, node: &N, first: usize, hash_move: Option<usize>, ply: usize) -> i32 {
        let Parameters { history_weight, killer_bonus, .. } = self.parameters;
        let history = &self.history[usize::from(node.side())];
        let killer = self.killers[ply];
        let mut likeliest = i32::MIN;
        self.ranks.extend(self.stack[first..].iter().enumerate().map(|(index, candidate)| {
            let code = N::code(candidate.mv);
            let learned =
                i32::from(history[code]) * history_weight / MAX_HISTORY + i32::from(code == killer) * killer_bonus;
            likeliest = likeliest.max(candidate.prior + learned);
            Rank::new(if Some(code) == hash_move { i32::MAX } else { candidate.prior + learned }, index)
        }));
        likeliest
    }

    /// Moves a history score towards its limit, the faster the deeper the search was.
    fn update_history(&mut self, node: &N, code: usize, depth: i32, refuted: bool) {
        let score = &mut self.history[usize::from(node.side())][code];
        let target = if refuted { MAX_HISTORY } else { -MAX_HISTORY };
        let rate = if refuted { 8 } else { 2 };
        *score += ((target - i32::from(*score)) * rate * depth.clamp(TURN, 16 * TURN) / (256 * TURN)) as i16;
    }

    /// Most nodes need only their first move or two, so the list is never sorted.
    fn take_likeliest(&mut self, first: usize) -> Option<Candidate<N::Move>> {
        let best = self.ranks[first..].iter().fold(Rank::TAKEN.0, |best, rank| best.max(rank.0));
        let best = Some(Rank(best)).filter(|&best| best != Rank::TAKEN)?;
        self.ranks[first + best.index()] = Rank::TAKEN;
        Some(Candidate { mv: self.stack[first + best.index()].mv, prior: best.prior() })
    }
}
