//! The facts that each variant, and each family of variants, declares about itself.

use crate::coach::Idea;
use crate::computer::Levels;
use crate::import::Dialect;
use crate::render::Canvas;
use crate::render::canvas::At;
use crate::render::palette::Colour;
use crate::rules::{Position, Seat, Variant};
use crate::study::lesson::Lesson;

/// What there is to know about a variant, apart from the traits that its position implements.
pub struct Definition {
    /// Its name in records, commands and control ids.
    pub name: &'static str,
    pub seats: &'static [Seat],
    pub start: fn() -> Position,
    /// Whether starting is so large an advantage that games need a swap, and ratings mean little.
    pub favours_first_seat: bool,
    /// A message that every challenge adds, for a variant that could be mistaken for another.
    pub challenge_note: Option<&'static str>,
    /// The variant that stands for its game wherever games are listed.
    pub main: Variant,
    pub lesson: Lesson,
    /// The short list of ideas that the coach names, in the order in which a newcomer should meet them.
    pub ideas: &'static [Idea],
    pub levels: Levels,
    /// One [`Entry`](crate::study::puzzle::Entry) on each line. It is empty for a variant that has no puzzles.
    pub puzzles: &'static str,
    /// The days of a week, from 0 to 6, whose daily puzzle is of this variant. Each day belongs to one variant.
    pub puzzle_days: &'static [usize],
}

/// What the variants of one family have in common.
pub struct FamilyDefinition {
    /// The name of its slash command.
    pub name: &'static str,
    /// Each seat's colour, in playing order.
    pub sides: &'static [Side],
    /// Draws a seat's piece, small, as a plot's legend.
    pub draw_token: fn(&mut Canvas, Seat, At),
    /// Words that people type in a move, each with the notation that it stands for.
    pub typed_words: &'static [(&'static str, &'static str)],
    pub dialect: Dialect,
}

/// How one seat's pieces are shown and named.
pub struct Side {
    /// The message that names their colour.
    pub name: &'static str,
    pub colour: Colour,
    /// The emoji that looks like them.
    pub emoji: &'static str,
    /// Their character in the terminal.
    pub letter: char,
}
