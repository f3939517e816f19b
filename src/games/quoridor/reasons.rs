//! What a turn achieves in Quoridor.

use super::rules::{Action, Position, Square, Wall, Walls};
use crate::coach::{Explain, lead};
use crate::rules::{Rules, Seat, Turn};

/// A wall that adds fewer steps than this is no threat worth naming.
const NOTABLE_STEPS: u8 = 2;

/// Paths that end fewer files apart than this are much the same way.
const NOTABLE_FILES: u8 = 3;

/// One thing that a turn does. "Own" and "rival" are as its player sees them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The length of a seat's shortest path.
    Path { seat: Seat, before: u8, after: u8 },
    /// The rival's worst wall would have added `before` steps. Now none adds more than `after`.
    Guards { wall: Wall, before: u8, after: u8 },
    /// Heading straight for the goal would have met this wall, and left a path of so many steps.
    AvoidsWall { wall: Wall, steps: u8 },
    /// Heading straight for the goal would have let the rival jump.
    AvoidsJump,
    /// The player's next wall would add so many steps to the rival's path.
    Prepares { wall: Wall, steps: u8 },
    /// The own shortest path now ends on `to`, far from where it did.
    Reroutes { from: Square, to: Square },
    /// The wall cuts some of the rival's shortest paths, but not all.
    Narrows,
    /// The wall takes the place of one that could have cut the own path.
    Shields,
    /// The pawn steps onto this seat's shortest path, just ahead of it.
    Obstructs(Seat),
    /// It changes nothing, and saves the player's walls.
    Waits,
}

/// Whether the turn is a step or a jump towards the goal.
#[cfg(any(test, feature = "internals"))]
pub fn advances(turn: &Turn) -> bool {
    let is_nearer =
        |reason: Reason| matches!(reason, Reason::Path { seat, before, after } if seat == turn.seat && after < before);
    crate::coach::reasons::<Position>(turn).into_iter().any(is_nearer)
}

fn distance(position: &Position, seat: Seat) -> u8 {
    position.distance(seat).unwrap_or(0)
}

/// The wall of the rival's that would lengthen the seat's path the most, and by how many steps.
fn worst_wall(position: &Position, seat: Seat) -> Option<(Wall, u8)> {
    let paths = position.shortest_paths(seat).filter(|_| position.walls_in_hand(seat.rival()) > 0)?;
    let detour = |wall: Wall| {
        let grid = position.grid().with(wall);
        let steps = |seat: Seat| grid.distance(position.pawn(seat)?, position.goal(seat).edge());
        steps(seat.rival())?;
        Some((wall, steps(seat)? - paths.length))
    };
    paths.across.and(position.grid().fitting()).iter().filter_map(detour).max_by_key(|&(_, steps)| steps)
}

fn worst_detour(position: &Position, seat: Seat) -> u8 {
    worst_wall(position, seat).map_or(0, |(_, steps)| steps)
}

/// The position after the mover's best step towards the goal.
fn straight_on(position: &Position) -> Option<Position> {
    let seat = position.mover();
    let steps = Square::each_in(position.pawn_targets()).map(|square| position.after(Action::Pawn(square)));
    let nearer = steps.filter(|next| distance(next, seat) < distance(position, seat));
    nearer.min_by_key(|next| (distance(next, seat), worst_detour(next, seat)))
}

/// What was wrong with heading for the goal, compared with the move to `after`.
fn avoided(position: &Position, after: &Position) -> Option<Reason> {
    let seat = position.mover();
    let straight = straight_on(position)?;
    let at_worst = |position: &Position| distance(position, seat) + worst_detour(position, seat);
    if let Some((wall, _)) = worst_wall(&straight, seat).filter(|_| at_worst(&straight) > at_worst(after)) {
        return Some(Reason::AvoidsWall { wall, steps: at_worst(&straight) });
    }
    let can_jump = |position: &Position| {
        straight_on(position).is_some_and(|next| distance(&next, seat.rival()) + 1 < distance(position, seat.rival()))
    };
    (can_jump(&straight) && !can_jump(after)).then_some(Reason::AvoidsJump)
}

fn rerouted(position: &Position, after: &Position) -> Option<Reason> {
    let seat = position.mover();
    let end = |position: &Position| position.grid().route(position.pawn(seat)?, position.goal(seat)).pop();
    let from = end(position)?;
    let to = end(after)?;
    (from.file().abs_diff(to.file()) >= NOTABLE_FILES).then_some(Reason::Reroutes { from, to })
}

