//! GIPF by Battle rules: pieces slide, and eject each other at the rim. It is not the published game.

mod notation;

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use crate::games::hex::board::{Board, Direction, Piece, Point, Points};
use crate::rules::{Fingerprint, Heading, Outcome, Rules, Seat, Status, Viewpoint};

/// Turns with no ejection after which the pieces are counted.
const QUIET_LIMIT: u16 = 40;
/// Turns in all after which the pieces are counted.
const TURN_LIMIT: u16 = 300;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    board: Board,
    hands: [Hand; 2],
    mover: Seat,
    phase: Phase,
    turns: u16,
    /// Turns since the last ejection.
    quiet: u16,
    outcome: Option<Outcome>,
}

/// A side's pieces off the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hand {
    pub ordinary: u8,
    pub gipf: u8,
    pub prizes: u8,
}

/// The part of a turn that is due.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Enter,
    Slide,
    Prize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Slide {
    pub from: Point,
    pub to: Point,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Enter(Point),
    Slide(Slide),
    /// Instead of a slide, when no piece can move.
    Pass,
    Prize(Point),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Illegal {
    Unreadable,
    /// Another part of the turn is due.
    Due(Phase),
    NotFrontRow,
    Occupied(Point),
    NotYourPiece(Point),
    NotALine,
    CannotPass,
}

/// The rule that ended a game. These names are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    WipedOut,
    Starved,
    Stuck,
    NoEjections,
    BattleLimit,
}

impl Hand {
    /// Prizes are not reserve.
    pub fn reserve(self) -> u8 {
        self.ordinary + self.gipf
    }
}

/// The pieces that fall when a piece of the mover slides in this direction and stops here.
pub fn ejected_from(board: &Board, mover: Seat, stop: Point, direction: Direction) -> Points {
    let hits_rival = stop.next(direction).is_some_and(|next| board.sides[mover.rival()].contains(next));
    let beyond = stop.ray(direction);
    if hits_rival && board.occupied().covers(beyond) { beyond } else { Points::NONE }
}

impl Position {
    pub fn start() -> Self {
        let white = Self::front_row(Seat::First) | Points::named("b2 b3 b4 b5");
        let black = Self::front_row(Seat::Second) | Points::named("h2 h3 h4 h5");
        Self {
            board: Board { sides: [white, black], gipf: Points::NONE },
            hands: [Hand { ordinary: 0, gipf: 3, prizes: 0 }; 2],
            mover: Seat::First,
            phase: Phase::Slide,
            turns: 0,
            quiet: 0,
            outcome: None,
        }
    }

