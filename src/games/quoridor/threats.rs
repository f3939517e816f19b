//! What walls could do to a path, and what a step gains. The coach's ideas rest on these counts.

use super::rules::{Action, Grid, Position, Square, Wall};
use crate::rules::{Rules, Seat};

/// The rival's walls that would lengthen a path the most.
#[derive(Clone, Default)]
pub struct Threat {
    pub walls: Vec<Wall>,
    /// How many steps they would add.
    pub steps: u8,
}

pub fn distance(position: &Position, seat: Seat) -> u8 {
    position.distance(seat).unwrap_or(0)
}

/// The length of the seat's path among other walls than the position's. It is `None` if they shut the seat in.
pub fn distance_on(grid: &Grid, position: &Position, seat: Seat) -> Option<u8> {
    grid.distance(position.pawn(seat)?, position.goal(seat).edge())
}

/// How many steps a wall would add to the seat's path. It is `None` if the wall could not be placed.
pub fn detour(position: &Position, wall: Wall, seat: Seat) -> Option<u8> {
    let grid = position.grid().fitting().contains(wall).then(|| position.grid().with(wall))?;
    distance_on(&grid, position, seat.rival())?;
    Some(distance_on(&grid, position, seat)? - distance(position, seat))
}

/// The worst that up to `count` of the rival's walls could do to the seat's path, if no pawn moved meanwhile.
pub fn threat(position: &Position, seat: Seat, count: u8) -> Threat {
    worst_walls(position.grid(), position, seat, count.min(position.walls_in_hand(seat.rival()))).unwrap_or_default()
}

fn worst_walls(grid: &Grid, position: &Position, seat: Seat, count: u8) -> Option<Threat> {
    let left = count.checked_sub(1)?;
    let paths = grid.shortest_paths(position.pawn(seat)?, position.goal(seat).edge())?;
    let place = |wall: Wall| {
        let grid = grid.with(wall);
        distance_on(&grid, position, seat.rival())?;
        let steps = distance_on(&grid, position, seat)? - paths.length;
        let rest = worst_walls(&grid, position, seat, left).unwrap_or_default();
        Some(Threat { walls: [vec![wall], rest.walls].concat(), steps: steps + rest.steps })
    };
    let threats = paths.across.and(grid.fitting()).iter().filter_map(place);
    threats.filter(|threat| threat.steps > 0).max_by_key(|threat| (threat.steps, std::cmp::Reverse(threat.walls.len())))
}

/// Whether the seat reaches its goal first whatever the rival does, with the rival to move.
pub fn has_won_race(position: &Position, seat: Seat) -> bool {
    let Some(paths) = position.shortest_paths(seat) else { return false };
    let shuts_in = |wall: Wall| distance_on(&position.grid().with(wall), position, seat).is_none();
    let is_safe =
        position.walls_in_hand(seat.rival()) == 0 || paths.across.and(position.grid().fitting()).iter().all(shuts_in);
    // A jump can turn a race by one step, so it takes a step to spare.
    is_safe && paths.length + 1 < distance(position, seat.rival())
}

/// The mover's steps towards the goal, each with the position after it.
pub fn advances(position: &Position) -> impl Iterator<Item = (Square, Position)> {
    let seat = position.mover();
    let steps = Square::each_in(position.pawn_targets()).map(|square| (square, position.after(Action::Pawn(square))));
    steps.filter(move |(_, next)| distance(next, seat) < distance(position, seat))
}

/// Whether the mover could gain two steps by a jump.
pub fn can_jump(position: &Position) -> bool {
    let seat = position.mover();
    advances(position).any(|(_, next)| distance(&next, seat) + 1 < distance(position, seat))
}
