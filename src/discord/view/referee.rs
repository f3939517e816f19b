//! What only referees see.

use super::{Control, Message, button};
use crate::domain::Player;
use crate::ruling::{Decision, Ruling};
use crate::store::Page;
use crate::text::{Locale, code, escape_long, lines, tr};

pub fn confirm_ruling(locale: Locale, ruling: &Ruling) -> Message {
    let player = locale.name(ruling.subject.as_ref().unwrap_or(&Player::Nobody));
    let question = match ruling.decision {
        Decision::Forfeit(game) => tr!(locale, "confirm-forfeit", player = player, id = code(game)),
        Decision::Annul(game) => tr!(locale, "confirm-annul", id = code(game)),
        Decision::Ban => tr!(locale, "confirm-ban", player = player),
        Decision::Extend(..)
        | Decision::CallOff(_)
        | Decision::Unban
        | Decision::Withdraw(_)
        | Decision::CancelTournament(_) => locale.ruling(ruling),
    };
    let reason = tr!(locale, "ruling-reason", reason = escape_long(&ruling.reason));
    super::settings::ask(
        locale,
        lines([question, reason, tr!(locale, "confirm-ruling")]),
        button(locale, "button-confirm", Control::Rule(ruling.id)),
    )
}

/// Each ruling comes with whether the reader may see it from here.
pub fn ruling_log(locale: Locale, rulings: &Page<(Ruling, bool)>, page: u32) -> Message {
    let entry = |(ruling, is_visible): &(Ruling, bool)| {
        let what = if *is_visible {
            locale.ruling(ruling)
        } else {
            tr!(locale, "ruling-hidden", channel = crate::text::channel_link(ruling.venue.channel))
        };
        format!("{} {what}", locale.relative_time(ruling.at))
    };
    let title = tr!(locale, if rulings.rows.is_empty() { "ruling-none" } else { "ruling-title" });
    super::lists::paged(
        locale,
        [title].into_iter().chain(rulings.rows.iter().map(entry)).collect(),
        (page, rulings.has_more),
        Control::Log,
    )
}
