//! The Quoridor board.

use std::sync::OnceLock;

use super::FAMILY;
use super::builder::Choice;
use super::rules::{Action, Orientation, Position, Square, Wall};
use crate::builder::BuilderStep;
use crate::render::canvas::At;
use crate::render::diagram::Grid;
use crate::render::palette::Colour;
use crate::render::shape::Shape;
use crate::render::strip::{self, Panel};
use crate::render::{Canvas, Draw, Scene};
use crate::rules::{Heading, Rules, Seat, Viewpoint};

// The sizes keep the coordinates clear of the picture's outer 4%, which phones crop.
const PITCH: i32 = 74;
const CELL: Shape = Shape::Block { width: 61, height: 61, rounding: 8 };
/// The middle of `e5`.
const CENTRE: At = (420, strip::HEIGHT + 352);
const HEIGHT: i32 = CENTRE.1 + 434;
/// The pixels from the middle of the board to its edge.
const REACH: i32 = 336;
const WALL_LENGTH: i32 = 138;

/// The place that is so many half squares right of `a1` and above it.
fn place(view: Viewpoint, right: u8, up: u8) -> At {
    let (x, y) = view.turn((i32::from(right) - 8, 8 - i32::from(up)));
    (CENTRE.0 + x * PITCH / 2, CENTRE.1 + y * PITCH / 2)
}

fn centre(view: Viewpoint, square: Square) -> At {
    place(view, 2 * square.file(), 2 * square.rank())
}

fn towards((x, y): At, side: Heading, distance: i32) -> At {
    match side {
        Heading::Up => (x, y - distance),
        Heading::Down => (x, y + distance),
        Heading::Left => (x - distance, y),
        Heading::Right => (x + distance, y),
    }
}

fn colour_of(seat: Seat) -> Colour {
    FAMILY.sides[seat.index()].colour
}

/// The colour of the squares that a seat must reach.
fn tint_of(seat: Seat) -> Colour {
    [Colour::BlueTint, Colour::OrangeTint, Colour::GreenTint, Colour::RedTint][seat]
}

/// Each seat has its own shape, as well as its colour.
fn token(seat: Seat, size: i32) -> Shape {
    match seat {
        Seat::First => Shape::Disc(size),
        Seat::Second => Shape::Polygon { corners: 4, radius: size * 5 / 4, turn: 0 },
        Seat::Third => Shape::Block { width: size * 7 / 4, height: size * 7 / 4, rounding: size / 5 },
        Seat::Fourth => Shape::Polygon { corners: 3, radius: size * 4 / 3, turn: 0 },
    }
}

pub fn pawn(canvas: &mut Canvas, seat: Seat, (x, y): At, size: i32) {
    // A triangle's centre lies below the middle of its height, and its edges are nearer to it.
    let (y, rim) = if seat == Seat::Fourth { (y + size / 4, 4) } else { (y, 3) };
    canvas.stamp(token(seat, size), (x, y + 2), Colour::Walnut);
    canvas.stamp(token(seat, size), (x, y), Colour::Walnut);
    canvas.stamp(token(seat, size - rim + 1), (x, y), colour_of(seat));
    canvas.stamp(token(seat, size / 3), (x, y), Colour::Cream);
}

fn bar(canvas: &mut Canvas, view: Viewpoint, wall: Wall, length: i32, thickness: i32, colour: Colour) {
    let middle = place(view, 2 * wall.corner().file() + 1, 2 * wall.corner().rank() + 1);
    let (width, height) = if (wall.orientation == Orientation::Horizontal) == view.is_sideways() {
        (thickness, length)
    } else {
        (length, thickness)
    };
    canvas.stamp(Shape::Block { width, height, rounding: thickness / 3 }, middle, colour);
}

fn empty_board(position: &Position, view: Viewpoint) -> Canvas {
    let mut canvas = Canvas::new(HEIGHT);
    let goals = || position.seats().iter().map(|&seat| (seat, position.goal(seat)));
    for (seat, side) in goals() {
        let side = view.shown(side);
        let long = 2 * REACH - 28;
        let short = 28;
        let (width, height) = if matches!(side, Heading::Up | Heading::Down) { (long, short) } else { (short, long) };
        canvas.draw(&Shape::Block { width, height, rounding: 8 }, towards(CENTRE, side, REACH - 2), colour_of(seat));
    }
    canvas.draw(&Shape::Block { width: 2 * REACH, height: 2 * REACH, rounding: 14 }, CENTRE, Colour::Groove);
    for square in Square::all() {
        let sought: Vec<_> = goals().filter(|(_, side)| side.edge() & square.bit() != 0).collect();
        canvas.stamp(
            CELL,
            centre(view, square),
            if let [(seat, _)] = sought[..] { tint_of(seat) } else { Colour::Wood },
        );
        for &(seat, side) in &sought {
            let off_centre = if sought.len() == 1 { 0 } else { 17 };
            canvas.stamp(token(seat, 8), towards(centre(view, square), view.shown(side), off_centre), colour_of(seat));
        }
        for side in Heading::ALL.into_iter().filter(|side| side.edge() & square.bit() != 0) {
            let name =
                if matches!(side, Heading::Up | Heading::Down) { b'a' + square.file() } else { b'1' + square.rank() };
            if let shown @ (Heading::Down | Heading::Left) = view.shown(side) {
                canvas.label(char::from(name), 44, towards(centre(view, square), shown, 76), Colour::Cream);
            }
        }
    }
    canvas
}

impl Draw for Position {
    fn draw(&self, scene: &Scene) -> Canvas {
        draw(self, scene)
    }

    fn diagram(&self) -> String {
        diagram(self)
    }
}

