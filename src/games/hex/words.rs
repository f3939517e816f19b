//! A GIPF board in words.

use super::board::{Board, Points};
use super::reasons::Reason;
use crate::rules::{Family, Seat};
use crate::text::{Describe, Locale, code, key, tr};

/// Each side's pieces on a GIPF board, and what it holds.
pub fn contents(locale: Locale, position: &impl Describe, board: &Board) -> Vec<String> {
    let side = |seat: Seat| {
        let among = |kind: Points| locale.names_or_none((board.sides[seat] & kind).iter());
        let colour = locale.colour(Family::Gipf, seat);
        let holds = locale.facts(position.holdings(locale, seat));
        let singles = among(!board.gipf);
        if (board.sides[seat] & board.gipf).is_empty() {
            tr!(locale, key::DESCRIBE_SINGLES, colour = colour, singles = singles, holds = holds)
        } else {
            tr!(
                locale,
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
pub fn colours(locale: Locale, seat: Seat) -> [String; 2] {
    [seat, seat.rival()].map(|seat| locale.colour(Family::Gipf, seat))
}

pub fn reason(locale: Locale, reason: Reason, seat: Seat) -> String {
    let [own, rival] = colours(locale, seat);
    match reason {
        Reason::Captures { pieces, gipf } => {
            tr!(locale, key::REASON_CAPTURES, rival = rival, pieces = pieces, gipf = gipf)
        }
        Reason::Threatens(points) => {
            let named = locale.list(points.iter().map(code));
            tr!(locale, key::REASON_THREATENS, rival = rival, count = points.len(), points = named)
        }
        Reason::Parries { before, after } => {
            tr!(locale, key::REASON_PARRIES, rival = rival, before = before, after = after)
        }
        Reason::Centralises => tr!(locale, key::REASON_CENTRALISES, own = own),
        Reason::Displaces => tr!(locale, key::REASON_DISPLACES, rival = rival),
        Reason::Safe => tr!(locale, key::REASON_SAFE, rival = rival),
        Reason::Allows(pieces) => tr!(locale, key::REASON_ALLOWS, rival = rival, pieces = pieces),
    }
}

pub fn prospects(locale: Locale, seat: Seat, pieces: u8) -> String {
    tr!(locale, key::OUTLOOK_PIECES, colour = locale.colour(Family::Gipf, seat), count = pieces)
}
