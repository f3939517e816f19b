//! How the published GIPF is searched, and how it is shown to its network. One network serves all three variants.
#![allow(clippy::inline_always, reason = "see `simd::vectorised`")]

use std::sync::LazyLock;

use super::rules::{Action, Opening, Phase, Position, Push, Row, rows};
use super::spots::{AXES, BITS, Line, Spots, has_row, near_rows, spots, three_of_four};
use super::threats::Threats;
use crate::computer::encode::{Encode, Inputs};
use crate::computer::network::Network;
use crate::computer::node::{Breadth, CODES, Node, TwoSided, result_for};
use crate::computer::parameters::Parameters;
use crate::computer::simd::Simd;
use crate::computer::transpositions::mix;
use crate::computer::{Playable, Score, SearchRequest, SearchResult};
use crate::games::hex::board::Points;
use crate::rules::{Rules, Seat};

static NETWORK: LazyLock<Network> =
    LazyLock::new(|| Network::bundled::<Position, _>(include_bytes!("../../../assets/networks/gipf.nnue")));

// The inputs of a position. Where there is one for each side, the mover's comes first.
const PHASE: usize = 1;
const OPENING: usize = PHASE + 3;
const RESERVE: usize = OPENING + 2 * 3;
const OWNED: usize = RESERVE + 2 * 19;
const RESERVES: usize = OWNED + 2 * 19;
const OWNED_LEAD: usize = RESERVES + 8 * 8;
const GIPF_COUNT: usize = OWNED_LEAD + 21;
const PIECE: usize = GIPF_COUNT + 2 * 10;
const PAIR: usize = PIECE + 4 * BITS;
const THREE_OF_FOUR: usize = PAIR + 6 * BITS;
const COMPLETING_SPOT: usize = THREE_OF_FOUR + 6 * BITS;
const THREATENED_PIECE: usize = COMPLETING_SPOT + 2 * BITS;
const EXPOSED_PIECE: usize = THREATENED_PIECE + 2 * BITS;
const THREAT_COUNTS: usize = EXPOSED_PIECE + 2 * BITS;
const INPUTS: usize = THREAT_COUNTS + 2 * 5 * 4;

// The inputs of a move.
const ENTRY: usize = 0;
const SPOT_FILLED: usize = ENTRY + 4 * BITS;
const PUSH_KIND: usize = SPOT_FILLED + BITS;
const THREATS_CHANGE: usize = PUSH_KIND + 8 * 7;
const REMOVAL_KIND: usize = THREATS_CHANGE + 5 * 5;
const KEEP: usize = REMOVAL_KIND + 4 * 4;
const PIECES_MOVED: usize = KEEP + 1;
const MOVE_INPUTS: usize = PIECES_MOVED + 64;

impl Node for Position {
    type Move = Action;

    fn seat(&self) -> Seat {
        self.mover()
    }

    fn key(&self) -> u64 {
        let side = |seat: Seat| {
            let hand = u128::from(self.reserve(seat)) << 2 | self.opening(seat) as u128;
            self.board().sides[seat].bits() | hand << 96
        };
        let turn = (self.phase() as u128) << 1 | self.mover() as u128;
        mix([side(Seat::First), side(Seat::Second), self.board().gipf.bits() | turn << 96])
    }

    fn child(&self, action: Action) -> Option<Self> {
        Some(self.after(action))
    }

    /// A push is one if it hands the rival a row that takes the pusher's own pieces.
    fn is_sacrifice(&self, child: &Self) -> bool {
        let us = self.mover();
        let captures = |row: &Row| !(row.pieces & child.board().sides[us]).is_empty();
        child.owned(us) < self.owned(us) || rows(child.board(), us.rival()).iter().any(captures)
    }
}

impl TwoSided for Position {
    const PARAMETERS: Parameters = Parameters {
        prior_reduction: 31,
        late_reduction: 17,
        pruning_depth: 70,
        futility_margin: 92,
        history_weight: 450,
        killer_bonus: 240,
        wide_depth: 0,
    };

    fn result(&self) -> Option<Score> {
        result_for(self.mover(), self.status())
    }

    fn is_quiet(&self) -> bool {
        self.phase() == Phase::Push
    }

    fn code(action: Action) -> usize {
        match action {
            Action::Push(push) => {
                push.entry.dot().index() << 4 | (push.entry.direction() as usize) << 1 | usize::from(push.gipf)
            }
            Action::Remove(spots) => CODES / 2 + mix([spots.bits()]) as usize % (CODES / 2),
            Action::Keep => CODES / 2 - 1,
        }
    }
}

