//! The published GIPF: basic, standard and tournament rules.

mod lines;
mod notation;

use serde::{Deserialize, Serialize};

pub use lines::{Entry, Row, Rows, rows};

use crate::games::hex::board::{Board, Piece, Points};
use crate::rules::{Fingerprint, Outcome, Rules, Seat, Status, Viewpoint};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    board: Board,
    /// The pieces that the rules removed for each side after the last action, because it had no choice.
    swept: [Points; 2],
    reserves: [u8; 2],
    openings: [Opening; 2],
    /// Whether the variant has GIPF pieces, so that losing the last one loses.
    needs_gipf: bool,
    mover: Seat,
    phase: Phase,
    outcome: Option<Outcome>,
}

/// Which kinds of piece a side may enter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opening {
    GipfOnly,
    Either,
    SinglesOnly,
}

/// The part of a turn that is due.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Before,
    Push,
    After,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Push {
    pub gipf: bool,
    pub entry: Entry,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Push(Push),
    /// Removes one row by emptying these spots.
    Remove(Points),
    /// Leaves all-GIPF rows standing.
    Keep,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Illegal {
    Unreadable,
    NotFromADot,
    NotALine,
    LineFull,
    /// A spot alone was named, and pushes from several dots would move its piece differently.
    WhichDot,
    FirstMustBeGipf,
    SinglesOnly,
    RowDue,
    NoRow,
    NotARow,
    /// These singles of the row were not named.
    SinglesStay(Points),
    /// A bare `x` fits several removals.
    WhichRemoval,
    CannotKeep,
}

/// The rule that ended a game. These names are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    EmptyReserve,
    LastGipfPiece,
}

impl Position {
    pub fn basic() -> Self {
        Self { needs_gipf: false, board: Board { gipf: Points::NONE, ..Self::standard().board }, ..Self::standard() }
    }

    pub fn standard() -> Self {
        let sides = [Points::named("b5 e2 h5"), Points::named("b2 e8 h2")];
        let board = Board { sides, gipf: sides[0] | sides[1] };
        Self { board, reserves: [12; 2], openings: [Opening::SinglesOnly; 2], ..Self::tournament() }
    }

