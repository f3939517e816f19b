//! How much longer each dangerous wall would make a pawn's path.
//!
//! That takes one flood fill for each wall, so up to 32 of them run side by side, one in each lane of a vector. A lane
//! holds one rank of its board, with a bit for each file, and nine vectors hold the nine ranks.
#![allow(clippy::inline_always, reason = "see `simd::vectorised`")]

use bytemuck::cast;

use crate::computer::simd::{Narrow, Simd};
use crate::games::quoridor::rules::{Paths, Position, Square, Walls};
use crate::rules::{Seat, bits};

const LANES: usize = 32;
const WHOLE_RANK: i16 = 0x1ff;
/// The lower of each lane's two bits in what [`Simd::differing`] gives.
const EACH_LANE: u64 = 0x5555_5555_5555_5555;

/// The walls that cut a shortest path and touch another wall. One that touches none costs two steps at most.
#[derive(Clone)]
pub struct Detours {
    /// The `Wall::index` of the wall in each lane. Those that cut the first seat's path come first.
    walls: [u8; LANES],
    /// Where the first seat's lanes end, and where the second seat's do.
    ends: [usize; 2],
    /// By seat and by `Wall::index`, the steps that a wall adds. It is 0 for one that was not measured.
    pub steps: [[u8; 128]; 2],
    /// The walls that would leave a pawn no path.
    pub illegal: Walls,
}

/// One board in each lane.
struct Floods {
    /// The squares from which a step up is open, and those from which a step to the right is.
    open_up: [Narrow; 8],
    open_right: [Narrow; 9],
    reached: [Narrow; 9],
    /// The goal's squares on the first rank, and on the last.
    goals: [Narrow; 2],
}

impl Detours {
    #[inline(always)]
    pub fn of(position: &Position, paths: &[Paths; 2], simd: impl Simd) -> Self {
        let mut detours = Self { walls: [0; _], ends: [0; 2], steps: [[0; _]; _], illegal: Walls::default() };
        let grid = position.grid();
        let across = [paths[0].across.and(grid.fitting()), paths[1].across.and(grid.fitting())];
        let count = |kind: Walls| (across[0].and(kind).len() + across[1].and(kind).len()) as usize;
        // If there are too many, those that can close a region matter most.
        let kind = if count(grid.adjoining()) <= LANES { grid.adjoining() } else { grid.closing() };
        if count(kind) == 0 {
            return detours;
        }

        let mut floods = Floods::new(position);
        let mut lane = 0;
        for (seat, pawn) in position.pawns().take(2) {
            for wall in bits(across[seat].and(kind).bits()).take(LANES - lane) {
                floods.fill(lane, seat, pawn, wall.into());
                detours.walls[lane] = wall;
                lane += 1;
            }
            detours.ends[seat] = lane;
        }

        let mut illegal = 0;
        for (lane, (&wall, distance)) in detours.walls.iter().zip(floods.distances(simd)).take(lane).enumerate() {
            let seat = usize::from(lane >= detours.ends[0]);
            detours.steps[seat][usize::from(wall)] = (distance as u8).saturating_sub(paths[seat].length);
            illegal |= u128::from(distance == 0) << wall;
        }
        detours.illegal = Walls::from_bits(illegal);
        detours
    }

    /// The `Wall::index` of each wall that was measured for the seat.
    #[inline(always)]
    pub fn measured(&self, seat: Seat) -> impl Iterator<Item = usize> {
        let start = if seat == Seat::First { 0 } else { self.ends[0] };
        self.walls[start..self.ends[seat]].iter().map(|&wall| wall.into())
    }
}

impl Floods {
    /// A lane that is never filled starts nowhere, and so never holds up the others.
    #[inline(always)]
    fn new(position: &Position) -> Self {
        let mut floods =
            Self { open_up: [[0; _]; _], open_right: [[0; _]; _], reached: [[0; _]; _], goals: [[0; _]; _] };
        let (up, right) = position.grid().open_steps();
        for rank in 0..9 {
            floods.open_right[rank] = [(right >> (9 * rank)) as i16 & WHOLE_RANK; _];
        }
        for rank in 0..8 {
            floods.open_up[rank] = [(up >> (9 * rank)) as i16 & WHOLE_RANK; _];
        }
        floods
    }

