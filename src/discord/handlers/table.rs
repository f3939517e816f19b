//! Everything at a table that is not a turn: offers, time, resigning and calling off.

use crate::discord::interaction::RequestContext;
use crate::discord::view::{self, Message};
use crate::domain::Serial;
use crate::service::{CalledOff, Result};
use crate::store::Stored;
use crate::table::{Notice, Proposal, Request, Table, TableRefusal};
use crate::text::{Viewer, key, lines, tr};

pub async fn repost(context: &RequestContext, stored: Stored) -> Result {
    let table = context.ask(stored, Request::Repost).await?;
    let viewer = context.viewer_at(&table);
    let wants_text = context.settings.member.text_board && !table.players().is_empty();
    let description = wants_text.then(|| viewer.text_board(table.game.position()));
    acknowledge(context, &table, lines([tr!(viewer, key::DONE_REPOSTED)].into_iter().chain(description))).await
}

pub async fn resign(context: &RequestContext, stored: Stored) -> Result {
    let table = context.ask(stored, Request::Resign).await?;
    acknowledge(context, &table, tr!(context.viewer(), key::DONE_RESIGNED)).await
}

pub async fn end(context: &RequestContext, stored: Stored) -> Result {
    let table = match context.service().call_off(&context.asker, stored, &*context.bot).await? {
        CalledOff::Done(table) => table,
        CalledOff::ByRuling(ruled) => return super::referee::show(context, *ruled).await,
    };
    acknowledge(
        context,
        &table,
        tr!(context.viewer(), if table.is_live() { key::DONE_AGREED } else { key::DONE_ENDED }),
    )
    .await
}

pub async fn give_time(context: &RequestContext, stored: Stored) -> Result {
    let serial = stored.table.serial;
    let table = context.ask(stored, Request::GiveTime { serial }).await?;
    acknowledge(context, &table, tr!(context.viewer(), key::DONE_TIME_GIVEN)).await
}

/// A press on the notice of an overdue turn, which has then served its purpose.
pub async fn settle_overdue(context: &RequestContext, stored: Stored, request: Request) -> Result {
    let late = stored.table.mover().ok_or(TableRefusal::GameOver)?;
    let table = context.ask(stored, request).await?;
    context.responder.update(context.server_viewer().was_overdue(&table, late).into()).await;
    Ok(())
}

pub async fn propose(context: &RequestContext, stored: Stored, proposal: Proposal) -> Result {
    let table = context.ask(stored, Request::Propose(proposal)).await?;
    let is_open = table.running().is_ok_and(|play| play.offer.as_ref().is_some_and(|offer| offer.proposal == proposal));
    let viewer = Viewer {
        public_language: context.bot.audience(&table, Notice::Offer).await?.viewer.language,
        ..context.viewer()
    };
    let done = if is_open {
        tr!(viewer, key::DONE_OFFERED, button = viewer.public_label(key::BUTTON_DECLINE))
    } else {
        tr!(viewer, key::DONE_AGREED)
    };
    acknowledge(context, &table, done).await
}

pub async fn offer_to_skip(context: &RequestContext, stored: Stored) -> Result {
    stored.table.active_seat(context.user())?;
    let winner = stored.table.race()?.winner;
    propose(context, stored, Proposal::SkipRace(winner)).await
}

/// A press on an offer, which is rewritten to show how it stands.
pub async fn answer(context: &RequestContext, stored: Stored, number: Serial, agrees: bool) -> Result {
    let seat = stored.table.active_seat(context.user())?;
    let offer = stored.table.running()?.offer.clone().ok_or(TableRefusal::OfferLapsed)?;
    let table = context.ask(stored, Request::Answer { offer: number, agrees }).await?;
    context.responder.update(view::offer_as_answered(context.server_viewer(), &table, &offer, seat, agrees)).await;
    Ok(())
}

pub async fn swap(context: &RequestContext, stored: Stored, serial: Serial) -> Result {
    let table = context.ask(stored, Request::Swap { serial }).await?;
    acknowledge(context, &table, tr!(context.viewer(), key::DONE_SWAPPED)).await
}

pub async fn more(context: &RequestContext, table: &Table) -> Result {
    let absent = context.service().absent_opponent(&context.asker, table, &*context.bot).await;
    let (viewer, seat) = (context.viewer(), table.active_seat(context.user()).ok());
    let environment = context.service().environment(table.venue.guild);
    let panel = view::more(viewer, table, seat, absent.and_then(|user| table.seat_of(user)), &environment);
    let has_replaced_board = seat.is_some() && context.responder.replaces_its_source();
    context.show(panel.row(has_replaced_board.then(|| view::board_button(viewer, table.id)))).await
}

pub async fn ask_to_resign(context: &RequestContext, table: &Table) -> Result {
    table.active_seat(context.user())?;
    context.show(view::confirm_resignation(context.viewer(), table)).await
}

pub async fn claim_absent(context: &RequestContext, stored: Stored) -> Result {
    let table = context.service().claim_from_absent(&context.asker, stored, &*context.bot).await?;
    acknowledge(context, &table, tr!(context.viewer(), key::DONE_CLAIMED)).await
}

/// Says that a request is done, and why the channel will not hear of it, if it will not. A private game shows it instead.
async fn acknowledge(context: &RequestContext, table: &Table, text: String) -> Result {
    if table.is_private() {
        return super::board::show(context, table.clone()).await;
    }
    let waiting = context.service().waiting_games(&context.asker, &*context.bot).await.unwrap_or_default();
    let onward =
        (context.responder.replaces_its_source() && !waiting.is_empty()).then(|| view::turns_button(context.viewer()));
    context.show(Message::from(lines([text].into_iter().chain(context.delivery_warning(table)))).row(onward)).await
}
