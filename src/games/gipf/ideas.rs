//! The ideas of the published GIPF, and how each is recognised.

use super::reasons::{gives_row, threats};
use super::rules::Position;
use crate::coach::{Fact, Idea, Insight, Line, Step, Teach, insight, missed};
use crate::games::hex::board::{Board, Points};
use crate::games::hex::ideas::{self as hex, CAPTURE, Capturing, DEFENCE, DOUBLE_THREAT, STARVE};
use crate::rules::{Seat, Turn};
use crate::text::key;

const REFILL: Idea = Idea::new("refill", key::MISSED_REFILL);
const GIPF_PIECE: Idea = Idea::new("gipf-piece", key::MISSED_GIPF_PIECE);
const CENTRE: Idea = Idea::new("centre", key::MISSED_CENTRE);
const COSTLY_ROW: Idea = Idea::new("costly-row", key::MISSED_COSTLY_ROW);

pub const ALL: [Idea; 8] = [CAPTURE, DEFENCE, REFILL, GIPF_PIECE, CENTRE, DOUBLE_THREAT, COSTLY_ROW, STARVE];

/// With no more pieces than this in reserve, a player must soon take a row off.
const LOW_RESERVE: u8 = 3;
/// A smaller difference in the reserve or in the centre explains nothing.
const NOTABLE: u8 = 2;

impl Capturing for Position {
    fn pieces(&self) -> &Board {
        self.board()
    }

    fn threats(board: &Board, seat: Seat) -> Vec<Points> {
        threats(board, seat)
    }

    fn main_action(turn: &Turn) -> Fact {
        Fact::naming(turn.actions.first())
    }

    fn lost_in(step: &Step<Self>, seat: Seat) -> u8 {
        step.before.owned(seat) - step.after.owned(seat) - step.gipf_lost(seat)
    }
}

impl Step<Position> {
    /// How many of the seat's GIPF pieces are captured. One that its owner takes back is not.
    fn gipf_lost(&self, seat: Seat) -> u8 {
        let gone = self.before.gipf_pieces(seat).saturating_sub(self.after.gipf_pieces(seat));
        gone.min((self.before.owned(seat) - self.after.owned(seat)) / 2)
    }

    /// How many pieces come back to the seat's reserve.
    fn recovered(&self, seat: Seat) -> u8 {
        (self.after.reserve(seat) + u8::from(self.turn.seat == seat)).saturating_sub(self.before.reserve(seat))
    }
}

fn gipf_lost(line: &Line<Position>, seat: Seat) -> u8 {
    line.steps().iter().map(|step| step.gipf_lost(seat)).sum()
}

/// How many of the seven central spots the seat and its rival hold.
fn centre(position: &Position, seat: Seat) -> [u8; 2] {
    [seat, seat.rival()].map(|seat| (position.board().sides[seat] & Points::within(1)).len())
}

fn lead_in_centre(position: &Position, seat: Seat) -> i16 {
    let [own, theirs] = centre(position, seat);
    i16::from(own) - i16::from(theirs)
}

impl Teach for Position {
    fn merits(line: &Line<Self>) -> Vec<Insight> {
        let tests = [
            takes_gipf_piece,
            hex::double_threat,
            starves,
            forces_row,
            hex::wins_pieces,
            refills,
            hex::defends,
            takes_centre,
        ];
        tests.into_iter().filter_map(|test| test(line)).collect()
    }

    fn fault(played: &Line<Self>, better: &Line<Self>) -> Option<Insight> {
        let tests = [
            loses_gipf_piece,
            runs_dry,
            hex::allows_double_threat,
            hex::loses_pieces,
            misses_gipf_piece,
            hex::takes_less,
            wastes_row,
            missed,
            leaves_centre,
        ];
        tests.into_iter().find_map(|test| test(played, better))
    }
}

// What is good about a turn.

fn takes_gipf_piece(line: &Line<Position>) -> Option<Insight> {
    let capture = line.steps().iter().find(|step| step.gipf_lost(line.rival()) > 0)?;
    let message = if capture.turn == line.first().turn { key::IDEA_GIPF_NOW } else { key::IDEA_GIPF_LATER };
    (gipf_lost(line, line.rival()) > gipf_lost(line, line.seat)).then(|| {
        insight!(
            GIPF_PIECE,
            message,
            turn = Position::main_action(&capture.turn),
            count = capture.gipf_lost(line.rival()),
            left = capture.after.gipf_pieces(line.rival())
        )
    })
}

