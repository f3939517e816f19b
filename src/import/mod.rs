//! Reads records as people really save and paste them, ours and those of other programs.
//!
//! Reading has two steps. [`transcribe`] tells the formats apart, and has the format's own reader make a
//! [`Transcript`]: the moves as words of our notation, and whatever else the file says. [`replay`] then feeds
//! those words to the rules, under each variant and notation that the file leaves open.

mod collection;
mod dialect;
pub mod numbering;
mod replay;
mod tags;
#[cfg(test)]
mod tests;
pub mod text;
pub mod words;

pub use dialect::{Clues, Dialect};

pub use crate::games::quoridor::import::Notation;

use crate::rules::record::{GameResult, Record};
use crate::rules::typed::MoveError;
use crate::rules::{Family, Game, Variant};

/// The largest file that is read.
pub const MAX_BYTES: usize = 2 << 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ImportError {
    TooLarge,
    NotText,
    NoMoves,
    /// The file is in no format that we read. The text is how it starts.
    UnknownFormat(String),
    /// The file is of this format, and is cut short or broken.
    Malformed(&'static str),
    Boardspace,
    /// The board or the number of walls is not the usual one.
    OtherBoard,
    TooLong,
    /// The moves start again, and it is not clear that a new game begins there.
    SeveralGames,
    /// A game is asked for by a number that the file does not reach. It holds this many.
    NoSuchGame(usize),
    /// This line gives several moves of one player, or gives them out of turn.
    LinePerPlayer(String),
    UnclosedSideLine,
    UnclosedComment,
    /// This line looks like moves, and stands where a title or a remark would.
    MovesInText(String),
    /// The first move has this number.
    StartsLate(usize),
    /// The list's own numbers show that moves are missing or out of order after this one.
    Gap(usize),
    /// The file gives this turn to a player who is not to move.
    OutOfTurn {
        number: usize,
        word: String,
        starter: Starter,
    },
    UnknownVariant(String),
    /// There is no `Variant` tag, and the moves fit all of these.
    WhichVariant(Vec<Variant>),
    Move {
        variant: Variant,
        notation: Notation,
        number: usize,
        move_error: MoveError,
    },
}

/// Who moves first in a format that names its players.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Starter {
    White,
    Black,
    FirstNamed,
}

/// A game as it was read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Import {
    pub record: Record,
    pub notation: Notation,
    /// The other legal readings, where the file does not settle how it names its walls.
    pub alternatives: Vec<(Notation, Game)>,
    pub omissions: Vec<Omission>,
}

/// Something in a file that looks like moves, and was left out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Omission {
    SideLines,
    /// These words came after the game had ended.
    AfterTheEnd(String),
}

/// A file that has been cut into its games, which are read one by one. Most files hold one.
pub struct Collection(Vec<String>);

/// What a file says, whatever its format.
#[derive(Default)]
pub struct Transcript {
    pub variant: Option<Variant>,
    /// Normalised text around the moves, which may hint at the variant.
    pub title: String,
    pub notation: Option<Notation>,
    /// Whether it names a notation that we do not know.
    pub has_other_notation: bool,
    /// The players' names, by seat.
    pub players: Vec<String>,
    pub result: Option<GameResult>,
    /// Normalised, and perhaps numbered.
    pub moves: String,
    pub had_side_lines: bool,
}

impl Transcript {
    /// The first word that looks like a move, without its number. It is empty if there is none.
    pub fn first_move(&self) -> &str {
        words::split_number(words::parts(&self.moves).find(|word| words::is_move(word)).unwrap_or_default()).1
    }

    /// The moves without their last word, and that word, if it says that the player to move resigns.
    pub fn split_resignation(&self) -> (&str, Option<&str>) {
        let moves = self.moves.trim_end();
        let last = moves.rsplit_once(' ').map(|(before, last)| (before, words::split_number(last).1));
        match last {
            Some((before, word @ ("cap" | "resign" | "resigns"))) => (before, Some(word)),
            _ => (moves, None),
        }
    }
}

/// A file's text, with every kind of line break as `\n`. A byte order mark says if it is UTF-16.
fn decode(bytes: &[u8]) -> String {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    text.replace("\r\n", "\n")
        .replace(['\r', '\u{85}', '\u{2028}', '\u{2029}'], "\n")
        .replace(['\u{feff}', '\u{1a}'], "")
}

impl Collection {
    pub fn new(bytes: &[u8]) -> Result<Self, ImportError> {
        if bytes.len() > MAX_BYTES {
            return Err(ImportError::TooLarge);
        }
        let text = decode(bytes);
        if text.contains('\0') {
            return Err(ImportError::NotText);
        }
        let has_several = transcribe(&text).is_err_and(|error| error == ImportError::SeveralGames);
        Ok(Self(if has_several { collection::split(&text) } else { vec![text] }))
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// Reads the game with this index. `notation` overrules whatever the file says about its walls.
    pub fn read(&self, index: usize, notation: Option<Notation>) -> Result<Import, ImportError> {
        let mut transcript = transcribe(self.0.get(index).ok_or(ImportError::NoSuchGame(self.count()))?)?;
        transcript.notation = notation.or(transcript.notation);
        replay::replay(&transcript)
    }
}

/// The first game of a file.
#[cfg(test)]
pub fn read(bytes: &[u8], notation: Option<Notation>) -> Result<Import, ImportError> {
    Collection::new(bytes)?.read(0, notation)
}

fn transcribe(text: &str) -> Result<Transcript, ImportError> {
    let mut formats = Family::ALL.into_iter().flat_map(|family| family.definition().dialect.formats);
    formats.find_map(|read| read(text)).unwrap_or_else(|| read_plain(text))
}

/// Reads one of our own records, or a bare list of moves.
pub fn read_plain(text: &str) -> Result<Transcript, ImportError> {
    if is_other_markup(text) { Err(unknown_format(text)) } else { text::split(text)?.into_transcript() }
}

/// Whether it starts as JSON, XML, HTML or SGF does. Our own comments and tags start with a brace or a bracket too.
pub fn is_other_markup(text: &str) -> bool {
    let mut marks = text.chars().filter(|c| !c.is_whitespace());
    let is_json = || serde_json::from_str::<serde::de::IgnoredAny>(text).is_ok();
    match (marks.next(), marks.next()) {
        (Some('{'), Some('"')) => is_json() || text.contains("\":"),
        (Some('['), Some('{' | '[')) | (Some('('), Some(';')) => true,
        (Some('<'), Some(next)) => next.is_ascii_alphabetic() || matches!(next, '?' | '!'),
        _ => false,
    }
}

fn unknown_format(text: &str) -> ImportError {
    ImportError::UnknownFormat(excerpt(text))
}

/// As much of a text as an error quotes.
pub fn excerpt(text: &str) -> String {
    text.trim_start().chars().take(32).collect::<String>().trim_end().to_owned()
}

/// The JSON value that `text` starts with. Whatever follows it is left alone.
pub fn leading_json<'a, T: serde::Deserialize<'a>>(text: &'a str) -> Option<T> {
    serde_json::Deserializer::from_str(text).into_iter().next()?.ok()
}