/// Calls `add` with each push and its inputs: where it enters and ends, and what it does to each side's rows.
#[inline(always)]
fn each_push(position: &Position, danger: &Threats, gipf: bool, add: &mut impl FnMut(Action, &[usize])) {
    let ours = spots(position.board().sides[position.mover()]);
    let theirs = spots(position.board().sides[position.mover().rival()]);
    let near_rows_before = [near_rows(ours), near_rows(theirs)];
    let gipf_pieces = spots(position.board().gipf);
    // A push is told apart by which of these it disturbs.
    let watched =
        [danger.rows & ours, danger.rows & theirs, danger.completing, gipf_pieces & ours, gipf_pieces & theirs, theirs];
    // Pushes onto the same empty spot all give the same position, so only the first is listed.
    let mut listed: Spots = 0;
    for line in Line::all() {
        let Some((chain, filled)) = line.chain(ours | theirs).filter(|_| listed & line.first == 0) else { continue };
        listed |= filled & line.first;
        let after = [line.shift(ours, chain) | line.first, line.shift(theirs, chain)];
        let near_rows_after = [near_rows(after[0]), near_rows(after[1])];
        let change = |side: usize| (near_rows_after[side] + 2).saturating_sub(near_rows_before[side]).min(4);
        let axis = if chain == 0 { AXES.len() } else { line.axis };
        let kind = usize::from(gipf) * 4 + usize::from(has_row(after[0])) * 2 + usize::from(has_row(after[1]));
        let inputs = [
            ENTRY + axis * BITS + line.first.trailing_zeros() as usize,
            SPOT_FILLED + filled.trailing_zeros() as usize,
            PUSH_KIND + kind * 7 + chain.count_ones() as usize,
            THREATS_CHANGE + change(0) * 5 + change(1),
            PIECES_MOVED + watched.iter().fold(0, |kind, spots| kind * 2 + usize::from(spots & (chain | filled) != 0)),
        ];
        add(Action::Push(Push { gipf, entry: line.entry }), &inputs);
    }
}

fn removal_input(position: &Position, taken: Points) -> usize {
    let board = position.board();
    let own = taken & board.sides[position.mover()];
    let theirs = taken & !own;
    let has_gipf = |pieces: Points| usize::from(!(pieces & board.gipf).is_empty());
    REMOVAL_KIND + (has_gipf(own) * 2 + has_gipf(theirs)) * 4 + usize::from(theirs.len()).min(3)
}

impl Encode for Position {
    type Position = Self;
    type Survey = [Threats; 2];

    const INPUTS: usize = INPUTS;
    const MOVE_INPUTS: usize = MOVE_INPUTS;

    fn new(position: Self) -> Self {
        position
    }

    fn position(&self) -> &Self {
        self
    }

    #[inline(always)]
    fn survey(&self, _: impl Simd) -> Self::Survey {
        let [first, second] = [spots(self.board().sides[0]), spots(self.board().sides[1])];
        [Threats::of(first, first | second), Threats::of(second, first | second)]
    }

    #[inline(always)]
    fn add_inputs(&self, threats: &Self::Survey, inputs: &mut Inputs) {
        let us = self.mover();
        let board = self.board();
        let gipf = spots(board.gipf);
        let reserve = |seat: Seat| usize::from(self.reserve(seat));
        let owned = |seat: Seat| usize::from(self.owned(seat));
        inputs.one(PHASE + self.phase() as usize);
        inputs.one(RESERVES + reserve(us).min(7) * 8 + reserve(us.rival()).min(7));
        inputs.count(OWNED_LEAD, (owned(us) + 10).saturating_sub(owned(us.rival())).min(20));
        for (side, seat) in [us, us.rival()].into_iter().enumerate() {
            inputs.one(OPENING + side * 3 + self.opening(seat) as usize);
            inputs.count(RESERVE + side * 19, reserve(seat));
            inputs.count(OWNED + side * 19, owned(seat));
            inputs.count(GIPF_COUNT + side * 10, usize::from(self.gipf_pieces(seat)));
            let own = spots(board.sides[seat]);
            inputs.set(PIECE + 2 * side * BITS, own & !gipf);
            inputs.set(PIECE + (2 * side + 1) * BITS, own & gipf);
            for (index, axis) in AXES.into_iter().enumerate() {
                inputs.set(PAIR + (side * 3 + index) * BITS, own & own >> axis);
                inputs.set(THREE_OF_FOUR + (side * 3 + index) * BITS, three_of_four(own, axis));
            }

            let prey = spots(board.sides[seat.rival()]);
            let Threats { rows, near_rows, completing } = threats[seat];
            inputs.set(COMPLETING_SPOT + side * BITS, completing);
            inputs.set(THREATENED_PIECE + side * BITS, rows & prey);
            inputs.set(EXPOSED_PIECE + side * BITS, near_rows & prey);
            let counted = [completing, rows & prey, rows & prey & gipf, near_rows & prey, near_rows & prey & gipf];
            for (index, spots) in counted.into_iter().enumerate() {
                inputs.count(THREAT_COUNTS + (side * 5 + index) * 4, spots.count_ones().min(4) as usize);
            }
        }
    }

    #[inline(always)]
    fn each_move(&self, threats: &Self::Survey, _: Breadth, mut add: impl FnMut(Action, &[usize])) {
        if self.phase() != Phase::Push {
            return self.each_legal(|action| match action {
                Action::Remove(taken) => add(action, &[removal_input(self, taken)]),
                Action::Keep | Action::Push(_) => add(action, &[KEEP]),
            });
        }
        let opening = self.opening(self.mover());
        if opening != Opening::GipfOnly {
            each_push(self, &threats[self.mover().rival()], false, &mut add);
        }
        if opening != Opening::SinglesOnly {
            each_push(self, &threats[self.mover().rival()], true, &mut add);
        }
    }
}

impl Playable for Position {
    const CHANCE_SCALE: Score = 195;

    fn search(&self, request: SearchRequest<'_>) -> Option<SearchResult> {
        request.run(self, NETWORK.evaluator(), Self::new)
    }

    #[cfg(any(test, feature = "internals"))]
    fn novice_worth(&self, seat: Seat) -> Score {
        self.owned(seat).into()
    }

    fn plain_worth(&self, seat: Seat) -> Score {
        let centre = self.board().sides[seat] & Points::within(2);
        Score::from(self.owned(seat)) * 100
            + Score::from(self.gipf_pieces(seat)) * 100
            + Score::from(self.reserve(seat)) * 10
            + Score::from(centre.len()) * 5
    }
}
