//! A private copy of a game, on which one member moves for every side.

use serde::{Deserialize, Serialize};

use super::StudyRefusal;
use crate::domain::{Serial, Span, Time};
use crate::rules::{Action, Game, MAX_TURNS, Turn};

/// How long a try-out board is kept after its last use.
pub const TRY_OUT_LIFETIME: Span = Span::days(7);
/// The most boards for one member and one game. The one that was used longest ago is dropped.
const MAX_BOARDS: usize = 10;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TryOut {
    pub game: Game,
    /// How many of the game's turns were really played.
    pub real_turns: usize,
    /// Names the position in button ids.
    pub serial: Serial,
}

/// One member's boards for one game, the one that was used last first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct TryOuts {
    boards: Vec<TryOut>,
}

impl TryOuts {
    pub fn with_serial(&self, serial: Serial) -> Option<&TryOut> {
        self.boards.iter().find(|board| board.serial == serial)
    }

    /// The board for a position. It takes over a saved line that passes through that position, if there is one.
    pub fn open(&self, fresh: TryOut) -> TryOut {
        let passes_through = |saved: &&TryOut| {
            saved.real_turns <= fresh.real_turns
                && saved.game.turns().len() > fresh.real_turns
                && saved.game.turns().starts_with(fresh.game.turns())
        };
        match self.boards.iter().find(passes_through) {
            Some(saved) => TryOut { real_turns: fresh.real_turns, ..saved.clone() },
            None => fresh,
        }
    }

    /// Keeps a board in place of the one that had the serial `before`. A board with no line makes way first.
    pub fn save(&mut self, mut board: TryOut, before: Serial) -> &TryOut {
        self.boards.retain(|other| other.serial != before && !other.tried().is_empty());
        if self.with_serial(board.serial).is_some() {
            board.serial = self.boards.iter().map(|other| other.serial).max().unwrap_or_default().next(Time(0));
        }
        self.boards.insert(0, board);
        self.boards.truncate(MAX_BOARDS);
        &self.boards[0]
    }
}

impl TryOut {
    /// Starts after so many turns of a game.
    pub fn new(mut game: Game, turns: usize, now: Time) -> Self {
        game.truncate(turns);
        Self { real_turns: game.turns().len(), game, serial: Serial::default().next(now) }
    }

    pub fn tried(&self) -> &[Turn] {
        self.game.turns().get(self.real_turns..).unwrap_or_default()
    }

    pub fn play(&mut self, actions: &[Action], now: Time) -> Result<(), StudyRefusal> {
        if self.game.turns().len() >= MAX_TURNS {
            return Err(StudyRefusal::LineTooLong);
        }
        actions.iter().try_for_each(|&action| self.game.play(action)).map_err(|_| StudyRefusal::TryOutGone)?;
        self.game.play_forced_passes();
        self.serial = self.serial.next(now);
        Ok(())
    }

    /// Takes back the last turn that was a choice.
    pub fn take_back(&mut self, now: Time) -> Result<(), StudyRefusal> {
        let is_choice = |turn: &Turn| !turn.actions.iter().all(|action| action.is_pass());
        let kept = self.tried().iter().rposition(is_choice).ok_or(StudyRefusal::NothingToTakeBack)?;
        self.game.truncate(self.real_turns + kept);
        self.serial = self.serial.next(now);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Variant;

    fn game(moves: &str) -> Game {
        Game::replay(Variant::Quoridor, moves).unwrap()
    }

    fn saved() -> TryOuts {
        TryOuts { boards: vec![TryOut { game: game("e2 e8 e3 e7"), real_turns: 1, serial: Serial::default() }] }
    }

    #[test]
    fn a_line_is_kept_for_as_long_as_the_game_follows_it() {
        for (played, kept) in [("e2", 3), ("e2 e8", 2), ("e2 d9", 0), ("", 0)] {
            assert_eq!(
                saved().open(TryOut::new(game(played), usize::MAX, Time(0))).tried().len(),
                kept,
                "after {played}"
            );
        }
    }

    #[test]
    fn trying_something_from_an_earlier_turn_keeps_the_saved_line() {
        let mut boards = saved();
        let mut earlier = boards.open(TryOut::new(game("e2"), 0, Time(5)));
        let before = earlier.serial;
        earlier.play(&game("d1").turns()[0].actions, Time(6)).unwrap();
        boards.save(earlier, before);
        assert_eq!(boards.open(TryOut::new(game("e2"), usize::MAX, Time(7))).tried().len(), 3);
        assert_eq!(boards.open(TryOut::new(game("e2"), 0, Time(7))).game, game("d1"));
    }
}
