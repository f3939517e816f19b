//! The Battle board.

use std::sync::OnceLock;

use super::builder::Choice;
use super::reasons::{exposed_by, threatened_by};
use super::rules::{Action, Position, Slide};
use crate::builder::BuilderStep;
use crate::games::hex::board::{Piece, Points};
use crate::games::hex::picture::{Layout, colours, diagram, held};
use crate::render::palette::Colour;
use crate::render::shape::Shape;
use crate::render::strip::Panel;
use crate::render::{Canvas, Draw, Scene};
use crate::rules::{Seat, Viewpoint};

fn empty_board(layout: Layout) -> Canvas {
    let mut canvas = Canvas::new(layout.height());
    let (x, y) = layout.centre();
    // A bar in each side's colour marks its front row.
    let white_below = if layout == Layout::Flat { 334 } else { -334 };
    for (seat, below) in [(Seat::First, white_below), (Seat::Second, -white_below)] {
        canvas.draw(&Shape::Block { width: 380, height: 32, rounding: 10 }, (x, y + below), Colour::Rim);
        canvas.draw(&Shape::Block { width: 376, height: 28, rounding: 8 }, (x, y + below), colours(seat).0);
    }
    layout.hexagon(&mut canvas, 392, Colour::Groove);
    layout.hexagon(&mut canvas, 382, Colour::Wood);
    layout.lines(&mut canvas, Points::ALL);
    Points::SPOTS.iter().for_each(|point| layout.badge(&mut canvas, point, Colour::Node, Colour::Label));
    Points::RIM.iter().for_each(|point| layout.badge(&mut canvas, point, Colour::Rim, Colour::Walnut));
    canvas
}

impl Draw for Position {
    fn draw(&self, scene: &Scene) -> Canvas {
        draw(self, scene)
    }

    fn diagram(&self) -> String {
        diagram(self.board(), |letter, along| (3 * along, 8 - letter))
    }
}

fn draw(position: &Position, scene: &Scene) -> Canvas {
    static EMPTY: [OnceLock<Canvas>; 2] = [const { OnceLock::new() }; 2];
    let is_turned = scene.viewpoint != Viewpoint::USUAL;
    let layout = if is_turned { Layout::FlatTurned } else { Layout::Flat };
    let mut canvas = EMPTY[usize::from(is_turned)].get_or_init(|| empty_board(layout)).clone();
    let board = position.board();
    let mut moved = Points::NONE;
    let mut losses = Vec::new();
    for (before, action) in scene.marked_actions::<Position>() {
        match action {
            Action::Enter(point) | Action::Prize(point) => moved |= point,
            Action::Slide(slide @ Slide { from, to }) => {
                moved |= to;
                losses.push((*before.board(), before.ejected_by(slide)));
                let arrow = Shape::Arrow { to: layout.offset(from, to), skip: 20, stop: 38, width: 10 };
                canvas.stamp(arrow, layout.at(from), Colour::Walnut);
                layout.badge(&mut canvas, from, Colour::Walnut, Colour::Cream);
            }
            Action::Pass => {}
        }
    }

    layout.rings(&mut canvas, moved & board.occupied());
    layout.pieces(&mut canvas, board);
    for (before, gone) in &losses {
        layout.removed_pieces(&mut canvas, before, *gone, board);
    }
    let threatened =
        scene.annotated_turn().map(if scene.is_error { exposed_by } else { threatened_by }).unwrap_or_default();
    threatened.iter().for_each(|point| layout.name_piece(&mut canvas, board, point, Colour::Danger));
    if let Some(step) = scene.step {
        mark_choices(&mut canvas, layout, position, step);
    }
    for seat in [Seat::First, Seat::Second] {
        hand(&mut canvas, position, seat, scene);
    }
    canvas
}

fn mark_choices(canvas: &mut Canvas, layout: Layout, position: &Position, step: &BuilderStep) {
    for choice in step.own_choices::<Position>() {
        match choice {
            Choice::Enter(point) | Choice::Prize(point) => layout.badge(canvas, point, Colour::Go, Colour::Cream),
            Choice::Piece(point) => layout.name_piece(canvas, position.board(), point, Colour::Go),
            Choice::Slide { slide, ejects } => {
                layout.name_piece(canvas, position.board(), slide.from, Colour::Go);
                layout.badge(canvas, slide.to, if ejects { Colour::Danger } else { Colour::Go }, Colour::Cream);
                layout.cross_out(canvas, position.ejected_by(slide));
            }
            Choice::PrizeRow(letter) => {
                let free = (!position.board().occupied()).iter().filter(|point| point.letter() == letter);
                free.for_each(|point| layout.badge(canvas, point, Colour::Go, Colour::Cream));
            }
            Choice::Pass => {}
        }
    }
}

/// The ordinary reserve, the GIPF pieces in reserve, and the prizes.
fn hand(canvas: &mut Canvas, position: &Position, seat: Seat, scene: &Scene) {
    let panel = Panel::draw(canvas, seat, 2, scene.highlight);
    let hand = position.hand(seat);
    for (along, gipf, count) in [(66, false, hand.ordinary), (180, true, hand.gipf)] {
        held(canvas, panel, Piece { owner: seat, gipf }, along);
        panel.number(canvas, count, along + if count < 10 { 48 } else { 56 });
    }
    if hand.prizes > 0 {
        canvas.stamp(Shape::Star(27), panel.at(288), Colour::Walnut);
        canvas.stamp(Shape::Star(21), panel.at(288), Colour::Gold);
        panel.number(canvas, hand.prizes, 342);
    }
}
