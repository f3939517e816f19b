//! The 61 points of the GIPF board, which Battle and the published game share.

use std::fmt;
use std::ops::{BitAnd, BitOr, BitOrAssign, Not};

use crate::rules::{Fingerprint, Seat, bits};

/// Bits per letter. One more than the longest line, so that a shift never wraps onto a point.
const STRIDE: u8 = 10;
const SLOTS: usize = 9 * STRIDE as usize;

/// A point, such as `e5`. Points order as their names do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Point(u8);

/// A set of points, as a bitboard.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Points(u128);

/// A direction, named as on the published game's board, where the letters are columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Direction {
    NorthWest,
    North,
    NorthEast,
    SouthWest,
    South,
    SouthEast,
}

impl Direction {
    pub const ALL: [Self; 6] =
        [Self::NorthWest, Self::North, Self::NorthEast, Self::SouthWest, Self::South, Self::SouthEast];
    /// One direction of each axis: the one in which points ascend.
    pub const AXES: [Self; 3] = [Self::North, Self::NorthEast, Self::SouthEast];

    const fn delta(self) -> (i8, i8) {
        match self {
            Self::NorthWest => (-1, 0),
            Self::North => (0, 1),
            Self::NorthEast => (1, 1),
            Self::SouthWest => (-1, -1),
            Self::South => (0, -1),
            Self::SouthEast => (1, 0),
        }
    }

    const fn offset(self) -> i8 {
        const STEP: i8 = STRIDE as i8;
        [-STEP, 1, STEP + 1, -STEP - 1, -1, STEP][self as usize]
    }

    pub const fn opposite(self) -> Self {
        Self::ALL[5 - self as usize]
    }
}

impl Point {
    const fn at(x: i8, y: i8) -> Option<Self> {
        let inside = 0 <= x && x <= 8 && 0 <= y && y <= 8 && (x - y).abs() <= 4;
        if inside { Some(Self(x as u8 * STRIDE + y as u8)) } else { None }
    }

    /// Reads a lower-case name.
    pub fn named(name: &[u8]) -> Option<Self> {
        let &[letter @ b'a'..=b'i', number @ b'1'..=b'9'] = name else { return None };
        let x = (letter - b'a') as i8;
        Self::at(x, (number - b'1') as i8 + (x - 4).max(0))
    }

    /// Below 128.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Its place among the 61 points, from 0.
    pub const fn ordinal(self) -> usize {
        const ORDINALS: [u8; SLOTS] = {
            let mut ordinals = [0; SLOTS];
            let mut index = 0;
            while index < SLOTS {
                ordinals[index] = (Points::ALL.0 & ((1 << index) - 1)).count_ones() as u8;
                index += 1;
            }
            ordinals
        };
        ORDINALS[self.index()] as usize
    }

    /// Its image under one of the board's twelve symmetries: mirrored if that is odd, and then turned.
    pub fn transformed(self, symmetry: u8) -> Self {
        let x = self.x() as i8 - 4;
        let y = self.y() as i8 - 4;
        let mirrored = (x, if symmetry % 2 == 1 { x - y } else { y });
        let (x, y) = (0..symmetry / 2).fold(mirrored, |(x, y), _| (y, y - x));
        Self::at(x + 4, y + 4).unwrap_or(self)
    }

    /// The letter, from 0.
    pub const fn x(self) -> u8 {
        self.0 / STRIDE
    }

    /// The number from 0, counted along the line that runs south-east from the `a` side.
    pub const fn y(self) -> u8 {
        self.0 % STRIDE
    }

    pub const fn letter(self) -> char {
        (b'a' + self.x()) as char
    }

    pub const fn next(self, direction: Direction) -> Option<Self> {
        let (x, y) = direction.delta();
        Self::at(self.x() as i8 + x, self.y() as i8 + y)
    }

    /// The points beyond this one, to the edge.
    pub fn ray(self, direction: Direction) -> Points {
        static RAYS: [[u128; 6]; SLOTS] = {
            let mut rays = [[0; 6]; SLOTS];
            let mut entry = 0;
            while entry < SLOTS * 6 {
                let mut point = Point((entry / 6) as u8);
                while let Some(next) = point.next(Direction::ALL[entry % 6]) {
                    rays[entry / 6][entry % 6] |= 1 << next.0;
                    point = next;
                }
                entry += 1;
            }
            rays
        };
        Points(RAYS[self.index()][direction as usize])
    }

    /// The points beyond this one for as long as they are in `set`.
    pub fn run(self, direction: Direction, set: Points) -> Points {
        let ray = self.ray(direction).0;
        let gaps = ray & !set.0;
        Points(if direction.offset() > 0 {
            ray & (gaps.wrapping_sub(1) & !gaps)
        } else {
            ray & !u128::MAX.checked_shr(gaps.leading_zeros()).unwrap_or(0)
        })
    }

    /// The direction in which `other` lies, if the two share a line.
    pub fn towards(self, other: Self) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&direction| self.ray(direction).contains(other))
    }
}

