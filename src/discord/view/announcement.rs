//! What is said of a game outside its own channel.

use super::Message;
use crate::rules::Variant;
use crate::table::{Stage, Table};
use crate::text::{Viewer, escape, key, tr, venue_link};

pub fn no_thread(viewer: Viewer, variant: Variant) -> Message {
    tr!(viewer, key::NOTICE_NO_THREAD, variant = viewer.variant(variant)).into()
}

/// A challenge or a running game in one line, with a link to it.
pub fn game_link(viewer: Viewer, table: &Table) -> String {
    let variant = viewer.variant(table.game.variant());
    let participants = table.participants();
    let players = viewer.list(
        participants
            .iter()
            .map(|player| crate::text::escape_short(&viewer.plain_name(player), 32 / participants.len())),
    );
    let what = match &table.stage {
        Stage::Challenge(challenge) if table.is_open_challenge() => viewer.facts([
            tr!(viewer, key::NEWS_OPEN, host = escape(&challenge.host.name), variant = variant),
            viewer.clock(table.terms.clock),
        ]),
        Stage::Challenge(_) => tr!(viewer, key::NEWS_NAMED, players = players, variant = variant),
        _ => tr!(viewer, key::NEWS_PLAYING, players = players, variant = variant),
    };
    viewer.facts([what, venue_link(table.venue)])
}

pub fn result_link(viewer: Viewer, table: &Table) -> Message {
    viewer
        .facts([super::lists::outcome(viewer, table), viewer.variant(table.game.variant()), venue_link(table.venue)])
        .into()
}
