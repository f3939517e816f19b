//! Pauses. While one lasts, the tournament's clocks stand and it neither starts, pairs nor ends.

use serde::{Deserialize, Serialize};

use super::{Tournament, TournamentRefusal};
use crate::domain::{ChannelId, GameId, Time};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pause {
    pub since: Time,
    pub cause: Halt,
}

/// Why a tournament is paused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Halt {
    Director,
    /// The channel of its card or of its games is gone, or closed to the bot.
    Channel(ChannelId),
    /// A game has lost its thread, or has long been unable to post there.
    Thread(GameId),
    /// A game's row cannot be read.
    Damaged(GameId),
}

impl Tournament {
    pub fn is_paused_by_director(&self) -> bool {
        self.pause.is_some_and(|pause| pause.cause == Halt::Director)
    }

    /// Pauses it. A pause that it is already in for the same kind of cause simply goes on.
    pub fn halt(&mut self, cause: Halt, now: Time) -> Result<(), TournamentRefusal> {
        if !self.is_live() {
            return Err(TournamentRefusal::TournamentOver);
        }
        let is_same_kind = |pause: &Pause| std::mem::discriminant(&pause.cause) == std::mem::discriminant(&cause);
        self.pause = Some(Pause { since: self.pause.filter(is_same_kind).map_or(now, |pause| pause.since), cause });
        Ok(())
    }

    /// Forgets a game that cannot be read, so that its pairing is played from the start.
    pub fn write_off(&mut self, game: GameId) {
        for leg in self.rounds.iter_mut().flatten().flat_map(|pairing| &mut pairing.games) {
            leg.game.take_if(|known| *known == game);
        }
    }
}
