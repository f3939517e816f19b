//! What a turn changes in the published GIPF.

use super::rules::{Action, Entry, Position, rows};
use super::spots::{has_row, spots};
use crate::coach::{Explain, reasons};
use crate::games::hex;
use crate::games::hex::board::{Board, Piece, Points};
use crate::rules::{Seat, Turn};

/// One thing that a turn does. "Own" and "rival" are as its player sees them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// A reason that Battle has too.
    Common(hex::reasons::Reason),
    /// An own row goes back to the reserve, which then holds so many pieces.
    Recovers { reserve: u8 },
    /// It completes a row for the rival, who must take it off.
    GivesRow,
}

/// The player's own pieces that the rival could take after the turn.
pub fn exposed_by(turn: &Turn) -> Points {
    Position::try_from(turn.after()).map(|after| threat(after.board(), turn.seat.rival())).unwrap_or_default()
}

/// The pieces that the turn's reasons say it threatens.
pub fn threatened_by(turn: &Turn) -> Points {
    let common = |reason: Reason| if let Reason::Common(common) = reason { Some(common) } else { None };
    hex::reasons::threatened(reasons::<Position>(turn).into_iter().filter_map(common))
}

/// The most of the rival's pieces that one push by the seat would capture.
fn threat(board: &Board, seat: Seat) -> Points {
    threats(board, seat).into_iter().max_by_key(|set| set.len()).unwrap_or_default()
}

/// The rival's pieces that each push by the seat would capture, where they stand now.
pub fn threats(board: &Board, seat: Seat) -> Vec<Points> {
    let captures = |entry: &Entry| {
        let pushed = entry.push(board, Piece { owner: seat, gipf: false });
        let taken = rows(&pushed, seat)
            .iter()
            .map(|row| row.pieces & pushed.sides[seat.rival()])
            .max_by_key(|set| set.len())?;
        let moved = entry.chain(board).shifted(entry.direction());
        Some(taken & !moved | (taken & moved).shifted(entry.direction().opposite()))
    };
    let open = Entry::all().iter().filter(|entry| entry.is_open(board));
    open.filter_map(captures).filter(|set| !set.is_empty()).collect()
}

/// Whether the turn's push completes a row for the rival, and none for its player.
pub fn gives_row(turn: &Turn) -> bool {
    turn.steps().any(|(before, action)| {
        let (Ok(before), Ok(Action::Push(push))) = (Position::try_from(before), Action::try_from(action)) else {
            return false;
        };
        let owns_row = |board: &Board, seat: Seat| has_row(spots(board.sides[seat]));
        let (pushed, rival) = (before.pushed(push), turn.seat.rival());
        owns_row(&pushed, rival) && !owns_row(&pushed, turn.seat) && !owns_row(before.board(), rival)
    })
}

impl Explain for Position {
    type Reason = Reason;

    fn reasons(&self, after: &Self, turn: &Turn) -> Vec<Reason> {
        let seat = turn.seat;
        let rival = seat.rival();
        let mut reasons = Vec::new();
        let gipf = self.gipf_pieces(rival).saturating_sub(after.gipf_pieces(rival));
        let pieces = self.owned(rival).saturating_sub(after.owned(rival) + 2 * gipf) + gipf;
        if pieces > 0 {
            reasons.push(Reason::Common(hex::reasons::Reason::Captures { pieces, gipf }));
        }
        if after.reserve(seat) >= self.reserve(seat) {
            reasons.push(Reason::Recovers { reserve: after.reserve(seat) });
        }
        if gives_row(turn) {
            reasons.push(Reason::GivesRow);
        }
        reasons.extend(hex::reasons::threats(self.board(), after.board(), seat, threat).map(Reason::Common));
        reasons
    }

    fn score_of(&self, seat: Seat) -> i32 {
        self.owned(seat).into()
    }
}
