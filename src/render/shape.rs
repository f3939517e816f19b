//! Shapes, drawn large with imageproc and reduced to runs of coverage.

use std::collections::HashMap;
use std::f32::consts::TAU;
use std::ops::Range;
use std::sync::{Arc, LazyLock, PoisonError, RwLock};

use ab_glyph::FontRef;
use image::{GrayImage, Luma};
use imageproc::drawing::{draw_filled_circle_mut, draw_filled_rect_mut, draw_polygon_mut, draw_text_mut, text_size};
use imageproc::point::Point;
use imageproc::rect::Rect;

use super::palette::FULL;

/// How many times larger a shape is drawn.
const ZOOM: i32 = 4;
/// A large shape is drawn in bands of about this many bytes. Whole, a board's outline would take 10 MB.
const BAND_BYTES: i32 = 256 * 1024;
const ON: Luma<u8> = Luma([255]);

static FONT: LazyLock<Option<FontRef<'static>>> =
    LazyLock::new(|| FontRef::try_from_slice(include_bytes!("../../assets/fonts/Inter-Bold.otf")).ok());

/// A shape around an origin. Sizes are in pixels, and `y` grows downwards.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Shape {
    Disc(i32),
    Ring {
        radius: i32,
        width: i32,
    },
    Block {
        width: i32,
        height: i32,
        rounding: i32,
    },
    /// A regular polygon with a corner `turn` degrees clockwise from the top.
    Polygon {
        corners: u8,
        radius: i32,
        turn: i32,
    },
    Star(i32),
    /// A line from the origin, with round ends.
    Line {
        to: (i32, i32),
        width: i32,
    },
    /// Along the line from the origin to `to`, leaving out `skip` at its start and `stop` at its end.
    Arrow {
        to: (i32, i32),
        skip: i32,
        stop: i32,
        width: i32,
    },
    Text {
        text: String,
        size: i32,
    },
}

/// Neighbouring pixels of one row with the same coverage.
#[derive(PartialEq, Eq)]
pub struct Run {
    pub x: i16,
    pub y: i16,
    pub length: u16,
    pub coverage: u8,
}

impl Shape {
    /// Remembered for good, so only for the bounded set of shapes that boards are made of.
    pub fn cached_runs(self) -> Arc<[Run]> {
        static KNOWN: LazyLock<RwLock<HashMap<Shape, Arc<[Run]>>>> = LazyLock::new(RwLock::default);
        if let Some(runs) = KNOWN.read().unwrap_or_else(PoisonError::into_inner).get(&self) {
            return Arc::clone(runs);
        }
        let runs: Arc<[Run]> = self.runs().into();
        KNOWN.write().unwrap_or_else(PoisonError::into_inner).insert(self, Arc::clone(&runs));
        runs
    }

    pub fn runs(&self) -> Vec<Run> {
        self.runs_in_bands(BAND_BYTES)
    }

    fn runs_in_bands(&self, bytes: i32) -> Vec<Run> {
        let [left, top, right, bottom] = self.bounds();
        let height = (bytes / ((right - left) * ZOOM * ZOOM).max(1)).max(1);
        let band = |start: i32| {
            let mut mask = Mask::covering(left..right, start..bottom.min(start + height));
            self.fill(&mut mask);
            mask.runs()
        };
        (top..bottom).step_by(height as usize).flat_map(band).collect()
    }

    fn fill(&self, mask: &mut Mask) {
        match *self {
            Self::Disc(radius) => mask.disc((0.0, 0.0), radius as f32, ON),
            Self::Ring { radius, width } => {
                mask.disc((0.0, 0.0), radius as f32, ON);
                mask.disc((0.0, 0.0), (radius - width) as f32, Luma([0]));
            }
            Self::Block { width, height, rounding } => mask.block(width / 2, height / 2, rounding),
            Self::Polygon { corners, radius, turn } => mask.polygon(around(corners, turn, |_| radius as f32)),
            Self::Star(radius) => {
                mask.polygon(around(10, 0, |corner| radius as f32 * [1.0, 0.48][usize::from(corner % 2)]));
            }
            Self::Line { to, width } => {
                let half = width as f32 / 2.0;
                let (length, along) = axes(to);
                mask.polygon([(0.0, -half), (length, -half), (length, half), (0.0, half)].map(&along));
                for end in [0.0, length] {
                    mask.disc(along((end, 0.0)), half, ON);
                }
            }
            Self::Arrow { to, skip, stop, width } => {
                let half = width as f32 / 2.0;
                let (length, along) = axes(to);
                let tail = skip as f32;
                let tip = length - stop as f32;
                let neck = (tip - half * 4.4).max(tail);
                let wing = half * 3.0;
                let side = [(tail, half), (neck, half), (neck, wing)];
                let mirrored = side.into_iter().rev().map(|(x, y)| (x, -y));
                mask.polygon(side.into_iter().chain([(tip, 0.0)]).chain(mirrored).map(along));
            }
            Self::Text { ref text, size } => mask.text(text, size),
        }
    }

    /// Left, top, right and bottom, generously.
    fn bounds(&self) -> [i32; 4] {
        let centred = |x: i32, y: i32| [-x - 1, -y - 1, x + 1, y + 1];
        match *self {
            Self::Disc(radius) | Self::Star(radius) | Self::Ring { radius, .. } | Self::Polygon { radius, .. } => {
                centred(radius, radius)
            }
            Self::Block { width, height, .. } => centred(width / 2, height / 2),
            Self::Line { to: (x, y), width } | Self::Arrow { to: (x, y), width, .. } => {
                [x.min(0) - 2 * width, y.min(0) - 2 * width, x.max(0) + 2 * width, y.max(0) + 2 * width]
            }
            Self::Text { ref text, size } => centred(size * text.len() as i32 / 2, size),
        }
    }
}

