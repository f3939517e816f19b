//! What a turn achieves in either of the two GIPF games.

use super::board::{Board, Points};
use crate::coach::Reason;
use crate::rules::Seat;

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

/// What is left to say of a turn on a GIPF board that takes and threatens nothing.
pub fn quiet(before: &Board, after: &Board, seat: Seat, threat: Threat) -> Vec<Reason> {
    let centrality = |board: &Board, seat: Seat| -> u8 {
        (0..=2).map(|steps| (board.sides[seat] & Points::within(steps)).len()).sum()
    };
    let mut reasons = Vec::new();
    if centrality(after, seat) > centrality(before, seat) {
        reasons.push(Reason::Centralises);
    } else if centrality(after, seat.rival()) < centrality(before, seat.rival()) {
        reasons.push(Reason::Displaces);
    }
    reasons.push(match threat(after, seat.rival()).len() {
        0 => Reason::Safe,
        pieces => Reason::Allows(pieces),
    });
    reasons
}
