//! The published GIPF: basic, standard and tournament rules.

pub mod computer;
pub mod import;
pub mod picture;
pub mod reasons;
pub mod rules;
pub mod spots;
mod words;
