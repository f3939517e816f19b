//! What a turn achieves in Battle.

use super::computer::threatened;
use super::rules::Position;
use crate::coach::{Explain, Reason, Standing};
use crate::games::hex::board::{Board, Points};
use crate::games::hex::reasons::{quiet, threats};
use crate::rules::{Seat, Turn};

fn threat(board: &Board, seat: Seat) -> Points {
    threatened(board, seat.rival())
}

impl Explain for Position {
    fn reasons(&self, after: &Self, turn: &Turn) -> Vec<Reason> {
        let rival = turn.seat.rival();
        let pieces = turn.pieces_removed()[rival];
        let gipf = self.gipf_pieces(rival).saturating_sub(after.gipf_pieces(rival));
        let captures = (pieces > 0).then_some(Reason::Captures { pieces, gipf });
        let reasons: Vec<_> =
            captures.into_iter().chain(threats(self.board(), after.board(), turn.seat, threat)).collect();
        if reasons.is_empty() { quiet(self.board(), after.board(), turn.seat, threat) } else { reasons }
    }

    fn standing(&self, seat: Seat) -> Standing {
        Standing::Pieces(self.owned(seat))
    }
}
