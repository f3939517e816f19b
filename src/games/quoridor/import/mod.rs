//! The files and notations of other Quoridor programs.

pub mod barricade;
pub mod board_game_arena;
mod notation;
pub mod qtp;

pub use notation::Notation;
