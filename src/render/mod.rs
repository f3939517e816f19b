//! A position to a picture.
//!
//! Each shape is drawn once with imageproc, large, and kept as runs of coverage. A picture is a
//! copy of the empty board with those runs painted on in one shared palette, so it is cheap to
//! make and small as a PNG or a GIF. Pictures hold no words, and so serve every language.

pub mod canvas;
pub mod compress;
pub mod diagram;
mod name;
pub mod palette;
pub mod plot;
mod replay;
pub mod shape;
pub mod standings;
pub mod strip;
#[cfg(test)]
pub mod tests;

pub use canvas::Canvas;
pub use name::Name;
pub use replay::replay;

use crate::builder::BuilderStep;
use crate::coach::Insight;
use crate::rules::record::GameResult;
use crate::rules::{Game, Position, Rules, Seat, Turn, Viewpoint, dispatch};

#[derive(Debug, thiserror::Error)]
pub enum EncodeError {
    #[error("cannot encode a PNG: {0}")]
    Png(#[from] png::EncodingError),
    #[error("cannot compress a PNG: {0:?}")]
    Deflate(zlib_rs::DeflateError),
    #[error("cannot encode a GIF: {0}")]
    Gif(#[from] gif::EncodingError),
}

/// How a game is drawn.
pub trait Draw: Rules {
    /// The picture of this position, with the scene's marks.
    fn draw(&self, scene: &Scene) -> Canvas;

    /// The position in characters, for the terminal.
    fn diagram(&self) -> String;
}

/// What one picture shows.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    position: &'a Position,
    /// The turns to mark.
    turns: &'a [Turn],
    /// The choices to light up.
    pub step: Option<&'a BuilderStep>,
    pub highlight: Highlight,
    pub viewpoint: Viewpoint,
    /// Whether to draw what the last turn's reasons speak of, such as shortest paths or threatened pieces.
    pub is_annotated: bool,
    /// The insight that the text beside the picture gives.
    insight: Option<&'a Insight>,
    /// Whether the last turn is an error, so that what it exposes matters more than what it threatens.
    pub is_error: bool,
}

/// The seat whose panel stands out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Highlight {
    ToMove(Seat),
    Winner(Seat),
    Nobody,
}

impl<'a> Scene<'a> {
    /// A game as it stands, with every turn that the player to move has not yet answered.
    pub fn of(game: &'a Game) -> Self {
        let scene = Self::after(game.position(), game.unseen_turns());
        if game.position().outcome().is_some() { scene.ended(GameResult::of(game)) } else { scene }
    }

    /// A game after some of its turns. `result` shows once they are all played.
    pub fn replayed(game: &'a Game, played: usize, result: GameResult) -> Self {
        let played = played.min(game.turns().len());
        let scene = Self::after(game.position_after(played), &game.turns()[played.saturating_sub(1)..played]);
        if played == game.turns().len() && result != GameResult::None { scene.ended(result) } else { scene }
    }

    /// A turn being built, with the choices that are open.
    pub fn building(step: &'a BuilderStep) -> Self {
        let scene = Self::after(step.position(), std::slice::from_ref(step.turn()));
        Self { step: Some(step), highlight: Highlight::ToMove(step.turn().seat), ..scene }
    }

    /// Lights up the first choices of the next turn, in the position after any forced actions that come before them.
    pub fn offering(self, step: &'a BuilderStep) -> Self {
        Self { position: step.position(), step: Some(step), ..self }
    }

    /// Adds what the last turn's reasons speak of.
    pub fn annotated(self) -> Self {
        Self { is_annotated: true, ..self }
    }

    /// Adds what an insight into the last turn names, if there is one.
    pub fn explained(self, insight: Option<&'a Insight>, is_error: bool) -> Self {
        Self { insight, is_error, ..self.annotated() }
    }

    /// The moves and places that the text beside the picture names.
    pub fn named(&self) -> impl Iterator<Item = &'a String> {
        self.insight.into_iter().flat_map(Insight::names)
    }

    /// The turn whose reasons the picture is to show, if any.
    pub fn annotated_turn(&self) -> Option<&'a Turn> {
        self.turns.last().filter(|_| self.is_annotated)
    }

    pub fn seen_from(self, viewpoint: Viewpoint) -> Self {
        Self { viewpoint, ..self }
    }

    /// Marks the winner, and nobody as to move.
    pub fn ended(self, result: GameResult) -> Self {
        Self { highlight: result.winner().map_or(Highlight::Nobody, Highlight::Winner), ..self }
    }

    /// A position, with the turns that led to it marked.
    pub fn after(position: &'a Position, turns: &'a [Turn]) -> Self {
        Self {
            position,
            turns,
            step: None,
            highlight: position.to_move().map_or(Highlight::Nobody, Highlight::ToMove),
            viewpoint: Viewpoint::USUAL,
            is_annotated: false,
            insight: None,
            is_error: false,
        }
    }

    pub fn position(&self) -> &'a Position {
        self.position
    }

    pub fn marked(&self) -> &'a [Turn] {
        self.turns
    }

    pub fn to_move(self) -> Option<Seat> {
        if let Highlight::ToMove(seat) = self.highlight { Some(seat) } else { None }
    }

    /// Each action of the marked turns, with the position that it was played in.
    pub fn marked_actions<P: Rules>(&self) -> impl Iterator<Item = (P, P::Action)> {
        let steps = self.turns.iter().flat_map(Turn::steps);
        steps.filter_map(|(before, action)| before.try_into().ok().zip(action.try_into().ok()))
    }

    pub fn draw(&self) -> Canvas {
        dispatch!(self.position, position => position.draw(self))
    }
}
