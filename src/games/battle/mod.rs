//! GIPF by Battle rules, in which pieces slide and eject each other. It is not the published game.

pub mod computer;
pub mod picture;
pub mod reasons;
pub mod rules;
mod words;
