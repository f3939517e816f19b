//! Plots of a rating over time, and of who was ahead in a game.

use super::Canvas;
use super::canvas::{At, WIDTH};
use super::palette::Colour;
use super::shape::Shape;
use crate::rules::{Family, Seat};

const RATINGS: Frame = Frame { height: 440 };
/// This one goes under a board.
const CHANCES: Frame = Frame { height: 260 };
const LEFT: i32 = 104;
const RIGHT: i32 = WIDTH - 56;
const TOP: i32 = 44;

/// The size of a plot.
#[derive(Clone, Copy)]
struct Frame {
    height: i32,
}

impl Frame {
    const fn bottom(self) -> i32 {
        self.height - 76
    }

    /// The row of the labels under the plot.
    const fn labels(self) -> i32 {
        self.height - 24
    }

    /// `x` and `y` run from 0 to 1, rightwards and upwards.
    fn place(self, x: f32, y: f32) -> At {
        let scale = |share: f32, length: i32| (share.clamp(0.0, 1.0) * length as f32).round() as i32;
        (LEFT + scale(x, RIGHT - LEFT), self.bottom() - scale(y, self.bottom() - TOP))
    }

    /// An empty plot with evenly spaced levels, labelled from the bottom up.
    fn axes(self, levels: Vec<String>) -> Canvas {
        let mut canvas = Canvas::new(self.height);
        let ground = Shape::Block { width: RIGHT - LEFT + 72, height: self.bottom() - TOP + 56, rounding: 12 };
        canvas.draw(&ground, (LEFT.midpoint(RIGHT) + 14, TOP.midpoint(self.bottom())), Colour::Wood);
        let gaps = (levels.len() - 1) as f32;
        for (index, text) in levels.into_iter().enumerate() {
            let [start, end] = [0.0, 1.0].map(|x| self.place(x, index as f32 / gaps));
            line(&mut canvas, &[start, end], 2, Colour::Rim);
            label(&mut canvas, text, (42, start.1));
        }
        canvas
    }
}

fn line(canvas: &mut Canvas, points: &[At], width: i32, colour: Colour) {
    for &[from, to] in points.array_windows() {
        canvas.draw(&Shape::Line { to: (to.0 - from.0, to.1 - from.1), width }, from, colour);
    }
}

fn label(canvas: &mut Canvas, text: String, at: At) {
    canvas.draw(&Shape::Text { text, size: 34 }, at, Colour::Cream);
}

/// A rating after each game, oldest first, between the dates of the first and the last.
pub fn ratings(ratings: &[f64], dates: [String; 2]) -> Canvas {
    let (low, high) =
        ratings.iter().fold((f64::MAX, f64::MIN), |(low, high), &rating| (low.min(rating), high.max(rating)));
    let step = ((high - low) / 3.0 / 25.0).ceil().max(1.0) * 25.0;
    let floor = (low / step).floor() * step;
    let mut canvas = RATINGS.axes((0..=4).map(|level| format!("{:.0}", floor + step * f64::from(level))).collect());

    let gaps = ratings.len().saturating_sub(1).max(1) as f32;
    let at =
        |(index, rating): (usize, &f64)| RATINGS.place(index as f32 / gaps, ((rating - floor) / step / 4.0) as f32);
    let points: Vec<_> = ratings.iter().enumerate().map(at).collect();
    line(&mut canvas, &points, 6, Colour::Blue);
    let dotted = if points.len() <= 40 { 0 } else { points.len() - 1 };
    points[dotted..].iter().for_each(|&point| canvas.stamp(Shape::Disc(8), point, Colour::Blue));
    for (date, x) in dates.into_iter().zip([LEFT + 68, RIGHT - 40]) {
        label(&mut canvas, date, (x, RATINGS.labels()));
    }
    canvas
}

/// Moves labels until they are `gap` apart, and none is beyond `limit`. `places` must be in ascending order.
fn spread(mut places: Vec<i32>, gap: i32, limit: i32) -> Vec<i32> {
    for index in 1..places.len() {
        places[index] = places[index].max(places[index - 1] + gap);
    }
    for (later, place) in (0..).zip(places.iter_mut().rev()) {
        *place = (*place).min(limit - later * gap);
    }
    places
}

fn token(canvas: &mut Canvas, family: Family, seat: Seat, y: i32) {
    (family.definition().draw_token)(canvas, seat, (RIGHT + 26, y));
}

