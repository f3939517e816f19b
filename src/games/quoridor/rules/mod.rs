//! Quoridor, for two or four players.

mod grid;
mod notation;
mod race;

use serde::{Deserialize, Serialize};

pub use grid::{Grid, Orientation, Paths, Square, Squares, Wall, Walls};

use crate::rules::{Fingerprint, Heading, Outcome, Race, Rules, Seat, Status, Viewpoint};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    grid: Grid,
    /// It is `None` for a seat that has left, or that the variant lacks.
    pawns: [Option<Square>; 4],
    in_hand: [u8; 4],
    four_players: bool,
    mover: Seat,
    outcome: Option<Outcome>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Pawn(Square),
    Wall(Wall),
    /// A pass is legal only for a boxed-in pawn with no wall to place.
    Pass,
    /// Leaves a four-player game, in or out of turn. Never in the list of legal actions.
    Leave(Seat),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Illegal {
    Unreadable,
    /// The text asks for a wall, and lacks its square or its direction.
    WallUnclear,
    WallOffBoard,
    NoWallsLeft,
    Overlaps(Wall),
    Crosses(Wall),
    CutsOff(Seat),
    NotYourPawn,
    Occupied,
    WallInTheWay,
    EdgeInTheWay,
    /// A third pawn stands behind the one in front.
    TwoPawns,
    /// A side-step, where the straight jump is open.
    MustJumpStraight,
    /// A straight jump, where a wall or the edge is behind the pawn in front.
    NoRoomToJump,
    OutOfReach,
    CannotPass,
    CannotLeave,
}

/// The rule that ended a game. These names are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    ReachedGoal,
    OthersLeft,
}

impl Position {
    pub fn two_players() -> Self {
        Self::start(false, [10, 10, 0, 0])
    }

    pub fn four_players() -> Self {
        Self::start(true, [5; 4])
    }

