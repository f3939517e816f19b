//! A GIPF board in words.

use super::board::{Board, Points};
use super::reasons::Reason;
use crate::rules::{Family, Seat};
use crate::text::{Describe, Viewer, code, key, tr};

/// Each side's pieces on a GIPF board, and what it holds.
pub fn contents(viewer: Viewer, position: &impl Describe, board: &Board) -> Vec<String> {
    let side = |seat: Seat| {
        let among = |kind: Points| viewer.names_or_none((board.sides[seat] & kind).iter());
        let colour = viewer.colour(Family::Gipf, seat);
        let holds = viewer.facts(position.holdings(viewer, seat));
        let singles = among(!board.gipf);
        if (board.sides[seat] & board.gipf).is_empty() {
            tr!(viewer, key::DESCRIBE_SINGLES, colour = colour, singles = singles, holds = holds)
        } else {
            tr!(
                viewer,
                key::DESCRIBE_BOTH_KINDS,
                colour = colour,
                singles = singles,
                gipf = among(board.gipf),
                holds = holds
            )
        }
    };
    Seat::TWO.map(side).into()
}

/// The colours of a seat and of its rival.
pub fn colours(viewer: Viewer, seat: Seat) -> [String; 2] {
    [seat, seat.rival()].map(|seat| viewer.colour(Family::Gipf, seat))
}

pub fn reason(viewer: Viewer, reason: Reason, seat: Seat) -> String {
    let [_, rival] = colours(viewer, seat);
    match reason {
        Reason::Captures { pieces, gipf } => {
            tr!(viewer, key::REASON_CAPTURES, rival = rival, pieces = pieces, gipf = gipf)
        }
        Reason::Threatens(points) => {
            let named = viewer.list(points.iter().map(code));
            tr!(viewer, key::REASON_THREATENS, rival = rival, count = points.len(), points = named)
        }
        Reason::Parries { before, after } => {
            tr!(viewer, key::REASON_PARRIES, rival = rival, before = before, after = after)
        }
    }
}

pub fn prospects(viewer: Viewer, seat: Seat, pieces: u8) -> String {
    tr!(viewer, key::OUTLOOK_PIECES, colour = viewer.colour(Family::Gipf, seat), count = pieces)
}
