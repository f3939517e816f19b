//! Quoridor, for two or four players.

pub mod builder;
pub mod computer;
pub mod ideas;
pub mod import;
mod lessons;
mod picture;
pub mod reasons;
pub mod rules;
mod threats;
mod words;

use self::rules::Position;
use super::{Definition, FamilyDefinition, Side};
use crate::computer::Levels;
use crate::render::palette::Colour;
use crate::rules::{Seat, Variant};
use crate::text::key;

pub const FAMILY: FamilyDefinition = FamilyDefinition {
    name: "quoridor",
    sides: &[
        Side { name: key::COLOUR_BLUE, colour: Colour::Blue, emoji: "🔵", letter: '1' },
        Side { name: key::COLOUR_ORANGE, colour: Colour::Orange, emoji: "🔶", letter: '2' },
        Side { name: key::COLOUR_GREEN, colour: Colour::Green, emoji: "🟩", letter: '3' },
        Side { name: key::COLOUR_RED, colour: Colour::Red, emoji: "🔺", letter: '4' },
    ],
    draw_token: |canvas, seat, at| picture::pawn(canvas, seat, at, 17),
    typed_words: &[("دیوار", "wall")],
    dialect: import::DIALECT,
};

pub const FOR_TWO: Definition = Definition {
    name: "quoridor",
    seats: &Seat::TWO,
    start: || Position::two_players().into(),
    favours_first_seat: false,
    challenge_note: None,
    main: Variant::Quoridor,
    lesson: lessons::FOR_TWO,
    ideas: &ideas::ALL,
    levels: Levels { depths: [1, 1, 2, 3], noises: [1600, 400, 170, 80, 3] },
    puzzles: include_str!("../../../assets/puzzles/quoridor.jsonl"),
    puzzle_days: &[0, 2, 5],
};

pub const FOR_FOUR: Definition = Definition {
    name: "quoridor4",
    seats: &Seat::ALL,
    start: || Position::four_players().into(),
    lesson: lessons::FOR_FOUR,
    levels: Levels { depths: [1, 3, 6, 9], noises: [600, 300, 60, 20, 3] },
    puzzles: "",
    puzzle_days: &[],
    ..FOR_TWO
};
