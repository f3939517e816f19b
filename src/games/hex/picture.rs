//! What the two GIPF boards share: the grid, the pieces, and the marks on them.

use super::FAMILY;
use super::board::{Board, Piece, Point, Points};
use crate::render::Canvas;
use crate::render::canvas::{At, WIDTH};
use crate::render::diagram::Grid;
use crate::render::palette::Colour;
use crate::render::shape::Shape;
use crate::render::strip::{self, Panel};
use crate::rules::Seat;

const PIECE: i32 = 34;
const LABEL: i32 = 32;

/// How the points lie in the picture.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layout {
    /// Letters are columns, as in the published game.
    Upright,
    /// Letters are rows, as in Battle.
    Flat,
    /// The flat layout, seen from Black's side.
    FlatTurned,
}

impl Layout {
    pub fn height(self) -> i32 {
        strip::HEIGHT + if self == Self::Upright { 812 } else { 720 }
    }

    pub fn centre(self) -> At {
        (WIDTH / 2, strip::HEIGHT.midpoint(self.height()) - 4)
    }

    /// Steps are whole pixels, so that equal shapes come out equal wherever they stand.
    pub fn at(self, point: Point) -> At {
        let letter = i32::from(point.x()) - 4;
        let centre = self.centre();
        let half_steps = 2 * (i32::from(point.y()) - 4) - letter;
        match self {
            Self::Upright => (centre.0 + 76 * letter, centre.1 - 44 * half_steps),
            Self::Flat => (centre.0 + 42 * half_steps, centre.1 - 73 * letter),
            Self::FlatTurned => (centre.0 - 42 * half_steps, centre.1 + 73 * letter),
        }
    }

    pub fn offset(self, from: Point, to: Point) -> At {
        let from = self.at(from);
        let to = self.at(to);
        (to.0 - from.0, to.1 - from.1)
    }

    pub fn hexagon(self, canvas: &mut Canvas, radius: i32, colour: Colour) {
        let turn = if self == Self::Upright { 0 } else { 30 };
        canvas.draw(&Shape::Polygon { corners: 6, radius, turn }, self.centre(), colour);
    }

    /// Joins each of the points to all of its neighbours.
    pub fn lines(self, canvas: &mut Canvas, points: Points) {
        for point in points.iter() {
            for next in
                crate::games::hex::board::Direction::ALL.into_iter().filter_map(|direction| point.next(direction))
            {
                if next > point || !points.contains(next) {
                    canvas.stamp(Shape::Line { to: self.offset(point, next), width: 5 }, self.at(point), Colour::Rim);
                }
            }
        }
    }

    /// An empty point, with its name.
    pub fn badge(self, canvas: &mut Canvas, point: Point, ground: Colour, colour: Colour) {
        canvas.stamp(Shape::Disc(26), self.at(point), ground);
        canvas.label(point, LABEL, self.at(point), colour);
    }

    pub fn pieces(self, canvas: &mut Canvas, board: &Board) {
        for (point, standing) in board.occupied().iter().filter_map(|point| Some((point, board.piece(point)?))) {
            piece(canvas, standing, self.at(point), PIECE);
        }
    }

    /// A ring around each point, for pieces that have just moved.
    pub fn rings(self, canvas: &mut Canvas, points: Points) {
        for point in points.iter() {
            canvas.stamp(Shape::Disc(PIECE + 10), self.at(point), Colour::Walnut);
            canvas.stamp(Shape::Disc(PIECE + 7), self.at(point), Colour::Recent);
        }
    }

    /// Rings a piece and writes its name on it, so that it can be picked.
    pub fn name_piece(self, canvas: &mut Canvas, board: &Board, point: Point, ring: Colour) {
        let Some(Piece { owner, .. }) = board.piece(point) else { return };
        canvas.stamp(Shape::Ring { radius: PIECE + 8, width: 9 }, self.at(point), ring);
        canvas.stamp(Shape::Disc(21), self.at(point), colours(owner).0);
        canvas.label(point, LABEL, self.at(point), colours(owner.rival()).0);
    }

