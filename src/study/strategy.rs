//! The lesson in one idea of strategy.

use super::puzzle::{Puzzle, example_of};
use crate::coach::{Idea, Insight, merits};
use crate::rules::{Turn, Variant};

pub struct StrategyLesson {
    pub variant: Variant,
    /// Its place among the variant's ideas, from 0.
    pub place: usize,
    /// A turn from a puzzle that carries the idea out.
    pub example: Turn,
    pub insight: Insight,
}

impl StrategyLesson {
    /// Returns `None` if the variant has no such idea.
    pub fn of(variant: Variant, idea: Idea) -> Option<Self> {
        let place = variant.definition().ideas.iter().position(|&other| other == idea)?;
        let puzzle = Puzzle::load(example_of(variant, idea)?)?;
        (0..puzzle.solution().len()).step_by(2).find_map(|index| {
            let insight = merits(&puzzle.line[index..]).into_iter().find(|merit| merit.idea == idea)?;
            Some(Self { variant, place, example: puzzle.line[index].clone(), insight })
        })
    }
}
