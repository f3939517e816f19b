//! Standings: a cross-table, a bracket or a ladder.

use std::cmp::Ordering;

use super::canvas::{At, WIDTH};
use super::palette::Colour;
use super::shape::Shape;
use super::{Canvas, Name};

const MARGIN: i32 = 24;
const ROW: i32 = 56;
const TEXT: i32 = 32;
/// Where the table begins, beneath the title.
const TOP: i32 = MARGIN + ROW;
/// The width of the points, and of the tie-break.
const TOTAL: i32 = 68;

pub struct Row {
    pub rank: usize,
    pub name: Name,
    pub cells: Vec<Cell>,
    pub half_points: u32,
    pub tie_break: f64,
    pub is_leading: bool,
    pub is_out: bool,
}

pub enum Cell {
    /// Nothing is played here.
    Empty,
    Pending(String),
    /// A game that gave neither player a point, or that does not count.
    Void(String),
    /// It is coloured by how the player's score compares with the opponent's.
    Played(String, Ordering),
}

/// One side of a pairing in a bracket.
pub struct Slot {
    pub name: Name,
    pub half_points: Option<u32>,
    pub goes_on: bool,
    pub is_champion: bool,
}

/// Such as `2½`.
pub fn points(half_points: u32) -> String {
    match (half_points / 2, half_points % 2) {
        (whole, 0) => whole.to_string(),
        (0, _) => "½".to_owned(),
        (whole, _) => format!("{whole}½"),
    }
}

fn figure_width(text: &str, size: i32) -> i32 {
    text.chars().map(|c| if c == '½' { size * 4 / 5 } else { size * 4 / 7 }).sum()
}

/// The largest size at which a figure fits so many pixels.
fn fitting_size(text: &str, largest: i32, width: i32) -> i32 {
    (1..=largest).rev().find(|&size| figure_width(text, size) <= width).unwrap_or(1)
}

impl Canvas {
    fn block(&mut self, (left, middle): At, width: i32, height: i32, colour: Colour) {
        self.draw(&Shape::Block { width, height, rounding: 6 }, (left + width / 2, middle), colour);
    }

    /// Writes a short figure around `at`, in the names' font, which has the half.
    fn figure(&mut self, text: String, size: i32, (x, y): At, colour: Colour) {
        let width = figure_width(&text, size);
        if !text.is_empty() {
            self.name(&Name { text, number: 0 }, size, (x - width / 2, y), WIDTH, colour);
        }
    }

    /// A canvas with a title, and so much room beneath it.
    fn titled(title: &Name, height: i32) -> Self {
        let mut canvas = Self::new(TOP + height + MARGIN);
        canvas.name(title, 38, (MARGIN, MARGIN + ROW / 2 - 4), WIDTH - 2 * MARGIN, Colour::Gold);
        canvas
    }
}

/// The columns are numbered from 1. They are opponents in the order of the rows, or rounds. The last is the tie-break,
/// which `tie_break` abbreviates.
pub fn cross_table(title: &Name, rows: &[Row], tie_break: &str) -> Canvas {
    let is_wide = |cell: &Cell| matches!(cell, Cell::Played(text, _) if text.chars().count() > 1);
    let widest = if rows.iter().flat_map(|row| &row.cells).any(is_wide) { 76 } else { 50 };
    let columns = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0).max(1) as i32;
    let pitch = (396 / columns).min(widest);
    let total = WIDTH - MARGIN - 2 * TOTAL;
    let first = total - 4 - pitch * columns;
    let mut canvas = Canvas::titled(title, ROW * (rows.len() as i32 + 1));
    canvas.figure(tie_break.to_owned(), 24, (total + TOTAL * 3 / 2, TOP + ROW / 2), Colour::Rim);
    for column in 0..columns {
        canvas.figure(
            (column + 1).to_string(),
            fitting_size(&columns.to_string(), 26, pitch - 10),
            (first + pitch * column + pitch / 2, TOP + ROW / 2),
            Colour::Rim,
        );
    }
    for (y, row) in (1..).map(|line| TOP + ROW * line + ROW / 2).zip(rows) {
        canvas.block((MARGIN, y), WIDTH - 2 * MARGIN, ROW - 4, Colour::Panel);
        canvas.figure(row.rank.to_string(), 28, (MARGIN + 30, y), Colour::Rim);
        canvas.name(
            &row.name,
            TEXT,
            (MARGIN + 62, y),
            first - MARGIN - 68,
            if row.is_out { Colour::Rim } else { Colour::Cream },
        );
        for (x, cell) in (0..).map(|column| first + pitch * column).zip(&row.cells) {
            let ground = match cell {
                Cell::Empty => Colour::Frame,
                Cell::Pending(_) => Colour::Groove,
                Cell::Void(_) => Colour::Slate,
                Cell::Played(_, Ordering::Greater) => Colour::GreenTint,
                Cell::Played(_, Ordering::Equal) => Colour::Ivory,
                Cell::Played(_, Ordering::Less) => Colour::RedTint,
            };
            canvas.block((x + 1, y), pitch - 3, ROW - 12, ground);
            if let Cell::Played(text, _) | Cell::Pending(text) | Cell::Void(text) = cell {
                let ink = if matches!(cell, Cell::Void(_)) { Colour::Cream } else { Colour::Coal };
                canvas.figure(text.clone(), fitting_size(text, TEXT, pitch - 6), (x + pitch / 2, y), ink);
            }
        }
        canvas.block((total, y), TOTAL, ROW - 4, if row.is_leading { Colour::Gold } else { Colour::Wood });
        let (score, tie_break) = (points(row.half_points), row.tie_break.to_string());
        canvas.figure(score.clone(), fitting_size(&score, 34, TOTAL - 4), (total + TOTAL / 2, y), Colour::Coal);
        canvas.figure(
            tie_break.clone(),
            fitting_size(&tie_break, 26, TOTAL - 6),
            (total + TOTAL * 3 / 2, y),
            Colour::Cream,
        );
    }
    canvas
}

