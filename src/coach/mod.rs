//! Teaching with the computer: what a turn changes, the idea behind it, hints and reviews.
//!
//! Every search here is limited by positions and not by time, so asking again gives the same answer.

mod idea;
mod judgement;
mod line;
mod reason;
mod reviewer;
mod teaching;
#[cfg(test)]
pub mod tests;
mod trial;

use fastrand::Rng;

pub(crate) use idea::insight;
pub use idea::{Fact, Idea, Insight};
pub use judgement::{Review, ReviewedTurn, Verdict};
pub use line::{Line, Step};
#[cfg(any(test, feature = "internals"))]
pub use reason::lead;
pub use reason::{Explain, reasons};
pub use reviewer::Reviewer;
pub use teaching::{Criticism, Teach, compensation, merits, missed};
pub use trial::{Retry, Trial};

use crate::computer::{Strength, chances, choose_turn};
use crate::rules::{Action, Game, Turn};

const HINT_NODES: u64 = 1_500_000;
/// How many positions are searched for each turn of a line after its first.
const LINE_NODES: u64 = 100_000;
/// The most turns that a line has. It is even, so that whatever its player gains, the rival has had an answer to.
pub const LINE_TURNS: usize = 6;

/// The computer's advice.
#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    /// Its best turn, and then the turns that it expects.
    pub line: Vec<Turn>,
    /// Each seat's chance of winning after the best turn.
    pub chances: Vec<f32>,
}

pub fn hint(game: &Game) -> Hint {
    let line = best_line(game, HINT_NODES);
    let chances = line.first().map(|best| chances(&best.after(), LINE_NODES)).unwrap_or_default();
    Hint { line, chances }
}

/// Best play for a few turns. The first is searched with `nodes`. It is empty if the game is over.
pub fn best_line(game: &Game, nodes: u64) -> Vec<Turn> {
    extended(game, completed(game, &[], nodes).as_slice(), nodes.min(LINE_NODES))
}

/// A line from the game's position, made as long as a line may be with the best turns that so many positions find.
fn extended(game: &Game, start: &[Turn], nodes: u64) -> Vec<Turn> {
    let Some(mut line) = game.clone().with_turns(start) else { return Vec::new() };
    for _ in start.len()..LINE_TURNS {
        for action in best_turn(&line, nodes) {
            line.play(action).ok();
        }
    }
    line.turns().iter().skip(game.turns().len()).cloned().collect()
}

fn best_turn(game: &Game, nodes: u64) -> Vec<Action> {
    choose_turn(game, &Strength::exact(nodes), &mut Rng::with_seed(0))
}

/// The best turn that starts with these actions.
fn completed(before: &Game, start: &[Action], nodes: u64) -> Option<Turn> {
    let mut game = before.clone().with(start)?;
    if game.position().to_move() == before.position().to_move() {
        let rest = best_turn(&game, nodes);
        game = game.with(&rest)?;
    }
    game.turns().get(before.turns().len()).cloned()
}
