//! Keeps the computer's opinion away from games that are being played.

use super::{Result, Service};
use crate::domain::{Refusal, UserId};
use crate::rules::Position;
use crate::table::Table;

/// Earlier positions are common openings, which anyone may study.
const OPENING_TURNS: usize = 7;

impl Service {
    /// Refuses if any of the positions, or its mirror image, is the present one in a game of the member's against a person.
    pub async fn check_fair_play(&self, user: UserId, positions: &[Position]) -> Result {
        let is_guarded = |table: &&Table| {
            table.game.turns().len() >= OPENING_TURNS
                && table.seat_of(user).is_some_and(|seat| !table.must_agree(seat).is_empty())
        };
        let running = self.store.games_in_all_servers(user).await?;
        let guarded: Vec<_> =
            running.iter().filter(is_guarded).map(|table| table.game.position().fingerprint()).collect();
        let is_asked =
            !guarded.is_empty() && positions.iter().any(|position| guarded.contains(&position.fingerprint()));
        if is_asked { Err(Refusal::FairPlay.into()) } else { Ok(()) }
    }
}
