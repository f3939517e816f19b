//! The published GIPF: basic, standard and tournament rules.

pub mod computer;
pub mod rules;
pub mod spots;
