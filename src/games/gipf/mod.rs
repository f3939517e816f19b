//! The published GIPF: basic, standard and tournament rules.

pub mod rules;
