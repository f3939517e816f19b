//! The coach's review of a finished game.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::Instant;

use crate::coach::review::Review;
use crate::discord::interaction::RequestContext;
use crate::discord::view::{self, Branch};
use crate::refusal::Refusal;
use crate::rules::Game;
use crate::service::Result;
use crate::table::Table;
use crate::text::{key, tr};

const PROGRESS_EVERY: Duration = Duration::from_secs(2);

pub async fn analyze(context: &RequestContext, table: Table) -> Result {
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
                    .progress(tr!(context.viewer(), key::REVIEW_PROGRESS, number = done + 1, total = total))
                    .await;
            }
        }
    };
    let Review { judgements, mistakes } = context.service().review(&context.asker, &table, report).await?;

    let viewer = if context.asker.is_sharing { context.viewer() } else { context.viewer_at(&table) };
    let table = Arc::new(table);
    let (plotted, marked): (_, Vec<_>) =
        (Arc::clone(&table), mistakes.iter().map(|(mistake, _)| mistake.clone()).collect());
    context.reply(context.paint(move |_| view::review(viewer, &plotted, &judgements, &marked)).await?).await?;
    for (mistake, line) in mistakes {
        let table = Arc::clone(&table);
        context.reply(context.paint(move |_| view::mistake(viewer, &table, &mistake, &line)).await?).await?;
    }
    Ok(())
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
    let message = context.with_text_board(context.paint(move |_| view::branch(viewer, id, &game, &branch)).await?);
    if opens { context.reply(message).await } else { context.show(message).await }
}
