//! The coach's review of a finished game.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::Instant;

use crate::computer::review;
use crate::discord::interaction::RequestContext;
use crate::discord::view;
use crate::domain::{Limit, Refusal};
use crate::rules::record::GameResult;
use crate::service::Result;
use crate::table::Table;
use crate::text::tr;

const PROGRESS_EVERY: Duration = Duration::from_secs(2);

pub async fn analyze(context: &RequestContext, table: Table) -> Result {
    if table.finished().is_none() && table.result() == GameResult::None {
        return Err(Refusal::NotFinished.into());
    }
    let total = table.game.turns().len();
    let table = Arc::new(table);
    if total == 0 {
        return Err(Refusal::NothingToReview.into());
    }
    let positions: Vec<_> = (0..=total).map(|played| *table.game.position_after(played)).collect();
    context.service().check_fair_play(context.user(), &positions).await?;
    let _one_at_a_time = context.service().begin_long_request(context.user())?;
    context.service().spend(Limit::Reviews, context.user())?;

    // One job for each turn, so that games against the computer get their share of the pool meanwhile.
    let mut judgements = Vec::new();
    let mut next_report = Instant::now();
    for turn in 0..total {
        if Instant::now() >= next_report && !context.is_sharing {
            context
                .responder
                .progress(tr!(context.locale(), "review-progress", number = turn + 1, total = total))
                .await;
            next_report = Instant::now() + PROGRESS_EVERY;
        }
        let table = Arc::clone(&table);
        judgements.extend(
            context.service().searches().run(context.requester(), move || review::judge(&table.game, turn)).await?,
        );
    }

    let mistakes: Vec<_> = review::turning_points(&judgements).into_iter().cloned().collect();
    let plotted = Arc::clone(&table);
    context.reply(context.paint(move |locale| view::review(locale, &plotted, &judgements)).await?).await?;
    for mistake in mistakes {
        let table = Arc::clone(&table);
        context.reply(context.paint(move |locale| view::mistake(locale, &table, &mistake)).await?).await?;
    }
    Ok(())
}
