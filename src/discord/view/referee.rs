//! Rulings: the questions before them, their announcements and their log.

use serenity::all::ButtonStyle;

use super::{Control, Message, button};
use crate::domain::{Player, UserId};
use crate::rules::Seat;
use crate::ruling::{Decision, Ruling, Verdict};
use crate::service::Stakes;
use crate::store::Page;
use crate::table::Table;
use crate::text::{Viewer, code, escape_long, key, lines, mention, tr};
use crate::tournament::{Repeat, Tournament};

/// A ban's question names this many tournaments, and counts the rest.
const NAMED_EVENTS: usize = 4;

fn game_line(viewer: Viewer, table: &Table) -> String {
    let players = viewer.list(table.players().iter().map(|player| viewer.short_name(player)));
    viewer.facts([code(table.id), viewer.variant(table.game.variant()), players])
}

/// What a ruling would do, and to what.
fn question(viewer: Viewer, ruling: &Ruling, stakes: &Stakes) -> String {
    let player = viewer.name(ruling.subject.as_ref().unwrap_or(&Player::Nobody));
    let winner = |seat: Seat| stakes.table.as_ref().map(|table| viewer.name_at(table, seat)).unwrap_or_default();
    let question = match ruling.decision {
        Decision::Forfeit(game) => tr!(viewer, key::CONFIRM_FORFEIT, player = player, id = code(game)),
        Decision::Annul(game) => tr!(viewer, key::CONFIRM_ANNUL, id = code(game)),
        Decision::CallOff(game) => tr!(viewer, key::CONFIRM_CALL_OFF, id = code(game)),
        Decision::SetResult(_, Verdict::Win(seat)) => {
            tr!(viewer, key::CONFIRM_WIN, winner = winner(seat), loser = player)
        }
        Decision::SetResult(_, Verdict::Draw) => tr!(viewer, key::CONFIRM_DRAW),
        Decision::SetResult(_, Verdict::Replay) => tr!(viewer, key::CONFIRM_REPLAY),
        Decision::Ban => tr!(viewer, key::CONFIRM_BAN, player = player),
        Decision::Withdraw(_) => tr!(viewer, key::CONFIRM_WITHDRAW_OTHER, player = player),
        Decision::CancelTournament(_) => tr!(viewer, key::CONFIRM_CANCEL_TOURNAMENT),
        Decision::Admit(_) => tr!(viewer, key::CONFIRM_ADMIT, player = player, count = stakes.reopened),
        Decision::Extend(..) | Decision::Unban => viewer.ruling(ruling),
    };
    let event = |event: &Tournament| {
        let cost = match (ruling.decision, ruling.subject_id()) {
            (Decision::Ban | Decision::Withdraw(_), Some(subject)) if event.is_live() => {
                Some(viewer.cost_of_leaving(event, subject))
            }
            (Decision::CancelTournament(_), _) => {
                let loss = tr!(
                    viewer,
                    key::CONFIRM_CANCEL_COST,
                    players = event.staying().count(),
                    games = event.open_games().count()
                );
                let series = (event.conditions.repeat != Repeat::Never).then(|| tr!(viewer, key::CONFIRM_SERIES_ENDS));
                Some(lines([loss].into_iter().chain(series)))
            }
            _ => None,
        };
        lines([viewer.tournament_link(event)].into_iter().chain(cost))
    };
    let others = stakes.events.len().saturating_sub(NAMED_EVENTS) + stakes.hidden_events;
    let mut text = vec![question];
    text.extend(stakes.table.iter().map(|table| game_line(viewer, table)));
    text.extend(stakes.events.iter().take(NAMED_EVENTS).map(event));
    text.extend((others > 0).then(|| tr!(viewer, key::CONFIRM_OTHER_EVENTS, count = others)));
    let ladders = viewer.list(stakes.ladders.iter().map(|&variant| viewer.variant(variant)));
    let key = if ruling.decision == Decision::Ban { key::CONFIRM_OFF_LADDERS } else { key::CONFIRM_LADDER_FOLLOWS };
    text.extend((!stakes.ladders.is_empty()).then(|| tr!(viewer, key, ladders = ladders)));
    text.extend(
        stakes.unpaired.iter().map(|table| tr!(viewer, key::CONFIRM_UNPAIRED, game = game_line(viewer, table))),
    );
    text.extend(stakes.new_ending.iter().map(|after| {
        if after.is_live() {
            tr!(viewer, key::CONFIRM_REOPENS)
        } else {
            tr!(viewer, key::CONFIRM_NEW_ENDING, result = viewer.tournament_status(after))
        }
    }));
    text.extend(stakes.later_rounds_stand.then(|| tr!(viewer, key::CONFIRM_ROUNDS_STAND)));
    text.extend(
        (!ruling.reason.is_empty()).then(|| tr!(viewer, key::RULING_REASON, reason = escape_long(&ruling.reason))),
    );
    lines(text)
}

