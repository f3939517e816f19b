//! The published GIPF: basic, standard and tournament rules.

pub mod builder;
pub mod computer;
pub mod import;
mod lessons;
mod picture;
pub mod reasons;
pub mod rules;
pub mod spots;
mod words;

use self::rules::Position;
use super::Definition;
use crate::rules::Seat;

pub const STANDARD: Definition = Definition {
    name: "gipf-standard",
    seats: &Seat::TWO,
    start: || Position::standard().into(),
    favours_first_seat: false,
    challenge_note: None,
    lesson: lessons::STANDARD,
};

pub const BASIC: Definition =
    Definition { name: "gipf-basic", start: || Position::basic().into(), lesson: lessons::BASIC, ..STANDARD };

pub const TOURNAMENT: Definition = Definition {
    name: "gipf-tournament",
    start: || Position::tournament().into(),
    lesson: lessons::TOURNAMENT,
    ..STANDARD
};
