//! The files of a SQLite database: their names, their lock, and who may read them.

use std::fs::{self, File, OpenOptions, TryLockError};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::OpenError;

/// The path with something added to its name.
pub(super) fn beside(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// Options for writing a file that, if it is new, only its owner can read. SQLite gives its log the same mode.
pub(super) fn private_file() -> OpenOptions {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create(true);
    options
}

/// Whether this user owns the file, if there is one, and its folder.
#[cfg(unix)]
pub(super) fn is_ours(path: &Path) -> bool {
    use std::os::unix::fs::MetadataExt;
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let has_our_id = |metadata: fs::Metadata| metadata.uid() == rustix::process::geteuid().as_raw();
    fs::metadata(folder).is_ok_and(has_our_id) && fs::metadata(path).map_or(true, has_our_id)
}

#[cfg(not(unix))]
pub(super) fn is_ours(_: &Path) -> bool {
    false
}

/// Whether a database file is shorter than its header says. SQLite reads the missing bytes as zeros, and
/// its own check does not notice that inside a row.
pub(super) fn is_cut_short(path: &Path) -> io::Result<bool> {
    let mut file = File::open(path)?;
    let mut header = [0; 32];
    if file.read_exact(&mut header).is_err() || !header.starts_with(b"SQLite format 3\0") {
        return Ok(false);
    }
    let page_size = match u16::from_be_bytes([header[16], header[17]]) {
        1 => 65_536,
        size => u64::from(size),
    };
    let pages = u64::from(u32::from_be_bytes([header[28], header[29], header[30], header[31]]));
    let length = file.metadata()?.len();
    // Whole pages may still be in the write-ahead log.
    let has_log = fs::metadata(beside(path, "-wal")).is_ok_and(|log| log.len() > 0);
    Ok(!length.is_multiple_of(page_size) || !has_log && length < pages * page_size)
}

/// Creates the database file if need be, and takes the lock that goes with it.
///
/// The lock is a file of its own, because closing any handle to the database drops SQLite's locks.
pub(super) fn lock(path: &Path) -> Result<File, OpenError> {
    let open = |file: &Path| {
        let opened = private_file().truncate(false).open(file);
        opened.map_err(|error| OpenError::of_io(if file.exists() { file } else { path }, &error))
    };
    // A link to the database must lead to the same lock.
    let lock = open(&beside(&path.canonicalize().unwrap_or_else(|_| path.to_owned()), ".lock"))?;
    match lock.try_lock() {
        Ok(()) => open(path).map(|_| lock),
        Err(TryLockError::WouldBlock) => Err(OpenError::InUse(path.display().to_string())),
        Err(TryLockError::Error(error)) => Err(OpenError::of_io(path, &error)),
    }
}
