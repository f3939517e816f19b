//! How four-player Quoridor is shown to its network.
#![allow(clippy::inline_always, reason = "see `simd::vectorised`")]

use std::sync::LazyLock;

use super::moves::{key, play_with_paths};
use super::places::{Place, STEP_INPUTS, add_slots, near, step_inputs};
use crate::computer::encode::{Encode, Inputs};
use crate::computer::network::Network;
use crate::computer::node::{Breadth, Node};
use crate::computer::simd::Simd;
use crate::games::quoridor::rules::{Action, Paths, Position, Square, Walls};
use crate::rules::{Rules, Seat};

pub static NETWORK: LazyLock<Network> = LazyLock::new(|| {
    Network::bundled::<FourPlayerNode, _>(include_bytes!("../../../../assets/networks/quoridor4.nnue"))
});

// The inputs of one seat. A lead is over the nearest rival, from 6 steps behind to 6 ahead.
const HAS_LEFT: usize = 0;
const PAWN: usize = HAS_LEFT + 1;
const DISTANCE: usize = PAWN + 81;
const WALLS_IN_HAND: usize = DISTANCE + 24;
const LEAD: usize = WALLS_IN_HAND + 5;
const LEAD_BY_WALLS_IN_HAND: usize = LEAD + 12;
const DISTANCE_BY_RIVALS_WALLS: usize = LEAD_BY_WALLS_IN_HAND + 13 * 6;
const SLOTS_ACROSS_PATH_COUNT: usize = DISTANCE_BY_RIVALS_WALLS + 6 * 6;
const CLOSING_SLOTS_COUNT: usize = SLOTS_ACROSS_PATH_COUNT + 12;
const SLOT_ACROSS_PATH: usize = CLOSING_SLOTS_COUNT + 4;
const SEAT_INPUTS: usize = SLOT_ACROSS_PATH + 128;

// The inputs of a position. The seats come in their order of play, from the mover on.
const WALL: usize = 1;
const SEAT: usize = WALL + 128;
const INPUTS: usize = SEAT + 4 * SEAT_INPUTS;

// The inputs of a move.
const NEW_WALL: usize = STEP_INPUTS;
const NEW_WALL_NEAR_PAWN: usize = NEW_WALL + 128;
const NEW_WALL_KIND: usize = NEW_WALL_NEAR_PAWN + 4 * 129;
const PASS: usize = NEW_WALL_KIND + 128;
const MOVE_INPUTS: usize = PASS + 1;

#[derive(Clone, Copy)]
pub struct FourPlayerNode {
    position: Position,
    /// A seat that has left has paths of no length.
    paths: [Paths; 4],
}

/// The board as one seat sees it, with its goal at the top. Each seat sits a quarter turn after the one before.
#[derive(Clone, Copy)]
struct View(Seat);

impl View {
    /// `last` is the highest file and rank that there is.
    #[inline(always)]
    fn turn(self, (file, rank): Place, last: usize) -> Place {
        [(file, rank), (last - rank, file), (last - file, last - rank), (rank, last - file)][self.0]
    }

    #[inline(always)]
    fn square(self, square: Square) -> Place {
        self.turn((square.file().into(), square.rank().into()), 8)
    }

    /// A wall's index in this view.
    #[inline(always)]
    fn wall(self, index: usize) -> usize {
        let (file, rank) = self.turn((index % 8, index / 8 % 8), 7);
        (index / 64 + self.0.index()) % 2 * 64 + rank * 8 + file
    }

    /// The horizontal and the vertical slots.
    #[inline(always)]
    fn slots(self, Walls { horizontal, vertical }: Walls) -> [u64; 2] {
        let sideways = || [transposed(vertical), transposed(horizontal)];
        match self.0 {
            Seat::First => [horizontal, vertical],
            Seat::Second => sideways().map(|slots| slots.reverse_bits().swap_bytes()),
            Seat::Third => [horizontal.reverse_bits(), vertical.reverse_bits()],
            Seat::Fourth => sideways().map(u64::swap_bytes),
        }
    }
}

