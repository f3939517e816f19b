//! Solving puzzles.

use fastrand::Rng;

use crate::builder::{BuilderStep, Cursor};
use crate::discord::interaction::RequestContext;
use crate::discord::view::{PuzzleControl, Tap, puzzle as view};
use crate::refusal::Refusal;
use crate::rules::{Turn, Variant};
use crate::service::Result;
use crate::study::puzzle::{Attempt, Puzzle, PuzzleId};
use crate::text::Locale;

/// With no variant, it is that of the member's last puzzle.
pub async fn next(context: &RequestContext, variant: Option<Variant>) -> Result {
    let attempts = context.reader().puzzle_attempts(context.user()).await?;
    let variant = variant.or(attempts.last().map(|last| last.id.variant)).unwrap_or_default();
    let id = PuzzleId::next(variant, &attempts, &mut Rng::with_seed(context.service().random()));
    press(context, id.ok_or(Refusal::UnknownControl)?, PuzzleControl::Open).await
}

pub async fn press(context: &RequestContext, id: PuzzleId, control: PuzzleControl) -> Result {
    let puzzle = load(context, id).await?;
    match control {
        PuzzleControl::Open => {
            let step = BuilderStep::first(puzzle.game.position()).ok_or(Refusal::UnknownControl)?;
            ask(context, puzzle, step).await
        }
        PuzzleControl::Solution => reveal(context, puzzle, None).await,
        PuzzleControl::Line(line, shown) => {
            let game = line.played_in(puzzle.game.clone()).ok_or(Refusal::UnknownControl)?;
            let locale = locale_at(context, &puzzle);
            let draw = move |_| view::step(locale, &puzzle, &game.turns()[puzzle.game.turns().len()..], shown);
            context.show(context.with_text_board(context.paint(draw).await?)).await
        }
    }
}

/// A press on one of the builder's buttons.
pub async fn tapped(context: &RequestContext, id: PuzzleId, cursor: &Cursor, tap: Tap) -> Result {
    let puzzle = load(context, id).await?;
    let step = BuilderStep::at(puzzle.game.position(), cursor).ok_or(Refusal::UnknownControl)?;
    if !context.submits(&step, tap) {
        ask(context, puzzle, step).await
    } else if puzzle.is_solved_by(step.turn()) {
        reveal(context, puzzle, Some(step.turn().clone())).await
    } else {
        refute(context, puzzle, step.turn().clone()).await
    }
}

async fn load(context: &RequestContext, id: PuzzleId) -> Result<Puzzle> {
    let puzzle = Puzzle::load(id).ok_or(Refusal::UnknownControl)?;
    context.service().check_fair_play(context.user(), &puzzle.game).await.map(|()| puzzle)
}

fn locale_at(context: &RequestContext, puzzle: &Puzzle) -> Locale {
    context.locale().facing(puzzle.game.position(), Some(puzzle.solution.seat), context.settings.member.flip)
}

async fn ask(context: &RequestContext, puzzle: Puzzle, step: BuilderStep) -> Result {
    let locale = locale_at(context, &puzzle);
    let text_board = context.settings.member.text_board;
    context.show(context.paint(move |_| view::question(locale, &puzzle, &step, text_board)).await?).await
}

/// Asking for the solution counts as a miss.
async fn reveal(context: &RequestContext, puzzle: Puzzle, found: Option<Turn>) -> Result {
    context.service().record_attempt(context.user(), Attempt { id: puzzle.id, is_solved: found.is_some() }).await?;
    let attempts = context.reader().puzzle_attempts(context.user()).await?;
    let locale = locale_at(context, &puzzle);
    let message = context.paint(move |_| view::solution(locale, &puzzle, found.as_ref(), &attempts)).await?;
    context.show(context.with_text_board(message)).await
}

async fn refute(context: &RequestContext, puzzle: Puzzle, wrong: Turn) -> Result {
    let service = context.service();
    let _one_at_a_time = service.begin_long_request(context.user())?;
    service.record_attempt(context.user(), Attempt { id: puzzle.id, is_solved: false }).await?;
    let locale = locale_at(context, &puzzle);
    let answer =
        move || puzzle.refute(&wrong.actions).map(|refutation| view::refutation(locale, &puzzle, &wrong, &refutation));
    let message = service.searches().run(context.asker.requester(), answer).await?.ok_or(Refusal::UnknownControl)??;
    context.show(context.with_text_board(message)).await
}
