//! Quoridor, for two or four players.

pub mod rules;
