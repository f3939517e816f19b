//! How Battle is searched, and how it is shown to its network.
#![allow(clippy::inline_always, reason = "see `simd::vectorised`")]

use std::sync::LazyLock;

use arrayvec::ArrayVec;

use super::rules::{Action, Phase, Position};
use crate::computer::encode::{Encode, Inputs};
use crate::computer::network::Network;
use crate::computer::node::{Breadth, Node, TwoSided, result_for};
use crate::computer::parameters::Parameters;
use crate::computer::simd::Simd;
use crate::computer::transpositions::mix;
use crate::computer::{Playable, Score, SearchRequest, SearchResult};
use crate::games::hex::board::{Board, Direction, Point, Points};
use crate::rules::{Rules, Seat};

static NETWORK: LazyLock<Network> =
    LazyLock::new(|| Network::bundled::<Position, _>(include_bytes!("../../../assets/networks/battle.nnue")));

// The inputs of a position. Where there is one for each side, the mover's comes first.
const PHASE: usize = 1;
const OWNED: usize = PHASE + 3;
const LEAD_BY_TURNS_LEFT: usize = OWNED + 24;
const ORDINARY_IN_RESERVE: usize = LEAD_BY_TURNS_LEFT + 13 * 6;
const GIPF_IN_RESERVE: usize = ORDINARY_IN_RESERVE + 2 * 8;
const PRIZES: usize = GIPF_IN_RESERVE + 2 * 4;
const GIPF_BY_RESERVE: usize = PRIZES + 2 * 4;
const THREAT_COUNT: usize = GIPF_BY_RESERVE + 2 * 8 * 4;
const PIECE: usize = THREAT_COUNT + 2 * 4 * 4;
const THREATENED_PIECE: usize = PIECE + 4 * POINT_BITS;
const EXPOSED_PIECE: usize = THREATENED_PIECE + 2 * POINT_BITS;
const INPUTS: usize = EXPOSED_PIECE + 2 * POINT_BITS;

/// The bits of a set of points, as far as the last point.
const POINT_BITS: usize = Points::ALL.bits().ilog2() as usize + 1;

// The inputs of a move. Targets and their kinds have one set for each part of a turn.
const TARGET: usize = 0;
const TARGET_KIND: usize = TARGET + 3 * 61;
const SOURCE: usize = TARGET_KIND + 3 * 16;
const SLIDE_KIND: usize = SOURCE + 61;
const PASS: usize = SLIDE_KIND + 4 * 16;
const MOVE_INPUTS: usize = PASS + 1;

/// How one side's pieces could be ejected.
#[derive(Clone, Copy, Default)]
pub struct Danger {
    /// The pieces that the right slide would eject, whether or not the other side can make it.
    exposed: Points,
    /// The pieces that the other side can eject with its next slide.
    threatened: Points,
    /// The empty points from which a piece could make such a slide.
    lanes: Points,
    /// The points that lie in two or more lanes.
    crossings: Points,
    /// The empty points that a present threat passes over.
    threatening_lanes: Points,
}

/// The set, and the points of `through` that continue it in one direction.
#[inline(always)]
fn extend(mut set: Points, direction: Direction, through: Points) -> Points {
    let mut front = set;
    while !front.is_empty() {
        front = front.shifted(direction) & through;
        set |= front;
    }
    set
}

impl Danger {
    /// The danger to each side, by seat.
    #[inline(always)]
    fn on(board: &Board) -> [Self; 2] {
        let mut dangers = [Self::default(); 2];
        let [one, two, three, four, five, six] = Direction::ALL;
        // Written out so that each direction's shifts are by a constant.
        Self::add(&mut dangers, board, one);
        Self::add(&mut dangers, board, two);
        Self::add(&mut dangers, board, three);
        Self::add(&mut dangers, board, four);
        Self::add(&mut dangers, board, five);
        Self::add(&mut dangers, board, six);
        dangers
    }

