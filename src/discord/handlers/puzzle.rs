//! Solving puzzles.

use crate::builder::{BuilderStep, Cursor};
use crate::discord::interaction::RequestContext;
use crate::discord::view::{PuzzleControl, Tap, puzzle as view};
use crate::refusal::Refusal;
use crate::rules::{Turn, Variant};
use crate::service::{PuzzleAnswer, Result};
use crate::study::puzzle::{Puzzle, PuzzleId};
use crate::text::Viewer;

/// Opens a new puzzle. With no variant, it is of the same game as the member's last one.
pub async fn next(context: &RequestContext, variant: Option<Variant>) -> Result {
    press(context, context.service().next_puzzle(&context.asker, variant).await?, PuzzleControl::Open).await
}

pub async fn press(context: &RequestContext, id: PuzzleId, control: PuzzleControl) -> Result {
    let puzzle = context.service().puzzle(&context.asker, id).await?;
    match control {
        PuzzleControl::Open => {
            let step = BuilderStep::first(puzzle.game.position()).ok_or(Refusal::UnknownControl)?;
            ask(context, puzzle, step).await
        }
        PuzzleControl::Solution => answer(context, puzzle, None).await,
        PuzzleControl::Line(line, shown) => {
            let game = line.played_in(puzzle.game.clone()).ok_or(Refusal::UnknownControl)?;
            let viewer = viewer_at(context, &puzzle);
            let draw = move |_| view::step(viewer, &puzzle, &game.turns()[puzzle.game.turns().len()..], shown);
            context.show(context.with_text_board(context.paint(draw).await?)).await
        }
    }
}

/// A press on one of the builder's buttons.
pub async fn tapped(context: &RequestContext, id: PuzzleId, cursor: &Cursor, tap: Tap) -> Result {
    let puzzle = context.service().puzzle(&context.asker, id).await?;
    let step = BuilderStep::at(puzzle.game.position(), cursor).ok_or(Refusal::UnknownControl)?;
    if context.submits(&step, tap) {
        answer(context, puzzle, Some(step.turn().clone())).await
    } else {
        ask(context, puzzle, step).await
    }
}

fn viewer_at(context: &RequestContext, puzzle: &Puzzle) -> Viewer {
    context.viewer().facing(puzzle.game.position(), Some(puzzle.solution.seat), context.settings.member.flip)
}

async fn ask(context: &RequestContext, puzzle: Puzzle, step: BuilderStep) -> Result {
    let viewer = viewer_at(context, &puzzle);
    let text_board = context.settings.member.text_board;
    context.show(context.paint(move |_| view::question(viewer, &puzzle, &step, text_board)).await?).await
}

/// With no turn, the member asks for the solution.
async fn answer(context: &RequestContext, puzzle: Puzzle, turn: Option<Turn>) -> Result {
    let answer = context.service().answer_puzzle(&context.asker, &puzzle, turn.as_ref()).await?;
    let viewer = viewer_at(context, &puzzle);
    let draw = move |_| match answer {
        PuzzleAnswer::Over(attempts) => view::solution(viewer, &puzzle, turn.as_ref(), &attempts),
        PuzzleAnswer::Wrong(refutation) => view::refutation(viewer, &puzzle, &refutation),
    };
    context.show(context.with_text_board(context.paint(draw).await?)).await
}
