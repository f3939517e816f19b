//! The coach's review of a finished game.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::Instant;

use crate::coach::review;
use crate::discord::interaction::RequestContext;
use crate::discord::view::{self, Branch};
use crate::refusal::{Limit, Refusal};
use crate::rules::Game;
use crate::rules::record::GameResult;
use crate::service::Result;
use crate::study::StudyRefusal;
use crate::table::{Table, TableRefusal};
use crate::text::tr;

const PROGRESS_EVERY: Duration = Duration::from_secs(2);

pub async fn analyze(context: &RequestContext, table: Table) -> Result {
    if table.finished().is_none() && table.result() == GameResult::None {
        return Err(TableRefusal::NotFinished.into());
    }
    let total = table.game.turns().len();
    let table = Arc::new(table);
    if total == 0 {
        return Err(StudyRefusal::NothingToReview.into());
    }
    context.service().check_fair_play(context.user(), &table.game).await?;
    let _one_at_a_time = context.service().begin_long_request(context.user())?;
    context.service().spend(Limit::Reviews, context.user())?;

    // One job for each turn, so that games against the computer get their share of the pool meanwhile.
    let mut judgements = Vec::new();
    let mut next_report = Instant::now();
    for turn in 0..total {
        if Instant::now() >= next_report && !context.asker.is_sharing {
            context
                .responder
                .progress(tr!(context.locale(), "review-progress", number = turn + 1, total = total))
                .await;
            next_report = Instant::now() + PROGRESS_EVERY;
        }
        let table = Arc::clone(&table);
        judgements.extend(
            context
                .service()
                .searches()
                .run(context.asker.requester(), move || review::judge(&table.game, turn))
                .await?,
        );
    }

    let mistakes = review::mistakes(&table.game, &judgements);
    let mut punished = Vec::new();
    for mistake in mistakes.iter().cloned() {
        let table = Arc::clone(&table);
        let search = move || (mistake.punishment(&table.game), mistake);
        punished.push(context.service().searches().run(context.asker.requester(), search).await?);
    }
    for (line, mistake) in &punished {
        let actions: Vec<_> = line.iter().flat_map(|turn| turn.actions.clone()).collect();
        if let Some(line) = table.game.until(mistake.turn + 1).with(&actions) {
            context.service().check_fair_play(context.user(), &line).await?;
        }
    }

    let locale = if context.asker.is_sharing { context.locale() } else { context.locale_at(&table) };
    let plotted = Arc::clone(&table);
    context.reply(context.paint(move |_| view::review(locale, &plotted, &judgements, &mistakes)).await?).await?;
    for (line, mistake) in punished {
        let table = Arc::clone(&table);
        context.reply(context.paint(move |_| view::mistake(locale, &table, &mistake, &line)).await?).await?;
    }
    Ok(())
}

/// The table's game as far as the branch, and then the branch's whole line.
pub(super) fn follow(table: &Table, branch: &Branch) -> Result<Game, Refusal> {
    branch.line.played_in(table.game.until(branch.after as usize)).ok_or(Refusal::UnknownControl)
}

pub async fn step(context: &RequestContext, table: &Table, branch: Branch) -> Result {
    let game = follow(table, &branch)?;
    let locale = context.locale_at(table);
    let id = table.id;
    let opens = branch.shown == 0;
    let message = context.with_text_board(context.paint(move |_| view::branch(locale, id, &game, &branch)).await?);
    if opens { context.reply(message).await } else { context.show(message).await }
}