fn draw(position: &Position, scene: &Scene) -> Canvas {
    static EMPTY: [[OnceLock<Canvas>; 4]; 2] = [const { [const { OnceLock::new() }; 4] }; 2];
    let view = scene.viewpoint;
    let mut canvas =
        EMPTY[position.seats().len() / 4][view.index()].get_or_init(|| empty_board(position, view)).clone();
    let marked_actions: Vec<_> = scene.marked_actions::<Position>().collect();

    for (before, action) in &marked_actions {
        if let (Action::Pawn(to), Some(from)) = (action, before.pawn(before.mover())) {
            for square in [from, *to] {
                canvas.stamp(CELL, centre(view, square), Colour::Recent);
            }
        }
    }
    if scene.is_annotated {
        position.pawns().for_each(|(seat, square)| path(&mut canvas, view, position, seat, square));
    }
    position.grid().walls().iter().for_each(|wall| bar(&mut canvas, view, wall, WALL_LENGTH, 18, Colour::Walnut));
    for (before, action) in &marked_actions {
        mark(&mut canvas, view, before, *action);
    }
    for name in scene.named() {
        if let Ok(Action::Wall(wall)) = position.read(name)
            && !position.grid().walls().contains(wall)
        {
            bar(&mut canvas, view, wall, WALL_LENGTH, 14, Colour::Cream);
            bar(&mut canvas, view, wall, WALL_LENGTH - 6, 8, Colour::Danger);
        }
    }
    position.pawns().for_each(|(seat, square)| pawn(&mut canvas, seat, centre(view, square), 26));
    if let Some(step) = scene.step {
        mark_choices(&mut canvas, view, step);
    }
    position.seats().iter().for_each(|&seat| hand(&mut canvas, position, seat, scene));
    canvas
}

/// Draws a shortest path. Each seat's runs off the middle of the squares, so that shared stretches both show.
fn path(canvas: &mut Canvas, view: Viewpoint, position: &Position, seat: Seat, pawn: Square) {
    let aside = if position.seats().len() == 2 { [-11, 11, 0, 0] } else { [-18, -6, 6, 18] }[seat];
    let place = |square: Square| {
        let (x, y) = centre(view, square);
        (x + aside, y + aside)
    };
    let places: Vec<_> = position.grid().route(pawn, position.goal(seat)).into_iter().map(place).collect();
    for &[from, to] in places.array_windows() {
        canvas.stamp(Shape::Line { to: (to.0 - from.0, to.1 - from.1), width: 7 }, from, colour_of(seat));
        // There is a dot for each step, so that they can be counted.
        canvas.stamp(Shape::Disc(9), to, colour_of(seat));
    }
}

/// Shows a recent action, by shape as well as colour.
fn mark(canvas: &mut Canvas, view: Viewpoint, before: &Position, action: Action) {
    let mover = before.mover();
    match (action, before.pawn(mover)) {
        (Action::Pawn(to), Some(from)) => {
            let (right, up) = from.offset_to(to);
            let to = view.turn((PITCH * i32::from(right), -PITCH * i32::from(up)));
            canvas.stamp(Shape::Arrow { to, skip: -8, stop: 33, width: 10 }, centre(view, from), Colour::Walnut);
        }
        (Action::Wall(wall), _) => {
            bar(canvas, view, wall, WALL_LENGTH + 8, 30, Colour::Walnut);
            bar(canvas, view, wall, WALL_LENGTH + 2, 24, colour_of(mover));
            bar(canvas, view, wall, WALL_LENGTH - 14, 6, Colour::Cream);
        }
        (Action::Leave(seat), _) => {
            before.pawn(seat).into_iter().for_each(|square| canvas.cross(centre(view, square), 14, 9, colour_of(seat)));
        }
        _ => {}
    }
}

fn mark_choices(canvas: &mut Canvas, view: Viewpoint, step: &BuilderStep) {
    let picks_slot = matches!(step.own_choices::<Position>().first(), Some(Choice::WallFile(_) | Choice::WallRank(_)));
    for action in step.candidates::<Position>() {
        match action {
            Action::Pawn(square) => {
                canvas.stamp(Shape::Disc(15), centre(view, square), Colour::Go);
            }
            Action::Wall(wall) if picks_slot => {
                bar(canvas, view, wall, 38, 22, Colour::Cream);
                bar(canvas, view, wall, 32, 16, Colour::Go);
            }
            _ => {}
        }
    }
}

fn hand(canvas: &mut Canvas, position: &Position, seat: Seat, scene: &Scene) {
    let seats = position.seats().len();
    let walls = position.walls_in_hand(seat);
    let panel = Panel::draw(canvas, seat, seats, scene.highlight);
    pawn(canvas, seat, panel.at(64), 22);
    if position.pawn(seat).is_none() {
        canvas.cross(panel.at(132), 13, 7, panel.colour);
        return;
    }
    if seats > 2 {
        // There is room for one wall. It lies under the number, because beside it it would read as a digit.
        let (x, y) = panel.at(132);
        canvas.label(walls, 52, (x, y - 7), panel.colour);
        canvas.stamp(Shape::Block { width: 56, height: 8, rounding: 3 }, (x, y + 23), panel.colour);
        return;
    }
    panel.number(canvas, walls, 132);
    for index in 0..i32::from(walls) {
        canvas.stamp(Shape::Block { width: 10, height: 42, rounding: 3 }, panel.at(184 + 19 * index), panel.colour);
    }
}

/// The position in characters.
fn diagram(position: &Position) -> String {
    let mut grid = Grid::default();
    for square in Square::all() {
        let x = 3 + 4 * usize::from(square.file());
        let y = 16 - 2 * usize::from(square.rank());
        let pawn = position.pawns().find(|&(_, at)| at == square).map(|(seat, _)| FAMILY.sides[seat.index()].letter);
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
