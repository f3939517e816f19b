//! Reading and writing files, with errors that name them.

use std::fs;
use std::path::Path;

use crate::Error;

pub fn read(path: &Path) -> Result<Vec<u8>, Error> {
    Ok(fs::read(path).map_err(|error| format!("cannot read {}: {error}", path.display()))?)
}

pub fn read_text(path: &Path) -> Result<String, Error> {
    Ok(encoding_rs::UTF_8.decode(&read(path)?).0.into_owned())
}

/// The file has its name only once it is whole.
pub fn write(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    let partial = path.with_extension("partial");
    let written = fs::write(&partial, bytes).and_then(|()| fs::rename(partial, path));
    Ok(written.map_err(|error| format!("cannot write {}: {error}", path.display()))?)
}
