//! What a lesson is made of. Each game's folder holds its own.

use crate::rules::{Turn, Variant};

/// Some pages to read, and then some tasks to try.
pub struct Lesson {
    pub pages: &'static [Page],
    pub tasks: &'static [Task],
}

/// A message with a diagram. The diagram is a real position, drawn as any board is.
pub struct Page {
    pub message: &'static str,
    pub variant: Variant,
    /// The game that the diagram shows.
    pub moves: &'static str,
    /// The turn builder's cursor, if the diagram marks the choices there.
    pub cursor: Option<&'static str>,
}

/// A position, and something to achieve in it with one turn.
#[derive(Debug)]
pub struct Task {
    /// The message that says what to achieve.
    pub message: &'static str,
    pub variant: Variant,
    pub moves: &'static str,
    /// One of the turns that achieve it.
    pub solution: &'static str,
    pub is_met_by: fn(&Turn) -> bool,
}

impl Page {
    pub const fn new(message: &'static str, variant: Variant, moves: &'static str) -> Self {
        Self { message, variant, moves, cursor: None }
    }

    pub const fn marking(self, cursor: &'static str) -> Self {
        Self { cursor: Some(cursor), ..self }
    }
}
