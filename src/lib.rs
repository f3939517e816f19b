//! x
mod computer;
mod rules;