    fn start(four_players: bool, in_hand: [u8; 4]) -> Self {
        let grid = Grid::EMPTY;
        let mover = Seat::First;
        let mut start = Self { grid, pawns: [None; 4], in_hand, four_players, mover, outcome: None };
        for &seat in start.seats() {
            start.pawns[seat] = Some(Square::middle_of(start.goal(seat).opposite()));
        }
        start
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The seat to move, or the one that would be if the game were not over.
    pub fn mover(&self) -> Seat {
        self.mover
    }

    pub fn pawn(&self, seat: Seat) -> Option<Square> {
        self.pawns[seat]
    }

    pub fn pawns(&self) -> impl Iterator<Item = (Seat, Square)> + use<> {
        Seat::ALL.into_iter().zip(self.pawns).filter_map(|(seat, pawn)| Some((seat, pawn?)))
    }

    pub fn walls_in_hand(&self, seat: Seat) -> u8 {
        self.in_hand[seat]
    }

    /// The side that the seat must reach.
    pub fn goal(&self, seat: Seat) -> Heading {
        match seat {
            Seat::First => Heading::Up,
            Seat::Second if self.four_players => Heading::Right,
            Seat::Second | Seat::Third => Heading::Down,
            Seat::Fourth => Heading::Left,
        }
    }

    /// The length of the seat's shortest path, ignoring pawns.
    pub fn distance(&self, seat: Seat) -> Option<u8> {
        self.grid.distance(self.pawns[seat]?, self.goal(seat).edge())
    }

    /// All of the seat's shortest paths, ignoring pawns.
    pub fn shortest_paths(&self, seat: Seat) -> Option<Paths> {
        self.grid.shortest_paths(self.pawns[seat]?, self.goal(seat).edge())
    }

    /// Whether two pawns are left to race, with no wall in hand.
    pub fn is_race(&self) -> bool {
        !self.four_players && self.in_hand == [0; 4] && self.outcome.is_none()
    }

    fn occupied(&self) -> Squares {
        self.pawns.iter().flatten().fold(0, |squares, pawn| squares | pawn.bit())
    }

    fn own_pawn(&self) -> Squares {
        self.pawns[self.mover].map_or(0, Square::bit)
    }

    /// Where the pawn to move can go.
    pub fn pawn_targets(&self) -> Squares {
        let own = self.own_pawn();
        let occupied = self.occupied();
        let mut targets = self.grid.spread(own);
        if targets & occupied != own {
            for heading in Heading::ALL {
                let in_front = self.grid.step(own, heading) & occupied;
                targets |= match self.grid.step(in_front, heading) {
                    0 => self.beside(in_front, heading),
                    behind => behind,
                };
            }
        }
        targets & !occupied
    }

    fn beside(&self, square: Squares, heading: Heading) -> Squares {
        let [one, other] = heading.sideways();
        self.grid.step(square, one) | self.grid.step(square, other)
    }

    /// The walls that the seat to move can place.
    pub fn legal_walls(&self) -> Walls {
        if self.in_hand[self.mover] == 0 {
            return Walls::default();
        }
        let fitting = self.grid.fitting();
        let sealing = fitting.and(self.grid.closing()).iter().filter(|&wall| self.cut_off_by(wall).is_some());
        sealing.fold(fitting, |legal, wall| legal.without(wall.into()))
    }

    fn cut_off_by(&self, wall: Wall) -> Option<Seat> {
        let grid = self.grid.with(wall);
        self.pawns().find(|&(seat, pawn)| !grid.reaches(pawn, self.goal(seat))).map(|(seat, _)| seat)
    }

    fn count_moves(&self) -> u32 {
        self.pawn_targets().count_ones() + self.legal_walls().len()
    }

    fn check_wall(&self, wall: Wall) -> Result<(), Illegal> {
        if self.in_hand[self.mover] == 0 {
            return Err(Illegal::NoWallsLeft);
        }
        match self.grid.walls().and(Walls::from(wall).clashing()).iter().next() {
            Some(other) if other.orientation == wall.orientation => Err(Illegal::Overlaps(other)),
            Some(other) => Err(Illegal::Crosses(other)),
            None => self.cut_off_by(wall).map_or(Ok(()), |seat| Err(Illegal::CutsOff(seat))),
        }
    }

    /// Why the pawn cannot go to a square that is not among its targets.
    fn why_unreachable(&self, square: Square) -> Illegal {
        let own = self.own_pawn();
        let occupied = self.occupied();
        let target = square.bit();
        if occupied & target != 0 {
            return Illegal::Occupied;
        }
        let open = Grid::EMPTY;
        let obstacle = |heading: Heading| {
            let ahead = open.step(own, heading);
            let past_pawn = ahead & occupied != 0 && open.spread(ahead) & target != 0;
            let in_front = self.grid.step(own, heading);
            let behind = self.grid.step(in_front, heading);
            if past_pawn && behind & occupied != 0 {
                Some(Illegal::TwoPawns)
            } else if past_pawn && behind != 0 {
                Some(Illegal::MustJumpStraight)
            } else if past_pawn && open.step(in_front, heading) == target {
                Some(Illegal::NoRoomToJump)
            } else if past_pawn || ahead == target {
                Some(Illegal::WallInTheWay)
            } else {
                (behind & occupied != 0 && in_front & occupied != 0 && open.step(behind, heading) == target)
                    .then_some(Illegal::TwoPawns)
            }
        };
        Heading::ALL.into_iter().find_map(obstacle).unwrap_or(Illegal::OutOfReach)
    }

    fn pass_turn(&mut self) {
        let mut following = (1..=4).map(|later| Seat::ALL[(self.mover.index() + later) % 4]);
        self.mover = following.find(|&seat| self.pawns[seat].is_some()).unwrap_or(self.mover);
    }
}

impl Rules for Position {
    type Action = Action;
    type Illegal = Illegal;
    type Cause = Cause;

    const PASS: Option<Action> = Some(Action::Pass);

    const SYMMETRIES: u8 = 2;

    /// With four players, a mirror would reverse the order of play, so their positions stay as they are.
    fn transformed(&self, symmetry: u8) -> Self {
        if symmetry == 0 || self.four_players {
            return *self;
        }
        let grid = self.grid.walls().iter().map(Wall::mirrored).fold(Grid::EMPTY, Grid::with);
        Self { grid, pawns: self.pawns.map(|pawn| pawn.map(Square::mirrored)), ..*self }
    }

