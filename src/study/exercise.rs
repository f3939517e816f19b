//! The exercises that end each lesson. They are about the rules, so any turn that meets the goal is right.

use super::lesson::Task;
use crate::rules::{Game, Turn, Variant};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ExerciseId {
    /// The variant whose lesson it belongs to.
    pub variant: Variant,
    /// The exercise's place in its lesson, counted from 1.
    pub number: u32,
}

#[derive(Clone, Debug)]
pub struct Exercise {
    pub id: ExerciseId,
    pub task: &'static Task,
    pub game: Game,
    pub solution: Turn,
}

/// How many exercises a lesson has.
pub fn count(variant: Variant) -> u32 {
    variant.definition().lesson.tasks.len() as u32
}

impl Exercise {
    pub fn load(id: ExerciseId) -> Option<Self> {
        let task = id.variant.definition().lesson.tasks.get(id.number.checked_sub(1)? as usize)?;
        let solved = Game::replay(task.variant, &format!("{} {}", task.moves, task.solution)).ok()?;
        let (solution, earlier) = solved.turns().split_last()?;
        Some(Self { id, task, game: solved.until(earlier.len()), solution: solution.clone() })
    }

    pub fn is_solved_by(&self, turn: &Turn) -> bool {
        (self.task.is_met_by)(turn)
    }
}
