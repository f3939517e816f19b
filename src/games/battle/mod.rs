//! GIPF by Battle rules, in which pieces slide and eject each other. It is not the published game.

pub mod builder;
pub mod computer;
pub mod lessons;
mod picture;
pub mod reasons;
pub mod rules;
mod words;

use self::rules::Position;
use super::Definition;
use crate::rules::Seat;

pub const BATTLE: Definition = Definition {
    name: "gipf-battle",
    seats: &Seat::TWO,
    start: || Position::start().into(),
    favours_first_seat: true,
    challenge_note: Some("challenge-battle-note"),
    lesson: lessons::LESSON,
};