    /// Where the seat enters its pieces.
    pub fn front_row(seat: Seat) -> Points {
        Points::lettered(if seat == Seat::First { 0 } else { 8 })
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

    pub fn hand(&self, seat: Seat) -> Hand {
        self.hands[seat]
    }

    /// The seat's GIPF pieces on the board.
    pub fn gipf_pieces(&self, seat: Seat) -> u8 {
        (self.board.sides[seat] & self.board.gipf).len()
    }

    /// The seat's pieces on the board, in reserve and held as prizes.
    pub fn owned(&self, seat: Seat) -> u8 {
        self.board.sides[seat].len() + self.hands[seat].reserve() + self.hands[seat].prizes
    }

    /// Turns until the pieces are counted, if nothing is ejected.
    pub fn turns_left(&self) -> u16 {
        (QUIET_LIMIT - self.quiet).min(TURN_LIMIT - self.turns)
    }

    /// The pieces that a legal slide ejects.
    pub fn ejected_by(&self, slide: Slide) -> Points {
        let beyond =
            slide.from.towards(slide.to).map(|direction| ejected_from(&self.board, self.mover, slide.to, direction));
        beyond.unwrap_or_default()
    }

    fn entry_points(&self) -> Points {
        Self::front_row(self.mover) & !self.board.occupied()
    }

    fn can_slide(&self) -> bool {
        let own = self.board.sides[self.mover];
        let empty = !self.board.occupied();
        Direction::ALL.into_iter().any(|direction| !(own.shifted(direction) & empty).is_empty())
    }

    fn check_empty(&self, points: Points, from: Option<Point>) -> Result<(), Illegal> {
        let blockers = (points & self.board.occupied()).iter();
        let nearest = blockers.min_by_key(|point| from.map(|from| from.index().abs_diff(point.index())));
        nearest.map_or(Ok(()), |point| Err(Illegal::Occupied(point)))
    }

    fn check_slide(&self, Slide { from, to }: Slide) -> Result<(), Illegal> {
        if !self.board.sides[self.mover].contains(from) {
            return Err(Illegal::NotYourPiece(from));
        }
        let direction = from.towards(to).ok_or(Illegal::NotALine)?;
        self.check_empty(from.ray(direction) & !to.ray(direction), Some(from))
    }

    fn slide(&mut self, slide: Slide) {
        let mover = self.mover;
        let rival = self.mover.rival();
        let ejected = self.ejected_by(slide);
        let theirs = ejected & self.board.sides[rival];
        self.hands[mover].ordinary += (ejected & self.board.sides[mover]).len();
        self.hands[mover].prizes += (theirs & !self.board.gipf).len();
        self.hands[rival].ordinary += (theirs & self.board.gipf).len();
        let piece = Piece { owner: mover, gipf: self.board.gipf.contains(slide.from) };
        self.board = self.board.without(ejected | slide.from);
        self.board.put(slide.to, piece);
        self.end_slide(!ejected.is_empty());
    }

    fn end_slide(&mut self, ejected: bool) {
        self.quiet = if ejected { 0 } else { self.quiet + 1 };
        if self.board.sides[self.mover.rival()].is_empty() {
            self.outcome = Some(Outcome::win(self.mover, Cause::WipedOut));
        } else if self.hands[self.mover].prizes > 0 {
            self.phase = Phase::Prize;
        } else {
            self.end_turn();
        }
    }

    fn end_turn(&mut self) {
        self.turns += 1;
        self.mover = self.mover.rival();
        let enters = self.hands[self.mover].reserve() > 0 && !self.entry_points().is_empty();
        self.phase = if enters { Phase::Enter } else { Phase::Slide };
        self.outcome = self.loss_at_start().or_else(|| self.count_at_limit());
    }

    fn loss_at_start(&self) -> Option<Outcome> {
        let cause = if self.hands[self.mover].reserve() > 0 {
            return None;
        } else if self.gipf_pieces(self.mover) == 0 {
            Cause::Starved
        } else if self.can_slide() {
            return None;
        } else {
            Cause::Stuck
        };
        Some(Outcome::win(self.mover.rival(), cause))
    }

    fn count_at_limit(&self) -> Option<Outcome> {
        (self.turns_left() == 0).then(|| Outcome {
            winner: match self.owned(Seat::First).cmp(&self.owned(Seat::Second)) {
                Ordering::Greater => Some(Seat::First),
                Ordering::Less => Some(Seat::Second),
                Ordering::Equal => None,
            },
            cause: if self.quiet == QUIET_LIMIT { Cause::NoEjections } else { Cause::BattleLimit }.into(),
        })
    }
}

impl Rules for Position {
    type Action = Action;
    type Illegal = Illegal;
    type Cause = Cause;

    const PASS: Option<Action> = Some(Action::Pass);

    /// The board's only symmetry is the mirror that keeps each front row in its place.
    const SYMMETRIES: u8 = 2;

    fn transformed(&self, symmetry: u8) -> Self {
        Self { board: self.board.map(|points| points.transformed(symmetry)), ..*self }
    }

    fn transformed_action(action: Action, symmetry: u8) -> Action {
        let transform = |point: Point| point.transformed(symmetry);
        match action {
            Action::Enter(point) => Action::Enter(transform(point)),
            Action::Slide(Slide { from, to }) => Action::Slide(Slide { from: transform(from), to: transform(to) }),
            Action::Pass => Action::Pass,
            Action::Prize(point) => Action::Prize(transform(point)),
        }
    }

    fn unspoken_before(next: Option<Action>) -> Option<Action> {
        (next != Some(Action::Pass)).then_some(Action::Pass)
    }

    fn removed_by(&self, action: Action) -> [u8; 2] {
        let Action::Slide(slide) = action else { return [0; 2] };
        self.board.sides.map(|side| (side & self.ejected_by(slide)).len())
    }

