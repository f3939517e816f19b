//! The Battle board.

use std::sync::LazyLock;

use super::Scene;
use super::canvas::Canvas;
use super::hex::{self, Layout};
use super::palette::Ink;
use super::shape::Shape;
use super::strip::Panel;
use crate::picker::{Choice, Step};
use crate::rules::battle::{Action, Position, Slide};
use crate::rules::hex::{Piece, Points};
use crate::rules::{self, Seat};

const LAYOUT: Layout = Layout::Flat;

static EMPTY: LazyLock<Canvas> = LazyLock::new(|| {
    let mut canvas = Canvas::new(LAYOUT.height());
    let (x, y) = LAYOUT.centre();
    // A bar in each side's colour marks its front row.
    for (seat, below) in [(Seat::First, 334), (Seat::Second, -334)] {
        canvas.draw(&Shape::Block { width: 380, height: 32, rounding: 10 }, (x, y + below), Ink::Rim);
        canvas.draw(&Shape::Block { width: 376, height: 28, rounding: 8 }, (x, y + below), hex::colours(seat).0);
    }
    LAYOUT.hexagon(&mut canvas, 392, Ink::Groove);
    LAYOUT.hexagon(&mut canvas, 382, Ink::Wood);
    LAYOUT.lines(&mut canvas, Points::ALL);
    Points::SPOTS.iter().for_each(|point| LAYOUT.badge(&mut canvas, point, Ink::Node, Ink::Label));
    Points::RIM.iter().for_each(|point| LAYOUT.badge(&mut canvas, point, Ink::Rim, Ink::Walnut));
    canvas
});

pub fn draw(position: &Position, scene: &Scene) -> Canvas {
    let mut canvas = EMPTY.clone();
    let board = position.board();
    let mut moved = Points::NONE;
    let mut losses = Vec::new();
    for step in scene.trail() {
        let (rules::Position::Battle(before), rules::Action::Battle(action)) = step else { continue };
        match action {
            Action::Enter(point) | Action::Prize(point) => moved |= point,
            Action::Slide(slide @ Slide { from, to }) => {
                moved |= to;
                losses.push((*before.board(), before.ejected_by(slide)));
                let arrow = Shape::Arrow { to: LAYOUT.offset(from, to), skip: 20, stop: 38, width: 10 };
                canvas.stamp(arrow, LAYOUT.at(from), Ink::Walnut);
                LAYOUT.badge(&mut canvas, from, Ink::Walnut, Ink::Cream);
            }
            Action::Pass => {}
        }
    }

    LAYOUT.halos(&mut canvas, moved & board.occupied());
    LAYOUT.pieces(&mut canvas, board);
    for (before, gone) in &losses {
        LAYOUT.ghosts(&mut canvas, before, *gone, board);
    }
    if let Some(step) = scene.step {
        offer(&mut canvas, position, step);
    }
    for seat in [Seat::First, Seat::Second] {
        hand(&mut canvas, position, seat, scene);
    }
    canvas
}

fn offer(canvas: &mut Canvas, position: &Position, step: &Step) {
    for &choice in step.choices() {
        match choice {
            Choice::Enter(point) | Choice::Prize(point) => LAYOUT.badge(canvas, point, Ink::Go, Ink::Cream),
            Choice::Piece(point) => LAYOUT.name_piece(canvas, position.board(), point, Ink::Go),
            Choice::Slide { slide, ejects } => {
                LAYOUT.name_piece(canvas, position.board(), slide.from, Ink::Go);
                LAYOUT.badge(canvas, slide.to, if ejects { Ink::Danger } else { Ink::Go }, Ink::Cream);
                LAYOUT.doom(canvas, position.ejected_by(slide));
            }
            Choice::PrizeRow(letter) => {
                let free = (!position.board().occupied()).iter().filter(|point| point.letter() == letter);
                free.for_each(|point| LAYOUT.badge(canvas, point, Ink::Go, Ink::Cream));
            }
            _ => {}
        }
    }
}

/// The ordinary reserve, the GIPF pieces in reserve, and the prizes.
fn hand(canvas: &mut Canvas, position: &Position, seat: Seat, scene: &Scene) {
    let panel = Panel::draw(canvas, seat, 2, scene.spotlight);
    let hand = position.hand(seat);
    for (along, gipf, count) in [(66, false, hand.ordinary), (180, true, hand.gipf)] {
        hex::held(canvas, panel, Piece { owner: seat, gipf }, along);
        panel.number(canvas, count, along + if count < 10 { 48 } else { 56 });
    }
    if hand.prizes > 0 {
        canvas.stamp(Shape::Star(27), panel.at(288), Ink::Walnut);
        canvas.stamp(Shape::Star(21), panel.at(288), Ink::Gold);
        panel.number(canvas, hand.prizes, 342);
    }
}