/// A member's line on a ladder.
pub struct Rung {
    pub place: usize,
    pub name: Name,
    pub role: RungRole,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RungRole {
    Viewer,
    /// The viewer may challenge them now.
    Target,
    Away,
    Other,
}

pub fn ladder(title: &Name, rungs: &[Rung]) -> Canvas {
    let mut canvas = Canvas::titled(title, ROW * rungs.len() as i32);
    for (y, rung) in (0..).map(|line| TOP + ROW * line + ROW / 2).zip(rungs) {
        let (ground, ink) = match rung.role {
            RungRole::Viewer => (Colour::Gold, Colour::Coal),
            RungRole::Target => (Colour::GreenTint, Colour::Coal),
            RungRole::Away => (Colour::Slate, Colour::Rim),
            RungRole::Other => (Colour::Panel, Colour::Cream),
        };
        canvas.block((MARGIN, y), WIDTH - 2 * MARGIN, ROW - 4, ground);
        canvas.figure(rung.place.to_string(), 28, (MARGIN + 40, y), ink);
        canvas.name(&rung.name, TEXT, (MARGIN + 90, y), WIDTH - 2 * MARGIN - 100, ink);
    }
    canvas
}

/// Each column is a round, with half as many slots as the one before. A slot is `None` for a bye, or while it is open.
pub fn bracket(title: &Name, columns: &[Vec<Option<Slot>>]) -> Canvas {
    const GAP: i32 = 16;
    let slots = columns.first().map_or(0, Vec::len) as i32;
    let pairing = 2 * ROW + 8;
    let mut canvas = Canvas::titled(title, pairing * slots / 2);
    let pitch = (WIDTH - 2 * MARGIN + GAP) / columns.len().max(1) as i32;
    let width = pitch - GAP;
    for (round, column) in (0..).zip(columns) {
        let left = MARGIN + pitch * round;
        let middle = |index: i32| TOP + (pairing << round) * (2 * index + 1) / 2;
        for (index, slot) in (0..).zip(column) {
            let y = middle(index / 2) + (index % 2 * 2 - 1) * (ROW / 2 - 2);
            if round > 0 {
                let from = (left - GAP, TOP + (pairing << (round - 1)) * (2 * index + 1) / 2);
                canvas.draw(&Shape::Line { to: (GAP, y - from.1), width: 4 }, from, Colour::Groove);
            }
            let goes_on = slot.as_ref().is_some_and(|slot| slot.goes_on);
            canvas.block((left, y), width, ROW - 6, if goes_on { Colour::Gold } else { Colour::Panel });
            let Some(slot) = slot else { continue };
            let ink = if goes_on { Colour::Coal } else { Colour::Cream };
            canvas.name(&slot.name, 30, (left + 8, y), width - if slot.half_points.is_some() { 48 } else { 16 }, ink);
            if slot.is_champion {
                canvas.stamp(Shape::Star(24), (left + width / 2, middle(0) - ROW - 24), Colour::Gold);
            }
            if let Some(half_points) = slot.half_points {
                canvas.figure(points(half_points), 28, (left + width - 21, y), ink);
            }
        }
    }
    canvas
}