pub fn confirm_ruling(viewer: Viewer, ruling: &Ruling, stakes: &Stakes) -> Message {
    let awaited = viewer.list(stakes.awaited.iter().map(|(_, player)| viewer.short_name(player)));
    let consent = (!stakes.awaited.is_empty()).then(|| tr!(viewer, key::CONFIRM_NEEDS_CONSENT, players = awaited));
    let text = [question(viewer, ruling, stakes)].into_iter().chain(consent).chain([tr!(viewer, key::CONFIRM_RULING)]);
    super::settings::ask(viewer, lines(text), button(viewer, key::BUTTON_CONFIRM, Control::Rule(ruling.id)))
}

/// Returns `None` if nobody's consent is needed any more.
pub fn ask_consent(viewer: Viewer, ruling: &Ruling, stakes: &Stakes) -> Option<Message> {
    let asked: Vec<_> = stakes.awaited.iter().filter_map(|(_, player)| player.user()).collect();
    let players = viewer.list(asked.iter().copied().map(mention));
    let request = tr!(viewer, key::RULING_ASKS_CONSENT, players = players, referee = viewer.name(&ruling.referee));
    let message = Message::from(lines([request, question(viewer, ruling, stakes)])).row([
        button(viewer, key::BUTTON_ACCEPT, Control::Consent(ruling.id, true)).styled(ButtonStyle::Success),
        button(viewer, key::BUTTON_DECLINE, Control::Consent(ruling.id, false)),
    ]);
    (!asked.is_empty() && !ruling.consent.is_refused).then_some(Message { pings: asked, ..message })
}

pub fn consent_refused(viewer: Viewer, ruling: &Ruling) -> Message {
    calling(ruling.referee.user(), tr!(viewer, key::RULING_CONSENT_REFUSED))
}

/// Someone who has been entered in a tournament is pinged.
pub fn ruling(viewer: Viewer, ruling: &Ruling) -> Message {
    calling(ruling.subject_id().filter(|_| matches!(ruling.decision, Decision::Admit(_))), viewer.ruling(ruling))
}

fn calling(user: Option<UserId>, text: String) -> Message {
    Message { pings: Vec::from_iter(user), ..lines([text].into_iter().chain(user.map(mention))).into() }
}

/// A ruling that the reader may not see is `None`.
pub fn ruling_log(viewer: Viewer, rulings: &Page<Option<Ruling>>, page: u32) -> Message {
    let entries = rulings
        .rows
        .iter()
        .flatten()
        .map(|ruling| format!("{} {}", viewer.relative_time(ruling.at), viewer.ruling(ruling)));
    let hidden = rulings.rows.iter().filter(|ruling| ruling.is_none()).count();
    let note = (hidden > 0).then(|| super::small(tr!(viewer, key::RULING_HIDDEN, count = hidden)));
    let title = tr!(viewer, if rulings.rows.is_empty() { key::RULING_NONE } else { key::RULING_TITLE });
    let text = [title].into_iter().chain(entries).chain(note).collect();
    super::lists::paged(viewer, text, (page, rulings.has_more), Control::Log)
}
