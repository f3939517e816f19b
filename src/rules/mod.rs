//! Positions, legal actions, notation and records of the six variants. No I/O, clock or prose.
//!
//! Stored games are replayed through this module, so released rules never change: another reading
//! of a game gets a new [`Variant`].

mod game;
mod position;
pub mod record;
mod seat;
#[cfg(test)]
pub mod tests;
pub mod typed;
mod variant;
mod viewpoint;
mod words;

use std::fmt::Display;

pub use game::{Game, MAX_TURNS, Turn};
pub(crate) use position::dispatch;
pub use position::{Action, Illegal, Position};
pub use seat::{Cause, Outcome, Seat};
pub use variant::{Family, Variant};
pub use viewpoint::Viewpoint;

/// What stands where, as the player to move sees it. Positions that are mirror images have the same.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fingerprint(Vec<[u128; 3]>);

impl Fingerprint {
    /// Each image is three sets of places, one for each kind of thing.
    pub fn of(images: impl IntoIterator<Item = [u128; 3]>) -> Self {
        let mut images: Vec<_> = images.into_iter().collect();
        images.sort_unstable();
        Self(images)
    }

    /// How many things are on the board.
    pub fn size(&self) -> u32 {
        self.0.first().into_iter().flatten().map(|set| set.count_ones()).sum()
    }

    /// How many things must be put down or picked up to turn one position into the other. Moving one counts twice.
    pub fn distance(&self, other: &Self) -> u32 {
        let apart = |image: &[u128; 3]| {
            Some(image.iter().zip(other.0.first()?).map(|(own, others)| (own ^ others).count_ones()).sum())
        };
        self.0.iter().filter_map(apart).min().unwrap_or(u32::MAX)
    }
}

/// A position of one game. A seat's turn is the run of actions that it takes before another seat is to move.
pub trait Rules: Copy + Into<Position> + TryFrom<Position> {
    /// One step of a turn. It prints in canonical form.
    type Action: Copy + Eq + Display + Into<Action> + TryFrom<Action>;
    /// The rule that an action breaks.
    type Illegal: Into<Illegal> + TryFrom<Illegal>;

    const FAMILY: Family;
    /// The action of a seat that cannot move, if the game has one.
    const PASS: Option<Self::Action>;

    /// The seat that owns the next action, or how the game ended.
    fn status(&self) -> Status;

    /// Calls `visit` once with each legal action. The game must not be over.
    fn each_legal(&self, visit: impl FnMut(Self::Action));

    /// Judges an action. The game must not be over.
    fn check(&self, action: Self::Action) -> Result<(), Self::Illegal>;

    /// Reads one [normalised](typed::normalise) action. The result may still be illegal.
    fn read(&self, word: &str) -> Result<Self::Action, Self::Illegal>;

    /// Plays an action that is known to be legal.
    fn play_unchecked(&mut self, action: Self::Action);

    /// How many ways there are to turn or mirror the board that leave the game the same, doing nothing included.
    #[cfg_attr(not(feature = "internals"), allow(dead_code, reason = "only the trainer turns boards"))]
    const SYMMETRIES: u8;

    /// The position under one of the symmetries, which count from 0.
    #[cfg_attr(not(feature = "internals"), allow(dead_code, reason = "only the trainer turns boards"))]
    fn transformed(&self, symmetry: u8) -> Self;

    /// The same action in the [`transformed`](Self::transformed) position.
    #[cfg_attr(not(feature = "internals"), allow(dead_code, reason = "only the trainer turns boards"))]
    fn transformed_action(action: Self::Action, symmetry: u8) -> Self::Action;

    /// Whether the seat has left a game that goes on without it.
    fn has_left(&self, seat: Seat) -> bool;

    /// How many pieces of the first and the second seat a legal action takes off the board.
    fn removed_by(&self, action: Self::Action) -> [u8; 2];

    /// The viewpoint that puts the seat's own side at the bottom.
    fn viewpoint(&self, seat: Seat) -> Viewpoint;

    fn fingerprint(&self) -> Fingerprint;

    /// The position after an action that is known to be legal.
    fn after(mut self, action: Self::Action) -> Self {
        self.play_unchecked(action);
        self
    }

    /// How many actions are legal. The game must not be over.
    fn count_legal(&self) -> u64 {
        let mut count = 0;
        self.each_legal(|_| count += 1);
        count
    }

    /// The number of sequences of exactly `depth` actions.
    fn perft(&self, depth: u32) -> u64 {
        match (depth, self.status()) {
            (0, _) => 1,
            (_, Status::Over(_)) => 0,
            (1, _) => self.count_legal(),
            _ => {
                let mut count = 0;
                self.each_legal(|action| count += self.after(action).perft(depth - 1));
                count
            }
        }
    }
}

/// Whether a game goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    ToMove(Seat),
    Over(Outcome),
}

/// The indexes of the set bits, lowest first.
#[inline]
pub fn bits(mut set: u128) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as u8)?;
        set &= set - 1;
        Some(lowest)
    })
}
