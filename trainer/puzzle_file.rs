//! A file of puzzles, one JSON object a line.

use std::path::Path;

use fastrand::Rng;
use turnstone::study::puzzle::Entry;

use crate::{Error, files, parallel};

pub fn read(path: &Path) -> Result<Vec<Entry>, Error> {
    let text = files::read_text(path)?;
    let entry = |(number, line)| match serde_json::from_str::<Entry>(line) {
        Ok(entry) if (1..=4).contains(&entry.difficulty) => Ok(entry),
        Ok(_) => Err(format!("line {number} has a difficulty that is not from 1 to 4").into()),
        Err(error) => Err(format!("line {number} is not a puzzle: {error}").into()),
    };
    (1..).zip(text.trim_end().lines()).map(entry).collect()
}

/// Changes each puzzle, on all cores, writes them in the same order, and returns them. After an error the file is as
/// it was.
pub fn rewrite(
    path: &Path,
    entries: &[Entry],
    change: impl Fn(&mut Entry) -> Result<(), Error> + Sync,
) -> Result<Vec<Entry>, Error> {
    let changed = parallel::map(entries.len(), &mut Rng::with_seed(0), |index, _| {
        let mut entry = entries[index].clone();
        change(&mut entry).map(|()| entry).map_err(|error| format!("line {}: {error}", index + 1))
    });
    let changed = changed.into_iter().collect::<Result<Vec<_>, _>>()?;
    let lines = changed.iter().map(|entry| serde_json::to_string(entry).map(|line| line + "\n"));
    files::write(path, lines.collect::<Result<String, _>>()?.as_bytes())?;
    Ok(changed)
}
