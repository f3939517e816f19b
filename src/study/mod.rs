//! What one member does alone: lessons, puzzles, try-out boards, and looking back on a game. There is no I/O here.

pub mod exercise;
pub mod imported;
pub mod lesson;
mod mistake;
pub mod puzzle;
mod refusal;
mod strategy;
mod try_out;

pub use mistake::MistakeId;
pub use refusal::StudyRefusal;
pub use strategy::StrategyLesson;
pub use try_out::{TRY_OUT_LIFETIME, TryOut, TryOuts};
