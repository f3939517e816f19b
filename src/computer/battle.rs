//! How Battle is searched and judged.

use super::gipf::result_for;
use super::search::{Candidate, Node, Priority, ROOT};
use super::transpositions::mix;
use super::{Playable, Score, SearchRequest, SearchResult};
use crate::rules::battle::{Action, Phase, Position};
use crate::rules::hex::Points;
use crate::rules::{self, Rules, Seat};

/// Deep in the search, prizes are tried on this many points.
const PRIZE_POINTS: usize = 2;

fn worth(position: &Position, seat: Seat) -> Score {
    let own = position.board().sides[seat];
    let gipf = position.board().gipf;
    let count = |points: Points| Score::from(points.len());
    // A side with neither reserve nor GIPF piece has lost.
    let pieces_that_keep_it_alive =
        Score::from(position.hand(seat).reserve() + position.hand(seat).prizes) + count(own & gipf);
    100 * Score::from(position.owned(seat)) + 40 * pieces_that_keep_it_alive.min(4) + 30 * count(own).min(4)
        - 25 * count(own & !gipf & Points::RIM)
        - 5 * count(own & !gipf & !Points::within(2))
}

impl Node for Position {
    type Move = Action;

    const MARGIN: Score = 250;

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
        self.phase() != Phase::Prize
    }

    fn key(&self) -> u64 {
        let side = |seat: Seat| {
            let hand = self.hand(seat);
            self.board().sides[seat].bits()
                | u128::from(u32::from_le_bytes([hand.ordinary, hand.gipf, hand.prizes, 0])) << 96
        };
        let turn = u128::from(self.turns_left().min(10)) << 3 | (self.phase() as u128) << 1 | self.mover() as u128;
        mix([side(Seat::First), side(Seat::Second), self.board().gipf.bits() | turn << 96])
    }

    fn candidates(&self, depth: i32, list: &mut Vec<Candidate<Action>>) {
        if self.phase() == Phase::Prize && depth != ROOT {
            let empty = !self.board().occupied();
            let inside_out = [Points::within(1), Points::within(2) & !Points::within(1), !Points::within(2)];
            let points = inside_out.into_iter().flat_map(|ring| (ring & empty).iter()).take(PRIZE_POINTS);
            list.extend(points.map(|point| Candidate { mv: Action::Prize(point), priority: Priority::Forcing }));
            return;
        }
        self.each_legal(|action| {
            let is_quiet = matches!(action, Action::Slide(slide) if self.ejected_by(slide).is_empty());
            list.push(Candidate { mv: action, priority: if is_quiet { Priority::Normal } else { Priority::Forcing } });
        });
    }

    fn child(&self, action: Action) -> Option<Self> {
        Some(self.after(action))
    }

    fn code(action: Action) -> usize {
        match action {
            Action::Slide(slide) => slide.from.index() << 7 | slide.to.index(),
            Action::Enter(point) | Action::Prize(point) => point.index() << 7 | 127,
            Action::Pass => 126,
        }
    }

    fn action(action: Action) -> rules::Action {
        rules::Action::Battle(action)
    }
}

impl Playable for Position {
    fn search(&self, request: SearchRequest<'_>) -> Option<SearchResult> {
        request.run(self, |position| position)
    }
}
