//! Everything at a table that is not a turn: offers, time, resigning and calling off.

use crate::discord::interaction::RequestContext;
use crate::discord::view;
use crate::domain::{Refusal, Serial};
use crate::service::Result;
use crate::store::Stored;
use crate::table::{Proposal, Request};
use crate::text::{lines, tr};

pub async fn repost(context: &RequestContext, stored: Stored) -> Result {
    let table = context.ask(stored, Request::Repost).await?;
    let locale = context.locale();
    let wants_text = context.settings.member.text_board && !table.players().is_empty();
    let description = wants_text.then(|| locale.text_board(table.game.position()));
    context.acknowledge(&table, lines([tr!(locale, "done-reposted")].into_iter().chain(description))).await
}

pub async fn resign(context: &RequestContext, stored: Stored) -> Result {
    let table = context.ask(stored, Request::Resign).await?;
    context.acknowledge(&table, tr!(context.locale(), "done-resigned")).await
}

pub async fn end(context: &RequestContext, stored: Stored) -> Result {
    let table = context.ask(stored, Request::End { is_moderator: context.is_moderator() }).await?;
    context.acknowledge(&table, tr!(context.locale(), "done-ended")).await
}

pub async fn give_time(context: &RequestContext, stored: Stored) -> Result {
    let serial = stored.table.serial;
    let table = context.ask(stored, Request::GiveTime { serial }).await?;
    context.acknowledge(&table, tr!(context.locale(), "done-time-given")).await
}

/// A press on the notice of an overdue turn, which has then served its purpose.
pub async fn settle_overdue(context: &RequestContext, stored: Stored, request: Request) -> Result {
    context.ask(stored, request).await?;
    context.responder.remove_buttons().await;
    Ok(())
}

pub async fn propose(context: &RequestContext, stored: Stored, proposal: Proposal) -> Result {
    let table = context.ask(stored, Request::Propose(proposal)).await?;
    let is_open = table.running().is_ok_and(|play| play.offer.as_ref().is_some_and(|offer| offer.proposal == proposal));
    let locale = context.locale();
    let done = if is_open {
        tr!(locale, "done-offered", button = locale.public_label("button-decline"))
    } else {
        tr!(locale, "done-agreed")
    };
    context.acknowledge(&table, done).await
}

pub async fn offer_to_skip(context: &RequestContext, stored: Stored) -> Result {
    stored.table.active_seat(context.user())?;
    let winner = stored.table.race()?.winner;
    propose(context, stored, Proposal::SkipRace(winner)).await
}

/// A press on an offer, which is rewritten to show how it stands.
pub async fn answer(context: &RequestContext, stored: Stored, number: Serial, agrees: bool) -> Result {
    let seat = stored.table.active_seat(context.user())?;
    let offer = stored.table.running()?.offer.clone().ok_or(Refusal::OfferLapsed)?;
    let table = context.ask(stored, Request::Answer { offer: number, agrees }).await?;
    context.responder.update(view::offer_as_answered(context.server_locale(), &table, &offer, seat, agrees)).await;
    Ok(())
}

pub async fn swap(context: &RequestContext, stored: Stored, serial: Serial) -> Result {
    let table = context.ask(stored, Request::Swap { serial }).await?;
    context.acknowledge(&table, tr!(context.locale(), "done-swapped")).await
}
