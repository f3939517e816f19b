//! A position in characters, for the terminal.

use super::Draw;
use crate::rules::{Position, dispatch};

/// Characters on a grid that grows as needed.
#[derive(Default)]
pub struct Grid(Vec<Vec<char>>);

impl Grid {
    pub fn write(&mut self, (column, line): (usize, usize), text: &str) {
        self.0.resize(self.0.len().max(line + 1), Vec::new());
        let line = &mut self.0[line];
        line.resize(line.len().max(column + text.len()), ' ');
        line.splice(column..column + text.len(), text.chars());
    }

    pub fn text(&self) -> String {
        self.0.iter().flat_map(|line| line.iter().chain(&['\n'])).collect()
    }
}

pub fn board(position: &Position) -> String {
    dispatch!(position, position => position.diagram())
}
