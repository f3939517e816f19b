//! The files and notations of other GIPF programs.

mod gf1_log;
mod gf1_save;
mod webgipf;

use crate::games::hex::board::{Point, Points};
use crate::import::{Clues, Dialect, ImportError, Notation, Transcript};
use crate::rules::Variant;

pub const DIALECT: Dialect = Dialect {
    formats: &[
        |text| text.contains("<gipfgame").then(|| gf1_save::read(text)),
        |text| (text.contains("(;") && text.contains("P0[")).then_some(Err(ImportError::Boardspace)),
        gf1_log::read,
        webgipf::read,
    ],
    separators: &[],
    notations: |_| vec![Notation::Standard],
    clues,
};

fn clues(variant: Variant, transcript: &Transcript) -> Clues {
    // Only games with GIPF pieces mark them in a removal.
    let marks_gipf =
        transcript.moves.as_bytes().array_windows().any(|window| matches!(window, [b',' | b'x', b'g', b'a'..=b'i']));
    let start = transcript.first_move().trim_start_matches('+').as_bytes().get(..2).and_then(Point::named);
    Clues {
        is_preferred: marks_gipf && variant == Variant::GipfStandard,
        // A first move from the rim is more likely a push than a slide.
        starts_unlike_it: variant == Variant::GipfBattle && start.is_none_or(|point| Points::RIM.contains(point)),
        ..Clues::default()
    }
}
