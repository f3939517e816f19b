//! What a turn changes in either of the two GIPF games.

use super::board::{Board, Points};
use crate::rules::Seat;

/// One thing that a turn does. "Own" and "rival" are as its player sees them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// So many of the rival's pieces leave the board, of which so many are GIPF pieces.
    Captures { pieces: u8, gipf: u8 },
    /// The player's next turn could take these pieces.
    Threatens(Points),
    /// The rival could have taken so many pieces, and now can take only so many.
    Parries { before: u8, after: u8 },
}

/// The pieces that one of these reasons says are threatened.
pub fn threatened(reasons: impl IntoIterator<Item = Reason>) -> Points {
    let points = |reason: Reason| if let Reason::Threatens(points) = reason { Some(points) } else { None };
    reasons.into_iter().find_map(points).unwrap_or_default()
}

/// What a seat could take from a GIPF board with its next turn.
type Threat = fn(&Board, Seat) -> Points;

/// The threats that a seat's turn makes and parries.
pub fn threats(before: &Board, after: &Board, seat: Seat, threat: Threat) -> impl Iterator<Item = Reason> {
    let own = threat(after, seat);
    let rivals_before = threat(before, seat.rival()).len();
    let rivals_after = threat(after, seat.rival()).len();
    let parries = Reason::Parries { before: rivals_before, after: rivals_after };
    let is_new = !threat(before, seat).covers(own);
    [(rivals_after < rivals_before).then_some(parries), is_new.then_some(Reason::Threatens(own))].into_iter().flatten()
}
