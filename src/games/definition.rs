//! The facts that each variant, and each family of variants, declares about itself.

use crate::coach::lesson::Lesson;
use crate::rules::{Position, Seat};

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
    pub lesson: Lesson,
}

/// What the variants of one family have in common.
pub struct FamilyDefinition {
    /// The name of its slash command.
    pub name: &'static str,
}
