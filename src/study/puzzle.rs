//! The bundled puzzles, and which one a member or a day gets.
//!
//! Buttons and stored results name a puzzle by its line in its file, so released lines never change or move.

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use crate::coach::best_line;
use crate::computer::chances;
use crate::domain::{Span, Time};
use crate::rules::{Action, Game, Turn, Variant};

pub const MAX_DIFFICULTY: u8 = 4;

/// So many more solved puzzles bring the next difficulty.
const SOLVED_FOR_A_STEP: u8 = 3;
/// A missed puzzle undoes so many solved ones, so a member settles where they solve two in three.
const COST_OF_A_MISS: u8 = 2;
const REFUTATION_NODES: u64 = 300_000;

/// How long after midnight in UTC the daily puzzle is due.
const DAILY_AT: Span = Span::hours(6);

/// The variants that have puzzles.
pub fn variants() -> impl Iterator<Item = Variant> {
    Variant::ALL.into_iter().filter(|&variant| !file(variant).is_empty())
}

pub const fn file(variant: Variant) -> &'static str {
    variant.definition().puzzles
}

/// A puzzle as its file has it, with each action in canonical form.
#[derive(Serialize, Deserialize)]
pub struct Entry {
    pub difficulty: u8,
    pub moves: Vec<String>,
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
    /// From 1 to [`MAX_DIFFICULTY`].
    pub difficulty: u8,
    /// The game up to the turn that is to be found.
    pub game: Game,
    pub solution: Turn,
    pub continuation: Vec<Turn>,
}

/// How a member's first try at a puzzle went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub id: PuzzleId,
    pub is_solved: bool,
}

/// Why a turn is not the solution.
pub struct Refutation {
    pub wrong: Turn,
    /// The best replies. It is empty if the turn itself loses the game.
    pub line: Vec<Turn>,
    /// The solver's chance of winning after the turn.
    pub chance: f32,
}

impl Puzzle {
    pub fn load(id: PuzzleId) -> Option<Self> {
        let line = file(id.variant).lines().nth(id.number.checked_sub(1)? as usize)?;
        let Entry { difficulty, moves, solution, continuation, .. } = serde_json::from_str(line).ok()?;
        let game = Game::replay(id.variant, &moves.join(" ")).ok()?;
        let whole = Game::replay(id.variant, &[moves, solution, continuation].concat().join(" ")).ok()?;
        let (solution, continuation) = whole.turns().get(game.turns().len()..)?.split_first()?;
        Some(Self { id, difficulty, solution: solution.clone(), continuation: continuation.to_vec(), game })
    }

    /// Another turn that gives the same position solves it too.
    pub fn is_solved_by(&self, turn: &Turn) -> bool {
        turn.after() == self.solution.after()
    }

    /// Returns `None` if the actions are illegal.
    pub fn refute(&self, actions: &[Action]) -> Option<Refutation> {
        let game = self.game.clone().with(actions)?;
        let chance = chances(game.position(), REFUTATION_NODES)[self.solution.seat.index()];
        Some(Refutation {
            wrong: game.turns().get(self.game.turns().len())?.clone(),
            line: best_line(&game, REFUTATION_NODES),
            chance,
        })
    }
}

/// The day whose puzzle is the latest at that time, counted from 1970.
pub fn day_at(time: Time) -> u32 {
    ((time - DAILY_AT).0 / Span::days(1).0) as u32
}

/// When a day's puzzle is due.
pub fn start_of(day: u32) -> Time {
    Time(0) + Span::days(day.into()) + DAILY_AT
}

impl PuzzleId {
    /// The puzzle of a day. It is the same in every server.
    pub fn of_day(day: u32) -> Self {
        let (weeks, weekday) = (day as usize / 7, day as usize % 7);
        let days_of = |variant: Variant| variant.definition().puzzle_days;
        let variant = variants().find(|&variant| days_of(variant).contains(&weekday)).unwrap_or_default();
        let earlier = weeks * days_of(variant).len() + days_of(variant).partition_point(|&other| other < weekday);
        Self { variant, number: (earlier % file(variant).lines().count().max(1)) as u32 + 1 }
    }

    /// A puzzle that suits a member with these attempts, which are oldest first. New ones come first, and then
    /// those that were missed.
    pub fn next(variant: Variant, attempts: &[Attempt], rng: &mut Rng) -> Option<Self> {
        #[derive(Deserialize)]
        struct Rated {
            difficulty: u8,
        }
        let wanted = difficulty_for(variant, attempts);
        let rank = |(number, line): (u32, &str)| {
            let id = Self { variant, number };
            let Rated { difficulty } = serde_json::from_str(line).ok()?;
            let result = attempts.iter().find(|attempt| attempt.id == id).map(|attempt| attempt.is_solved);
            let distance = if result.is_none() { difficulty.abs_diff(wanted) } else { 0 };
            Some(((result, distance, rng.u32(..)), id))
        };
        (1..).zip(file(variant).lines()).filter_map(rank).min_by_key(|&(rank, _)| rank).map(|(_, id)| id)
    }
}

/// The difficulty that a member's attempts, oldest first, have earned in a variant.
pub fn difficulty_for(variant: Variant, attempts: &[Attempt]) -> u8 {
    let most = MAX_DIFFICULTY * SOLVED_FOR_A_STEP - 1;
    let count = |credit: u8, attempt: &Attempt| {
        if attempt.is_solved { most.min(credit + 1) } else { credit.saturating_sub(COST_OF_A_MISS) }
    };
    1 + attempts.iter().filter(|attempt| attempt.id.variant == variant).fold(0, count) / SOLVED_FOR_A_STEP
}