    pub fn tournament() -> Self {
        Self {
            board: Board::default(),
            swept: [Points::NONE; 2],
            reserves: [18; 2],
            openings: [Opening::GipfOnly; 2],
            needs_gipf: true,
            mover: Seat::First,
            phase: Phase::Push,
            outcome: None,
        }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The seat to move, or the one that would be if the game were not over.
    pub fn mover(&self) -> Seat {
        self.mover
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn opening(&self, seat: Seat) -> Opening {
        self.openings[seat]
    }

    pub fn reserve(&self, seat: Seat) -> u8 {
        self.reserves[seat]
    }

    pub fn gipf_pieces(&self, seat: Seat) -> u8 {
        (self.board.sides[seat] & self.board.gipf).len()
    }

    /// The seat's pieces in reserve and on the board, a GIPF piece counting as two.
    pub fn owned(&self, seat: Seat) -> u8 {
        self.reserves[seat] + self.board.sides[seat].len() + self.gipf_pieces(seat)
    }

    /// How many of the seat's pieces have been captured.
    pub fn lost(&self, seat: Seat) -> u8 {
        (if self.needs_gipf { 18 } else { 15 }) - self.owned(seat)
    }

    /// The rows of the seat to move.
    pub fn rows(&self) -> Rows {
        lines::rows(&self.board, self.mover)
    }

    /// The board right after a legal push, before any row is removed.
    pub fn pushed(&self, push: Push) -> Board {
        push.entry.push(&self.board, Piece { owner: self.mover, gipf: push.gipf })
    }

    fn may_keep(&self) -> bool {
        self.rows().iter().all(|row| self.board.gipf.covers(row.pieces))
    }

    fn check_kind(&self, gipf: bool) -> Result<(), Illegal> {
        match (self.openings[self.mover], gipf) {
            (Opening::GipfOnly, false) => Err(Illegal::FirstMustBeGipf),
            (Opening::SinglesOnly, true) => Err(Illegal::SinglesOnly),
            _ => Ok(()),
        }
    }

    fn check_removal(&self, taken: Points) -> Result<(), Illegal> {
        let rows = self.rows();
        if rows.iter().any(|row| row.allows(&self.board, taken)) {
            return Ok(());
        }
        let meant = rows.iter().find(|row| !taken.is_empty() && row.pieces.covers(taken));
        Err(meant.map_or(Illegal::NotARow, |row| Illegal::SinglesStay(row.singles(&self.board) & !taken)))
    }

    fn take(&mut self, taken: Points) {
        let own = taken & self.board.sides[self.mover];
        self.reserves[self.mover] += own.len() + (own & self.board.gipf).len();
        self.board = self.board.without(taken);
    }

    fn end_phase(&mut self) {
        if self.phase == Phase::After {
            self.mover = self.mover.rival();
            self.phase = Phase::Before;
        } else {
            self.phase = Phase::Push;
        }
    }

    /// Makes the removals that leave no choice, until somebody has a choice or has lost.
    fn settle(&mut self) {
        while self.phase != Phase::Push {
            if lines::has_row(self.board.sides[self.mover]) {
                let Some(swept) = lines::forced_sweep(&self.board, self.mover) else { return };
                self.take(swept);
                self.swept[self.mover] = swept;
            }
            self.end_phase();
        }
        if self.reserves[self.mover] == 0 {
            self.outcome = Some(Outcome::win(self.mover.rival(), Cause::EmptyReserve));
        }
    }
}

impl Rules for Position {
    type Action = Action;
    type Illegal = Illegal;
    type Cause = Cause;

    const PASS: Option<Action> = None;

    const SYMMETRIES: u8 = 12;

    fn transformed(&self, symmetry: u8) -> Self {
        let transform = |points: Points| points.transformed(symmetry);
        Self { board: self.board.map(transform), swept: self.swept.map(transform), ..*self }
    }

    fn transformed_action(action: Action, symmetry: u8) -> Action {
        match action {
            Action::Push(push) => Action::Push(Push { entry: push.entry.transformed(symmetry), ..push }),
            Action::Remove(spots) => Action::Remove(spots.transformed(symmetry)),
            Action::Keep => Action::Keep,
        }
    }

    /// Written games never spell out that a row of GIPF pieces is left standing.
    fn unspoken_before(next: Option<Action>) -> Option<Action> {
        matches!(next, None | Some(Action::Push(_))).then_some(Action::Keep)
    }

    fn has_done_already(&self, seat: Seat, word: &str) -> bool {
        notation::names_part_of(word, self.swept[seat])
    }

    fn removed_by(&self, action: Action) -> [u8; 2] {
        let before = if let Action::Push(push) = action { self.pushed(push) } else { self.board };
        let after = self.after(action).board;
        Seat::TWO.map(|seat| before.sides[seat].len() - after.sides[seat].len())
    }

    /// Pieces enter from all around, so no side is a seat's own.
    fn viewpoint(&self, _: Seat) -> Viewpoint {
        Viewpoint::USUAL
    }

    fn fingerprint(&self) -> Fingerprint {
        self.board.fingerprint(self.mover)
    }

    fn status(&self) -> Status {
        self.outcome.map_or(Status::ToMove(self.mover), Status::Over)
    }

    fn each_legal(&self, mut visit: impl FnMut(Action)) {
        if self.phase == Phase::Push {
            for gipf in [false, true].into_iter().filter(|&gipf| self.check_kind(gipf).is_ok()) {
                let open = Entry::all().iter().filter(|entry| entry.is_open(&self.board));
                open.for_each(|&entry| visit(Action::Push(Push { gipf, entry })));
            }
            return;
        }
        let rows = self.rows();
        for (index, row) in rows.iter().enumerate() {
            for gipf_pieces in (row.pieces & self.board.gipf).subsets() {
                let taken = row.singles(&self.board) | gipf_pieces;
                if !taken.is_empty() && !rows[..index].iter().any(|earlier| earlier.allows(&self.board, taken)) {
                    visit(Action::Remove(taken));
                }
            }
        }
        if self.may_keep() {
            visit(Action::Keep);
        }
    }

    fn check(&self, action: Action) -> Result<(), Illegal> {
        match (action, self.phase) {
            (Action::Push(push), Phase::Push) if push.entry.is_open(&self.board) => self.check_kind(push.gipf),
            (Action::Push(_), Phase::Push) => Err(Illegal::LineFull),
            (Action::Push(_), _) => Err(Illegal::RowDue),
            (_, Phase::Push) => Err(Illegal::NoRow),
            (Action::Remove(taken), _) => self.check_removal(taken),
            (Action::Keep, _) if self.may_keep() => Ok(()),
            (Action::Keep, _) => Err(Illegal::CannotKeep),
        }
    }

    fn read(&self, word: &str) -> Result<Action, Illegal> {
        notation::read(self, word)
    }

    fn play_unchecked(&mut self, action: Action) {
        self.swept = [Points::NONE; 2];
        match action {
            Action::Push(push) => {
                self.board = self.pushed(push);
                self.reserves[self.mover] -= 1 + u8::from(push.gipf);
                self.openings[self.mover] = if push.gipf { Opening::Either } else { Opening::SinglesOnly };
                self.phase = Phase::After;
            }
            Action::Remove(taken) => {
                self.take(taken);
                // The rival is tested first, so taking the last GIPF piece of both sides wins.
                let mut sides = [self.mover.rival(), self.mover].into_iter();
                if let Some(loser) = sides.find(|&seat| self.needs_gipf && self.gipf_pieces(seat) == 0) {
                    self.outcome = Some(Outcome::win(loser.rival(), Cause::LastGipfPiece));
                    return;
                }
            }
            Action::Keep => self.end_phase(),
        }
        self.settle();
    }
}