/// What a move does that changes the length of no path for the better, and meets no threat.
fn quiet(position: &Position, after: &Position) -> Option<Reason> {
    let seat = position.mover();
    let wall = after.grid().walls().without(position.grid().walls());
    let cuts = |walls: Walls, seat: Seat| {
        position
            .shortest_paths(seat)
            .is_some_and(|paths| !paths.across.and(position.grid().fitting()).and(walls).is_empty())
    };
    if wall.is_empty() {
        (position.walls_in_hand(seat) > 0).then_some(Reason::Waits)
    } else if cuts(wall, seat.rival()) {
        (distance(after, seat.rival()) == distance(position, seat.rival())).then_some(Reason::Narrows)
    } else {
        (position.walls_in_hand(seat.rival()) > 0 && cuts(wall.clashing(), seat)).then_some(Reason::Shields)
    }
}

/// The reasons that only a game of two has.
fn tactics(position: &Position, after: &Position) -> Vec<Reason> {
    let seat = position.mover();
    let gains = lead(&(*after).into(), seat) > lead(&(*position).into(), seat);
    let left = worst_detour(after, seat);
    // Steps that the move itself adds have not been saved.
    let own_cost = distance(after, seat).saturating_sub(distance(position, seat));
    let guards = worst_wall(position, seat).filter(|&(_, steps)| steps >= left + own_cost + NOTABLE_STEPS);
    let guards = guards.map(|(wall, before)| Reason::Guards { wall, before, after: left });
    let is_new = |steps: u8| steps >= NOTABLE_STEPS && steps > worst_detour(position, seat.rival());
    let is_wall = after.grid() != position.grid();
    let prepares = worst_wall(after, seat.rival()).filter(|&(_, steps)| is_wall && is_new(steps));
    let prepares = prepares.map(|(wall, steps)| Reason::Prepares { wall, steps });
    let defence = guards.or_else(|| avoided(position, after).filter(|_| !gains));

    let mut reasons: Vec<_> = defence.into_iter().chain(prepares).collect();
    if reasons.is_empty() && !gains {
        reasons.extend(rerouted(position, after).or_else(|| quiet(position, after)));
    }
    reasons
}

/// With four players, the point of a step that is not towards the goal.
fn aside(position: &Position, after: &Position) -> Option<Reason> {
    let mover = position.mover();
    let square = after.pawn(mover).filter(|&square| position.pawn(mover) != Some(square))?;
    let is_obstructed = |&(seat, pawn): &(Seat, Square)| {
        let is_next = position.grid().spread(pawn.bit()) & square.bit() != 0;
        seat != mover && is_next && position.shortest_paths(seat).is_some_and(|paths| paths.nearer & square.bit() != 0)
    };
    let obstructs = after.pawns().find(is_obstructed).map(|(seat, _)| Reason::Obstructs(seat));
    let waits = (position.walls_in_hand(mover) > 0).then_some(Reason::Waits);
    obstructs.or(waits).filter(|_| distance(after, mover) >= distance(position, mover))
}

impl Explain for Position {
    type Reason = Reason;

    fn reasons(&self, after: &Self, turn: &Turn) -> Vec<Reason> {
        let nearest_rival = after
            .pawns()
            .map(|(seat, _)| seat)
            .filter(|&seat| seat != turn.seat)
            .min_by_key(|&seat| distance(self, seat));
        let changes = |seat: Seat| distance(self, seat) != distance(after, seat);
        let mut seats: Vec<_> = after.pawns().map(|(seat, _)| seat).collect();
        seats.retain(|&seat| seat == turn.seat || Some(seat) == nearest_rival || changes(seat));
        seats.sort_by_key(|&seat| (!changes(seat), seat != turn.seat));
        let path = |seat: Seat| Reason::Path { seat, before: distance(self, seat), after: distance(after, seat) };
        let tactics = if self.seats().len() == 2 { tactics(self, after) } else { Vec::from_iter(aside(self, after)) };
        seats.into_iter().map(path).chain(tactics).collect()
    }

    fn score_of(&self, seat: Seat) -> i32 {
        -i32::from(distance(self, seat))
    }
}
