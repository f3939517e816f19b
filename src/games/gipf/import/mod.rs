//! The files and notations of other GIPF programs.

pub mod gf1_log;
pub mod gf1_save;
pub mod webgipf;
