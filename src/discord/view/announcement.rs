//! What is said of a game outside its own channel.

use super::Message;
use crate::rules::Variant;
use crate::table::{Stage, Table};
use crate::text::{Locale, escape, key, tr, venue_link};

pub fn no_thread(locale: Locale, variant: Variant) -> Message {
    tr!(locale, key::NOTICE_NO_THREAD, variant = locale.variant(variant)).into()
}

/// A challenge or a running game in one line, with a link to it.
pub fn game_link(locale: Locale, table: &Table) -> String {
    let variant = locale.variant(table.game.variant());
    let participants = table.participants();
    let players = locale.list(
        participants
            .iter()
            .map(|player| crate::text::escape_short(&locale.plain_name(player), 32 / participants.len())),
    );
    let what = match &table.stage {
        Stage::Challenge(challenge) if table.is_open_challenge() => locale.facts([
            tr!(locale, key::NEWS_OPEN, host = escape(&challenge.host.name), variant = variant),
            locale.clock(table.terms.clock),
        ]),
        Stage::Challenge(_) => tr!(locale, key::NEWS_NAMED, players = players, variant = variant),
        _ => tr!(locale, key::NEWS_PLAYING, players = players, variant = variant),
    };
    locale.facts([what, venue_link(table.venue)])
}

pub fn result_link(locale: Locale, table: &Table) -> Message {
    locale
        .facts([super::lists::outcome(locale, table), locale.variant(table.game.variant()), venue_link(table.venue)])
        .into()
}
