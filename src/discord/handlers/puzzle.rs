//! Solving puzzles.

use crate::builder::{BuilderStep, Cursor};
use crate::coach::Idea;
use crate::discord::interaction::RequestContext;
use crate::discord::view::{PuzzleControl, Tap, puzzle as view};
use crate::refusal::Refusal;
use crate::rules::Variant;
use crate::service::{NextPuzzle, PuzzleAnswer, Result};
use crate::study::puzzle::{Puzzle, PuzzleId};
use crate::text::Viewer;

/// Opens the member's next puzzle. With no variant, it is of the same game as their last one.
pub async fn next(context: &RequestContext, variant: Option<Variant>, theme: Option<Idea>) -> Result {
    match context.service().next_puzzle(&context.asker, variant, theme).await? {
        NextPuzzle::Bundled(id) => press(context, id, PuzzleControl::Open).await,
        NextPuzzle::OwnMistake(id) => Box::pin(super::review::retry(context, id, &Cursor::default(), Tap::Show)).await,
    }
}

pub async fn press(context: &RequestContext, id: PuzzleId, control: PuzzleControl) -> Result {
    let puzzle = context.service().puzzle(&context.asker, id).await?;
    let viewer = viewer_at(context, &puzzle);
    let message = match control {
        PuzzleControl::Open => return ask(context, puzzle, 0, &Cursor::default()).await,
        PuzzleControl::Solution => {
            let results = context.service().give_up_puzzle(&context.asker, &puzzle).await?;
            context.paint(move |_| view::solution(viewer, &puzzle, false, &results)).await?
        }
        PuzzleControl::Line(line, shown) => {
            let game = line.played_in(puzzle.game.clone()).ok_or(Refusal::UnknownControl)?;
            context
                .paint(move |_| view::step(viewer, &puzzle, &game.turns()[puzzle.game.turns().len()..], shown))
                .await?
        }
    };
    context.show(context.with_text_board(message)).await
}

/// A press on one of the builder's buttons, by a member who has found so many of the puzzle's turns.
pub async fn tapped(context: &RequestContext, id: PuzzleId, found: usize, cursor: &Cursor, tap: Tap) -> Result {
    let puzzle = context.service().puzzle(&context.asker, id).await?;
    let step = step_at(&puzzle, found, cursor)?;
    if !context.submits(&step, tap) {
        return ask(context, puzzle, found, cursor).await;
    }
    let viewer = viewer_at(context, &puzzle);
    let message = match context.service().answer_puzzle(&context.asker, &puzzle, found, step.turn().clone()).await? {
        PuzzleAnswer::GoesOn => return ask(context, puzzle, found + 1, &Cursor::default()).await,
        PuzzleAnswer::Solved(results) => {
            context.paint(move |_| view::solution(viewer, &puzzle, true, &results)).await?
        }
        PuzzleAnswer::Wrong(trial) => context.paint(move |_| view::refutation(viewer, &puzzle, found, &trial)).await?,
    };
    context.show(context.with_text_board(message)).await
}

fn viewer_at(context: &RequestContext, puzzle: &Puzzle) -> Viewer {
    let position = puzzle.game.position();
    context.viewer().facing(position, position.to_move(), context.settings.member.flip)
}

fn step_at(puzzle: &Puzzle, found: usize, cursor: &Cursor) -> Result<BuilderStep, Refusal> {
    let game = puzzle.game_after(found).ok_or(Refusal::UnknownControl)?;
    BuilderStep::at(game.position(), cursor).ok_or(Refusal::UnknownControl)
}

async fn ask(context: &RequestContext, puzzle: Puzzle, found: usize, cursor: &Cursor) -> Result {
    let (viewer, step) = (viewer_at(context, &puzzle), step_at(&puzzle, found, cursor)?);
    let text_board = context.settings.member.text_board;
    context.show(context.paint(move |_| view::question(viewer, &puzzle, found, &step, text_board)).await?).await
}