    /// Adds the danger from slides in one direction.
    #[inline(always)]
    fn add(dangers: &mut [Self; 2], board: &Board, direction: Direction) {
        let back = direction.opposite();
        let empty = !board.occupied();
        let line_ends = !Points::ALL.shifted(back);
        let chains = extend(line_ends & !empty, back, !empty);
        for seat in Seat::TWO {
            let lanes = extend((chains & board.sides[seat]).shifted(back) & empty, back, empty);
            let threatening = extend(board.sides[seat.rival()].shifted(direction) & lanes, direction, lanes);
            let danger = &mut dangers[seat];
            danger.exposed |= lanes.shifted(direction) & !empty;
            danger.threatened |= extend(threatening.shifted(direction) & !empty, direction, chains) & board.sides[seat];
            danger.crossings |= danger.lanes & lanes;
            danger.lanes |= lanes;
            danger.threatening_lanes |= threatening;
        }
    }
}

/// The seat's pieces that the other side could eject with its next slide.
pub fn threatened(board: &Board, seat: Seat) -> Points {
    Danger::on(board)[seat].threatened
}

/// A point's place among the 61, as the seat sees the board from its own front row.
fn seen_by(seat: Seat, point: Point) -> usize {
    if seat == Seat::First { point.ordinal() } else { 60 - point.ordinal() }
}

/// Turns a set of points to a seat's point of view. Reversing its bits turns the board half way round.
#[inline(always)]
fn bits_seen_by(seat: Seat, points: Points) -> u128 {
    if seat == Seat::First { points.bits() } else { points.bits().reverse_bits() >> (128 - POINT_BITS) }
}

impl Node for Position {
    type Move = Action;

    fn seat(&self) -> Seat {
        self.mover()
    }

    fn key(&self) -> u64 {
        let side = |seat: Seat| {
            let hand = self.hand(seat);
            self.board().sides[seat].bits()
                | u128::from(u32::from_le_bytes([hand.ordinary, hand.gipf, hand.prizes, 0])) << 96
        };
        // Far from the count, only the order of the turns that are left matters.
        let turns_left = u32::from(self.turns_left().min(10)) + self.turns_left().max(1).ilog2();
        let turn = u128::from(turns_left) << 3 | (self.phase() as u128) << 1 | self.mover() as u128;
        mix([side(Seat::First), side(Seat::Second), self.board().gipf.bits() | turn << 96])
    }

    fn child(&self, action: Action) -> Option<Self> {
        Some(self.after(action))
    }
}

impl TwoSided for Position {
    const PARAMETERS: Parameters = Parameters {
        prior_reduction: 25,
        late_reduction: 19,
        pruning_depth: 88,
        futility_margin: 50,
        history_weight: 390,
        killer_bonus: 270,
        wide_depth: 0,
    };

    fn result(&self) -> Option<Score> {
        result_for(self.mover(), self.status())
    }

    fn code(action: Action) -> usize {
        match action {
            Action::Slide(slide) => slide.from.index() << 7 | slide.to.index(),
            Action::Enter(point) => point.index() << 7 | 0x7e,
            Action::Prize(point) => point.index() << 7 | 0x7f,
            Action::Pass => 0x7d,
        }
    }
}

