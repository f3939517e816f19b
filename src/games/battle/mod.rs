//! GIPF by Battle rules, in which pieces slide and eject each other. It is not the published game.

pub mod builder;
pub mod computer;
pub mod ideas;
pub mod lessons;
mod picture;
pub mod reasons;
pub mod rules;
mod words;

use self::rules::Position;
use super::Definition;
use crate::computer::Levels;
use crate::rules::{Seat, Variant};
use crate::text::key;

pub const BATTLE: Definition = Definition {
    name: "gipf-battle",
    seats: &Seat::TWO,
    start: || Position::start().into(),
    favours_first_seat: true,
    challenge_note: Some(key::CHALLENGE_BATTLE_NOTE),
    main: Variant::GipfBattle,
    lesson: lessons::LESSON,
    ideas: &ideas::ALL,
    levels: Levels { depths: [1, 1, 1, 2], noises: [1000, 500, 200, 90, 3] },
    puzzles: include_str!("../../../assets/puzzles/gipf-battle.jsonl"),
    puzzle_days: &[3],
};
