//! Quoridor, for two or four players.

pub mod builder;
pub mod computer;
pub mod import;
mod lessons;
pub mod picture;
pub mod reasons;
pub mod rules;
mod words;

use self::rules::Position;
use super::{Definition, FamilyDefinition};
use crate::rules::Seat;

pub const FAMILY: FamilyDefinition = FamilyDefinition { name: "quoridor" };

pub const FOR_TWO: Definition = Definition {
    name: "quoridor",
    seats: &Seat::TWO,
    start: || Position::two_players().into(),
    favours_first_seat: false,
    challenge_note: None,
    lesson: lessons::LESSON,
};

pub const FOR_FOUR: Definition =
    Definition { name: "quoridor4", seats: &Seat::ALL, start: || Position::four_players().into(), ..FOR_TWO };