/// The slots with files and ranks exchanged. Each round swaps two corners of every block of its size.
#[inline(always)]
fn transposed(mut slots: u64) -> u64 {
    for (distance, corner) in [(7, 0x00aa_00aa_00aa_00aa), (14, 0x0000_cccc_0000_cccc), (28, 0x0000_0000_f0f0_f0f0)] {
        let differing = (slots ^ slots >> distance) & corner;
        slots ^= differing | differing << distance;
    }
    slots
}

impl FourPlayerNode {
    #[inline(always)]
    fn rivals_of(&self, seat: Seat) -> impl Iterator<Item = Seat> {
        self.position.pawns().map(|(rival, _)| rival).filter(move |&rival| rival != seat)
    }

    /// Adds the inputs of a seat that is still in the game. They start at `first`.
    #[inline(always)]
    fn add_seat(&self, inputs: &mut Inputs, first: usize, seat: Seat, pawn: Square) {
        let view = View(self.seat());
        let grid = self.position.grid();
        let distance = usize::from(self.paths[seat].length);
        let in_hand = usize::from(self.position.walls_in_hand(seat));
        let nearest_rival = self.rivals_of(seat).map(|rival| self.paths[rival].length).min().unwrap_or(0);
        let lead = (usize::from(nearest_rival) + 6).saturating_sub(distance).min(12);
        let rivals_walls: usize =
            self.rivals_of(seat).map(|rival| usize::from(self.position.walls_in_hand(rival))).sum();
        let open = if rivals_walls > 0 { self.paths[seat].across.and(grid.fitting()) } else { Walls::default() };
        let (file, rank) = view.square(pawn);
        inputs.one(first + PAWN + rank * 9 + file);
        inputs.count(first + DISTANCE, distance.min(24));
        inputs.count(first + WALLS_IN_HAND, in_hand);
        inputs.count(first + LEAD, lead);
        inputs.one(first + LEAD_BY_WALLS_IN_HAND + lead * 6 + in_hand);
        inputs.one(first + DISTANCE_BY_RIVALS_WALLS + distance.min(5) * 6 + rivals_walls.div_ceil(2).min(5));
        inputs.count(first + SLOTS_ACROSS_PATH_COUNT, open.len().min(12) as usize);
        inputs.count(first + CLOSING_SLOTS_COUNT, open.and(grid.closing()).len().min(4) as usize);
        add_slots(inputs, first + SLOT_ACROSS_PATH, view.slots(open));
    }
}

impl Node for FourPlayerNode {
    type Move = Action;

    fn seat(&self) -> Seat {
        self.position.mover()
    }

    fn key(&self) -> u64 {
        key(&self.position)
    }

    fn child(&self, action: Action) -> Option<Self> {
        if let Action::Leave(_) = action {
            return Some(Self::new(self.position.after(action)));
        }
        let (position, paths) = play_with_paths(&self.position, self.paths, action)?;
        Some(Self { position, paths })
    }

    fn is_aimless(&self, child: &Self) -> bool {
        let detour = |seat: Seat| i32::from(child.paths[seat].length) - i32::from(self.paths[seat].length);
        let worst_for_a_rival = self.rivals_of(self.seat()).map(detour).max().unwrap_or(0);
        worst_for_a_rival <= detour(self.seat())
    }
}

impl Encode for FourPlayerNode {
    type Position = Position;
    type Survey = ();

    const SEATS: usize = 4;
    /// A mirror would reverse the order of play.
    const SYMMETRIES: u8 = 1;
    const INPUTS: usize = INPUTS;
    const MOVE_INPUTS: usize = MOVE_INPUTS;

    fn new(position: Position) -> Self {
        Self { position, paths: Seat::ALL.map(|seat| position.shortest_paths(seat).unwrap_or_default()) }
    }

    fn position(&self) -> &Position {
        &self.position
    }

    #[inline(always)]
    fn survey(&self, _: impl Simd) {}

