//! Gives puzzles their themes and ratings.

use std::collections::BTreeSet;
use std::io::{Write, stdout};
use std::path::Path;

use fastrand::Rng;
use turnstone::coach::merits;
use turnstone::computer::{Strength, choose_turn};
use turnstone::rules::{Game, Variant};
use turnstone::study::puzzle::Entry;

use crate::{Error, puzzle_file};

/// The rating of a puzzle of one turn and the lowest difficulty, which the smallest search solves.
const EASIEST: u16 = 700;
const PER_DIFFICULTY: u16 = 150;
const PER_FURTHER_TURN: u16 = 150;
/// Each of these searches that misses one of the solver's turns adds [`PER_MISS`].
const SEARCHES: [u64; 4] = [100, 400, 1_500, 5_000];
const PER_MISS: u16 = 70;
/// What a puzzle loses whose only idea is obvious, and gains that has no idea to go by.
const PLAINNESS: u16 = 100;

/// The whole game of a puzzle, and how many of its turns come before the puzzle.
pub fn game_of(entry: &Entry, variant: Variant) -> Result<(Game, usize), Error> {
    let replay = |actions: &[&[String]]| {
        Game::replay(variant, &actions.concat().join(" "))
            .map_err(|error| format!("{} is illegal in {variant}", error.word))
    };
    Ok((replay(&[&entry.moves, &entry.solution, &entry.continuation])?, replay(&[&entry.moves])?.turns().len()))
}

pub fn label(entry: &mut Entry, variant: Variant) -> Result<(), Error> {
    let (whole, start) = game_of(entry, variant)?;
    let solvers = (start..start + entry.line.len()).step_by(2);

    let mut ideas = Vec::new();
    for merit in solvers.clone().flat_map(|index| merits(&whole.turns()[index..])) {
        if !ideas.contains(&merit.idea) {
            ideas.push(merit.idea);
        }
    }
    entry.themes = ideas.iter().map(|idea| idea.name.to_owned()).collect();

    let misses = |&nodes: &u64| {
        solvers.clone().any(|index| {
            let before = whole.until(index);
            let found = choose_turn(&before, &Strength::exact(nodes), &mut Rng::with_seed(0));
            before.with(&found).is_none_or(|after| after.position() != whole.position_after(index + 1))
        })
    };
    let rating = EASIEST
        + PER_DIFFICULTY * (u16::from(entry.difficulty) - 1)
        + PER_FURTHER_TURN * (entry.line.len() / 2) as u16
        + PER_MISS * SEARCHES.into_iter().filter(misses).count() as u16;
    entry.rating = match ideas.first() {
        Some(idea) if idea.is_obvious => rating - PLAINNESS,
        Some(_) => rating,
        None => rating + PLAINNESS,
    };
    Ok(())
}

/// Labels every puzzle of a file afresh, and leaves their order as it is.
pub fn run(path: &Path, variant: Variant) -> Result<(), Error> {
    let entries = puzzle_file::read(path)?;
    let mut seen = BTreeSet::new();
    let mut repeated = Vec::new();
    for (number, Entry { moves, .. }) in (1..).zip(&entries) {
        let game =
            Game::replay(variant, &moves.join(" ")).map_err(|_| format!("line {number} is not a game of {variant}"))?;
        if !seen.insert(game.position().fingerprint()) {
            repeated.push(number);
        }
    }
    if !repeated.is_empty() {
        return Err(format!("these lines repeat an earlier position: {repeated:?}").into());
    }
    puzzle_file::rewrite(path, &entries, |entry| label(entry, variant))?;
    Ok(writeln!(stdout(), "{} puzzles are labelled", entries.len())?)
}
