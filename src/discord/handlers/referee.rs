//! Rulings, and their log.

use crate::discord::interaction::RequestContext;
use crate::discord::view;
use crate::domain::{InteractionId, Person, Player, Refusal, Venue};
use crate::ruling::{Decision, MAX_REASON, Ruling};
use crate::service::Result;
use crate::store::Page;
use crate::table::Table;
use crate::text::tr;

pub fn require_referee(context: &RequestContext) -> Result<(), Refusal> {
    if context.is_moderator() { Ok(()) } else { Err(Refusal::NotReferee) }
}

/// The game with the typed id, or the one that is being played here.
pub async fn game(context: &RequestContext, id: Option<String>) -> Result<Table> {
    require_referee(context)?;
    Ok(if id.is_some() { context.chosen_game(id).await? } else { context.live_game(None).await? }.table)
}

pub(super) fn ruling(
    context: &RequestContext,
    venue: Venue,
    decision: Decision,
    subject: Option<Person>,
    reason: &str,
) -> Ruling {
    Ruling {
        id: context.asker.interaction,
        at: context.service().now(),
        venue,
        referee: Player::Person(context.asker.person.clone()),
        decision,
        subject: subject.map(Player::Person),
        reason: reason.trim().chars().take(MAX_REASON).collect(),
    }
}

/// A ruling that cannot be taken back asks for confirmation first.
pub async fn rule(
    context: &RequestContext,
    venue: Venue,
    decision: Decision,
    subject: Option<Person>,
    reason: &str,
) -> Result {
    require_referee(context)?;
    let ruling = ruling(context, venue, decision, subject, reason);
    if matches!(decision, Decision::Forfeit(_) | Decision::Annul(_) | Decision::Ban) {
        context.service().draft_ruling(&ruling).await?;
        return context.reply(view::confirm_ruling(context.locale(), &ruling)).await;
    }
    carry_out(context, &ruling).await
}

pub async fn confirm(context: &RequestContext, id: InteractionId) -> Result {
    require_referee(context)?;
    let draft = context.reader().ruling(id, false).await?.filter(|ruling| ruling.referee.is(context.user()));
    carry_out(context, &draft.ok_or(Refusal::RulingLapsed)?).await
}

async fn carry_out(context: &RequestContext, ruling: &Ruling) -> Result {
    context.service().rule(ruling).await?;
    let is_call_off = matches!(ruling.decision, Decision::CallOff(_));
    context.show(tr!(context.locale(), if is_call_off { "done-ended" } else { "done-ruled" })).await
}

pub async fn log(context: &RequestContext, page: u32) -> Result {
    require_referee(context)?;
    let Page { rows: rulings, has_more } = context.reader().rulings(context.guild(), page).await?;
    let scope = context.scope().await?;
    let mut rows = Vec::new();
    for ruling in rulings {
        // A ban holds in the whole server, wherever it was asked for.
        let is_visible = matches!(ruling.decision, Decision::Ban | Decision::Unban) || scope.sees(ruling.venue, []);
        rows.push((ruling, is_visible));
    }
    context.show(view::ruling_log(context.locale(), &Page { rows, has_more }, page)).await
}
