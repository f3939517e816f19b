//! Pushing along a line, and the rows that come of it.

use std::sync::LazyLock;

use arrayvec::ArrayVec;

use crate::games::hex::board::{Board, Direction, Piece, Point, Points};
use crate::rules::Seat;

/// One of the 42 ways into the board: a dot, and the line that starts there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Entry {
    dot: Point,
    first: Point,
    direction: Direction,
}

/// Four or more pieces of one colour side by side, with their extensions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Row {
    /// The owner's unbroken run.
    pub run: Points,
    /// The run, and the pieces of either colour that continue it.
    pub pieces: Points,
}

/// A line holds at most one row, and there are 21 lines.
pub type Rows = ArrayVec<Row, 21>;

impl Entry {
    pub fn new(dot: Point, direction: Direction) -> Option<Self> {
        let first = dot.next(direction).filter(|&first| Points::SPOTS.contains(first))?;
        Points::RIM.contains(dot).then_some(Self { dot, first, direction })
    }

    /// All lines of the board, in the order of their names.
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Entry>> = LazyLock::new(|| {
            let from = |dot: Point| Direction::ALL.into_iter().filter_map(move |direction| Entry::new(dot, direction));
            let mut all: Vec<_> = Points::RIM.iter().flat_map(from).collect();
            all.sort();
            all
        });
        &ALL
    }

    pub fn dot(self) -> Point {
        self.dot
    }

    /// The spot that the new piece takes.
    pub fn first(self) -> Point {
        self.first
    }

    pub fn direction(self) -> Direction {
        self.direction
    }

    pub(super) fn transformed(self, symmetry: u8) -> Self {
        let dot = self.dot.transformed(symmetry);
        let first = self.first.transformed(symmetry);
        Self { dot, first, direction: dot.towards(first).unwrap_or(self.direction) }
    }

    /// Whether the line has an empty spot.
    pub fn is_open(self, board: &Board) -> bool {
        !board.occupied().covers(self.dot.ray(self.direction) & Points::SPOTS)
    }

    /// The pieces that a push would move.
    pub fn chain(self, board: &Board) -> Points {
        self.dot.run(self.direction, board.occupied())
    }

    /// The board after a push into an open line, before any row is removed.
    #[inline]
    pub fn push(self, board: &Board, piece: Piece) -> Board {
        let chain = self.chain(board);
        let mut board = board.map(|set| set & !chain | (set & chain).shifted(self.direction));
        board.put(self.first, piece);
        board
    }
}

pub fn has_row(pieces: Points) -> bool {
    let [one, two, three] = Direction::AXES;
    !(pieces.fours(one) | pieces.fours(two) | pieces.fours(three)).is_empty()
}

pub fn rows(board: &Board, owner: Seat) -> Rows {
    let own = board.sides[owner];
    let mut rows = Rows::new();
    for axis in Direction::AXES {
        let starts = own.fours(axis) & !own.shifted(axis);
        rows.extend(starts.iter().map(|start| Row {
            run: start.run(axis, own) | start,
            pieces: start.run(axis, board.occupied()) | start.run(axis.opposite(), board.occupied()) | start,
        }));
    }
    rows
}

/// What removing all of the owner's rows takes off, if the order makes no difference.
pub fn forced_sweep(board: &Board, owner: Seat) -> Option<Points> {
    let mut agreed = None;
    for row in rows(board, owner) {
        if !(row.pieces & board.gipf).is_empty() {
            return None;
        }
        let swept = row.pieces | forced_sweep(&board.without(row.pieces), owner)?;
        if *agreed.get_or_insert(swept) != swept {
            return None;
        }
    }
    Some(agreed.unwrap_or_default())
}

impl Row {
    /// Whether a removal takes all of this row's singles, and nothing outside the row.
    pub fn allows(self, board: &Board, taken: Points) -> bool {
        !taken.is_empty() && self.pieces.covers(taken) && taken.covers(self.singles(board))
    }

    pub fn singles(self, board: &Board) -> Points {
        self.pieces & !board.gipf
    }
}