impl Encode for Position {
    type Position = Self;
    type Survey = [Danger; 2];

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
        Danger::on(self.board())
    }

    #[inline(always)]
    fn add_inputs(&self, dangers: &Self::Survey, inputs: &mut Inputs) {
        let us = self.mover();
        let board = self.board();
        let lead = usize::from((self.owned(us) + 6).saturating_sub(self.owned(us.rival()))).min(12);
        inputs.count(OWNED, usize::from(self.owned(us)).min(24));
        inputs.one(PHASE + self.phase() as usize);
        inputs.one(LEAD_BY_TURNS_LEFT + lead * 6 + self.turns_left().max(1).ilog2() as usize);
        for (side, seat) in [us, us.rival()].into_iter().enumerate() {
            let up_to = |most: usize, count: u8| usize::from(count).min(most);
            let hand = self.hand(seat);
            let kinds = [board.sides[seat] & !board.gipf, board.sides[seat] & board.gipf];
            let Danger { exposed, threatened, .. } = dangers[seat];
            inputs.count(ORDINARY_IN_RESERVE + side * 8, up_to(8, hand.ordinary));
            inputs.count(GIPF_IN_RESERVE + side * 4, up_to(4, hand.gipf));
            inputs.count(PRIZES + side * 4, up_to(4, hand.prizes));
            inputs.one(GIPF_BY_RESERVE + (side * 8 + up_to(7, kinds[1].len())) * 4 + up_to(3, hand.reserve()));
            let ordinary = up_to(3, (kinds[0] & threatened).len());
            let gipf = up_to(3, (kinds[1] & threatened).len());
            inputs.one(THREAT_COUNT + (side * 4 + ordinary) * 4 + gipf);

            inputs.large_set(PIECE + 2 * side * POINT_BITS, bits_seen_by(us, kinds[0]));
            inputs.large_set(PIECE + (2 * side + 1) * POINT_BITS, bits_seen_by(us, kinds[1]));
            inputs.large_set(THREATENED_PIECE + side * POINT_BITS, bits_seen_by(us, threatened));
            inputs.large_set(EXPOSED_PIECE + side * POINT_BITS, bits_seen_by(us, exposed));
        }
    }

    #[inline(always)]
    fn each_move(&self, dangers: &Self::Survey, _: Breadth, mut add: impl FnMut(Action, &[usize])) {
        let us = self.mover();
        let board = self.board();
        let ours = dangers[us];
        let theirs = dangers[us.rival()];
        let target = |phase: Phase, point: Point| {
            let sets = [theirs.lanes, theirs.crossings, ours.lanes, ours.threatening_lanes];
            let kind = sets.iter().fold(0, |kind, set| kind * 2 + usize::from(set.contains(point)));
            [TARGET + phase as usize * 61 + seen_by(us, point), TARGET_KIND + phase as usize * 16 + kind]
        };
        // A list lets the loop be inlined into vectorised code. A point can be reached from six directions at most.
        let mut actions = ArrayVec::<Action, { 6 * 61 }>::new();
        self.each_legal(|action| actions.try_push(action).unwrap_or_default());
        for &action in &actions {
            match action {
                Action::Enter(point) => add(action, &target(Phase::Enter, point)),
                Action::Prize(point) => add(action, &target(Phase::Prize, point)),
                Action::Pass => add(action, &[PASS]),
                Action::Slide(slide) => {
                    let ejected =
                        if theirs.threatening_lanes.contains(slide.to) { self.ejected_by(slide) } else { Points::NONE };
                    let won = ejected & board.sides[us.rival()];
                    let facts = [
                        !(won & board.gipf).is_empty(),
                        ejected != won,
                        ours.threatened.contains(slide.from),
                        board.gipf.contains(slide.from),
                    ];
                    let prizes = usize::from((won & !board.gipf).len()).min(3);
                    let kind = facts.into_iter().fold(prizes, |kind, fact| kind * 2 + usize::from(fact));
                    let [to, to_kind] = target(Phase::Slide, slide.to);
                    add(action, &[to, to_kind, SOURCE + seen_by(us, slide.from), SLIDE_KIND + kind]);
                }
            }
        }
    }
}

impl Playable for Position {
    const CHANCE_SCALE: Score = 190;

    fn search(&self, request: SearchRequest<'_>) -> Option<SearchResult> {
        request.run(self, NETWORK.evaluator(), Self::new)
    }

    #[cfg(any(test, feature = "internals"))]
    fn novice_worth(&self, seat: Seat) -> Score {
        self.board().sides[seat].len().into()
    }

    fn plain_worth(&self, seat: Seat) -> Score {
        self.owned(seat).into()
    }
}
