//! An offer's public message.

use serenity::all::ButtonStyle;

use super::{GameControl, Message, game_button};
use crate::rules::Seat;
use crate::table::{Offer, OfferOutcome, Table};
use crate::text::{Viewer, key, lines};

pub(super) fn open_offer(viewer: Viewer, table: &Table, offer: &Offer) -> Message {
    Message::from(lines([viewer.offer(table, offer.proposal, offer.asker), viewer.awaiting(table, offer)])).row([
        game_button(viewer, key::BUTTON_ACCEPT, table.id, GameControl::Agree(offer.number))
            .styled(ButtonStyle::Success),
        game_button(viewer, key::BUTTON_DECLINE, table.id, GameControl::Refuse(offer.number)),
    ])
}

/// What an offer's message turns into once `by` has answered it.
pub fn offer_as_answered(viewer: Viewer, table: &Table, offer: &Offer, by: Seat, agreed: bool) -> Message {
    let outcome = match table.running().ok().and_then(|running| running.offer.as_ref()) {
        Some(still_open) if still_open.number == offer.number => return open_offer(viewer, table, still_open),
        _ if agreed => OfferOutcome::Accepted,
        _ if by == offer.asker => OfferOutcome::Withdrawn,
        _ => OfferOutcome::Declined,
    };
    viewer.closed_offer(table, offer.proposal, offer.asker, outcome).into()
}
