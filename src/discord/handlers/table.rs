//! Everything at a table that is not a turn: offers, time, resigning and calling off.

use crate::discord::draft::without_controls;
use crate::discord::view;
use crate::discord::visit::{Outcome, Visit};
use crate::domain::Refusal;
use crate::service::Stored;
use crate::table::{Proposal, Request};
use crate::text::{lines, tr};

pub async fn repost(visit: &Visit, stored: Stored) -> Outcome {
    let table = visit.ask(stored, Request::Repost).await?.table;
    let locale = visit.locale();
    let wants_text = visit.settings.member.text_board && !table.players().is_empty();
    let description = wants_text.then(|| locale.text_board(table.game.position()));
    visit.acknowledge(&table, lines([tr!(locale, "done-reposted")].into_iter().chain(description))).await
}

pub async fn resign(visit: &Visit, stored: Stored) -> Outcome {
    let table = visit.ask(stored, Request::Resign).await?.table;
    visit.acknowledge(&table, tr!(visit.locale(), "done-resigned")).await
}

pub async fn end(visit: &Visit, stored: Stored) -> Outcome {
    let table = visit.ask(stored, Request::End { is_moderator: visit.is_moderator() }).await?.table;
    visit.acknowledge(&table, tr!(visit.locale(), "done-ended")).await
}

pub async fn give_time(visit: &Visit, stored: Stored) -> Outcome {
    let serial = stored.table.serial;
    let table = visit.ask(stored, Request::GiveTime { serial }).await?.table;
    visit.acknowledge(&table, tr!(visit.locale(), "done-time-given")).await
}

/// A press on the notice of an overdue turn, which has then served its purpose.
pub async fn settle_overdue(visit: &Visit, stored: Stored, request: Request) -> Outcome {
    visit.ask(stored, request).await?;
    visit.responder.update(without_controls()).await;
    Ok(())
}

pub async fn propose(visit: &Visit, stored: Stored, proposal: Proposal) -> Outcome {
    let table = visit.ask(stored, Request::Propose(proposal)).await?.table;
    let is_open = table.play().is_ok_and(|play| play.offer.as_ref().is_some_and(|offer| offer.proposal == proposal));
    visit.acknowledge(&table, tr!(visit.locale(), if is_open { "done-offered" } else { "done-agreed" })).await
}

pub async fn offer_to_skip(visit: &Visit, stored: Stored) -> Outcome {
    stored.table.active_seat(visit.user())?;
    let winner = stored.table.race()?.winner;
    propose(visit, stored, Proposal::SkipRace(winner)).await
}

/// A press on an offer, which is rewritten to show how it stands.
pub async fn answer(visit: &Visit, stored: Stored, number: u32, agrees: bool) -> Outcome {
    let seat = stored.table.active_seat(visit.user())?;
    let offer = stored.table.play()?.offer.clone().ok_or(Refusal::OfferLapsed)?;
    let table = visit.ask(stored, Request::Answer { offer: number, agrees }).await?.table;
    visit
        .responder
        .update(view::offer_as_answered(visit.server_locale(), &table, &offer, seat, agrees).into_body())
        .await;
    Ok(())
}