/// One line for two players. The ground between it and an even game has the colour of whoever is ahead.
fn two_players(canvas: &mut Canvas, family: Family, points: &[At]) {
    let [first, second] = Seat::TWO.map(|seat| family.side(seat).colour);
    let (_, even) = CHANCES.place(0.0, 0.5);
    for &[(left, from), (right, to)] in points.array_windows() {
        for x in left..right {
            let y = from + (to - from) * (x - left) / (right - left);
            canvas.column(x, y..even, first);
            canvas.column(x, even..y, second);
        }
    }
    line(canvas, &[CHANCES.place(0.0, 0.5), CHANCES.place(1.0, 0.5)], 2, Colour::Groove);
    line(canvas, points, 6, Colour::Walnut);
    token(canvas, family, Seat::First, TOP + 10);
    token(canvas, family, Seat::Second, CHANCES.bottom() - 10);
}

fn four_players(canvas: &mut Canvas, family: Family, lines: &[Vec<At>]) {
    let mut ends = Vec::new();
    for (seat, points) in Seat::ALL.into_iter().zip(lines) {
        line(canvas, points, 6, family.side(seat).colour);
        ends.extend(points.last().map(|&(_, y)| (y, seat)));
    }
    ends.sort_unstable_by_key(|&(y, _)| y);
    for (y, &(_, seat)) in spread(ends.iter().map(|&(y, _)| y).collect(), 44, CHANCES.bottom()).into_iter().zip(&ends) {
        token(canvas, family, seat, y);
    }
}

/// Each seat's chance of winning, at the start and after each turn. The turns that are `errors` get a dot, and the one
/// that is `shown` a line and its number. Both count from 0.
pub fn chances(family: Family, chances: &[Vec<f32>], errors: &[(usize, Seat)], shown: usize) -> Canvas {
    const BADGE_WIDTH: i32 = 84;
    let mut canvas = CHANCES.axes(["0%", "50%", "100%"].map(str::to_owned).into());
    let turns = chances.len().max(2) - 1;
    let at = |played: usize, chance: f32| CHANCES.place(played as f32 / turns as f32, chance);
    let points =
        |seat: usize| -> Vec<At> { chances.iter().enumerate().map(|(played, all)| at(played, all[seat])).collect() };
    let lines: Vec<_> = (0..chances.first().map_or(0, Vec::len)).map(points).collect();
    match &lines[..] {
        [first, _] => two_players(&mut canvas, family, first),
        all => four_players(&mut canvas, family, all),
    }

    let (x, _) = at(shown + 1, 0.0);
    line(&mut canvas, &[(x, TOP - 20), (x, CHANCES.labels())], 5, Colour::Danger);
    for &(turn, seat) in errors {
        let own = lines.get(if lines.len() == 2 { 0 } else { seat.index() });
        if let Some(&point) = own.and_then(|own| own.get(turn + 1)) {
            canvas.stamp(Shape::Disc(11), point, Colour::Cream);
            canvas.stamp(Shape::Disc(8), point, Colour::Danger);
        }
    }
    canvas.stamp(Shape::Block { width: BADGE_WIDTH, height: 40, rounding: 14 }, (x, CHANCES.labels()), Colour::Danger);
    label(&mut canvas, (shown + 1).to_string(), (x, CHANCES.labels()));
    let spacing = [1, 2, 5, 10, 20, 50, 100, 200].into_iter().find(|spacing| turns / spacing <= 8).unwrap_or(500);
    for played in (spacing..=turns).step_by(spacing) {
        let (tick, _) = at(played, 0.0);
        if (tick - x).abs() > BADGE_WIDTH {
            label(&mut canvas, played.to_string(), (tick, CHANCES.labels()));
        }
    }
    canvas
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn places_that_would_overlap_are_moved_apart_and_stay_inside() {
        assert_eq!(spread(vec![100, 104, 400], 80, 700), [100, 180, 400]);
        assert_eq!(spread(vec![690, 695, 700], 80, 700), [540, 620, 700]);
    }

    #[test]
    fn two_players_share_one_line_and_the_shown_turn_is_marked() {
        let canvas = chances(Family::ALL[0], &vec![vec![0.8, 0.2]; 11], &[], 1);
        let column = |x: i32| -> Vec<_> {
            canvas.rows()[TOP as usize..CHANCES.bottom() as usize].iter().map(|row| row[x as usize]).collect()
        };
        let (plain, marked) = (column(400), column(CHANCES.place(0.2, 0.0).0));
        let crossings = plain.chunk_by(PartialEq::eq).filter(|run| run[0] == Colour::Walnut as u8).count();
        assert_eq!((crossings, plain[50], plain[100]), (1, Colour::Blue as u8, Colour::Wood as u8));
        assert!(marked.iter().all(|&pixel| pixel == Colour::Danger as u8));
    }
}
