//! A position in characters, for the terminal.

use super::Draw;
use crate::games::hex::board::{Board, Point, Points};
use crate::games::quoridor::rules as quoridor;
use crate::games::quoridor::rules::Square;
use crate::rules::{Family, Heading, Position, Seat, dispatch};

/// Characters on a grid that grows as needed.
#[derive(Default)]
struct Grid(Vec<Vec<char>>);

impl Grid {
    fn write(&mut self, (column, line): (usize, usize), text: &str) {
        self.0.resize(self.0.len().max(line + 1), Vec::new());
        let line = &mut self.0[line];
        line.resize(line.len().max(column + text.len()), ' ');
        line.splice(column..column + text.len(), text.chars());
    }

    fn text(&self) -> String {
        self.0.iter().flat_map(|line| line.iter().chain(&['\n'])).collect()
    }
}

/// The character for a seat's pawn, or for its singles. A GIPF piece is that letter in upper case.
pub fn mark(family: Family, seat: Seat) -> char {
    match family {
        Family::Quoridor => ['1', '2', '3', '4'][seat],
        Family::Gipf => ['w', 'b', ' ', ' '][seat],
    }
}

pub fn board(position: &Position) -> String {
    dispatch!(position, position => position.diagram())
}

pub fn squares(position: &quoridor::Position) -> String {
    let mut grid = Grid::default();
    for square in Square::all() {
        let x = 3 + 4 * usize::from(square.file());
        let y = 16 - 2 * usize::from(square.rank());
        let pawn = position.pawns().find(|&(_, at)| at == square).map(|(seat, _)| mark(Family::Quoridor, seat));
        let is_walled =
            |side: Heading| side.edge() & square.bit() == 0 && position.grid().step(square.bit(), side) == 0;
        grid.write((x, y), &pawn.unwrap_or('.').to_string());
        if is_walled(Heading::Right) {
            grid.write((x + 2, y), "|");
        }
        if is_walled(Heading::Down) {
            grid.write((x - 1, y + 1), "===");
        }
        grid.write((0, y), &(square.rank() + 1).to_string());
        grid.write((x, 17), &char::from(b'a' + square.file()).to_string());
    }
    grid.text()
}

/// `place` takes a point's letter and its half steps along that letter's line. Empty points show their names.
pub fn points(board: &Board, place: impl Fn(usize, usize) -> (usize, usize)) -> String {
    let mut grid = Grid::default();
    let face = |point: Point| match board.piece(point) {
        Some(piece) if piece.gipf => format!("[{}]", mark(Family::Gipf, piece.owner).to_ascii_uppercase()),
        Some(piece) => format!("({})", mark(Family::Gipf, piece.owner)),
        None => format!(" {point}"),
    };
    for point in Points::ALL.iter() {
        let letter = usize::from(point.x());
        grid.write(place(letter, 2 * usize::from(point.y()) + 4 - letter), &face(point));
    }
    grid.text()
}
