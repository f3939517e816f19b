//! What commands and buttons do. Each handler answers its request, or returns why it could not.

pub mod board;
pub mod challenge;
pub mod exercise;
pub mod ladder;
pub mod lesson;
pub mod lists;
pub mod plans;
pub mod play;
pub mod puzzle;
pub mod records;
pub mod referee;
pub mod review;
pub mod settings;
pub mod table;
pub mod tournament;
pub mod try_out;
pub mod turn;
