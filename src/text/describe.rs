//! The words that differ from game to game.

use super::Viewer;
use crate::builder::{BuilderStep, Questions};
use crate::coach::Explain;
use crate::domain::Player;
use crate::import::Notation;
use crate::rules::{Illegal, Rules, Seat};

/// How a game is put into words.
pub trait Describe: Questions + Explain {
    /// The message that tells a newcomer, on their first boards, how to begin a turn.
    const HOW_TO_BEGIN: &str;

    /// Whether the pieces that a player removes of their own go back to them.
    const RETURNS_OWN_PIECES: bool = false;

    /// The facts about what a seat holds, such as its walls or its reserve. Empty ones are left out.
    fn holdings(&self, viewer: Viewer, seat: Seat) -> Vec<String>;

    /// What the players must not overlook, such as an ending that is near.
    fn warnings(&self, _viewer: Viewer) -> Vec<String> {
        Vec::new()
    }

    /// What an action that can be nudged changes, in the figures that its player weighs. `after` is where it leads.
    fn effects(&self, _viewer: Viewer, _after: &Self) -> String {
        String::new()
    }

    /// Where every piece stands, in sentences.
    fn contents(&self, viewer: Viewer) -> Vec<String>;

    /// The kind of action that is due, with an example of how to type it.
    fn due(&self, viewer: Viewer) -> String;

    /// What someone who cannot see the picture needs to know about their choices.
    fn choices(&self, viewer: Viewer) -> String;

    /// The question that a step's choices answer. The step has some.
    fn prompt(&self, viewer: Viewer, step: &BuilderStep) -> String;

    /// A choice's label on a button.
    fn label(viewer: Viewer, choice: Self::Choice) -> String;

    /// The rule that an action breaks. Seats beyond `players` go by their colour.
    fn broken_rule(&self, viewer: Viewer, why: Self::Illegal, players: &[Player]) -> String;

    /// What more there is to say when a file in this notation breaks a rule here.
    fn fault_in_file(&self, _viewer: Viewer, _why: Illegal, _notation: Notation) -> FileFault {
        FileFault::default()
    }

    /// One thing that a turn of the seat does, as a sentence.
    fn reason(viewer: Viewer, reason: Self::Reason, seat: Seat) -> String;

    /// How the seat stands at the end of a line of play, as a phrase that names it.
    fn prospects(&self, viewer: Viewer, seat: Seat) -> String;

    /// The message that says how a game ended. It may name the `winner` and the `loser`.
    fn ending(cause: Self::Cause) -> &'static str;
}

#[derive(Default)]
pub struct FileFault {
    /// Words in place of the usual ones for the rule.
    pub rule: Option<String>,
    /// How the file may have come to be wrong. It may be empty.
    pub advice: String,
}

/// The message, unless its count is zero.
pub fn unless_zero(viewer: Viewer, key: &str, count: u8) -> String {
    if count == 0 { String::new() } else { tr!(viewer, key, count = count) }
}

/// The last legal action, as an example of the notation.
pub fn example(position: &impl Rules) -> String {
    (*position).into().legal().last().map(super::code).unwrap_or_default()
}