/// The rival's reserve runs down, and no row refills it.
fn starves(line: &Line<Position>) -> Option<Insight> {
    let (rival, reserve) = (line.rival(), line.first().before.reserve(line.rival()));
    let gets_none_back = line.steps().iter().all(|step| step.recovered(rival) == 0);
    (gets_none_back && line.end().reserve(rival) == 0 && line.end().reserve(line.seat) > 0)
        .then(|| insight!(STARVE, key::IDEA_STARVE_RESERVE, reserve = reserve))
}

/// The rival is made to take off a row that captures nothing.
fn forces_row(line: &Line<Position>) -> Option<Insight> {
    let exchange = line.steps().get(..2).filter(|_| gives_row(&line.first().turn))?;
    let pieces: u8 = exchange.iter().map(|step| step.recovered(line.rival())).sum();
    (pieces > 0 && exchange.iter().all(|step| Position::lost_in(step, line.seat) == 0))
        .then(|| insight!(COSTLY_ROW, key::IDEA_COSTLY_ROW, pieces = pieces))
}

fn refills(line: &Line<Position>) -> Option<Insight> {
    let reserve = Some(line.first().before.reserve(line.seat)).filter(|&reserve| reserve <= LOW_RESERVE)?;
    let row = line.turns_by(line.seat).take(2).find(|step| step.recovered(line.seat) > 0)?;
    let message = if row.turn == line.first().turn { key::IDEA_REFILL_NOW } else { key::IDEA_REFILL_NEXT };
    Some(insight!(
        REFILL,
        message,
        reserve = reserve,
        turn = Position::main_action(&row.turn),
        refilled = row.after.reserve(line.seat)
    ))
}

/// The turn takes or widens the lead in the centre, and the line keeps some of that gain.
fn takes_centre(line: &Line<Position>) -> Option<Insight> {
    let step = line.first();
    let [before, after, end] = [&step.before, &step.after, line.end()].map(|at| lead_in_centre(at, line.seat));
    let [own, theirs] = centre(&step.after, line.seat);
    (after > before.max(0) && end > before).then(|| insight!(CENTRE, key::IDEA_CENTRE, spots = own, theirs = theirs))
}

// What is wrong with a turn.

fn loses_gipf_piece(played: &Line<Position>, better: &Line<Position>) -> Option<Insight> {
    let capture = played.steps().iter().find(|step| step.gipf_lost(played.seat) > 0)?;
    let left = capture.after.gipf_pieces(played.seat);
    (gipf_lost(played, played.seat) > gipf_lost(better, played.seat)).then(|| {
        insight!(
            GIPF_PIECE,
            key::FAULT_GIPF_PIECE,
            turn = Position::main_action(&capture.turn),
            count = capture.gipf_lost(played.seat),
            left = left
        )
    })
}

fn misses_gipf_piece(played: &Line<Position>, better: &Line<Position>) -> Option<Insight> {
    takes_gipf_piece(better).filter(|_| gipf_lost(played, played.rival()) == 0)?;
    Some(insight!(GIPF_PIECE, GIPF_PIECE.missed))
}

fn runs_dry(played: &Line<Position>, better: &Line<Position>) -> Option<Insight> {
    let [reserve, otherwise] = [played, better].map(|line| line.end().reserve(played.seat));
    (reserve <= 1 && otherwise >= reserve + NOTABLE).then(|| insight!(REFILL, key::FAULT_RESERVE, reserve = reserve))
}

/// The player's own row comes off, takes nothing, and was not needed for the reserve.
fn wastes_row(played: &Line<Position>, better: &Line<Position>) -> Option<Insight> {
    let step = played.first();
    let pieces = step.recovered(played.seat);
    let is_idle = Position::lost_in(step, played.rival()) == 0 && step.before.reserve(played.seat) > 1;
    (pieces > 0 && is_idle && better.first().recovered(played.seat) == 0)
        .then(|| insight!(COSTLY_ROW, key::FAULT_IDLE_ROW, pieces = pieces))
}

fn leaves_centre(played: &Line<Position>, better: &Line<Position>) -> Option<Insight> {
    let [lead, otherwise] = [played, better].map(|line| lead_in_centre(line.end(), played.seat));
    let [own, theirs] = centre(played.end(), played.seat);
    (otherwise > lead && lead <= -i16::from(NOTABLE))
        .then(|| insight!(CENTRE, key::FAULT_CENTRE, spots = own, theirs = theirs))
}
