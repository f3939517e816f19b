//! Plots of a rating over time, and of who was ahead in a game.

use super::canvas::{At, Canvas, WIDTH};
use super::palette::Colour;
use super::shape::Shape;
use super::{hex, quoridor};
use crate::rules::hex::Piece;
use crate::rules::{Family, Seat};

const HEIGHT: i32 = 440;
const LEFT: i32 = 104;
const RIGHT: i32 = WIDTH - 56;
const TOP: i32 = 44;
const BOTTOM: i32 = HEIGHT - 76;

/// `x` and `y` run from 0 to 1, rightwards and upwards.
fn place(x: f32, y: f32) -> At {
    let scale = |share: f32, length: i32| (share.clamp(0.0, 1.0) * length as f32).round() as i32;
    (LEFT + scale(x, RIGHT - LEFT), BOTTOM - scale(y, BOTTOM - TOP))
}

fn line(canvas: &mut Canvas, points: &[At], width: i32, colour: Colour) {
    for &[from, to] in points.array_windows() {
        canvas.draw(&Shape::Line { to: (to.0 - from.0, to.1 - from.1), width }, from, colour);
    }
}

fn label(canvas: &mut Canvas, text: String, at: At) {
    canvas.draw(&Shape::Text { text, size: 34 }, at, Colour::Cream);
}

/// An empty plot with evenly spaced levels, labelled from the bottom up.
fn axes(levels: Vec<String>) -> Canvas {
    let mut canvas = Canvas::new(HEIGHT);
    let ground = Shape::Block { width: RIGHT - LEFT + 72, height: BOTTOM - TOP + 56, rounding: 12 };
    canvas.draw(&ground, (LEFT.midpoint(RIGHT) + 14, TOP.midpoint(BOTTOM)), Colour::Wood);
    let gaps = (levels.len() - 1) as f32;
    for (index, text) in levels.into_iter().enumerate() {
        let start = place(0.0, index as f32 / gaps);
        let end = place(1.0, index as f32 / gaps);
        line(&mut canvas, &[start, end], 2, Colour::Rim);
        label(&mut canvas, text, (42, start.1));
    }
    canvas
}

/// A rating after each game, oldest first, between the dates of the first and the last.
pub fn ratings(ratings: &[f64], dates: [String; 2]) -> Canvas {
    let (low, high) =
        ratings.iter().fold((f64::MAX, f64::MIN), |(low, high), &rating| (low.min(rating), high.max(rating)));
    let step = ((high - low) / 3.0 / 25.0).ceil().max(1.0) * 25.0;
    let floor = (low / step).floor() * step;
    let mut canvas = axes((0..=4).map(|level| format!("{:.0}", floor + step * f64::from(level))).collect());

    let gaps = ratings.len().saturating_sub(1).max(1) as f32;
    let at = |(index, rating): (usize, &f64)| place(index as f32 / gaps, ((rating - floor) / step / 4.0) as f32);
    let points: Vec<_> = ratings.iter().enumerate().map(at).collect();
    line(&mut canvas, &points, 6, Colour::Blue);
    let dotted = if points.len() <= 40 { 0 } else { points.len() - 1 };
    points[dotted..].iter().for_each(|&point| canvas.stamp(Shape::Disc(8), point, Colour::Blue));
    for (date, x) in dates.into_iter().zip([LEFT + 68, RIGHT - 40]) {
        label(&mut canvas, date, (x, HEIGHT - 24));
    }
    canvas
}

/// Each seat's share of the prospects after each turn. `marked` turns, counted from 0, are ringed.
pub fn prospects(family: Family, shares: &[Vec<f32>], marked: &[(usize, Seat)]) -> Canvas {
    let mut canvas = axes(["0%", "25%", "50%", "75%", "100%"].map(str::to_owned).into());
    let turns = shares.len().max(1);
    let seats = shares.first().map_or(0, Vec::len);
    let x = |played: usize| played as f32 / turns as f32;
    let spacing = [1, 2, 5, 10, 20, 50, 100, 200].into_iter().find(|spacing| turns / spacing <= 8).unwrap_or(500);
    for played in (spacing..=turns).step_by(spacing) {
        label(&mut canvas, played.to_string(), (place(x(played), 0.0).0, HEIGHT - 24));
    }

    for &seat in Seat::ALL.iter().take(seats) {
        let own = [1.0 / seats as f32].into_iter().chain(shares.iter().map(|shares| shares[seat.index()]));
        let points: Vec<_> = own.enumerate().map(|(played, share)| place(x(played), share)).collect();
        let colour = match family {
            Family::Quoridor => Colour::of(seat),
            Family::Gipf => hex::colours(seat).0,
        };
        if colour == Colour::Cream {
            line(&mut canvas, &points, 10, Colour::Walnut);
        }
        line(&mut canvas, &points, 6, colour);
        for &(turn, _) in marked.iter().filter(|&&(turn, mover)| mover == seat && turn < shares.len()) {
            canvas.stamp(Shape::Ring { radius: 17, width: 6 }, points[turn + 1], Colour::Danger);
        }
        let end = (RIGHT + 26, points[points.len() - 1].1);
        match family {
            Family::Quoridor => quoridor::pawn(&mut canvas, seat, end, 17),
            Family::Gipf => hex::piece(&mut canvas, Piece { owner: seat, gipf: false }, end, 18),
        }
    }
    canvas
}
