//! How good a member is at a variant's puzzles, and which one suits them next.

use std::collections::HashMap;

use fastrand::Rng;
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use super::PuzzleId;
use super::catalogue::{Listing, example_of, listing, listings};
use crate::coach::Idea;
use crate::rules::Variant;

const NEWCOMER: Glicko2Rating = Glicko2Rating { rating: 900.0, deviation: 200.0, volatility: 0.06 };
/// How far a puzzle's rating may be off. It comes from the computer, and not from people's results.
const PUZZLE_DEVIATION: f64 = 100.0;
/// Puzzles are chosen this far below the member's rating, where they solve about two in three.
const EASE: i32 = 120;
/// A puzzle may be this far from the rating that is aimed at, and be chosen as readily.
const SPREAD: i32 = 100;
/// A theme that has been tried fewer times than this says nothing about the member.
const TRIES_OF_A_THEME: usize = 3;

/// How a member's first try at a puzzle went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub id: PuzzleId,
    pub is_solved: bool,
}

/// One member's results in one variant.
#[derive(Clone, Debug)]
pub struct Solver {
    pub variant: Variant,
    /// Oldest first.
    attempts: Vec<Attempt>,
}

impl Solver {
    /// `attempts` are oldest first, and may be of any variant.
    pub fn new(variant: Variant, attempts: &[Attempt]) -> Self {
        Self { variant, attempts: attempts.iter().copied().filter(|attempt| attempt.id.variant == variant).collect() }
    }

    pub fn tried(&self) -> usize {
        self.attempts.len()
    }

    pub fn solved(&self) -> usize {
        self.attempts.iter().filter(|attempt| attempt.is_solved).count()
    }

    fn results(&self) -> impl Iterator<Item = (&'static Listing, bool)> {
        self.attempts.iter().filter_map(|attempt| Some((listing(attempt.id)?, attempt.is_solved)))
    }

    /// Each first try counts as a game against the puzzle.
    pub fn rating(&self) -> i32 {
        let play = |own: Glicko2Rating, (puzzle, is_solved): (&Listing, bool)| {
            let rival = Glicko2Rating { rating: puzzle.rating.into(), deviation: PUZZLE_DEVIATION, ..NEWCOMER };
            glicko2(&own, &rival, if is_solved { &Outcomes::WIN } else { &Outcomes::LOSS }, &Glicko2Config::new()).0
        };
        self.results().fold(NEWCOMER, play).rating.round() as i32
    }

    /// The theme with the largest share of misses.
    pub fn weakest_theme(&self) -> Option<Idea> {
        let share_missed = |&idea: &Idea| {
            let results: Vec<_> = self.results().filter(|(puzzle, _)| puzzle.themes.contains(&idea)).collect();
            let missed = results.iter().filter(|&&(_, is_solved)| !is_solved).count();
            (results.len() >= TRIES_OF_A_THEME && missed > 0).then(|| (missed as f32 / results.len() as f32, idea))
        };
        let shares = self.variant.definition().ideas.iter().filter_map(share_missed);
        shares.max_by(|(one, _), (other, _)| one.total_cmp(other)).map(|(_, idea)| idea)
    }

    /// Whether a puzzle is still unanswered, and is of the theme if one is asked for.
    pub fn may_go_on_with(&self, id: PuzzleId, theme: Option<Idea>) -> bool {
        let fits = |puzzle: &Listing| theme.is_none_or(|theme| puzzle.themes.contains(&theme));
        listing(id).is_some_and(fits) && self.attempts.iter().all(|attempt| attempt.id != id)
    }

    /// A puzzle near the member's rating. New ones come first, and then those that were missed.
    pub fn next(&self, theme: Option<Idea>, rng: &mut Rng) -> Option<PuzzleId> {
        let results: HashMap<_, _> =
            self.attempts.iter().map(|attempt| (attempt.id.number, attempt.is_solved)).collect();
        let examples: Vec<_> =
            self.variant.definition().ideas.iter().filter_map(|&idea| example_of(self.variant, idea)).collect();
        let aim = self.rating() - EASE;
        let is_offered = |puzzle: &&Listing| match theme {
            Some(theme) => puzzle.themes.contains(&theme) && (theme.is_obvious || !puzzle.is_obvious()),
            None => !puzzle.is_obvious(),
        };
        let rank = |puzzle: &&Listing| {
            let distance = (i32::from(puzzle.rating) - aim).abs().max(SPREAD);
            // A lesson has shown its example's solution, and a puzzle with no theme teaches the least.
            let is_last_resort = examples.contains(&puzzle.id) || puzzle.themes.is_empty();
            let is_side_theme = theme.is_some() && puzzle.themes.first() != theme.as_ref();
            (results.get(&puzzle.id.number).copied(), is_last_resort, distance / SPREAD, is_side_theme, rng.u32(..))
        };
        listings(self.variant).filter(is_offered).min_by_key(rank).map(|puzzle| puzzle.id)
    }
}
