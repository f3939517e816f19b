//! The record format: tags, an empty line, then numbered rounds.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::typed::is_invisible;
use super::{Game, Seat};

/// A game with what is known about it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub game: Game,
    /// The players' names, by seat. A name may be empty.
    pub players: Vec<String>,
    pub result: GameResult,
    /// Further tags, such as the date.
    pub notes: Vec<(String, String)>,
}

/// A game's result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GameResult {
    /// Still running, or called off.
    None,
    Draw,
    Win(Seat),
}

impl GameResult {
    /// The result that the rules alone give.
    pub fn of(game: &Game) -> Self {
        game.position().outcome().map_or(Self::None, |outcome| outcome.winner.map_or(Self::Draw, Self::Win))
    }

    pub fn winner(self) -> Option<Seat> {
        match self {
            Self::Win(seat) => Some(seat),
            Self::None | Self::Draw => None,
        }
    }
}

impl fmt::Display for GameResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::None => f.write_str("none"),
            Self::Draw => f.write_str("draw"),
            Self::Win(seat) => write!(f, "p{}win", seat.number()),
        }
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut tag = |name: &str, value: &str| {
            let value = value
                .replace('\\', "\\\\")
                .replace('"', "\\\"")
                .replace(char::is_control, " ")
                .replace(is_invisible, "");
            writeln!(f, "[{name} \"{value}\"]")
        };
        tag("Variant", self.game.variant().name())?;
        for (seat, name) in Seat::ALL.iter().zip(&self.players) {
            tag(&format!("Player{}", seat.number()), name)?;
        }
        tag("Result", &self.result.to_string())?;
        for (name, value) in &self.notes {
            tag(name, value)?;
        }

        // A round ends when the turn comes back round. A leaving belongs to the round that it falls in.
        let mut round = 0;
        let mut last_mover = None;
        for turn in self.game.turns() {
            let comes_round = !turn.is_leaving() && last_mover.replace(turn.seat).is_some_and(|last| turn.seat <= last);
            if round == 0 || comes_round {
                round += 1;
                write!(f, "\n{round}.")?;
            }
            write!(f, " {turn}")?;
        }
        writeln!(f)
    }
}
