//! The coach's review of a finished game.

use std::time::Duration;

use tokio::time::Instant;

use crate::builder::{BuilderStep, Cursor};
use crate::coach::Retry;
use crate::discord::interaction::RequestContext;
use crate::discord::view::{self, Branch, Message, Tap};
use crate::refusal::Refusal;
use crate::rules::Game;
use crate::service::{OpenReview, Result};
use crate::study::MistakeId;
use crate::table::Table;
use crate::text::{key, tr};

const PROGRESS_EVERY: Duration = Duration::from_secs(2);

/// Opens the review in a new message, at the member's worst turn.
pub async fn analyze(context: &RequestContext, table: Table) -> Result {
    context.reply(page(context, table, None).await?).await
}

pub async fn show(context: &RequestContext, table: Table, turn: u32) -> Result {
    context.show(page(context, table, Some(turn)).await?).await
}

async fn page(context: &RequestContext, table: Table, turn: Option<u32>) -> Result<Message> {
    let OpenReview { review, turn } = open(context, &table, turn).await?;
    let (viewer, reader) = if context.asker.is_sharing {
        (context.viewer(), None)
    } else {
        (context.viewer_at(&table), table.seat_of(context.user()))
    };
    let message = context.paint(move |_| view::review::page(viewer, &table, reader, &review, &turn)).await?;
    Ok(if context.asker.is_sharing { message } else { context.with_text_board(message) })
}

/// Fetches the review, and shows progress if it must first be made.
async fn open(context: &RequestContext, table: &Table, turn: Option<u32>) -> Result<OpenReview> {
    let total = table.game.turns().len();
    let mut next_report = Instant::now();
    let report = |done: usize| {
        let is_due = Instant::now() >= next_report && !context.asker.is_sharing;
        if is_due {
            next_report = Instant::now() + PROGRESS_EVERY;
        }
        async move {
            if is_due {
                context
                    .responder
                    .progress(tr!(context.viewer(), key::REVIEW_PROGRESS, done = done, total = total))
                    .await;
            }
        }
    };
    context.service().review(&context.asker, table, turn.map(|turn| turn as usize), report).await
}

/// A press on one of the buttons that build a better turn.
pub async fn retry(context: &RequestContext, id: MistakeId, cursor: &Cursor, tap: Tap) -> Result {
    let table = context.game_to_look_at(id.game).await?.table;
    let OpenReview { turn, .. } = open(context, &table, Some(id.turn)).await?;
    let step = BuilderStep::at(&turn.played().before, cursor).ok_or(Refusal::UnknownControl)?;
    let (viewer, text_board) = (context.viewer_at(&table), context.settings.member.text_board);
    if !context.submits(&step, tap) {
        let draw = move |_| view::retry::question(viewer, id, &table.game, &turn, &step, text_board);
        return context.show(context.paint(draw).await?).await;
    }
    let retry = context.service().retry(&context.asker, &table, &turn, step.turn().clone()).await?;
    context.service().mistake_answered(&context.asker, id).await?;
    let variant = table.game.variant();
    let draw = move |_| match retry {
        Retry::Found(line) => view::retry::solution(viewer, id, variant, &turn, Some(&line)),
        Retry::Refuted(trial) => view::retry::refutation(viewer, id, variant, &trial),
    };
    context.show(context.with_text_board(context.paint(draw).await?)).await
}

/// Shows the better turn to a member who asks for it.
pub async fn solution(context: &RequestContext, id: MistakeId) -> Result {
    let table = context.game_to_look_at(id.game).await?.table;
    let OpenReview { turn, .. } = open(context, &table, Some(id.turn)).await?;
    context.service().mistake_answered(&context.asker, id).await?;
    let (viewer, variant) = (context.viewer_at(&table), table.game.variant());
    let message = context.paint(move |_| view::retry::solution(viewer, id, variant, &turn, None)).await?;
    context.show(context.with_text_board(message)).await
}

/// The table's game as far as the branch, and then the branch's whole line.
pub(super) fn follow(table: &Table, branch: &Branch) -> Result<Game, Refusal> {
    branch.line.played_in(table.game.until(branch.after as usize)).ok_or(Refusal::UnknownControl)
}

pub async fn step(context: &RequestContext, table: &Table, branch: Branch) -> Result {
    let game = follow(table, &branch)?;
    let viewer = context.viewer_at(table);
    let id = table.id;
    let opens = branch.shown == 0;
    let message =
        context.with_text_board(context.paint(move |_| view::review::branch(viewer, id, &game, &branch)).await?);
    if opens { context.reply(message).await } else { context.show(message).await }
}