    /// Crosses out pieces that would go.
    pub fn cross_out(self, canvas: &mut Canvas, points: Points) {
        for point in points.iter() {
            canvas.cross(self.at(point), 17, 15, Colour::Cream);
            canvas.cross(self.at(point), 17, 9, Colour::Danger);
        }
    }

    /// Shows where pieces of `before` stood until they left the board.
    pub fn removed_pieces(self, canvas: &mut Canvas, before: &Board, gone: Points, now: &Board) {
        for (point, gone) in gone.iter().filter_map(|point| Some((point, before.piece(point)?))) {
            let (x, y) = self.at(point);
            // A point that has been filled again shows the removed piece in a corner.
            let (at, size) = if now.occupied().contains(point) { ((x + 25, y - 25), 16) } else { ((x, y), 27) };
            canvas.stamp(Shape::Disc(size), at, if gone.gipf { Colour::Gold } else { Colour::Danger });
            canvas.stamp(Shape::Disc(size - if gone.gipf { 7 } else { 3 }), at, colours(gone.owner).0);
            canvas.cross(at, size * 3 / 4, size / 4 + 1, Colour::Danger);
        }
    }
}

/// A side's face and its shading.
pub fn colours(owner: Seat) -> (Colour, Colour) {
    if owner == Seat::First { (Colour::Cream, Colour::Ivory) } else { (Colour::Coal, Colour::Slate) }
}

/// A single is plain. A GIPF piece is thicker, with a gold band and a hexagon.
pub fn piece(canvas: &mut Canvas, Piece { owner, gipf }: Piece, (x, y): At, radius: i32) {
    let (face, shade) = colours(owner);
    canvas.stamp(Shape::Disc(radius), (x, y + 2), Colour::Walnut);
    canvas.stamp(Shape::Disc(radius), (x, y), Colour::Walnut);
    canvas.stamp(Shape::Disc(radius - 2), (x, y), face);
    if gipf {
        canvas.stamp(Shape::Ring { radius: radius * 13 / 16, width: radius / 6 }, (x, y), Colour::Gold);
        canvas.stamp(Shape::Polygon { corners: 6, radius: radius / 2, turn: 0 }, (x, y), Colour::Walnut);
        canvas.stamp(Shape::Polygon { corners: 6, radius: radius * 3 / 8, turn: 0 }, (x, y), Colour::Gold);
    } else {
        canvas.stamp(Shape::Ring { radius: radius * 11 / 16, width: radius / 9 }, (x, y), shade);
    }
}

/// A piece in a panel, rimmed so that either colour shows on either ground.
pub fn held(canvas: &mut Canvas, panel: Panel, held: Piece, along: i32) {
    let (x, y) = panel.at(along);
    canvas.stamp(Shape::Disc(25), (x, y + 1), Colour::Ivory);
    piece(canvas, held, (x, y), 22);
}

/// The board in characters, with a GIPF piece in upper case.
///
/// `place` takes a point's letter and its half steps along that letter's line. Empty points show their names.
pub fn diagram(board: &Board, place: impl Fn(usize, usize) -> (usize, usize)) -> String {
    let mut grid = Grid::default();
    let letter = |owner: Seat| FAMILY.sides[owner.index()].letter;
    let face = |point: Point| match board.piece(point) {
        Some(piece) if piece.gipf => format!("[{}]", letter(piece.owner).to_ascii_uppercase()),
        Some(piece) => format!("({})", letter(piece.owner)),
        None => format!(" {point}"),
    };
    for point in Points::ALL.iter() {
        let letter = usize::from(point.x());
        grid.write(place(letter, 2 * usize::from(point.y()) + 4 - letter), &face(point));
    }
    grid.text()
}
