//! A GIPF board in words.

use super::board::{Board, Points};
use crate::rules::{Family, Seat};
use crate::text::{Describe, Locale, tr};

/// Each side's pieces on a GIPF board, and what it holds.
pub fn contents(locale: Locale, position: &impl Describe, board: &Board) -> Vec<String> {
    let side = |seat: Seat| {
        let among = |kind: Points| locale.names_or_none((board.sides[seat] & kind).iter());
        let colour = locale.colour(Family::Gipf, seat);
        let holds = locale.facts(position.holdings(locale, seat));
        let singles = among(!board.gipf);
        if (board.sides[seat] & board.gipf).is_empty() {
            tr!(locale, "describe-singles", colour = colour, singles = singles, holds = holds)
        } else {
            tr!(
                locale,
                "describe-both-kinds",
                colour = colour,
                singles = singles,
                gipf = among(board.gipf),
                holds = holds
            )
        }
    };
    Seat::TWO.map(side).into()
}
