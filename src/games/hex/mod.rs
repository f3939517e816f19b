//! What the published GIPF and Battle share, because they are played on the same board with the same pieces.

pub mod board;
pub mod picture;
pub mod reasons;
pub mod words;

use super::FamilyDefinition;

pub const FAMILY: FamilyDefinition = FamilyDefinition { name: "gipf" };
