//! A mistake in a reviewed game, which a member may try again.

use crate::domain::GameId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MistakeId {
    pub game: GameId,
    /// The turn's place in the game, from 0.
    pub turn: u32,
    /// Whether it has come back as a puzzle. Otherwise the member is in its game's review.
    pub is_puzzle: bool,
}
