//! What a turn changes in Battle.

use super::computer::threatened;
use super::rules::Position;
use crate::coach::{Explain, reasons};
use crate::games::hex;
use crate::games::hex::board::{Board, Points};
use crate::games::hex::reasons::{Reason, threats};
use crate::rules::{Seat, Turn};

/// The player's own pieces that the rival could take after the turn.
pub fn exposed_by(turn: &Turn) -> Points {
    Position::try_from(turn.after()).map(|after| threat(after.board(), turn.seat.rival())).unwrap_or_default()
}

/// The pieces that the turn's reasons say it threatens.
pub fn threatened_by(turn: &Turn) -> Points {
    hex::reasons::threatened(reasons::<Position>(turn))
}

fn threat(board: &Board, seat: Seat) -> Points {
    threatened(board, seat.rival())
}

impl Explain for Position {
    type Reason = Reason;

    fn reasons(&self, after: &Self, turn: &Turn) -> Vec<Reason> {
        let rival = turn.seat.rival();
        let pieces = turn.pieces_removed()[rival];
        let gipf = self.gipf_pieces(rival).saturating_sub(after.gipf_pieces(rival));
        let captures = (pieces > 0).then_some(Reason::Captures { pieces, gipf });
        captures.into_iter().chain(threats(self.board(), after.board(), turn.seat, threat)).collect()
    }

    fn score_of(&self, seat: Seat) -> i32 {
        self.owned(seat).into()
    }
}
