//! Who plays, and who won.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::Cause;

/// A place in the playing order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Seat {
    First,
    Second,
    Third,
    Fourth,
}

impl Seat {
    pub const ALL: [Self; 4] = [Self::First, Self::Second, Self::Third, Self::Fourth];
    /// The seats of a two-player game.
    pub const TWO: [Self; 2] = [Self::First, Self::Second];

    pub const fn index(self) -> usize {
        self as usize
    }

    /// Counted from 1, as people and records do.
    pub const fn number(self) -> usize {
        self.index() + 1
    }

    /// The other seat of a two-player game.
    pub const fn rival(self) -> Self {
        match self {
            Self::First => Self::Second,
            _ => Self::First,
        }
    }
}

impl<T, const SEATS: usize> Index<Seat> for [T; SEATS] {
    type Output = T;

    fn index(&self, seat: Seat) -> &T {
        &self[seat.index()]
    }
}

impl<T, const SEATS: usize> IndexMut<Seat> for [T; SEATS] {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self[seat.index()]
    }
}

/// How the rules ended a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// Nobody, in a draw.
    pub winner: Option<Seat>,
    pub cause: Cause,
}

impl Outcome {
    pub fn win(winner: Seat, cause: impl Into<Cause>) -> Self {
        Self { winner: Some(winner), cause: cause.into() }
    }

    /// 1 if the seat has won, -1 if another has, and 0 in a draw.
    pub fn sign_for(self, seat: Seat) -> i32 {
        self.winner.map_or(0, |winner| if winner == seat { 1 } else { -1 })
    }

    /// 1 if the seat has won, 0 if another has, and a half in a draw, which only a game for two can have.
    pub fn share_of(self, seat: Seat) -> f32 {
        self.winner.map_or(0.5, |winner| f32::from(winner == seat))
    }
}