impl Points {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self::within(4);
    /// The 37 inner points.
    pub const SPOTS: Self = Self::within(3);
    /// The 24 outer points.
    pub const RIM: Self = Self(Self::ALL.0 & !Self::SPOTS.0);

    /// The points at most `steps` from the centre.
    pub const fn within(steps: i8) -> Self {
        let mut set = 0;
        let mut index = 0;
        while index < SLOTS as u8 {
            let x = Point(index).x() as i8 - 4;
            let y = Point(index).y() as i8 - 4;
            if x.abs() <= steps && y.abs() <= steps && (x - y).abs() <= steps {
                set |= 1 << index;
            }
            index += 1;
        }
        Self(set)
    }

    /// The points of one letter, counted from 0.
    pub const fn lettered(x: u8) -> Self {
        Self(Self::ALL.0 & (0x1ff << (x * STRIDE)))
    }

    /// The points named in a text such as `"b5 e2 h5"`.
    pub fn named(names: &str) -> Self {
        names.split(' ').filter_map(|name| Point::named(name.as_bytes())).collect()
    }

    pub const fn bits(self) -> u128 {
        self.0
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub const fn len(self) -> u8 {
        self.0.count_ones() as u8
    }

    pub const fn contains(self, point: Point) -> bool {
        self.0 >> point.0 & 1 == 1
    }

    pub const fn covers(self, other: Self) -> bool {
        other.0 & !self.0 == 0
    }

    pub fn iter(self) -> impl Iterator<Item = Point> {
        bits(self.0).map(Point)
    }

    /// See [`Point::transformed`].
    pub fn transformed(self, symmetry: u8) -> Self {
        self.iter().map(|point| point.transformed(symmetry)).collect()
    }

    /// The first and the last point.
    pub fn ends(self) -> Option<(Point, Point)> {
        Some((self.iter().next()?, Point(self.0.ilog2() as u8)))
    }

    /// Every point moved one step. Those that leave the board are dropped.
    pub const fn shifted(self, direction: Direction) -> Self {
        let offset = direction.offset();
        Self(Self::ALL.0 & if offset > 0 { self.0 << offset } else { self.0 >> -offset })
    }

    /// The points from which four in a row start along one of [`Direction::AXES`].
    pub const fn fours(self, axis: Direction) -> Self {
        let pairs = self.0 & self.0 >> axis.offset();
        Self(pairs & pairs >> (2 * axis.offset()))
    }

    /// Every subset, the empty one included.
    pub fn subsets(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self.0), move |&subset| subset.checked_sub(1).map(|less| less & self.0)).map(Self)
    }
}

impl From<Point> for Points {
    fn from(point: Point) -> Self {
        Self(1 << point.0)
    }
}

impl FromIterator<Point> for Points {
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> Self {
        points.into_iter().fold(Self::NONE, BitOr::bitor)
    }
}

impl<T: Into<Self>> BitOr<T> for Points {
    type Output = Self;

    fn bitor(self, other: T) -> Self {
        Self(self.0 | other.into().0)
    }
}

impl<T: Into<Self>> BitOrAssign<T> for Points {
    fn bitor_assign(&mut self, other: T) {
        *self = *self | other;
    }
}

impl BitAnd for Points {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Not for Points {
    type Output = Self;

    fn not(self) -> Self {
        Self(Self::ALL.0 & !self.0)
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.letter(), self.y() + 1 - self.x().saturating_sub(4))
    }
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.iter().map(|point| point.to_string()).collect::<Vec<_>>().join(","))
    }
}

/// A piece on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    pub owner: Seat,
    pub gipf: bool,
}

/// Where the pieces stand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Board {
    /// Each side's pieces, of both kinds.
    pub sides: [Points; 2],
    /// The GIPF pieces of both sides.
    pub gipf: Points,
}

impl Board {
    pub fn occupied(&self) -> Points {
        self.sides[0] | self.sides[1]
    }

    pub fn piece(&self, point: Point) -> Option<Piece> {
        let owner = Seat::ALL[self.sides.iter().position(|side| side.contains(point))?];
        Some(Piece { owner, gipf: self.gipf.contains(point) })
    }

    pub fn put(&mut self, point: Point, piece: Piece) {
        self.sides[piece.owner] |= point;
        if piece.gipf {
            self.gipf |= point;
        }
    }

    /// The board with one change made to each of its sets.
    pub fn map(&self, change: impl Fn(Points) -> Points) -> Self {
        Self { sides: [change(self.sides[0]), change(self.sides[1])], gipf: change(self.gipf) }
    }

    pub fn fingerprint(&self, mover: Seat) -> Fingerprint {
        let sets = [self.sides[mover], self.sides[mover.rival()], self.gipf];
        let image = |symmetry: u8| sets.map(|set| set.transformed(symmetry).0);
        Fingerprint::of((0..12).map(image))
    }

    pub fn without(&self, points: Points) -> Self {
        self.map(|set| set & !points)
    }
}
