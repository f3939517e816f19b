//! A private copy of a game, on which one member moves for every side.

use serde::{Deserialize, Serialize};

use crate::domain::{Refusal, Serial, Span, Time};
use crate::rules::{Action, Game, MAX_TURNS, Turn};

/// How long a try-out board is kept after its last use.
pub const TRY_OUT_LIFETIME: Span = Span::days(7);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TryOut {
    pub game: Game,
    /// How many of the game's turns were really played.
    pub real_turns: usize,
    /// Names the position in button ids.
    pub serial: Serial,
}

impl TryOut {
    /// Starts after so many turns of a game.
    pub fn new(mut game: Game, turns: usize, now: Time) -> Self {
        game.truncate(turns);
        Self { real_turns: game.turns().len(), game, serial: Serial::default().next(now) }
    }

    /// Takes over the line of an earlier board that was opened no later in the game, if the game has followed it.
    pub fn resume(&mut self, earlier: Self) {
        if earlier.real_turns <= self.real_turns && earlier.game.turns().starts_with(self.game.turns()) {
            self.game = earlier.game;
            self.serial = earlier.serial;
        }
    }

    pub fn tried(&self) -> &[Turn] {
        self.game.turns().get(self.real_turns..).unwrap_or_default()
    }

    pub fn play(&mut self, actions: &[Action], now: Time) -> Result<(), Refusal> {
        if self.game.turns().len() >= MAX_TURNS {
            return Err(Refusal::GameOver);
        }
        actions.iter().try_for_each(|&action| self.game.play(action)).map_err(|_| Refusal::Outdated)?;
        self.game.play_forced_passes();
        self.serial = self.serial.next(now);
        Ok(())
    }

    /// Takes back the last turn that was a choice.
    pub fn take_back(&mut self, now: Time) -> Result<(), Refusal> {
        let is_choice = |turn: &Turn| !turn.actions.iter().all(|action| action.is_pass());
        let kept = self.tried().iter().rposition(is_choice).ok_or(Refusal::NothingToTakeBack)?;
        self.game.truncate(self.real_turns + kept);
        self.serial = self.serial.next(now);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Variant;

    #[test]
    fn a_line_is_kept_for_as_long_as_the_game_follows_it() {
        let game = |moves: &str| Game::replay(Variant::Quoridor, moves).unwrap();
        for (played, kept) in [("e2", 3), ("e2 e8", 2), ("e2 d9", 0), ("", 0)] {
            let mut board = TryOut::new(game(played), usize::MAX, Time(0));
            board.resume(TryOut { game: game("e2 e8 e3 e7"), real_turns: 1, serial: Serial::default() });
            assert_eq!(board.tried().len(), kept, "after {played}");
        }
    }
}
