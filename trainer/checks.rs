//! Checks puzzles with a later network than the one that found them.

use std::io::{Write, stdout};
use std::path::Path;

use turnstone::computer::{chance_in, score, search_except};
use turnstone::rules::{Action, Position, Turn, Variant};
use turnstone::study::puzzle::Entry;

use crate::{Error, labels, puzzle_file};

/// An action stands once a search finds every other this much worse. Only the doubtful ones get the deeper search.
/// The last gap is well below that of a new puzzle, so that none is retired for a slight change of opinion.
const SEARCHES: [(u64, f32); 2] = [(6_000, 0.25), (120_000, 0.12)];

fn is_only_good_action(position: &Position, action: Action) -> bool {
    let (Some(seat), Ok(after)) = (position.to_move(), position.play(action)) else { return false };
    SEARCHES.into_iter().any(|(nodes, gap)| {
        let own = chance_in(position, score(&after, seat, nodes));
        search_except(position, &[action], nodes).is_none_or(|other| chance_in(position, other.score) <= own - gap)
    })
}

pub fn is_sound(entry: &Entry, variant: Variant) -> Result<bool, Error> {
    let (whole, start) = labels::game_of(entry, variant)?;
    let solvers = whole.turns().iter().skip(start).take(entry.line.len()).step_by(2);
    Ok(solvers.flat_map(Turn::steps).all(|(position, action)| is_only_good_action(&position, action)))
}

/// Retires each puzzle of the file in which another turn is about as good as the solution. One that has been
/// retired stays so, because a puzzle on which two networks disagree is a doubtful one.
pub fn run(path: &Path, variant: Variant) -> Result<(), Error> {
    let before = puzzle_file::read(path)?;
    let after = puzzle_file::rewrite(path, &before, |entry| {
        entry.retired = entry.retired || !is_sound(entry, variant)?;
        Ok(())
    })?;
    for (number, _) in (1..).zip(before.iter().zip(&after)).filter(|(_, (old, new))| old.retired != new.retired) {
        writeln!(stdout(), "line {number} is retired now")?;
    }
    let offered = after.iter().filter(|entry| !entry.retired).count();
    Ok(writeln!(stdout(), "{offered} of {} puzzles are still offered", after.len())?)
}
