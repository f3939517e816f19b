//! The ideas that the two GIPF games share: taking pieces, threatening to, and defending.

use super::board::{Board, Points};
use crate::coach::{Fact, Idea, Insight, Line, Step, insight};
use crate::rules::{Rules, Seat, Turn};
use crate::text::key;

pub const CAPTURE: Idea = Idea::new("capture", key::MISSED_CAPTURE);
pub const DEFENCE: Idea = Idea::new("defence", key::MISSED_DEFENCE);
pub const DOUBLE_THREAT: Idea = Idea::new("double-threat", key::MISSED_DOUBLE_THREAT);
pub const STARVE: Idea = Idea::new("starve", key::MISSED_STARVE);

/// A game in which pieces are taken off the GIPF board.
pub trait Capturing: Rules {
    fn pieces(&self) -> &Board;

    /// The rival's pieces that each of the seat's possible moves would take, if it were to move.
    fn threats(board: &Board, seat: Seat) -> Vec<Points>;

    /// The one action by which a sentence names a turn.
    fn main_action(turn: &Turn) -> Fact;

    /// How many of the seat's pieces the other side takes in this turn.
    fn lost_in(step: &Step<Self>, seat: Seat) -> u8;
}

/// How many of the seat's pieces are taken along the line.
pub fn lost<P: Capturing>(line: &Line<P>, seat: Seat) -> u8 {
    line.steps().iter().map(|step| P::lost_in(step, seat)).sum()
}

/// How many more pieces the line's player takes than loses.
pub fn balance<P: Capturing>(line: &Line<P>) -> i16 {
    i16::from(lost(line, line.rival())) - i16::from(lost(line, line.seat))
}

/// The most pieces that one move of the seat would take.
fn most_threatened<P: Capturing>(position: &P, seat: Seat) -> u8 {
    P::threats(position.pieces(), seat).into_iter().map(Points::len).max().unwrap_or(0)
}

/// Two sets of pieces that the seat threatens with different moves, and that have no piece in common.
fn two_threats<P: Capturing>(position: &P, seat: Seat) -> Option<Points> {
    let threats = P::threats(position.pieces(), seat);
    let other = |&one: &Points| threats.iter().find(|&&other| (one & other).is_empty()).map(|&other| one | other);
    threats.iter().find_map(other)
}

pub fn double_threat<P: Capturing>(line: &Line<P>) -> Option<Insight> {
    let step = line.first();
    let points = two_threats(&step.after, line.seat).filter(|_| two_threats(&step.before, line.seat).is_none())?;
    (P::lost_in(line.follow_up()?, line.rival()) > 0)
        .then(|| insight!(DOUBLE_THREAT, key::IDEA_DOUBLE_THREAT, points = Fact::naming(points.iter())))
}

/// The line takes more pieces than it gives, and the first turn takes some or makes the capture possible.
pub fn wins_pieces<P: Capturing>(line: &Line<P>) -> Option<Insight> {
    let capture = line.steps().iter().find(|step| P::lost_in(step, line.rival()) > 0).filter(|_| balance(line) > 0)?;
    let message = if capture.turn == line.first().turn { key::IDEA_CAPTURE_NOW } else { key::IDEA_CAPTURE_LATER };
    let [given, taken] = [line.seat, line.rival()].map(|seat| lost(line, seat));
    Some(insight!(CAPTURE, message, turn = P::main_action(&capture.turn), taken = taken, given = given))
}

pub fn defends<P: Capturing>(line: &Line<P>) -> Option<Insight> {
    let step = line.first();
    let [before, after] = [&step.before, &step.after].map(|position| most_threatened(position, line.rival()));
    let is_safe = line.reply().is_none_or(|reply| P::lost_in(reply, line.seat) == 0);
    (after < before && is_safe).then(|| insight!(DEFENCE, key::REASON_PARRIES, before = before, after = after))
}

pub fn allows_double_threat<P: Capturing>(played: &Line<P>, better: &Line<P>) -> Option<Insight> {
    let answer = played.answer()?;
    double_threat(&answer).filter(|_| lost(played, played.seat) > lost(better, played.seat))?;
    Some(insight!(DOUBLE_THREAT, key::FAULT_DOUBLE_THREAT, reply = P::main_action(&answer.first().turn)))
}

/// The line loses pieces that the better one keeps, and does not get as many back.
pub fn loses_pieces<P: Capturing>(played: &Line<P>, better: &Line<P>) -> Option<Insight> {
    let given = lost(played, played.seat);
    if given <= lost(better, played.seat) || balance(played) >= balance(better) {
        return None;
    }
    let index = played.steps().iter().position(|step| P::lost_in(step, played.seat) > 0)?;
    let capture = &played.steps()[index];
    let (turn, pieces) = (P::main_action(&capture.turn), P::lost_in(capture, played.seat));
    let message = match index {
        0 => return Some(insight!(DEFENCE, key::FAULT_HANDS_OVER, pieces = pieces)),
        1 if most_threatened(&played.first().before, played.rival()) > 0 => key::FAULT_UNANSWERED,
        1 => key::FAULT_EXPOSES,
        _ => key::FAULT_LOSES_LATER,
    };
    Some(insight!(DEFENCE, message, reply = P::main_action(&played.reply()?.turn), turn = turn, pieces = pieces))
}

/// The better line takes more pieces, on balance, although this one may take some too.
pub fn takes_less<P: Capturing>(played: &Line<P>, better: &Line<P>) -> Option<Insight> {
    (lost(better, played.rival()) > lost(played, played.rival()) && balance(better) > balance(played))
        .then(|| insight!(CAPTURE, CAPTURE.missed))
}