    #[inline(always)]
    fn add_inputs(&self, (): &Self::Survey, inputs: &mut Inputs) {
        add_slots(inputs, WALL, View(self.seat()).slots(self.position.grid().walls()));
        for (place, seat) in self.seats_in_turn().enumerate() {
            let first = SEAT + place * SEAT_INPUTS;
            match self.position.pawn(seat) {
                Some(pawn) => self.add_seat(inputs, first, seat, pawn),
                None => inputs.one(first + HAS_LEFT),
            }
        }
    }

    /// Of the walls, only those are listed that cut a rival's shortest path or shield our own, unless the pawn is stuck.
    #[inline(always)]
    fn each_move(&self, (): &Self::Survey, _: Breadth, mut add: impl FnMut(Action, &[usize])) {
        let us = self.seat();
        let view = View(us);
        let seats: [Seat; 4] = std::array::from_fn(|place| Seat::ALL[(us.index() + place) % 4]);
        let pawns = seats.map(|seat| self.position.pawn(seat).map(|pawn| view.square(pawn)));
        let targets = self.position.pawn_targets();
        for square in Square::each_in(targets) {
            let target = view.square(square);
            add(
                Action::Pawn(square),
                &step_inputs(pawns[0].unwrap_or(target), target, self.paths[us].nearer & square.bit() != 0),
            );
        }

        let grid = self.position.grid();
        let [ours, next, opposite, last] = seats.map(|seat| self.paths[seat].across);
        let shields = ours.and(grid.fitting()).clashing();
        let kinds = [ours, next, opposite, last, shields, grid.adjoining(), grid.closing()];
        let walls = match (targets, self.position.walls_in_hand(us)) {
            (0, _) => self.position.legal_walls(),
            (_, 0) => Walls::default(),
            _ => next.or(opposite).or(last).or(shields.and(grid.adjoining())).and(grid.fitting()),
        };
        if targets == 0 && walls.is_empty() {
            add(Action::Pass, &[PASS]);
        }
        for wall in walls.iter() {
            let index = view.wall(wall.index());
            let from_pawn = |place: usize| {
                NEW_WALL_NEAR_PAWN + place * 129 + pawns[place].and_then(|pawn| near(index, pawn)).unwrap_or(128)
            };
            let kind = kinds.iter().fold(0, |kind, walls| kind * 2 + usize::from(walls.contains(wall)));
            let inputs =
                [NEW_WALL + index, NEW_WALL_KIND + kind, from_pawn(0), from_pawn(1), from_pawn(2), from_pawn(3)];
            add(Action::Wall(wall), &inputs);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Game, Variant};

    fn node(moves: &str) -> FourPlayerNode {
        FourPlayerNode::new((*Game::replay(Variant::Quoridor4, moves).unwrap().position()).try_into().unwrap())
    }

    #[test]
    fn a_wall_is_turned_alike_alone_and_in_a_set() {
        for view in Seat::ALL.map(View) {
            for wall in node("").position.legal_walls().iter() {
                let [horizontal, vertical] = view.slots(wall.into());
                assert_eq!(Walls { horizontal, vertical }.bits(), 1 << view.wall(wall.index()));
            }
        }
    }

    #[test]
    fn every_seat_sees_its_own_pawn_at_the_bottom_and_the_next_seats_on_the_left() {
        let start = node("").position;
        for (index, seat) in Seat::ALL.into_iter().enumerate() {
            let seen = |other: Seat| View(seat).square(start.pawn(other).unwrap());
            assert_eq!([seen(seat), seen(Seat::ALL[(index + 1) % 4])], [(4, 0), (0, 4)]);
        }
    }

    #[test]
    fn a_wall_in_front_of_a_pawn_is_the_same_wall_from_every_seat() {
        let walls = node("e1h a4v d8h h5v").position.grid().walls();
        assert!(Seat::ALL.into_iter().all(|seat| View(seat).slots(walls) == [walls.horizontal, walls.vertical]));
    }
}
