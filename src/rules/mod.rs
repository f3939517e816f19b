//! What the rules of all games share: seats, turns, typed notation and records. There is no I/O, clock or prose here.
//!
//! Stored games are replayed through the [`Rules`], so released rules never change: another reading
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
pub use seat::{Outcome, Seat};
pub use viewpoint::{Heading, Viewpoint};

pub(crate) use crate::games::dispatch;
pub use crate::games::{Action, Cause, Family, Illegal, Position, Variant};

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
    /// The rule that ends a game.
    type Cause: Into<Cause>;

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

    /// The action that matches this one in the [`transformed`](Self::transformed) position.
    #[cfg_attr(not(feature = "internals"), allow(dead_code, reason = "only the trainer turns boards"))]
    fn transformed_action(action: Self::Action, symmetry: u8) -> Self::Action;

    /// Every seat of the game, also those that have left.
    fn seats(&self) -> &'static [Seat] {
        &Seat::TWO
    }

    /// The action by which a seat leaves, in a game that can go on without it.
    fn leaving(_seat: Seat) -> Option<Self::Action> {
        None
    }

    /// Whether the seat has left a game that goes on without it.
    fn has_left(&self, _seat: Seat) -> bool {
        false
    }

    /// An action that people leave out before `next`, or at the end of a written turn if that is `None`.
    /// It is played for them wherever it is legal.
    fn unspoken_before(_next: Option<Self::Action>) -> Option<Self::Action> {
        None
    }

    /// Whether a normalised word spells out something that the rules have just done for the seat by themselves.
    fn has_done_already(&self, _seat: Seat, _word: &str) -> bool {
        false
    }

    /// How best play ends the game, if nothing is left of it but a race.
    fn race(&self) -> Option<Race<Self::Action>> {
        None
    }

    /// How many pieces of the first and the second seat a legal action takes off the board.
    fn removed_by(&self, _action: Self::Action) -> [u8; 2] {
        [0; 2]
    }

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

/// How a race ends with best play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Race<A> {
    pub winner: Seat,
    /// The winner hurries. The loser holds out, and where it makes no difference heads for the goal too.
    pub line: Vec<A>,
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
