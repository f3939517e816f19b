//! What a family of games adds to the reading of files.

use super::{ImportError, Notation, Transcript};
use crate::rules::Variant;

/// Reads another program's format. It returns `None` for a text that is not of that format.
pub type Format = fn(&str) -> Option<Result<Transcript, ImportError>>;

pub struct Dialect {
    /// They are tried in order, before the text is taken for a plain list of moves.
    pub formats: &'static [Format],
    /// What separates turns in a list, besides spaces, slashes and brackets.
    pub separators: &'static [char],
    /// The notations in which to try the moves, the likeliest first.
    pub notations: fn(&Transcript) -> Vec<Notation>,
    /// What speaks for a variant, where the file does not name one.
    pub clues: fn(Variant, &Transcript) -> Clues,
}

/// The signs, short of its name, that a file is of some variant.
#[derive(Clone, Copy, Default)]
#[expect(clippy::struct_excessive_bools, reason = "the signs are independent")]
pub struct Clues {
    /// Something in the file is true of this variant alone. That outweighs a title.
    pub is_implied: bool,
    /// It is to be taken if the moves fit several variants, and nothing else decides.
    pub is_preferred: bool,
    /// The whole list is written as this game's moves are. It decides whose rule an error names.
    pub has_its_notation: bool,
    /// The first move could not be this variant's, even as a mistake.
    pub starts_unlike_it: bool,
}
