//! What a turn changes in Quoridor.

use super::rules::{Position, Square};
use super::threats::distance;
use crate::coach::Explain;
use crate::rules::{Rules, Seat, Turn};

/// One thing that a turn does. "Own" and "rival" are as its player sees them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The length of a seat's shortest path.
    Path { seat: Seat, before: u8, after: u8 },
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
        seats.into_iter().map(path).chain(aside(self, after).filter(|_| self.seats().len() > 2)).collect()
    }

    fn score_of(&self, seat: Seat) -> i32 {
        -i32::from(distance(self, seat))
    }
}
