//! How the published GIPF is searched and judged.

use super::search::{CODES, Candidate, Node, Priority};
use super::transpositions::mix;
use super::{Playable, Score, SearchRequest, SearchResult};
use crate::rules::gipf::{Action, Opening, Phase, Position};
use crate::rules::hex::{Direction, Points};
use crate::rules::{self, Rules, Seat, Status};

/// What a reserve is worth beyond its material. Running low is what loses games.
const RESERVE: [Score; 19] =
    [0, 150, 250, 320, 370, 405, 430, 448, 460, 468, 474, 478, 481, 483, 484, 485, 486, 487, 488];
/// What GIPF pieces are worth beyond their material, by their number. Each ties up two pieces.
const GIPF_PIECES: [Score; 10] = [0, 0, 180, 240, 200, 120, 20, -90, -210, -340];
const INNER: Points = Points::within(1);
const MIDDLE: Points = Points::within(2);

fn worth(position: &Position, seat: Seat) -> Score {
    let own = position.board().sides[seat];
    let count = |points: Points| Score::from(points.len());
    let pairs: Score = Direction::AXES.into_iter().map(|axis| count(own & own.shifted(axis))).sum();
    // Before its first push, a tournament side has its GIPF pieces still to come.
    let gipf_pieces = if position.opening(seat) == Opening::GipfOnly { 1 } else { position.gipf_pieces(seat) };
    200 * Score::from(position.owned(seat))
        + RESERVE[usize::from(position.reserve(seat))]
        + GIPF_PIECES[usize::from(gipf_pieces)]
        + 24 * count(own & INNER)
        + 22 * count(own & MIDDLE)
        + 20 * pairs
}

/// 1, -1 or 0 for the seat, once the game is over.
pub fn result_for(seat: Seat, status: Status) -> Option<Score> {
    let Status::Over(outcome) = status else { return None };
    Some(outcome.winner.map_or(0, |winner| if winner == seat { 1 } else { -1 }))
}

impl Node for Position {
    type Move = Action;

    const MARGIN: Score = 120;

    fn side(&self) -> bool {
        self.mover() == Seat::First
    }

    fn result(&self) -> Option<Score> {
        result_for(self.mover(), self.status())
    }

    fn estimate(&self) -> Score {
        worth(self, self.mover()) - worth(self, self.mover().rival())
    }

    fn is_settled(&self) -> bool {
        self.phase() == Phase::Push
    }

    fn key(&self) -> u64 {
        let side = |seat: Seat| {
            let hand = u128::from(self.reserve(seat)) << 2 | self.opening(seat) as u128;
            self.board().sides[seat].bits() | hand << 96
        };
        let turn = (self.phase() as u128) << 1 | self.mover() as u128;
        mix([side(Seat::First), side(Seat::Second), self.board().gipf.bits() | turn << 96])
    }

    fn candidates(&self, _depth: i32, list: &mut Vec<Candidate<Action>>) {
        // Pushes onto the same empty spot all give the same position.
        let mut filled = [Points::NONE; 2];
        self.each_legal(|action| {
            let priority = match action {
                Action::Push(push) => {
                    let spot = push.entry.first();
                    let filled = &mut filled[usize::from(push.gipf)];
                    if filled.contains(spot) {
                        return;
                    }
                    if !self.board().occupied().contains(spot) {
                        *filled |= spot;
                    }
                    if self.makes_row(push) { Priority::Forcing } else { Priority::Normal }
                }
                Action::Remove(_) | Action::Keep => Priority::Forcing,
            };
            list.push(Candidate { mv: action, priority });
        });
    }

    fn child(&self, action: Action) -> Option<Self> {
        Some(self.after(action))
    }

    fn code(action: Action) -> usize {
        match action {
            Action::Push(push) => {
                push.entry.dot().index() << 4 | (push.entry.direction() as usize) << 1 | usize::from(push.gipf)
            }
            Action::Remove(spots) => CODES / 2 + mix([spots.bits()]) as usize % (CODES / 2),
            Action::Keep => CODES / 2 - 1,
        }
    }

    fn action(action: Action) -> rules::Action {
        rules::Action::Gipf(action)
    }
}

impl Playable for Position {
    fn search(&self, request: SearchRequest<'_>) -> Option<SearchResult> {
        request.run(self, |position| position)
    }
}
