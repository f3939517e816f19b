//! How two-player Quoridor is searched, and how it is shown to its network.
#![allow(clippy::inline_always, reason = "see `simd::vectorised`")]

use std::sync::LazyLock;

use super::detours::Detours;
use super::moves::{code, key, play_with_paths};
use super::places::{Place, STEP_INPUTS, add_slots, near, offset, step_inputs};
use crate::computer::Score;
use crate::computer::encode::{Encode, Inputs};
use crate::computer::network::Network;
use crate::computer::node::{Breadth, Node, TwoSided, result_for};
use crate::computer::parameters::Parameters;
use crate::computer::simd::Simd;
use crate::games::quoridor::rules::{Action, Orientation, Paths, Position, Square, Wall, Walls};
use crate::rules::{Rules, Seat};

pub static NETWORK: LazyLock<Network> =
    LazyLock::new(|| Network::bundled::<TwoPlayerNode, _>(include_bytes!("../../../../assets/networks/quoridor.nnue")));

/// The score of a race that walls can no longer stop. It is above every evaluation.
const RACE_WON: Score = 8_000;

// The inputs of a position. Where there is one for each side, the mover's comes first.
const PAWN: usize = 1;
const PAWN_TO_PAWN: usize = PAWN + 2 * 81;
const WALL_COUNTS: usize = PAWN_TO_PAWN + 49;
const DISTANCE: usize = WALL_COUNTS + 11 * 11;
const WALLS_IN_HAND: usize = DISTANCE + 2 * 32;
const LEAD: usize = WALLS_IN_HAND + 2 * 10;
const LEAD_BY_WALL_COUNT: usize = LEAD + 20;
const WALL: usize = LEAD_BY_WALL_COUNT + 2 * 21 * 11;
const WALL_NEAR_PAWN: usize = WALL + 128;
const SLOT_ACROSS_PATH: usize = WALL_NEAR_PAWN + 2 * 128;
const COSTLY_SLOT_ACROSS_PATH: usize = SLOT_ACROSS_PATH + 2 * 128;
const SLOTS_ACROSS_PATH_COUNT: usize = COSTLY_SLOT_ACROSS_PATH + 2 * 128;
const DANGER: usize = SLOTS_ACROSS_PATH_COUNT + 2 * 16;
const INPUTS: usize = DANGER + 2 * DANGER_INPUTS;

// What the next wall can do to one side's path.
const WORST_DETOUR: usize = 0;
const WORST_NET_DETOUR: usize = WORST_DETOUR + 16;
const DETOUR_COUNTS: usize = WORST_NET_DETOUR + 12;
const ILLEGAL_COUNT: usize = DETOUR_COUNTS + 4 * 5;
const DANGER_INPUTS: usize = ILLEGAL_COUNT + 4;

// The inputs of a move.
const NEW_WALL: usize = STEP_INPUTS;
const NEW_WALL_NEAR_PAWN: usize = NEW_WALL + 128;
const NEW_WALL_KIND: usize = NEW_WALL_NEAR_PAWN + 2 * 129;
const NEW_WALL_DETOURS: usize = NEW_WALL_KIND + 32;
const MOVE_INPUTS: usize = NEW_WALL_DETOURS + 10 * 5;

#[derive(Clone, Copy)]
pub struct TwoPlayerNode {
    position: Position,
    paths: [Paths; 2],
}

/// The board as the player to move sees it, with their goal at the top.
#[derive(Clone, Copy)]
struct View {
    is_flipped: bool,
}

impl View {
    fn square(self, square: Square) -> Place {
        (square.file().into(), (if self.is_flipped { 8 - square.rank() } else { square.rank() }).into())
    }

    /// A wall's index in this view.
    fn wall(self, index: usize) -> usize {
        if self.is_flipped { index ^ 0b11_1000 } else { index }
    }

    /// The horizontal and the vertical slots. Each rank is one byte, so flipping reverses the bytes.
    #[inline(always)]
    fn slots(self, walls: Walls) -> [u64; 2] {
        let Walls { horizontal, vertical } = walls;
        if self.is_flipped { [horizontal.swap_bytes(), vertical.swap_bytes()] } else { [horizontal, vertical] }
    }
}

