//! Rulings: the questions before them, their announcements and their log.

use serenity::all::ButtonStyle;

use super::{Control, Message, button};
use crate::domain::{Player, UserId};
use crate::rules::Seat;
use crate::ruling::{Decision, Ruling, Verdict};
use crate::service::Stakes;
use crate::store::Page;
use crate::table::Table;
use crate::text::{Locale, code, escape_long, lines, mention, tr};
use crate::tournament::{Repeat, Tournament};

/// A ban's question names this many tournaments, and counts the rest.
const NAMED_EVENTS: usize = 4;

fn game_line(locale: Locale, table: &Table) -> String {
    let players = locale.list(table.players().iter().map(|player| locale.short_name(player)));
    locale.facts([code(table.id), locale.variant(table.game.variant()), players])
}

/// What a ruling would do, and to what.
fn question(locale: Locale, ruling: &Ruling, stakes: &Stakes) -> String {
    let player = locale.name(ruling.subject.as_ref().unwrap_or(&Player::Nobody));
    let winner = |seat: Seat| stakes.table.as_ref().map(|table| locale.name_at(table, seat)).unwrap_or_default();
    let question = match ruling.decision {
        Decision::Forfeit(game) => tr!(locale, "confirm-forfeit", player = player, id = code(game)),
        Decision::Annul(game) => tr!(locale, "confirm-annul", id = code(game)),
        Decision::CallOff(game) => tr!(locale, "confirm-call-off", id = code(game)),
        Decision::SetResult(_, Verdict::Win(seat)) => tr!(locale, "confirm-win", winner = winner(seat), loser = player),
        Decision::SetResult(_, Verdict::Draw) => tr!(locale, "confirm-draw"),
        Decision::SetResult(_, Verdict::Replay) => tr!(locale, "confirm-replay"),
        Decision::Ban => tr!(locale, "confirm-ban", player = player),
        Decision::Withdraw(_) => tr!(locale, "confirm-withdraw-other", player = player),
        Decision::CancelTournament(_) => tr!(locale, "confirm-cancel-tournament"),
        Decision::Admit(_) => tr!(locale, "confirm-admit", player = player, count = stakes.reopened),
        Decision::Extend(..) | Decision::Unban => locale.ruling(ruling),
    };
    let event = |event: &Tournament| {
        let cost = match (ruling.decision, ruling.subject_id()) {
            (Decision::Ban | Decision::Withdraw(_), Some(subject)) if event.is_live() => {
                Some(locale.cost_of_leaving(event, subject))
            }
            (Decision::CancelTournament(_), _) => {
                let loss = tr!(
                    locale,
                    "confirm-cancel-cost",
                    players = event.staying().count(),
                    games = event.open_games().count()
                );
                let series = (event.conditions.repeat != Repeat::Never).then(|| tr!(locale, "confirm-series-ends"));
                Some(lines([loss].into_iter().chain(series)))
            }
            _ => None,
        };
        lines([locale.tournament_link(event)].into_iter().chain(cost))
    };
    let others = stakes.events.len().saturating_sub(NAMED_EVENTS) + stakes.hidden_events;
    let mut text = vec![question];
    text.extend(stakes.table.iter().map(|table| game_line(locale, table)));
    text.extend(stakes.events.iter().take(NAMED_EVENTS).map(event));
    text.extend((others > 0).then(|| tr!(locale, "confirm-other-events", count = others)));
    let ladders = locale.list(stakes.ladders.iter().map(|&variant| locale.variant(variant)));
    let key = if ruling.decision == Decision::Ban { "confirm-off-ladders" } else { "confirm-ladder-follows" };
    text.extend((!stakes.ladders.is_empty()).then(|| tr!(locale, key, ladders = ladders)));
    text.extend(stakes.unpaired.iter().map(|table| tr!(locale, "confirm-unpaired", game = game_line(locale, table))));
    text.extend(stakes.new_ending.iter().map(|after| {
        if after.is_live() {
            tr!(locale, "confirm-reopens")
        } else {
            tr!(locale, "confirm-new-ending", result = locale.tournament_status(after))
        }
    }));
    text.extend(stakes.later_rounds_stand.then(|| tr!(locale, "confirm-rounds-stand")));
    text.extend(
        (!ruling.reason.is_empty()).then(|| tr!(locale, "ruling-reason", reason = escape_long(&ruling.reason))),
    );
    lines(text)
}

pub fn confirm_ruling(locale: Locale, ruling: &Ruling, stakes: &Stakes) -> Message {
    let awaited = locale.list(stakes.awaited.iter().map(|(_, player)| locale.short_name(player)));
    let consent = (!stakes.awaited.is_empty()).then(|| tr!(locale, "confirm-needs-consent", players = awaited));
    let text = [question(locale, ruling, stakes)].into_iter().chain(consent).chain([tr!(locale, "confirm-ruling")]);
    super::settings::ask(locale, lines(text), button(locale, "button-confirm", Control::Rule(ruling.id)))
}

/// Returns `None` if nobody's consent is needed any more.
pub fn ask_consent(locale: Locale, ruling: &Ruling, stakes: &Stakes) -> Option<Message> {
    let asked: Vec<_> = stakes.awaited.iter().filter_map(|(_, player)| player.user()).collect();
    let players = locale.list(asked.iter().copied().map(mention));
    let request = tr!(locale, "ruling-asks-consent", players = players, referee = locale.name(&ruling.referee));
    let message = Message::from(lines([request, question(locale, ruling, stakes)])).row([
        button(locale, "button-accept", Control::Consent(ruling.id, true)).styled(ButtonStyle::Success),
        button(locale, "button-decline", Control::Consent(ruling.id, false)),
    ]);
    (!asked.is_empty() && !ruling.consent.is_refused).then_some(Message { pings: asked, ..message })
}

pub fn consent_refused(locale: Locale, ruling: &Ruling) -> Message {
    calling(ruling.referee.user(), tr!(locale, "ruling-consent-refused"))
}

/// Someone who has been entered in a tournament is pinged.
pub fn ruling(locale: Locale, ruling: &Ruling) -> Message {
    calling(ruling.subject_id().filter(|_| matches!(ruling.decision, Decision::Admit(_))), locale.ruling(ruling))
}

fn calling(user: Option<UserId>, text: String) -> Message {
    Message { pings: Vec::from_iter(user), ..lines([text].into_iter().chain(user.map(mention))).into() }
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
