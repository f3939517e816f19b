//! How two-player Quoridor is searched and judged.

use super::quoridor4::FourPlayerNode;
use super::search::{Candidate, Node, Priority, ROOT};
use super::transpositions::mix;
use super::{Playable, Score, SearchRequest, SearchResult, WIN};
use crate::rules::quoridor::{Action, Position, Square, Walls, race};
use crate::rules::{self, Rules, Seat, Status};

/// One step of the shortest path.
const STEP: Score = 125;
/// Having the move.
const TEMPO: Score = 60;
/// What the walls in hand are worth, by their number.
const WALLS: [Score; 11] = [0, 75, 290, 475, 640, 750, 850, 945, 1035, 1120, 1200];
/// A race that walls can no longer stop.
const RACE_WON: Score = 5_000;

#[derive(Clone, Copy)]
pub struct TwoPlayerNode {
    position: Position,
    distances: [u8; 2],
}

#[derive(Clone, Copy)]
pub struct Move {
    action: Action,
    /// Whose distance it may change. The other needs no flood fill.
    affects: [bool; 2],
}

impl TwoPlayerNode {
    pub fn new(position: Position) -> Self {
        Self { position, distances: [Seat::First, Seat::Second].map(|seat| position.distance(seat).unwrap_or(0)) }
    }

    /// How well a seat is doing while walls still matter. Higher is better.
    fn standing(&self, seat: Seat) -> Score {
        let Some(pawn) = self.position.pawn(seat) else { return 0 };
        let distance = self.distances[seat];
        let walls = self.position.walls_in_hand(seat);
        let ranks_left = pawn.rank().abs_diff(Square::middle_of(self.position.goal(seat)).rank());
        // A long way to go leaves time to use one's walls.
        let leisure = Score::from(distance.min(20)) * Score::from(walls);
        // Progress counts for less while the rival has the walls to undo it.
        let discount = Score::from(ranks_left) * Score::from(self.position.walls_in_hand(seat.rival()));
        // A corridor is safer than open ground, where a wall can send the pawn astray.
        let open_ground = self.position.grid().within(distance, pawn).count_ones() as Score;
        WALLS[usize::from(walls)] - STEP * Score::from(distance) + 7 * leisure + 5 * discount - 4 * open_ground
    }
}

/// The walls that would cut one of the seat's shortest paths.
pub fn across_paths(position: &Position, seat: Seat) -> Walls {
    let across = |pawn: Square| position.grid().across_paths(pawn, position.goal(seat).edge());
    position.pawn(seat).map(across).unwrap_or_default()
}

pub fn key(position: &Position, extra: u8) -> u64 {
    let seats = position.pawns().fold(0, |seats, (seat, pawn)| {
        seats | (pawn.index() as u128 | u128::from(position.walls_in_hand(seat)) << 8) << (16 * seat.index())
    });
    mix([position.grid().walls().bits(), seats | (position.mover() as u128 | u128::from(extra) << 8) << 64])
}

pub fn code(action: Action) -> usize {
    match action {
        Action::Wall(wall) => wall.index(),
        Action::Pawn(square) => 128 + square.index(),
        Action::Pass | Action::Leave(_) => 255,
    }
}

impl Node for TwoPlayerNode {
    type Move = Move;

    const MARGIN: Score = 150;

    fn side(&self) -> bool {
        self.position.mover() == Seat::First
    }

    fn result(&self) -> Option<Score> {
        // Whoever reached the goal has just moved.
        matches!(self.position.status(), Status::Over(_)).then_some(-1)
    }

    fn estimate(&self) -> Score {
        let us = self.position.mover();
        let them = self.position.mover().rival();
        let [ours, theirs] = [us, them].map(|seat| Score::from(self.distances[seat]));
        let [our_walls, their_walls] = [us, them].map(|seat| self.position.walls_in_hand(seat));
        // A jump can turn a race by one step, so it counts as won only with a step to spare.
        if ours == 1 || their_walls == 0 && ours < theirs {
            RACE_WON - 50 * ours + 5 * theirs
        } else if our_walls == 0 && theirs + 1 < ours {
            -RACE_WON + 50 * theirs - 5 * ours
        } else {
            self.standing(us) - self.standing(them) + TEMPO
        }
    }

    fn is_settled(&self) -> bool {
        true
    }

    fn key(&self) -> u64 {
        key(&self.position, 0)
    }

    fn candidates(&self, depth: i32, list: &mut Vec<Candidate<Move>>) {
        let position = &self.position;
        let us = self.position.mover();
        list.extend(Square::each_in(position.pawn_targets()).map(|square| Candidate {
            mv: Move { action: Action::Pawn(square), affects: [us == Seat::First, us == Seat::Second] },
            priority: Priority::Normal,
        }));
        if position.walls_in_hand(us) == 0 {
            return;
        }
        let across = [Seat::First, Seat::Second].map(|seat| across_paths(position, seat));
        let fitting = position.grid().fitting();
        let blocking = across[us.rival()];
        // Other walls matter as shields: they take the slots that the rival wants, or shape a later detour.
        let others = match depth {
            ROOT => fitting,
            ..=4 => Walls::default(),
            _ => position.grid().adjoining().or(across[us].and(fitting).clashing()),
        };
        for (walls, priority) in [(blocking, Priority::Normal), (others.without(blocking), Priority::Low)] {
            list.extend(walls.and(fitting).iter().map(|wall| Candidate {
                mv: Move { action: Action::Wall(wall), affects: across.map(|walls| walls.contains(wall)) },
                priority,
            }));
        }
    }

    fn child(&self, Move { action, affects }: Move) -> Option<Self> {
        let position = self.position.after(action);
        let mut distances = self.distances;
        for seat in [Seat::First, Seat::Second] {
            if affects[seat] {
                distances[seat] = position.distance(seat)?;
            }
        }
        Some(Self { position, distances })
    }

    fn is_aimless(&self, child: &Self) -> bool {
        let us = self.position.mover();
        let lead = |node: &Self| i32::from(node.distances[us.rival()]) - i32::from(node.distances[us]);
        lead(child) <= lead(self)
    }

    fn code(candidate: Move) -> usize {
        code(candidate.action)
    }

    fn action(candidate: Move) -> rules::Action {
        rules::Action::Quoridor(candidate.action)
    }
}

impl Playable for Position {
    fn search(&self, request: SearchRequest<'_>) -> Option<SearchResult> {
        if self.seats().len() == 4 {
            let player = request.player;
            return request.run(self, |position| FourPlayerNode::new(position, player));
        }
        let Some(race::Solution { winner, line }) = race::solve(self) else {
            return request.run(self, TwoPlayerNode::new);
        };
        let score = (WIN - line.len() as Score) * if winner == self.mover() { 1 } else { -1 };
        let found = SearchResult { action: (*line.first()?).into(), score, depth: line.len() as u32, nodes: 0 };
        (request.report)(&found);
        Some(found)
    }
}