/// The slots within four squares of a pawn, moved so that the pawn is in the middle. See [`near`].
#[inline(always)]
fn centred(slots: u64, (file, rank): Place) -> u64 {
    const EACH_RANK: u64 = 0x0101_0101_0101_0101;
    let slots = if rank < 4 { slots << (8 * (4 - rank)) } else { slots >> (8 * (rank - 4)) };
    if file < 4 {
        (slots & (EACH_RANK * (0xff >> (4 - file)))) << (4 - file)
    } else {
        slots >> (file - 4) & (EACH_RANK * (0xff >> (file - 4)))
    }
}

/// What the next wall can do to one seat's path.
#[derive(Clone, Copy, Default)]
struct Danger {
    worst: u8,
    /// The same, less what that wall costs the other pawn.
    worst_net: u8,
    /// One byte each for how many walls add at least 1, 2, 4 and 7 steps.
    counts: u32,
    /// The walls that add at least two steps, as [`Walls::bits`].
    costly: u128,
}

impl Danger {
    #[inline(always)]
    fn to(seat: Seat, detours: &Detours) -> Self {
        let mut danger = Self::default();
        for wall in detours.measured(seat) {
            let steps = detours.steps[seat][wall] * u8::from(detours.illegal.bits() >> wall & 1 == 0);
            danger.worst = danger.worst.max(steps);
            danger.worst_net = danger.worst_net.max(steps.saturating_sub(detours.steps[seat.rival()][wall]));
            danger.counts += u32::from_le_bytes([steps >= 1, steps >= 2, steps >= 4, steps >= 7].map(u8::from));
            danger.costly |= u128::from(steps >= 2) << wall;
        }
        danger
    }

    /// `illegal` has the walls across the path that may not be placed.
    #[inline(always)]
    fn add_inputs(&self, inputs: &mut Inputs, first: usize, illegal: Walls) {
        inputs.count(first + WORST_DETOUR, self.worst.min(16).into());
        inputs.count(first + WORST_NET_DETOUR, self.worst_net.min(12).into());
        for (index, count) in self.counts.to_le_bytes().into_iter().enumerate() {
            inputs.count(first + DETOUR_COUNTS + index * 5, count.min(5).into());
        }
        inputs.count(first + ILLEGAL_COUNT, illegal.len().min(4) as usize);
    }
}

impl TwoPlayerNode {
    /// The mover, then the rival.
    fn seats(&self) -> [Seat; 2] {
        [self.position.mover(), self.position.mover().rival()]
    }

    fn view(&self) -> View {
        View { is_flipped: self.position.mover() == Seat::Second }
    }

    fn pawn(&self, seat: Seat) -> Place {
        self.position.pawn(seat).map_or((0, 0), |pawn| self.view().square(pawn))
    }

    /// How many steps the seat is ahead of its rival.
    fn lead(&self, seat: Seat) -> i32 {
        i32::from(self.paths[seat.rival()].length) - i32::from(self.paths[seat].length)
    }
}

impl Node for TwoPlayerNode {
    type Move = Action;

    fn seat(&self) -> Seat {
        self.position.mover()
    }

    fn key(&self) -> u64 {
        key(&self.position)
    }

    fn child(&self, action: Action) -> Option<Self> {
        let (position, paths) = play_with_paths(&self.position, self.paths, action)?;
        Some(Self { position, paths })
    }

    fn is_aimless(&self, child: &Self) -> bool {
        child.lead(self.position.mover()) <= self.lead(self.position.mover())
    }
}

impl TwoSided for TwoPlayerNode {
    const PARAMETERS: Parameters = Parameters {
        prior_reduction: 56,
        late_reduction: 23,
        pruning_depth: 165,
        futility_margin: 82,
        history_weight: 410,
        killer_bonus: 300,
        wide_depth: 224,
    };

    fn result(&self) -> Option<Score> {
        result_for(self.position.mover(), self.position.status())
    }

    fn decided(&self) -> Option<Score> {
        let [us, them] = self.seats();
        let ours = Score::from(self.paths[us].length);
        let theirs = Score::from(self.paths[them].length);
        // A jump can turn a race by one step, so it counts as won only with a step to spare.
        if self.position.walls_in_hand(them) == 0 && ours < theirs {
            Some(RACE_WON - 50 * ours + 5 * theirs)
        } else if self.position.walls_in_hand(us) == 0 && theirs + 1 < ours {
            Some(-RACE_WON + 50 * theirs - 5 * ours)
        } else {
            None
        }
    }

    fn code(action: Action) -> usize {
        code(action)
    }
}

impl Encode for TwoPlayerNode {
    type Position = Position;
    type Survey = Detours;

    const INPUTS: usize = INPUTS;
    const MOVE_INPUTS: usize = MOVE_INPUTS;

