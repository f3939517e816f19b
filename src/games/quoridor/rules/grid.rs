//! Squares, walls, and the paths between them.

use std::fmt;

use crate::rules::{Heading, bits};

/// A set of squares: bit `rank * 9 + file`.
pub type Squares = u128;
/// A set of wall centres: bit `rank * 8 + file`.
pub type Slots = u64;

const BOARD: Squares = (1 << 81) - 1;
const RANK_1: Squares = 0x1ff;
const FILE_A: Squares = BOARD / RANK_1;
const WEST_SLOTS: Slots = 0x0101_0101_0101_0101;
const EAST_SLOTS: Slots = WEST_SLOTS << 7;

/// One of the 81 squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Square(u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Orientation {
    Horizontal,
    Vertical,
}

/// A wall, named by the square nearest `a1` among the four around its centre.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wall {
    slot: u8,
    pub orientation: Orientation,
}

/// A set of walls.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Walls {
    pub horizontal: Slots,
    pub vertical: Slots,
}

/// The walls on the board, and the steps that they leave open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    walls: Walls,
    open_up: Squares,
    open_right: Squares,
}

/// All the shortest paths from one square to a goal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Paths {
    pub length: u8,
    /// The squares that are nearer to the goal than the start is.
    pub nearer: Squares,
    /// The walls that would cut a step of one of the paths.
    pub across: Walls,
}

impl Square {
    /// Both count from 0.
    pub const fn new(file: u8, rank: u8) -> Option<Self> {
        if file < 9 && rank < 9 { Some(Self(rank * 9 + file)) } else { None }
    }

    /// The middle square of a side.
    pub const fn middle_of(side: Heading) -> Self {
        Self(match side {
            Heading::Up => 76,
            Heading::Down => 4,
            Heading::Left => 36,
            Heading::Right => 44,
        })
    }

    pub fn all() -> impl Iterator<Item = Self> {
        Self::each_in(BOARD)
    }

    pub fn each_in(squares: Squares) -> impl Iterator<Item = Self> {
        bits(squares & BOARD).map(Self)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn file(self) -> u8 {
        self.0 % 9
    }

    pub const fn rank(self) -> u8 {
        self.0 / 9
    }

    pub const fn bit(self) -> Squares {
        1 << self.0
    }

    /// The square with left and right exchanged.
    pub const fn mirrored(self) -> Self {
        Self(self.rank() * 9 + 8 - self.file())
    }

    /// How many files right and ranks up `other` lies.
    pub const fn offset_to(self, other: Self) -> (i8, i8) {
        (other.file() as i8 - self.file() as i8, other.rank() as i8 - self.rank() as i8)
    }
}

impl Heading {
    /// The nine squares on this side of the board.
    pub const fn edge(self) -> Squares {
        match self {
            Self::Up => RANK_1 << 72,
            Self::Down => RANK_1,
            Self::Left => FILE_A,
            Self::Right => FILE_A << 8,
        }
    }
}

impl Wall {
    /// Both count from 0.
    pub const fn new(file: u8, rank: u8, orientation: Orientation) -> Option<Self> {
        if file < 8 && rank < 8 { Some(Self { slot: rank * 8 + file, orientation }) } else { None }
    }

    #[inline]
    pub fn each_in(mut slots: Slots, orientation: Orientation) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let slot = (slots != 0).then(|| slots.trailing_zeros() as u8)?;
            slots &= slots - 1;
            Some(Self { slot, orientation })
        })
    }

    /// Below 128.
    pub const fn index(self) -> usize {
        self.orientation as usize * 64 + self.slot as usize
    }

    /// The wall with left and right exchanged.
    pub const fn mirrored(self) -> Self {
        Self { slot: self.slot ^ 7, ..self }
    }

    /// The square that names it.
    pub const fn corner(self) -> Square {
        Square(self.slot + self.slot / 8)
    }
}

impl Walls {
    /// See [`bits`](Self::bits).
    pub const fn from_bits(set: u128) -> Self {
        Self { horizontal: set as Slots, vertical: (set >> 64) as Slots }
    }

