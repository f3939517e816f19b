//! What the search needs to know about a game: its tree of moves, and a way to judge them.

use super::Score;
use super::parameters::Parameters;
use crate::rules::{Action, Seat, Status};

/// [`TwoSided::code`] stays below this.
pub const CODES: usize = 1 << 14;

/// A position as a search sees it.
pub trait Node: Copy + Send + Sync {
    type Move: Copy + Eq + Send + Sync + Into<Action> + TryFrom<Action>;

    /// The seat that chooses, or that would if the game were not over.
    fn seat(&self) -> Seat;

    /// A hash of the position, and of all else that its evaluation depends on.
    fn key(&self) -> u64;

    /// Returns `None` if the move turns out to be illegal.
    fn child(&self, mv: Self::Move) -> Option<Self>;

    /// Whether the move to `child` gains nothing that a person would see. No level overrates such a move, and too many
    /// of them count as stalling.
    fn is_aimless(&self, _child: &Self) -> bool {
        false
    }

    /// Whether the move to `child` plainly gives something away. No level overrates such a move either, but one that
    /// the search finds best is played however many came before it.
    fn is_sacrifice(&self, _child: &Self) -> bool {
        false
    }
}

/// A node of a game between two sides, either of which may act several times running. Alpha-beta can search it.
pub trait TwoSided: Node {
    const PARAMETERS: Parameters;

    /// Which of the two sides chooses.
    fn side(&self) -> bool {
        self.seat() == Seat::First
    }

    /// If the game is over: 1 if [`side`](Self::side) has won, -1 if it has lost, or 0.
    fn result(&self) -> Option<Score>;

    /// A score, if the game goes on but its result is so clear that searching further is a waste.
    fn decided(&self) -> Option<Score> {
        None
    }

    /// Whether the search may stop here and trust the evaluation.
    fn is_quiet(&self) -> bool {
        true
    }

    /// A number that tells a move from the others of its position, nearly always.
    fn code(mv: Self::Move) -> usize;
}

/// Judges positions, and guesses which moves are good.
pub trait Evaluator<N: Node> {
    fn evaluate(&mut self, node: &N) -> Score;

    /// Adds the moves that are worth trying.
    fn list_moves(&mut self, node: &N, breadth: Breadth, list: &mut Vec<Candidate<N::Move>>);
}

/// How many of a position's moves to list.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Breadth {
    /// Only the moves that are often best.
    Narrow,

    All,
}

#[derive(Clone, Copy)]
pub struct Candidate<M> {
    pub mv: M,
    /// The logarithm of the chance that the move is best, in units of [`NAT`]. Only differences count.
    pub prior: i32,
}

/// A move whose prior is this much higher is e times as likely to be best.
pub const NAT: i32 = 256;

/// 1, -1 or 0 for the seat, once the game is over.
pub fn result_for(seat: Seat, status: Status) -> Option<Score> {
    let Status::Over(outcome) = status else { return None };
    Some(outcome.sign_for(seat))
}