    fn new(position: Position) -> Self {
        Self { position, paths: Seat::TWO.map(|seat| position.shortest_paths(seat).unwrap_or_default()) }
    }

    fn position(&self) -> &Position {
        &self.position
    }

    #[inline(always)]
    fn survey(&self, simd: impl Simd) -> Detours {
        Detours::of(&self.position, &self.paths, simd)
    }

    #[inline(always)]
    fn add_inputs(&self, detours: &Detours, inputs: &mut Inputs) {
        let [us, them] = self.seats();
        let view = self.view();
        let grid = self.position.grid();
        let in_hand = |seat: Seat| usize::from(self.position.walls_in_hand(seat));
        let pawns = [self.pawn(us), self.pawn(them)];
        let walls = view.slots(grid.walls());
        inputs.one(PAWN_TO_PAWN + offset(pawns[0], pawns[1]));
        inputs.one(WALL_COUNTS + in_hand(us) * 11 + in_hand(them));
        add_slots(inputs, WALL, walls);

        let lead = (self.lead(us).clamp(-10, 10) + 10) as usize;
        inputs.count(LEAD, lead);
        let fitting = grid.fitting();
        for (side, seat) in [us, them].into_iter().enumerate() {
            let pawn = pawns[side];
            inputs.one(PAWN + side * 81 + pawn.1 * 9 + pawn.0);
            inputs.count(DISTANCE + side * 32, usize::from(self.paths[seat].length).min(32));
            inputs.count(WALLS_IN_HAND + side * 10, in_hand(seat));
            inputs.one(LEAD_BY_WALL_COUNT + (side * 21 + lead) * 11 + in_hand(seat));
            add_slots(inputs, WALL_NEAR_PAWN + side * 128, [centred(walls[0], pawn), centred(walls[1], pawn)]);
            // A path is safe once the other side has no walls.
            if in_hand(seat.rival()) > 0 {
                let across = self.paths[seat].across.and(fitting);
                let danger = Danger::to(seat, detours);
                let open = across.without(detours.illegal);
                inputs.count(SLOTS_ACROSS_PATH_COUNT + side * 16, (open.len() as usize).min(16));
                add_slots(inputs, SLOT_ACROSS_PATH + side * 128, view.slots(open));
                add_slots(inputs, COSTLY_SLOT_ACROSS_PATH + side * 128, view.slots(Walls::from_bits(danger.costly)));
                danger.add_inputs(inputs, DANGER + side * DANGER_INPUTS, across.and(detours.illegal));
            }
        }
    }

    #[inline(always)]
    fn each_move(&self, detours: &Detours, breadth: Breadth, mut add: impl FnMut(Action, &[usize])) {
        let [us, them] = self.seats();
        let view = self.view();
        let pawns = [self.pawn(us), self.pawn(them)];
        for square in Square::each_in(self.position.pawn_targets()) {
            let target = view.square(square);
            add(Action::Pawn(square), &step_inputs(pawns[0], target, self.paths[us].nearer & square.bit() != 0));
        }
        if self.position.walls_in_hand(us) == 0 {
            return;
        }

        let grid = self.position.grid();
        let fitting = grid.fitting();
        // A shield takes a slot that the rival could use to cut our path.
        let shields = self.paths[us].across.and(fitting).clashing();
        let kinds = [self.paths[them].across, self.paths[us].across, shields, grid.adjoining(), grid.closing()];
        let walls = match breadth {
            Breadth::Narrow => self.paths[them].across.or(shields.and(grid.adjoining())),
            Breadth::All => fitting,
        };
        for orientation in [Orientation::Horizontal, Orientation::Vertical] {
            let kinds = kinds.map(|walls| walls.slots(orientation));
            for wall in Wall::each_in(walls.and(fitting).without(detours.illegal).slots(orientation), orientation) {
                let index = view.wall(wall.index());
                let from_pawn = |side: usize| NEW_WALL_NEAR_PAWN + side * 129 + near(index, pawns[side]).unwrap_or(128);
                let kind = kinds.iter().fold(0, |kind, slots| kind * 2 + (slots >> (wall.index() % 64) & 1) as usize);
                let steps = |seat: Seat| usize::from(detours.steps[seat][wall.index()]);
                let cost = NEW_WALL_DETOURS + steps(them).min(9) * 5 + steps(us).min(4);
                add(Action::Wall(wall), &[NEW_WALL + index, from_pawn(0), from_pawn(1), NEW_WALL_KIND + kind, cost]);
            }
        }
    }
}
