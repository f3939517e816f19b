//! The files and notations of other Quoridor programs.

mod barricade;
mod board_game_arena;
mod notation;
mod qtp;

pub use notation::Notation;

use strum::VariantArray;

use crate::import::{Clues, Dialect, Transcript};
use crate::rules::Variant;

pub const DIALECT: Dialect = Dialect {
    formats: &[
        |text| text.contains("quoridorstrats_notation").then(|| board_game_arena::read(text)),
        |text| text.contains("\"historyCsv\"").then(|| barricade::read(text)),
        |text| qtp::is_one(text).then(|| qtp::read(text)),
    ],
    separators: &[',', ';'],
    notations,
    clues,
};

fn notations(transcript: &Transcript) -> Vec<Notation> {
    match transcript.notation {
        Some(notation) => vec![notation],
        // Only the program that names walls by their upper left square ends a game with this word.
        None if transcript.split_resignation().1 == Some("cap") => vec![Notation::UpperLeft],
        // QTP's engines spell a wall's orientation out.
        None if [" horizontal", " vertical"].iter().any(|word| transcript.moves.contains(word)) => {
            vec![Notation::Standard, Notation::Qtp, Notation::Glendenning, Notation::UpperLeft]
        }
        None => Notation::VARIANTS.into(),
    }
}

fn clues(variant: Variant, transcript: &Transcript) -> Clues {
    let first = transcript.first_move();
    let has_third_player = transcript.players.get(2).is_some_and(|third| !third.is_empty());
    Clues {
        is_implied: variant == Variant::Quoridor4 && has_third_player,
        is_preferred: variant == Variant::Quoridor,
        // A lone square can be short for a push in GIPF, so a list of squares may get a turn or two further there.
        has_its_notation: !transcript.moves.contains(['-', 'x', '+']) && !transcript.title.contains("gipf"),
        starts_unlike_it: first.contains('-') && !first.starts_with("e1") && !first.starts_with("e9"),
    }
}
