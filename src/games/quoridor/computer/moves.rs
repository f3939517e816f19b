//! What both of Quoridor's searches do with a move: play it, hash its result, and number it.

use crate::computer::transpositions::mix;
use crate::games::quoridor::rules::{Action, Paths, Position};
use crate::rules::{Rules, Seat};

/// The position after an action, and each seat's shortest paths in it, given those before. Returns `None` for a
/// wall that cuts a pawn off.
#[inline]
pub fn play_with_paths<const SEATS: usize>(
    before: &Position,
    mut paths: [Paths; SEATS],
    action: Action,
) -> Option<(Position, [Paths; SEATS])> {
    let after = before.after(action);
    for (seat, own) in Seat::ALL.into_iter().zip(&mut paths) {
        // A wall that cuts none of a pawn's shortest paths leaves them as they are.
        let changes = match action {
            Action::Wall(wall) => own.across.contains(wall),
            _ => seat == before.mover(),
        };
        if changes {
            *own = after.shortest_paths(seat)?;
        }
    }
    Some((after, paths))
}

pub fn key(position: &Position) -> u64 {
    let seats = position.pawns().fold(0, |seats, (seat, pawn)| {
        seats | (pawn.index() as u64 | u64::from(position.walls_in_hand(seat)) << 8) << (16 * seat.index())
    });
    let turn = position.mover() as u128;
    mix([position.grid().walls().bits(), u128::from(seats) | turn << 64])
}

pub fn code(action: Action) -> usize {
    match action {
        Action::Wall(wall) => wall.index(),
        Action::Pawn(square) => 128 + square.index(),
        Action::Pass | Action::Leave(_) => 255,
    }
}