fn around(corners: u8, turn: i32, radius: impl Fn(u8) -> f32) -> impl Iterator<Item = (f32, f32)> {
    (0..corners).map(move |corner| {
        let (sin, cos) = (TAU * (f32::from(corner) / f32::from(corners) + turn as f32 / 360.0)).sin_cos();
        (radius(corner) * sin, -radius(corner) * cos)
    })
}

/// A line's length, and the map from "along it and across it" to the plane.
fn axes((x, y): (i32, i32)) -> (f32, impl Fn((f32, f32)) -> (f32, f32)) {
    let (sin, cos) = (y as f32).atan2(x as f32).sin_cos();
    ((x as f32).hypot(y as f32), move |(along, across): (f32, f32)| {
        (along * cos - across * sin, along * sin + across * cos)
    })
}

/// The enlarged drawing of a band of one shape.
struct Mask {
    image: GrayImage,
    left: i32,
    top: i32,
}

impl Mask {
    fn covering(columns: Range<i32>, rows: Range<i32>) -> Self {
        let zoomed = |range: &Range<i32>| range.len() as u32 * ZOOM as u32;
        Self { image: GrayImage::new(zoomed(&columns), zoomed(&rows)), left: columns.start, top: rows.start }
    }

    fn zoomed(&self, (x, y): (f32, f32)) -> (i32, i32) {
        // Rounding comes first, so that every band puts a point in the same place.
        let zoom = |value: f32, origin: i32| (value * ZOOM as f32 + 0.5).floor() as i32 - origin * ZOOM;
        (zoom(x, self.left), zoom(y, self.top))
    }

    fn disc(&mut self, centre: (f32, f32), radius: f32, colour: Luma<u8>) {
        let centre = self.zoomed(centre);
        draw_filled_circle_mut(&mut self.image, centre, (radius * ZOOM as f32) as i32 - 1, colour);
    }

    fn block(&mut self, half_width: i32, half_height: i32, rounding: i32) {
        let inner_x = half_width - rounding;
        let inner_y = half_height - rounding;
        for (x, y) in [(half_width, inner_y), (inner_x, half_height)].into_iter().filter(|&(x, y)| x > 0 && y > 0) {
            let (left, top) = self.zoomed((-x as f32, -y as f32));
            let area = Rect::at(left, top).of_size((2 * x * ZOOM) as u32, (2 * y * ZOOM) as u32);
            draw_filled_rect_mut(&mut self.image, area, ON);
        }
        for (x, y) in [(1, 1), (1, -1), (-1, 1), (-1, -1)] {
            self.disc(((x * inner_x) as f32, (y * inner_y) as f32), rounding as f32, ON);
        }
    }

    fn polygon(&mut self, corners: impl IntoIterator<Item = (f32, f32)>) {
        let corners: Vec<_> =
            corners.into_iter().map(|corner| self.zoomed(corner)).map(|(x, y)| Point::new(x, y)).collect();
        // imageproc panics on a polygon that is already closed.
        if corners.first() != corners.last() {
            draw_polygon_mut(&mut self.image, &corners, ON);
        }
    }

    fn text(&mut self, text: &str, size: i32) {
        let Some(font) = &*FONT else { return };
        let scale = (size * ZOOM) as f32;
        let (x, y) = self.zoomed((0.0, 0.0));
        let width = text_size(scale, font, text).0 as i32;
        draw_text_mut(&mut self.image, ON, x - width / 2, y - size * ZOOM / 2, scale, font, text);
    }

    fn runs(&self) -> Vec<Run> {
        let zoom = ZOOM as usize;
        let width = self.image.width() as usize;
        let mut runs = Vec::new();
        let most = 255 * (zoom * zoom) as u32;
        for (y, band) in self.image.as_raw().chunks(width * zoom).enumerate() {
            let mut sums = vec![0; width / zoom];
            for line in band.chunks(width) {
                for (sum, pixels) in sums.iter_mut().zip(line.chunks(zoom)) {
                    *sum += pixels.iter().copied().map(u32::from).sum::<u32>();
                }
            }
            let row: Vec<_> = sums.iter().map(|sum| ((sum * u32::from(FULL) + most / 2) / most) as u8).collect();
            let mut x = self.left as i16;
            let y = (self.top + y as i32) as i16;
            for same in row.chunk_by(PartialEq::eq) {
                if same[0] > 0 {
                    runs.push(Run { x, y, length: same.len() as u16, coverage: same[0] });
                }
                x += same.len() as i16;
            }
        }
        runs
    }
}

#[cfg(test)]
#[test]
fn a_shape_is_the_same_in_bands_as_in_one_piece() {
    for shape in [
        Shape::Disc(30),
        Shape::Ring { radius: 33, width: 5 },
        Shape::Block { width: 61, height: 90, rounding: 14 },
        Shape::Polygon { corners: 6, radius: 92, turn: 30 },
        Shape::Star(27),
        Shape::Line { to: (-40, 71), width: 7 },
        Shape::Arrow { to: (75, -130), skip: 20, stop: 38, width: 10 },
        Shape::Text { text: "g7".to_owned(), size: 26 },
    ] {
        let whole = shape.runs_in_bands(1 << 24);
        assert!(whole.len() > 30, "{shape:?}");
        for bytes in [1, 10_000] {
            assert!(shape.runs_in_bands(bytes) == whole, "{shape:?} in bands of {bytes} bytes");
        }
    }
}
