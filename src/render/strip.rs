//! The strip above a board: one panel for each seat, with what it holds.

use super::canvas::{At, WIDTH};
use super::palette::Colour;
use super::shape::Shape;
use super::{Canvas, Highlight};
use crate::rules::Seat;

pub const HEIGHT: i32 = 92;
const MARGIN: i32 = 12;
const PANEL_HEIGHT: i32 = 68;

/// The inside of a seat's panel.
#[derive(Clone, Copy)]
pub struct Panel {
    left: i32,
    /// The colour of the numbers and outlines on the panel.
    pub colour: Colour,
}

impl Panel {
    /// Light with a pointer for the seat to move, gold with a star for the winner, and dark otherwise.
    pub fn draw(canvas: &mut Canvas, seat: Seat, seats: usize, highlight: Highlight) -> Self {
        let pitch = (WIDTH - MARGIN) / seats as i32;
        let left = MARGIN + pitch * seat.index() as i32;
        let width = pitch - MARGIN;
        let (ground, colour, sign) = match highlight {
            Highlight::ToMove(lit) if lit == seat => {
                (Colour::Cream, Colour::Coal, Some(Shape::Polygon { corners: 3, radius: 14, turn: 90 }))
            }
            Highlight::Winner(lit) if lit == seat => (Colour::Gold, Colour::Coal, Some(Shape::Star(16))),
            _ => (Colour::Panel, Colour::Cream, None),
        };
        let panel = Self { left, colour };
        canvas.stamp(Shape::Block { width, height: PANEL_HEIGHT, rounding: 14 }, panel.at(width / 2), ground);
        if let Some(sign) = sign {
            canvas.stamp(sign, panel.at(21), colour);
        }
        panel
    }

    /// The point this far along the panel's middle line.
    pub fn at(self, along: i32) -> At {
        (self.left + along, MARGIN + PANEL_HEIGHT / 2)
    }

    pub fn number(self, canvas: &mut Canvas, number: u8, along: i32) {
        canvas.label(number, 52, self.at(along), self.colour);
    }
}

/// A band with a name above each seat's panel. It has no height if no seat has a name.
pub fn names(names: &[String]) -> Canvas {
    if names.iter().all(String::is_empty) {
        return Canvas::new(0);
    }
    let mut canvas = Canvas::new(56);
    let pitch = (WIDTH - MARGIN) / names.len() as i32;
    for (index, text) in names.iter().enumerate() {
        let name = super::Name { text: text.clone(), number: index + 1 };
        canvas.name(&name, 34, (2 * MARGIN + pitch * index as i32, 32), pitch - 3 * MARGIN, Colour::Cream);
    }
    canvas
}
