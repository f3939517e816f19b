//! Rulings, and their log.

use crate::discord::interaction::RequestContext;
use crate::discord::view;
use crate::domain::{GameId, InteractionId, Person};
use crate::ruling::{Decision, Ruling};
use crate::service::{Motion, Result, Ruled};
use crate::text::{key, tr};

/// The game with the typed id, or the one that is being played here.
pub async fn game(context: &RequestContext, id: Option<String>) -> Result<GameId> {
    Ok(if id.is_some() { context.chosen_game(id).await? } else { context.live_game(None).await? }.table.id)
}

pub async fn rule(context: &RequestContext, decision: Decision, subject: Option<Person>, reason: String) -> Result {
    show(context, context.service().ask_for_ruling(&context.asker, Motion { decision, subject, reason }).await?).await
}

pub async fn confirm(context: &RequestContext, id: InteractionId) -> Result {
    show(context, context.service().confirm_ruling(&context.asker, id).await?).await
}

pub async fn answer(context: &RequestContext, id: InteractionId, agrees: bool) -> Result {
    let ruled = context.service().answer_ruling(&context.asker, id, agrees).await?;
    if matches!(ruled, Ruled::Done(_) | Ruled::Refused) {
        context.responder.remove_buttons().await;
    }
    show(context, ruled).await
}

pub(super) async fn show(context: &RequestContext, ruled: Ruled) -> Result {
    let viewer = context.viewer();
    let message = match ruled {
        Ruled::Drafted(ruling, stakes) => view::confirm_ruling(viewer, &ruling, &stakes),
        Ruled::AwaitsConsent(players) => tr!(
            viewer,
            key::DONE_AWAITS_CONSENT,
            players = viewer.list(players.iter().map(|player| viewer.short_name(player)))
        )
        .into(),
        Ruled::Refused => tr!(viewer, key::DONE_CONSENT_REFUSED).into(),
        Ruled::Done(Ruling { decision: Decision::CallOff(_), .. }) => tr!(viewer, key::DONE_ENDED).into(),
        Ruled::Done(_) => tr!(viewer, key::DONE_RULED).into(),
    };
    context.show(message).await
}

pub async fn log(context: &RequestContext, page: u32) -> Result {
    let rulings = context.service().ruling_log(&context.asker, page).await?;
    context.show(view::ruling_log(context.viewer(), &rulings, page)).await
}
