//! The ideas of Battle, and how each is recognised.

use super::rules::{Action, Position, ejected_from};
use crate::coach::{Fact, Idea, Insight, Line, Step, Teach, insight, missed};
use crate::games::hex::board::{Board, Direction, Point, Points};
use crate::games::hex::ideas::{self as hex, CAPTURE, Capturing, DEFENCE, DOUBLE_THREAT, STARVE, balance};
use crate::rules::{Seat, Turn};
use crate::text::key;

const CHAIN: Idea = Idea::new("chain", key::MISSED_CHAIN);
const RECAPTURE: Idea = Idea::new("recapture", key::MISSED_RECAPTURE);
const PRIZE: Idea = Idea::new("prize", key::MISSED_PRIZE);

pub const ALL: [Idea; 7] = [CAPTURE, DEFENCE, CHAIN, RECAPTURE, DOUBLE_THREAT, PRIZE, STARVE];

/// With at most one GIPF piece, and no more than this in reserve, a player is close to losing.
const LOW_RESERVE: u8 = 2;

impl Capturing for Position {
    fn pieces(&self) -> &Board {
        self.board()
    }

    fn threats(board: &Board, seat: Seat) -> Vec<Points> {
        let slides = board.sides[seat].iter().flat_map(|piece| Direction::ALL.map(|direction| (piece, direction)));
        slides.filter_map(|(piece, direction)| ejected(board, seat, piece, direction)).collect()
    }

    fn main_action(turn: &Turn) -> Fact {
        let is_slide = |action: &&crate::rules::Action| matches!(Action::try_from(**action), Ok(Action::Slide(_)));
        Fact::naming(turn.actions.iter().find(is_slide).or(turn.actions.first()))
    }

    fn lost_in(step: &Step<Self>, seat: Seat) -> u8 {
        if step.turn.seat == seat { 0 } else { step.turn.pieces_removed()[seat] }
    }
}

/// The rival's pieces that fall if a piece of the seat slides as far as it can.
fn ejected(board: &Board, seat: Seat, piece: Point, direction: Direction) -> Option<Points> {
    let lane = piece.run(direction, !board.occupied());
    let fallen =
        lane.iter().map(|stop| ejected_from(board, seat, stop, direction)).find(|fallen| !fallen.is_empty())?;
    Some(fallen & board.sides[seat.rival()])
}

fn is_starving(position: &Position, seat: Seat) -> bool {
    position.gipf_pieces(seat) <= 1 && position.hand(seat).reserve() <= LOW_RESERVE
}

impl Teach for Position {
    fn merits(line: &Line<Self>) -> Vec<Insight> {
        let tests = [starves, ejects_chain, aims_prize, hex::double_threat, baits, hex::wins_pieces, hex::defends];
        tests.into_iter().filter_map(|test| test(line)).collect()
    }

    fn fault(played: &Line<Self>, better: &Line<Self>) -> Option<Insight> {
        let tests = [
            loses_last_gipf_piece,
            is_answered,
            allows_chain,
            misses_ejection,
            hex::allows_double_threat,
            hex::loses_pieces,
            missed,
            hex::takes_less,
        ];
        tests.into_iter().find_map(|test| test(played, better))
    }
}

// What is good about a turn.

/// Names the turn that takes a GIPF piece from a player who is left close to losing.
fn starving(line: &Line<Position>, victim: Seat, message: &'static str) -> Option<Insight> {
    let takes_one = |step: &&Step<Position>| step.after.gipf_pieces(victim) < step.before.gipf_pieces(victim).min(2);
    let step = line.turns_by(victim.rival()).find(takes_one).filter(|_| is_starving(line.end(), victim))?;
    Some(insight!(STARVE, message, turn = Position::main_action(&step.turn), left = step.after.gipf_pieces(victim)))
}

fn starves(line: &Line<Position>) -> Option<Insight> {
    starving(line, line.rival(), key::IDEA_STARVE_GIPF)
}

fn ejects_chain(line: &Line<Position>) -> Option<Insight> {
    let step = line.turns_by(line.seat).take(2).find(|step| Position::lost_in(step, line.rival()) > 1)?;
    let message = if step.turn == line.first().turn { key::IDEA_CHAIN_NOW } else { key::IDEA_CHAIN_NEXT };
    let pieces = Position::lost_in(step, line.rival());
    (balance(line) > 0).then(|| insight!(CHAIN, message, turn = Position::main_action(&step.turn), pieces = pieces))
}

/// The prize is put where it threatens pieces at once.
fn aims_prize(line: &Line<Position>) -> Option<Insight> {
    let step = line.first();
    let Ok(Action::Prize(point)) = Action::try_from(*step.turn.actions.last()?) else { return None };
    let targets = Direction::ALL.into_iter().filter_map(|way| ejected(step.after.board(), line.seat, point, way));
    let points = targets.reduce(|one, other| one | other)?;
    Some(insight!(PRIZE, key::IDEA_PRIZE, point = Fact::naming([point]), points = Fact::naming(points.iter())))
}

/// The turn lets the rival eject something, because the answer takes more.
fn baits(line: &Line<Position>) -> Option<Insight> {
    let (reply, answer) = (line.reply()?, line.follow_up()?);
    let (given, taken) = (Position::lost_in(reply, line.seat), Position::lost_in(answer, line.rival()));
    (given > 0 && taken >= given && balance(line) >= 0).then(|| {
        insight!(
            RECAPTURE,
            key::IDEA_RECAPTURE,
            given = given,
            turn = Position::main_action(&answer.turn),
            taken = taken
        )
    })
}

// What is wrong with a turn.

fn loses_last_gipf_piece(played: &Line<Position>, better: &Line<Position>) -> Option<Insight> {
    starving(played, played.seat, key::FAULT_STARVED).filter(|_| !is_starving(better.end(), played.seat))
}

/// The turn ejects something, and the reply takes at least as much.
fn is_answered(played: &Line<Position>, better: &Line<Position>) -> Option<Insight> {
    let reply = played.reply()?;
    let (taken, given) = (Position::lost_in(played.first(), played.rival()), Position::lost_in(reply, played.seat));
    (taken > 0 && given >= taken && balance(played) < balance(better)).then(|| {
        insight!(
            RECAPTURE,
            key::FAULT_RECAPTURE,
            taken = taken,
            reply = Position::main_action(&reply.turn),
            given = given
        )
    })
}

fn allows_chain(played: &Line<Position>, better: &Line<Position>) -> Option<Insight> {
    let loss = |line: &Line<Position>| line.reply().map_or(0, |reply| Position::lost_in(reply, line.seat));
    let (reply, pieces) = (Position::main_action(&played.reply()?.turn), loss(played));
    (pieces > loss(better).max(1)).then(|| insight!(CHAIN, key::FAULT_CHAIN, reply = reply, pieces = pieces))
}

/// The better turn ejects something at once, and this one nothing.
fn misses_ejection(played: &Line<Position>, better: &Line<Position>) -> Option<Insight> {
    let [taken, possible] = [played, better].map(|line| Position::lost_in(line.first(), line.rival()));
    let idea = if possible > 1 { CHAIN } else { CAPTURE };
    (taken == 0 && possible > 0).then(|| insight!(idea, idea.missed))
}
