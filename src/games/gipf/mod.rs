//! The published GIPF: basic, standard and tournament rules.

pub mod builder;
pub mod computer;
pub mod ideas;
pub mod import;
mod lessons;
mod picture;
pub mod reasons;
pub mod rules;
pub mod spots;
mod threats;
mod words;

use self::rules::Position;
use super::Definition;
use crate::computer::Levels;
use crate::rules::{Seat, Variant};

pub const STANDARD: Definition = Definition {
    name: "gipf-standard",
    seats: &Seat::TWO,
    start: || Position::standard().into(),
    favours_first_seat: false,
    challenge_note: None,
    main: Variant::GipfStandard,
    lesson: lessons::STANDARD,
    ideas: &ideas::ALL,
    levels: Levels { depths: [1, 1, 2, 3], noises: [3000, 680, 190, 70, 3] },
    puzzles: include_str!("../../../assets/puzzles/gipf-standard.jsonl"),
    puzzle_days: &[1, 4, 6],
};

pub const BASIC: Definition = Definition {
    name: "gipf-basic",
    start: || Position::basic().into(),
    lesson: lessons::BASIC,
    puzzles: "",
    puzzle_days: &[],
    ..STANDARD
};

pub const TOURNAMENT: Definition = Definition {
    name: "gipf-tournament",
    start: || Position::tournament().into(),
    lesson: lessons::TOURNAMENT,
    puzzles: "",
    puzzle_days: &[],
    ..STANDARD
};
