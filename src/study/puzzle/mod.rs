//! The bundled puzzles, and which one a member or a day gets.
//!
//! Buttons and stored results name a puzzle by its line in its file, so released lines never move.

mod catalogue;
pub mod daily;
mod solver;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub use catalogue::example_of;
pub use solver::{Attempt, Solver};

use crate::coach::{Idea, Trial};
use crate::rules::{Game, Turn, Variant};

/// The variants that have puzzles.
pub fn variants() -> impl Iterator<Item = Variant> {
    Variant::ALL.into_iter().filter(|&variant| !file(variant).is_empty())
}

pub const fn file(variant: Variant) -> &'static str {
    variant.definition().puzzles
}

/// A puzzle as its file has it, with each action in canonical form.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entry {
    /// From 1 to 4, for the first turn.
    pub difficulty: u8,
    pub moves: Vec<String>,
    /// The solver's first turn.
    pub solution: Vec<String>,
    /// The turns that best play brings after the solution.
    pub continuation: Vec<String>,
    /// The whole turns that make up the puzzle. The solver's are the first, the last and every other one between.
    pub line: Vec<String>,
    /// The names of the ideas in the solver's turns, the main one first.
    #[serde(default)]
    pub themes: Vec<String>,
    #[serde(default)]
    pub rating: u16,
    /// Set once a later network has found another turn that is about as good. The puzzle is then no longer offered.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub retired: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PuzzleId {
    pub variant: Variant,
    /// The puzzle's line in its file, counted from 1.
    pub number: u32,
}

#[derive(Clone, Debug)]
pub struct Puzzle {
    pub id: PuzzleId,
    pub rating: u16,
    /// The main one first.
    pub themes: Vec<Idea>,
    /// The game up to the first turn that is to be found.
    pub game: Game,
    /// The solver's turns with the replies between them, and then best play after the last.
    pub line: Vec<Turn>,
    /// How many turns the solver has to find.
    pub length: usize,
}

impl Puzzle {
    pub fn load(id: PuzzleId) -> Option<Self> {
        let text = file(id.variant).lines().nth(id.number.checked_sub(1)? as usize)?;
        let Entry { moves, solution, continuation, line, themes, rating, .. } = serde_json::from_str(text).ok()?;
        let game = Game::replay(id.variant, &moves.join(" ")).ok()?;
        let whole = game.clone().continued(&[solution, continuation].concat().join(" ")).ok()?;
        let turns = whole.turns().get(game.turns().len()..).filter(|turns| turns.len() >= line.len().max(1))?;
        let themes = themes.iter().filter_map(|name| Idea::named(name)).collect();
        Some(Self { id, rating, themes, game, line: turns.to_vec(), length: line.len().div_ceil(2) })
    }

    /// The solver's turns, with the replies between them.
    pub fn solution(&self) -> &[Turn] {
        &self.line[..2 * self.length - 1]
    }

    /// The turns that have been played once the solver has found so many. It is `None` if none is left to find.
    pub fn played(&self, found: usize) -> Option<&[Turn]> {
        (found < self.length).then(|| &self.line[..2 * found])
    }

    /// The game in which the solver is to find a turn, after so many others.
    pub fn game_after(&self, found: usize) -> Option<Game> {
        self.game.clone().with_turns(self.played(found)?)
    }

    /// How many of the solver's turns a line has right, from its start. Another turn that gives the same position is
    /// right too.
    pub fn found_in(&self, line: &[Turn]) -> usize {
        let pairs = self.solution().iter().zip(line);
        pairs.take_while(|(right, tried)| right.after() == tried.after()).count().div_ceil(2)
    }

    /// Why a turn is wrong, when the solver has found so many before it.
    pub fn refute(&self, found: usize, wrong: Turn) -> Option<Trial> {
        let before = self.game_after(found)?;
        Some(Trial::new(&before, wrong, &self.line[2 * found..], self.solution().len() - 2 * found))
    }
}