    /// Bit [`Wall::index`] for each wall.
    pub const fn bits(self) -> u128 {
        self.horizontal as u128 | (self.vertical as u128) << 64
    }

    pub const fn slots(self, orientation: Orientation) -> Slots {
        match orientation {
            Orientation::Horizontal => self.horizontal,
            Orientation::Vertical => self.vertical,
        }
    }

    pub fn iter(self) -> impl Iterator<Item = Wall> {
        Wall::each_in(self.horizontal, Orientation::Horizontal)
            .chain(Wall::each_in(self.vertical, Orientation::Vertical))
    }

    pub const fn len(self) -> u32 {
        self.bits().count_ones()
    }

    pub const fn is_empty(self) -> bool {
        self.bits() == 0
    }

    pub const fn contains(self, wall: Wall) -> bool {
        self.bits() >> wall.index() & 1 == 1
    }

    pub const fn and(self, other: Self) -> Self {
        Self::from_bits(self.bits() & other.bits())
    }

    pub const fn or(self, other: Self) -> Self {
        Self::from_bits(self.bits() | other.bits())
    }

    pub const fn without(self, other: Self) -> Self {
        Self::from_bits(self.bits() & !other.bits())
    }

    /// The walls that would overlap or cross one of these.
    pub const fn clashing(self) -> Self {
        let Self { horizontal, vertical } = self;
        Self { horizontal: along_ranks(horizontal) | vertical, vertical: along_files(vertical) | horizontal }
    }
}

impl From<Wall> for Walls {
    fn from(wall: Wall) -> Self {
        Self::from_bits(1 << wall.index())
    }
}

/// The slots, and their neighbours left and right.
const fn along_ranks(slots: Slots) -> Slots {
    slots | (slots << 1 & !WEST_SLOTS) | (slots >> 1 & !EAST_SLOTS)
}

/// The slots, and their neighbours above and below.
const fn along_files(slots: Slots) -> Slots {
    slots | slots << 8 | slots >> 8
}

/// The slots that these squares name.
fn slots_of(squares: Squares) -> Slots {
    (0..8).fold(0, |slots, rank| slots | ((squares >> (9 * rank)) as Slots & 0xff) << (8 * rank))
}

impl Grid {
    pub const EMPTY: Self = Self {
        walls: Walls { horizontal: 0, vertical: 0 },
        open_up: BOARD & !Heading::Up.edge(),
        open_right: BOARD & !Heading::Right.edge(),
    };

    pub const fn walls(&self) -> Walls {
        self.walls
    }

    /// The squares from which a step up is open, and those from which a step to the right is.
    pub const fn open_steps(&self) -> (Squares, Squares) {
        (self.open_up, self.open_right)
    }

    pub fn with(mut self, wall: Wall) -> Self {
        let corner = wall.corner().bit();
        match wall.orientation {
            Orientation::Horizontal => self.open_up &= !(corner | corner << 1),
            Orientation::Vertical => self.open_right &= !(corner | corner << 9),
        }
        self.walls = self.walls.or(wall.into());
        self
    }

    /// The walls that neither overlap nor cross one on the board.
    pub const fn fitting(&self) -> Walls {
        Walls::from_bits(!self.walls.clashing().bits())
    }

    /// For each wall, whether its first end, its centre and its second end touch a wall. An end on
    /// one of `edges` counts as touching.
    fn contacts(&self, edges: Slots) -> [u128; 3] {
        let touched = along_ranks(self.walls.horizontal) | along_files(self.walls.vertical);
        let walls = |horizontal: Slots, vertical: Slots| Walls { horizontal, vertical }.bits();
        [
            walls(touched << 1 & !WEST_SLOTS | WEST_SLOTS & edges, touched << 8 | 0xff & edges),
            walls(touched, touched),
            walls(touched >> 1 & !EAST_SLOTS | EAST_SLOTS & edges, touched >> 8 | 0xff << 56 & edges),
        ]
    }

