//! A picture in the shared palette, one byte a pixel.

use std::sync::LazyLock;

use super::EncodeError;
use super::compress::Compressor;
use super::palette::{self, Colour, FULL};
use super::shape::{Run, Shape};

/// The width of every picture.
pub const WIDTH: i32 = 800;

/// The bytes of a PNG besides its pixels, generously. Most are the palette.
const OTHER_CHUNKS: usize = 1024;

/// A place in a picture, from its top left.
pub type At = (i32, i32);

pub type Row = [u8; WIDTH as usize];

#[derive(Clone, PartialEq, Eq)]
pub struct Canvas {
    pixels: Vec<u8>,
}

impl Canvas {
    pub fn new(height: i32) -> Self {
        Self { pixels: vec![Colour::Frame as u8; (WIDTH * height) as usize] }
    }

    pub fn height(&self) -> i32 {
        self.pixels.len() as i32 / WIDTH
    }

    pub fn rows(&self) -> &[Row] {
        self.pixels.as_chunks().0
    }

    /// Paints one of the shapes that come up again and again.
    pub fn stamp(&mut self, shape: Shape, at: At, colour: Colour) {
        self.paint(&shape.cached_runs(), at, colour);
    }

    /// Paints a shape that is not worth remembering.
    pub fn draw(&mut self, shape: &Shape, at: At, colour: Colour) {
        self.paint(&shape.runs(), at, colour);
    }

    pub fn label(&mut self, text: impl std::fmt::Display, size: i32, at: At, colour: Colour) {
        self.stamp(Shape::Text { text: text.to_string(), size }, at, colour);
    }

    /// An `X` with arms this long.
    pub fn cross(&mut self, (x, y): At, arm: i32, width: i32, colour: Colour) {
        for side in [-1, 1] {
            self.stamp(Shape::Line { to: (2 * arm * side, 2 * arm), width }, (x - arm * side, y - arm), colour);
        }
    }

    /// Fills part of one column of pixels.
    pub fn column(&mut self, x: i32, rows: std::ops::Range<i32>, colour: Colour) {
        let runs: Vec<_> = rows.map(|y| Run { x: 0, y: y as i16, length: 1, coverage: FULL }).collect();
        self.paint(&runs, (x, 0), colour);
    }

    /// Puts another picture below this one.
    pub fn above(mut self, other: &Self) -> Self {
        self.pixels.extend(&other.pixels);
        self
    }

    pub(super) fn paint(&mut self, runs: &[Run], (x, y): At, colour: Colour) {
        let rows = self.pixels.as_chunks_mut::<{ WIDTH as usize }>().0;
        for run in runs {
            let Some(row) = rows.get_mut((y + i32::from(run.y)) as usize) else { continue };
            let start = x + i32::from(run.x);
            let pixels =
                &mut row[start.clamp(0, WIDTH) as usize..(start + i32::from(run.length)).clamp(0, WIDTH) as usize];
            if run.coverage == FULL {
                pixels.fill(colour as u8);
            } else {
                let blend = colour.blend(run.coverage);
                for pixel in pixels {
                    *pixel = blend[usize::from(*pixel)];
                }
            }
        }
    }

    pub fn png(&self) -> Result<Vec<u8>, EncodeError> {
        static SHARED: LazyLock<Compressor> = LazyLock::new(Compressor::default);
        self.png_with(&SHARED)
    }

    pub fn png_with(&self, compressor: &Compressor) -> Result<Vec<u8>, EncodeError> {
        let compressed = compressor.compress(self.rows()).map_err(EncodeError::Deflate)?;
        // Without room for the other chunks, the last of them would double the size of every picture in flight.
        let mut bytes = Vec::with_capacity(compressed.len() + OTHER_CHUNKS);
        let mut encoder = png::Encoder::new(&mut bytes, WIDTH as u32, self.height() as u32);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(palette::colours());
        let mut writer = encoder.write_header()?;
        writer.write_chunk(png::chunk::IDAT, &compressed)?;
        writer.finish()?;
        Ok(bytes)
    }
}
