//! Players' names in pictures. They are shaped, so that Persian letters join and run from right to left.

use std::sync::LazyLock;

use ab_glyph::{Font as _, FontRef, GlyphId, point};
use harfrust::{Buffer, Direction, Font, ShapeOptions, ShaperFont};
use unicode_bidi::BidiInfo;

use super::Canvas;
use super::canvas::At;
use super::palette::{Colour, FULL};
use super::shape::Run;
use crate::rules::typed::is_invisible;

static FONT_FILE: &[u8] = include_bytes!("../../assets/fonts/Vazirmatn-Bold.ttf");
static FONT: LazyLock<Option<FontRef<'static>>> = LazyLock::new(|| FontRef::try_from_slice(FONT_FILE).ok());

/// A name, and the number that stands for it if the font lacks one of its letters.
#[derive(Clone, Debug)]
pub struct Name {
    pub text: String,
    pub number: usize,
}

/// Glyphs with their places, in the font's units.
#[derive(Default)]
struct Line {
    glyphs: Vec<(GlyphId, i32, i32)>,
    width: i32,
}

impl Name {
    /// Replaces the name by this text if the font cannot draw it.
    pub fn or(self, text: String) -> Self {
        let is_drawable = FONT.as_ref().is_some_and(|font| self.drawable(font) != format!("#{}", self.number));
        if is_drawable { self } else { Self { text, ..self } }
    }

    /// Symbols that the font lacks, such as emoji, are only left out.
    fn drawable(&self, font: &FontRef<'_>) -> String {
        let is_known = |c: &char| *c == '\u{200c}' || font.glyph_id(*c) != GlyphId(0);
        let kept: String =
            self.text.chars().filter(|&c| !is_invisible(c) && !c.is_control()).filter(is_known).collect();
        let lacks_letter = self.text.chars().any(|c| c.is_alphanumeric() && !is_known(&c));
        if lacks_letter || kept.trim().is_empty() { format!("#{}", self.number) } else { kept.trim().to_owned() }
    }
}

fn shape(text: &str) -> Option<Line> {
    let font = Font::new(FONT_FILE, 0)?;
    let shaper = ShaperFont::new(&font);
    let bidi = BidiInfo::new(text, None);
    let paragraph = bidi.paragraphs.first()?;
    let (levels, runs) = bidi.visual_runs(paragraph, paragraph.range.clone());
    let mut line = Line::default();
    for run in runs {
        let mut buffer = Buffer::new();
        buffer.push_str(&text[run.clone()]);
        buffer.set_direction(if levels[run.start].is_rtl() { Direction::RightToLeft } else { Direction::LeftToRight });
        buffer.guess_segment_properties();
        harfrust::shape(&shaper, &mut buffer, ShapeOptions::new()).ok()?;
        for (glyph, place) in buffer.glyph_infos().iter().zip(buffer.glyph_positions()) {
            line.glyphs.push((GlyphId(glyph.glyph_id as u16), line.width + place.x_offset, place.y_offset));
            line.width += place.x_advance;
        }
    }
    Some(line)
}

/// The whole text if it fits, or else as much of its start as does.
fn fitted(text: &str, width: i32) -> Option<Line> {
    let shortened = text.char_indices().rev().map(|(end, _)| format!("{}…", text[..end].trim_end()));
    [text.to_owned()].into_iter().chain(shortened).filter_map(|text| shape(&text)).find(|line| line.width <= width)
}

impl Canvas {
    /// Writes a name from `at`, the middle of its left edge, within so many pixels. It shrinks a little before it is cut.
    pub fn name(&mut self, name: &Name, size: i32, at: At, width: i32, colour: Colour) {
        let Some((font, em)) = FONT.as_ref().and_then(|font| Some((font, font.units_per_em()?))) else { return };
        let text = name.drawable(font);
        let whole = shape(&text).map_or(1, |line| line.width.max(1));
        let size = (width * em as i32 / whole).clamp(size * 3 / 4, size);
        let scale = size as f32 / em;
        let Some(line) = fitted(&text, (width as f32 / scale) as i32) else { return };
        let baseline = size as f32 * 0.33;
        let mut runs = Vec::new();
        for (id, x, y) in line.glyphs {
            let glyph = id.with_scale_and_position(
                scale * font.height_unscaled(),
                point(x as f32 * scale, baseline - y as f32 * scale),
            );
            let Some(outline) = font.outline_glyph(glyph) else { continue };
            let corner = outline.px_bounds().min;
            outline.draw(|x, y, coverage| {
                let coverage = (coverage.min(1.0) * f32::from(FULL)).round() as u8;
                runs.extend((coverage > 0).then_some(Run {
                    x: corner.x as i16 + x as i16,
                    y: corner.y as i16 + y as i16,
                    length: 1,
                    coverage,
                }));
            });
        }
        self.paint(&runs, at, colour);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn persian_letters_join_and_run_leftwards() {
        let ids = |text: &str| shape(text).unwrap().glyphs.iter().map(|glyph| glyph.0).collect::<Vec<_>>();
        let [reh, seen] = ["ر", "س"].map(|letter| ids(letter)[0]);
        assert_eq!(ids("رس"), [seen, reh]);
        assert!(!ids("سر").contains(&seen) && !ids("سر").contains(&reh));
    }

    #[test]
    fn a_missing_letter_gives_the_number_and_a_missing_symbol_is_left_out() {
        let drawn = |text: &str| Name { text: text.to_owned(), number: 7 }.drawable(FONT.as_ref().unwrap());
        assert_eq!(["Zoë 🌸", "山田 Sara", "🌸"].map(drawn), ["Zoë", "#7", "#7"]);
    }
}