    /// The walls that touch other walls or the edge in two places. Only they can close a region.
    pub fn closing(&self) -> Walls {
        let [first, centre, second] = self.contacts(Slots::MAX);
        Walls::from_bits(first & second | centre & (first | second))
    }

    /// The walls that would touch one on the board.
    pub fn adjoining(&self) -> Walls {
        let [first, centre, second] = self.contacts(0);
        Walls::from_bits(first | centre | second)
    }

    /// The squares one step on, for those with no wall or edge in the way.
    pub const fn step(&self, from: Squares, heading: Heading) -> Squares {
        match heading {
            Heading::Up => (from & self.open_up) << 9,
            Heading::Down => from >> 9 & self.open_up,
            Heading::Left => from >> 1 & self.open_right,
            Heading::Right => (from & self.open_right) << 1,
        }
    }

    /// The squares at most one step from these.
    pub const fn spread(&self, from: Squares) -> Squares {
        from | self.step(from, Heading::Up)
            | self.step(from, Heading::Down)
            | self.step(from, Heading::Left)
            | self.step(from, Heading::Right)
    }

    /// Whether any path leads to that side. A file or rank that no wall crosses spares the flood fill.
    pub const fn reaches(&self, from: Square, side: Heading) -> bool {
        let closed = match side {
            Heading::Up | Heading::Down => (self.open_up ^ Self::EMPTY.open_up) & FILE_A << from.file(),
            Heading::Left | Heading::Right => (self.open_right ^ Self::EMPTY.open_right) & RANK_1 << (9 * from.rank()),
        };
        closed == 0 || self.distance(from, side.edge()).is_some()
    }

    /// The fewest steps to the goal, ignoring pawns.
    pub const fn distance(&self, from: Square, goal: Squares) -> Option<u8> {
        let mut reached = from.bit();
        let mut steps = 0;
        while reached & goal == 0 {
            let wider = self.spread(reached);
            if wider == reached {
                return None;
            }
            reached = wider;
            steps += 1;
        }
        Some(steps)
    }

    /// The squares of one shortest path to that side, from `from` on. It keeps straight where it can.
    pub fn route(&self, from: Square, side: Heading) -> Vec<Square> {
        let [one, other] = side.sideways();
        let next = |&square: &Square| {
            let nearer = self.shortest_paths(square, side.edge())?.nearer;
            let steps = [side, one, other, side.opposite()].map(|heading| self.step(square.bit(), heading) & nearer);
            steps.into_iter().find_map(|step| Square::each_in(step).next())
        };
        std::iter::successors(Some(from), next).collect()
    }

    /// All the shortest paths to the goal, ignoring pawns.
    pub fn shortest_paths(&self, from: Square, goal: Squares) -> Option<Paths> {
        // Layer n holds the squares at most n steps from the goal.
        let mut layers = arrayvec::ArrayVec::<Squares, 81>::new();
        let mut reached = goal;
        while reached & from.bit() == 0 {
            layers.try_push(reached).ok()?;
            let wider = self.spread(reached);
            if wider == reached {
                return None;
            }
            reached = wider;
        }
        let mut front = from.bit();
        let mut ups = 0;
        let mut rights = 0;
        for &nearer in layers.iter().rev() {
            let above = self.step(front, Heading::Up) & nearer;
            let below = self.step(front, Heading::Down) & nearer;
            let left = self.step(front, Heading::Left) & nearer;
            let right = self.step(front, Heading::Right) & nearer;
            ups |= above >> 9 | below;
            rights |= right >> 1 | left;
            front = above | below | left | right;
        }
        Some(Paths {
            length: layers.len() as u8,
            nearer: layers.last().copied().unwrap_or(0),
            across: Walls { horizontal: slots_of(ups | ups >> 1), vertical: slots_of(rights | rights >> 9) },
        })
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.file()), self.rank() + 1)
    }
}

impl fmt::Display for Wall {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.corner(), if self.orientation == Orientation::Horizontal { 'h' } else { 'v' })
    }
}
