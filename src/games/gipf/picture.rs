//! The board of the published GIPF.

use std::sync::LazyLock;

use super::builder::Choice;
use super::reasons::{exposed_by, threatened_by};
use super::rules::{Action, Entry, Position};
use crate::builder::BuilderStep;
use crate::games::hex::board::{Piece, Points};
use crate::games::hex::picture::{Layout, diagram, held};
use crate::render::palette::Colour;
use crate::render::shape::Shape;
use crate::render::strip::Panel;
use crate::render::{Canvas, Draw, Scene};
use crate::rules::{Rules, Seat};

const LAYOUT: Layout = Layout::Upright;

static EMPTY: LazyLock<Canvas> = LazyLock::new(|| {
    let mut canvas = Canvas::new(LAYOUT.height());
    LAYOUT.hexagon(&mut canvas, 392, Colour::Groove);
    LAYOUT.hexagon(&mut canvas, 312, Colour::Wood);
    LAYOUT.lines(&mut canvas, Points::SPOTS);
    Points::SPOTS.iter().for_each(|spot| LAYOUT.badge(&mut canvas, spot, Colour::Node, Colour::Label));
    Points::RIM.iter().for_each(|dot| LAYOUT.badge(&mut canvas, dot, Colour::Rim, Colour::Walnut));
    canvas
});

impl Draw for Position {
    fn draw(&self, scene: &Scene) -> Canvas {
        draw(self, scene)
    }

    fn diagram(&self) -> String {
        diagram(self.board(), |letter, along| (6 * letter, 16 - along))
    }
}

fn draw(position: &Position, scene: &Scene) -> Canvas {
    let mut canvas = EMPTY.clone();
    let board = position.board();
    let mut entries = Vec::new();
    let mut moved = Points::NONE;
    let mut losses = Vec::new();
    for (before, action) in scene.marked_actions::<Position>() {
        let mut reached = *before.board();
        if let Action::Push(push) = action {
            entries.push(push.entry);
            moved |= push.entry.chain(&reached).shifted(push.entry.direction()) | push.entry.first();
            reached = before.pushed(push);
        }
        losses.push((reached, reached.occupied() & !before.after(action).board().occupied()));
    }

    LAYOUT.rings(&mut canvas, moved & board.occupied());
    LAYOUT.pieces(&mut canvas, board);
    for (before, gone) in &losses {
        LAYOUT.removed_pieces(&mut canvas, before, *gone, board);
    }
    let threatened =
        scene.annotated_turn().map(if scene.is_error { exposed_by } else { threatened_by }).unwrap_or_default();
    threatened.iter().for_each(|spot| LAYOUT.name_piece(&mut canvas, board, spot, Colour::Danger));
    for entry in entries {
        point_in(&mut canvas, entry, Colour::Walnut);
    }
    if let Some(step) = scene.step {
        mark_choices(&mut canvas, position, step);
    }
    for seat in [Seat::First, Seat::Second] {
        hand(&mut canvas, position, seat, scene);
    }
    canvas
}

/// Lights a dot, with an arrow into its line.
fn point_in(canvas: &mut Canvas, entry: Entry, colour: Colour) {
    let arrow = Shape::Arrow { to: LAYOUT.offset(entry.dot(), entry.first()), skip: 20, stop: 28, width: 10 };
    canvas.stamp(arrow, LAYOUT.at(entry.dot()), colour);
    LAYOUT.badge(canvas, entry.dot(), colour, Colour::Cream);
}

fn mark_choices(canvas: &mut Canvas, position: &Position, step: &BuilderStep) {
    let mut always = Points::ALL;
    let mut sometimes = Points::NONE;
    for action in step.candidates::<Position>() {
        match action {
            Action::Push(push) => point_in(canvas, push.entry, Colour::Go),
            Action::Remove(taken) => (always, sometimes) = (always & taken, sometimes | taken),
            Action::Keep => always = Points::NONE,
        }
    }
    let in_question = match step.own_choices::<Position>().first() {
        Some(&Choice::Take(spot)) => spot.into(),
        _ => sometimes & !always,
    };
    LAYOUT.cross_out(canvas, always & sometimes);
    in_question.iter().for_each(|spot| LAYOUT.name_piece(canvas, position.board(), spot, Colour::Go));
}

/// The reserve, then the pieces lost for good.
fn hand(canvas: &mut Canvas, position: &Position, seat: Seat, scene: &Scene) {
    let panel = Panel::draw(canvas, seat, 2, scene.highlight);
    let single = Piece { owner: seat, gipf: false };
    held(canvas, panel, single, 70);
    panel.number(canvas, position.reserve(seat), 134);
    if position.lost(seat) > 0 {
        held(canvas, panel, single, 268);
        canvas.cross(panel.at(268), 16, 7, Colour::Danger);
        panel.number(canvas, position.lost(seat), 332);
    }
}
