//! Quoridor, for two or four players.

pub mod computer;
pub mod rules;
