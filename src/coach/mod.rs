//! Teaching with the computer: the reasons for a turn, hints and reviews.
//!
//! Every search here is limited by positions and not by time, so asking again gives the same answer.

mod idea;
mod line;
mod reason;
pub mod review;
mod teaching;
#[cfg(test)]
mod tests;

use fastrand::Rng;

pub(crate) use idea::insight;
pub use idea::{Fact, Idea, Insight};
pub use line::{Line, Step};
pub use reason::{Explain, lead, reasons};
pub use teaching::{Criticism, Teach, compensation, merits, missed};

use crate::computer::{Strength, choose_turn};
use crate::rules::{Action, Game, Turn};

const HINT_NODES: u64 = 1_500_000;
/// How many positions are searched for each turn of a line after its first.
const LINE_NODES: u64 = 100_000;
/// The most turns that a line has. It is odd, so that a line of two players ends with whoever began it.
pub const LINE_TURNS: usize = 5;

/// The computer's best turn, and then the turns that it expects.
pub fn hint(game: &Game) -> Vec<Turn> {
    best_line(game, HINT_NODES)
}

/// Best play for a few turns. The first is searched with `nodes`. It is empty if the game is over.
pub fn best_line(game: &Game, nodes: u64) -> Vec<Turn> {
    let mut line = game.clone();
    for nodes in [nodes].into_iter().chain([nodes.min(LINE_NODES); LINE_TURNS - 1]) {
        for action in best_turn(&line, nodes) {
            line.play(action).ok();
        }
    }
    line.turns().iter().skip(game.turns().len()).cloned().collect()
}

fn best_turn(game: &Game, nodes: u64) -> Vec<Action> {
    choose_turn(game, &Strength::exact(nodes), &mut Rng::with_seed(0))
}