    /// Puts a pawn, its goal and one more wall into a lane.
    #[inline(always)]
    fn fill(&mut self, lane: usize, seat: Seat, pawn: Square, wall: usize) {
        let (file, rank, is_vertical) = (wall % 8, wall / 8 % 8, wall >= 64);
        self.open_up[rank][lane] &= !((i16::from(!is_vertical) * 0b11) << file);
        self.open_right[rank][lane] &= !(i16::from(is_vertical) << file);
        self.open_right[rank + 1][lane] &= !(i16::from(is_vertical) << file);
        self.goals[usize::from(seat == Seat::First)][lane] = WHOLE_RANK;
        self.reached[usize::from(pawn.rank())][lane] = 1 << pawn.file();
    }

    /// Each lane's steps to its goal, or 0 if it has no path.
    #[inline(always)]
    fn distances(mut self, simd: impl Simd) -> Narrow {
        let mut distances = [0; LANES];
        let mut arrived = [0; LANES];
        let mut size = [0; LANES];
        let mut steps = [0; LANES];
        loop {
            let new_size = self.spread(simd);
            let at_goal = simd.or(simd.and(self.reached[0], self.goals[0]), simd.and(self.reached[8], self.goals[1]));
            // A lane holds all ones from the step at which it arrives.
            let now_arrived = simd.subtract([0; _], simd.clamp_and_shift(at_goal, 1, 0));
            steps = simd.add(steps, [1; _]);
            distances = simd.or(distances, simd.and(steps, simd.subtract(now_arrived, arrived)));
            arrived = now_arrived;

            let grown = simd.differing(cast(new_size), cast(size));
            if (grown | grown >> 1) & EACH_LANE & !simd.differing(cast(arrived), [0; _]) == 0 {
                return distances;
            }
            size = new_size;
        }
    }

    /// Takes one step in every direction. Returns the sum of each lane's ranks, which rises as long as it spreads.
    #[inline(always)]
    fn spread(&mut self, simd: impl Simd) -> Narrow {
        let mut sum = [0; LANES];
        let mut from_below = [0; LANES];
        for rank in 0..9 {
            let (here, open) = (self.reached[rank], self.open_right[rank]);
            let going_right = simd.and(here, open);
            let sideways = simd.or(simd.add(going_right, going_right), simd.and(simd.halve(here), open));
            self.reached[rank] = simd.or(simd.or(here, from_below), sideways);
            if rank < 8 {
                self.reached[rank] = simd.or(self.reached[rank], simd.and(self.reached[rank + 1], self.open_up[rank]));
                from_below = simd.and(here, self.open_up[rank]);
            }
            sum = simd.add(sum, self.reached[rank]);
        }
        sum
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::computer::simd::{Work, with_each_set};
    use crate::games::quoridor::rules::Action;
    use crate::rules::tests::random_game;
    use crate::rules::{Rules, Variant};

    #[derive(Clone, Copy)]
    struct Measure(Position);

    impl Work for Measure {
        type Output = Detours;

        fn run(self, simd: impl Simd) -> Detours {
            Detours::of(&self.0, &Seat::TWO.map(|seat| self.0.shortest_paths(seat).unwrap()), simd)
        }
    }

    #[test]
    fn each_lane_finds_what_the_rules_do_with_every_set_of_instructions() {
        let (mut long, mut illegal) = (0, 0);
        for seed in 0..30 {
            for turn in random_game(Variant::Quoridor, seed, 20).turns() {
                let position = Position::try_from(turn.before).unwrap();
                for detours in with_each_set(Measure(position)).iter().filter(|_| position.walls_in_hand(turn.seat) > 0)
                {
                    let walls = |seat| {
                        detours
                            .measured(seat)
                            .flat_map(move |wall| Walls::from_bits(1 << wall).iter().map(move |wall| (seat, wall)))
                    };
                    for (seat, wall) in Seat::TWO.into_iter().flat_map(walls) {
                        let steps = detours.steps[seat][wall.index()];
                        match position.after(Action::Wall(wall)).distance(seat) {
                            Some(distance) => assert_eq!(distance, position.distance(seat).unwrap() + steps),
                            None => assert!(detours.illegal.contains(wall)),
                        }
                        long += usize::from(steps > 3);
                    }
                    assert!(detours.illegal.and(position.legal_walls()).is_empty());
                    illegal += detours.illegal.len();
                }
            }
        }
        assert!(long > 50 && illegal > 50, "{long} and {illegal}");
    }
}