    fn transformed_action(action: Action, symmetry: u8) -> Action {
        match action {
            Action::Pawn(square) if symmetry > 0 => Action::Pawn(square.mirrored()),
            Action::Wall(wall) if symmetry > 0 => Action::Wall(wall.mirrored()),
            _ => action,
        }
    }

    fn has_left(&self, seat: Seat) -> bool {
        self.pawns[seat].is_none()
    }

    fn seats(&self) -> &'static [Seat] {
        &Seat::ALL[..if self.four_players { 4 } else { 2 }]
    }

    fn leaving(seat: Seat) -> Option<Action> {
        Some(Action::Leave(seat))
    }

    fn race(&self) -> Option<Race<Action>> {
        race::solve(self)
    }

    fn viewpoint(&self, seat: Seat) -> Viewpoint {
        Viewpoint::with_bottom(self.goal(seat).opposite())
    }

    fn fingerprint(&self) -> Fingerprint {
        let viewpoint = self.viewpoint(self.mover);
        // In half squares from the centre, a square's offset is even and a wall's is odd.
        let image = |mirror: i8| {
            let bit = |square: Square, half: i8| {
                let (x, y) = viewpoint.turn((2 * square.file() as i8 - 8 + half, 8 - 2 * square.rank() as i8 - half));
                (i8::midpoint(8, mirror * x) + i8::midpoint(8, y) * (9 - half)) as u32
            };
            let wall_bit = |wall: Wall| {
                bit(wall.corner(), 1)
                    + 64 * u32::from((wall.orientation == Orientation::Vertical) != viewpoint.is_sideways())
            };
            let pawns = |squares: Squares| Square::each_in(squares).fold(0, |set, square| set | 1 << bit(square, 0));
            [
                self.grid.walls().iter().fold(0, |set, wall| set | 1 << wall_bit(wall)),
                pawns(self.own_pawn()),
                pawns(self.occupied() & !self.own_pawn()),
            ]
        };
        Fingerprint::of([image(1), image(-1)])
    }

    fn status(&self) -> Status {
        self.outcome.map_or(Status::ToMove(self.mover), Status::Over)
    }

    fn each_legal(&self, mut visit: impl FnMut(Action)) {
        let targets = self.pawn_targets();
        let walls = self.legal_walls();
        Square::each_in(targets).map(Action::Pawn).chain(walls.iter().map(Action::Wall)).for_each(&mut visit);
        if targets == 0 && walls.is_empty() {
            visit(Action::Pass);
        }
    }

    fn count_legal(&self) -> u64 {
        self.count_moves().max(1).into()
    }

    fn check(&self, action: Action) -> Result<(), Illegal> {
        match action {
            Action::Pawn(square) if self.pawn_targets() & square.bit() != 0 => Ok(()),
            Action::Pawn(square) => Err(self.why_unreachable(square)),
            Action::Wall(wall) => self.check_wall(wall),
            Action::Pass if self.pawn_targets() == 0 && self.count_moves() == 0 => Ok(()),
            Action::Pass => Err(Illegal::CannotPass),
            Action::Leave(seat) if self.four_players && self.pawns[seat].is_some() => Ok(()),
            Action::Leave(_) => Err(Illegal::CannotLeave),
        }
    }

    fn read(&self, word: &str) -> Result<Action, Illegal> {
        notation::read(self, word)
    }

    fn play_unchecked(&mut self, action: Action) {
        match action {
            Action::Pawn(square) => {
                self.pawns[self.mover] = Some(square);
                if self.goal(self.mover).edge() & square.bit() != 0 {
                    self.outcome = Some(Outcome::win(self.mover, Cause::ReachedGoal));
                }
            }
            Action::Wall(wall) => {
                self.grid = self.grid.with(wall);
                self.in_hand[self.mover] -= 1;
            }
            Action::Pass => {}
            Action::Leave(seat) => {
                self.pawns[seat] = None;
                self.in_hand[seat] = 0;
                if self.pawns().count() == 1 {
                    self.outcome = self.pawns().next().map(|(last, _)| Outcome::win(last, Cause::OthersLeft));
                }
                if seat != self.mover {
                    return;
                }
            }
        }
        self.pass_turn();
    }
}
