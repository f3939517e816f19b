//! The exercises at the end of a lesson. Nothing about them is stored.

use crate::builder::{BuilderStep, Cursor};
use crate::discord::interaction::RequestContext;
use crate::discord::view::{Tap, exercise as view};
use crate::refusal::Refusal;
use crate::rules::Turn;
use crate::service::Result;
use crate::study::exercise::{Exercise, ExerciseId};

/// A press on one of the builder's buttons.
pub async fn tapped(context: &RequestContext, id: ExerciseId, cursor: &Cursor, tap: Tap) -> Result {
    let exercise = Exercise::load(id).ok_or(Refusal::UnknownControl)?;
    let step = BuilderStep::at(exercise.game.position(), cursor).ok_or(Refusal::UnknownControl)?;
    if context.submits(&step, tap) {
        return answer(context, exercise, Some(step.turn().clone())).await;
    }
    let text_board = context.settings.member.text_board;
    context.show(context.paint(move |viewer| view::question(viewer, &exercise, &step, text_board)).await?).await
}

pub async fn solution(context: &RequestContext, id: ExerciseId) -> Result {
    answer(context, Exercise::load(id).ok_or(Refusal::UnknownControl)?, None).await
}

async fn answer(context: &RequestContext, exercise: Exercise, tried: Option<Turn>) -> Result {
    let message = context.paint(move |viewer| view::answer(viewer, &exercise, tried.as_ref())).await?;
    context.show(context.with_text_board(message)).await
}
