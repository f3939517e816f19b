//! Quoridor, for two or four players.

pub mod computer;
pub mod import;
pub mod picture;
pub mod reasons;
pub mod rules;
mod words;
