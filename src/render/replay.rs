//! A whole game as an animated GIF.

use std::borrow::Cow;

use super::canvas::WIDTH;
use super::palette::{self, TRANSPARENT};
use super::{Canvas, EncodeError, Scene};
use crate::rules::Game;
use crate::rules::record::GameResult;

/// A longer game skips turns, which keeps any replay inside Discord's 10 MiB.
const MAX_FRAMES: usize = 240;
/// How long each turn is shown, in hundredths of a second.
const TURN_DELAY: u16 = 90;
const END_DELAY: u16 = 400;

/// The players' names by seat go above their panels. There may be none.
pub fn replay(game: &Game, result: GameResult, names: &[String]) -> Result<Vec<u8>, EncodeError> {
    let turns = game.turns().len();
    let heading = super::strip::names(names);
    let draw = |played: usize| heading.clone().above(&Scene::replayed(game, played, result).draw());
    let mut shown = draw(0);
    let mut encoder = gif::Encoder::new(Vec::new(), WIDTH as u16, shown.height() as u16, palette::colours())?;
    encoder.set_repeat(gif::Repeat::Infinite)?;
    let first = gif::Frame {
        width: WIDTH as u16,
        height: shown.height() as u16,
        buffer: Cow::Borrowed(shown.rows().as_flattened()),
        delay: TURN_DELAY,
        ..gif::Frame::default()
    };
    encoder.write_frame(&first)?;

    let frames = turns.min(MAX_FRAMES);
    for frame in 1..=frames {
        let next = draw(frame * turns / frames);
        let delay = if frame == frames { END_DELAY } else { TURN_DELAY };
        encoder.write_frame(&gif::Frame { delay, ..change(&shown, &next) })?;
        shown = next;
    }
    Ok(encoder.into_inner()?)
}

/// The box around what differs, transparent where nothing does.
fn change(before: &Canvas, after: &Canvas) -> gif::Frame<'static> {
    /// Rows are compared in pieces this wide, which is far quicker than by pixel.
    const PIECE: usize = 16;
    let rows = || before.rows().iter().zip(after.rows());
    let mut left = usize::MAX;
    let mut right = 0;
    let mut top = usize::MAX;
    let mut bottom = 0;
    for (y, (old, new)) in rows().enumerate().filter(|(_, (old, new))| old != new) {
        let pieces = old.as_chunks::<PIECE>().0.iter().zip(new.as_chunks::<PIECE>().0);
        for (x, _) in pieces.enumerate().filter(|(_, (old, new))| old != new) {
            left = left.min(x * PIECE);
            right = right.max((x + 1) * PIECE);
        }
        top = top.min(y);
        bottom = y + 1;
    }
    let (columns, lines) = if bottom == 0 { (0..1, 0..1) } else { (left..right, top..bottom) };

    let mut buffer = Vec::with_capacity(columns.len() * lines.len());
    for (old, new) in rows().take(lines.end).skip(lines.start) {
        let pixels = old[columns.clone()].iter().zip(&new[columns.clone()]);
        buffer.extend(pixels.map(|(&old, &new)| if old == new { TRANSPARENT } else { new }));
    }
    gif::Frame {
        left: columns.start as u16,
        top: lines.start as u16,
        width: columns.len() as u16,
        height: lines.len() as u16,
        transparent: Some(TRANSPARENT),
        dispose: gif::DisposalMethod::Keep,
        buffer: Cow::Owned(buffer),
        ..gif::Frame::default()
    }
}
