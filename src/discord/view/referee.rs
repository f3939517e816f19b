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

/// A ruling that the reader may not see is `None`.
pub fn ruling_log(locale: Locale, rulings: &Page<Option<Ruling>>, page: u32) -> Message {
    let entries = rulings
        .rows
        .iter()
        .flatten()
        .map(|ruling| format!("{} {}", locale.relative_time(ruling.at), locale.ruling(ruling)));
    let hidden = rulings.rows.iter().filter(|ruling| ruling.is_none()).count();
    let note = (hidden > 0).then(|| super::small(tr!(locale, "ruling-hidden", count = hidden)));
    let title = tr!(locale, if rulings.rows.is_empty() { "ruling-none" } else { "ruling-title" });
    let text = [title].into_iter().chain(entries).chain(note).collect();
    super::lists::paged(locale, text, (page, rulings.has_more), Control::Log)
}
