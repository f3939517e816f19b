//! What the published GIPF and Battle share, because they are played on the same board with the same pieces.

pub mod board;
pub mod ideas;
pub mod picture;
pub mod reasons;
pub mod words;

use self::board::Piece;
use super::{FamilyDefinition, Side};
use crate::render::palette::Colour;
use crate::text::key;

pub const FAMILY: FamilyDefinition = FamilyDefinition {
    name: "gipf",
    sides: &[
        Side { name: key::COLOUR_WHITE, colour: Colour::Cream, emoji: "⚪", letter: 'w' },
        Side { name: key::COLOUR_BLACK, colour: Colour::Slate, emoji: "⚫", letter: 'b' },
    ],
    draw_token: |canvas, owner, at| picture::piece(canvas, Piece { owner, gipf: false }, at, 18),
    typed_words: &[
        ("gipf", "g"),
        ("گیپف", "g"),
        ("prize", "g"),
        ("جایزه", "g"),
        ("enter", "+"),
        ("ورود", "+"),
        ("بماند", "keep"),
    ],
    dialect: super::gipf::import::DIALECT,
};
