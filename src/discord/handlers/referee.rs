//! Rulings, and their log.

use crate::discord::interaction::RequestContext;
use crate::discord::view;
use crate::domain::{GameId, InteractionId, Person};
use crate::ruling::{Decision, Ruling};
use crate::service::{Motion, Result, Ruled};
use crate::text::tr;

/// The game with the typed id, or the one that is being played here.
pub async fn game(context: &RequestContext, id: Option<String>) -> Result<GameId> {
    Ok(if id.is_some() { context.chosen_game(id).await? } else { context.live_game(None).await? }.table.id)
}

pub async fn rule(context: &RequestContext, decision: Decision, subject: Option<Person>, reason: String) -> Result {
    match context.service().ask_for_ruling(&context.asker, Motion { decision, subject, reason }).await? {
        Ruled::Drafted(ruling) => context.reply(view::confirm_ruling(context.locale(), &ruling)).await,
        Ruled::Done(ruling) => done(context, &ruling).await,
    }
}

pub async fn confirm(context: &RequestContext, id: InteractionId) -> Result {
    done(context, &context.service().confirm_ruling(&context.asker, id).await?).await
}

async fn done(context: &RequestContext, ruling: &Ruling) -> Result {
    let is_call_off = matches!(ruling.decision, Decision::CallOff(_));
    context.show(tr!(context.locale(), if is_call_off { "done-ended" } else { "done-ruled" })).await
}

pub async fn log(context: &RequestContext, page: u32) -> Result {
    let rulings = context.service().ruling_log(&context.asker, page).await?;
    context.show(view::ruling_log(context.locale(), &rulings, page)).await
}