    fn viewpoint(&self, seat: Seat) -> Viewpoint {
        if seat == Seat::First { Viewpoint::USUAL } else { Viewpoint::with_bottom(Heading::Up) }
    }

    fn fingerprint(&self) -> Fingerprint {
        self.board.fingerprint(self.mover)
    }

    fn status(&self) -> Status {
        self.outcome.map_or(Status::ToMove(self.mover), Status::Over)
    }

    fn each_legal(&self, mut visit: impl FnMut(Action)) {
        let empty = !self.board.occupied();
        match self.phase {
            Phase::Enter => self.entry_points().iter().map(Action::Enter).for_each(visit),
            Phase::Prize => empty.iter().map(Action::Prize).for_each(visit),
            Phase::Slide if !self.can_slide() => visit(Action::Pass),
            Phase::Slide => {
                for from in self.board.sides[self.mover].iter() {
                    for direction in Direction::ALL {
                        from.run(direction, empty).iter().for_each(|to| visit(Action::Slide(Slide { from, to })));
                    }
                }
            }
        }
    }

    fn check(&self, action: Action) -> Result<(), Illegal> {
        match (action, self.phase) {
            (Action::Enter(point), Phase::Enter) if !Self::front_row(self.mover).contains(point) => {
                Err(Illegal::NotFrontRow)
            }
            (Action::Enter(point), Phase::Enter) | (Action::Prize(point), Phase::Prize) => {
                self.check_empty(point.into(), None)
            }
            (Action::Slide(slide), Phase::Slide) => self.check_slide(slide),
            (Action::Pass, Phase::Slide) if self.can_slide() => Err(Illegal::CannotPass),
            (Action::Pass, Phase::Slide) => Ok(()),
            (_, due) => Err(Illegal::Due(due)),
        }
    }

    fn read(&self, word: &str) -> Result<Action, Illegal> {
        notation::read(self, word)
    }

    fn play_unchecked(&mut self, action: Action) {
        let hand = &mut self.hands[self.mover];
        match action {
            Action::Enter(point) => {
                let gipf = hand.ordinary == 0;
                *(if gipf { &mut hand.gipf } else { &mut hand.ordinary }) -= 1;
                self.board.put(point, Piece { owner: self.mover, gipf });
                self.phase = Phase::Slide;
            }
            Action::Slide(slide) => self.slide(slide),
            Action::Pass => self.end_slide(false),
            Action::Prize(point) => {
                hand.prizes -= 1;
                self.board.put(point, Piece { owner: self.mover, gipf: true });
                self.end_turn();
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{self, typed::read_turn};

    /// White's pieces fill the front row, if `a1` is entered, and Black's row seals them in.
    fn sealed(white: &str, phase: Phase, prizes: u8) -> rules::Position {
        let board = Board { sides: [Points::named(white), Points::lettered(1)], gipf: Points::NONE };
        let hands = [Hand { ordinary: 1, gipf: 0, prizes }; 2];
        rules::Position::Battle(Position { board, hands, phase, ..Position::start() })
    }

    fn turn(position: &rules::Position, text: &str) -> (String, bool) {
        let reading = read_turn(position, text).unwrap();
        (rules::Action::join(&reading.actions), reading.complete)
    }

    #[test]
    fn a_side_that_cannot_slide_can_only_pass() {
        assert_eq!(rules::Action::join(&sealed("a1 a2 a3 a4 a5", Phase::Slide, 0).legal()), "pass");
    }

    #[test]
    fn the_pass_after_an_entry_is_supplied() {
        assert_eq!(turn(&sealed("a2 a3 a4 a5", Phase::Enter, 0), "a1"), ("+a1;pass".to_owned(), true));
    }

    #[test]
    fn a_prize_is_still_placed_after_a_pass() {
        let position = sealed("a2 a3 a4 a5", Phase::Enter, 1);
        assert_eq!(turn(&position, "a1"), ("+a1;pass".to_owned(), false));
        assert_eq!(turn(&position, "a1;e5"), ("+a1;pass;Ge5".to_owned(), true));
    }
}
