//! A tournament's card, its announcements and its standings.

use serenity::all::ButtonStyle;

use super::standings_picture::{self, ROWS_PER_PAGE};
use super::{Control, Drawn, MAX_OPTIONS, Message, TournamentControl, button, share_button, small};
use crate::domain::UserId;
use crate::rules::Seat;
use crate::service::Upheaval;
use crate::table::{Origin, Table};
use crate::text::{Locale, channel_link, code, escape, escape_long, key, lines, mention, tr, venue_link};
use crate::tournament::{Format, Status, Tournament};

/// Discord's limit on what a control carries.
const MAX_ID: usize = 100;
const LISTED_EVENTS: usize = 10;

fn control(locale: Locale, key: &str, tournament: &Tournament, control: TournamentControl) -> super::Button {
    button(locale, key, Control::Tournament(tournament.id, control))
}

pub(super) fn standings_button(locale: Locale, tournament: &Tournament) -> Option<super::Button> {
    (!tournament.rounds.is_empty()).then(|| {
        control(locale, key::BUTTON_STANDINGS, tournament, TournamentControl::Standings(0)).styled(ButtonStyle::Primary)
    })
}

pub fn card(locale: Locale, tournament: &Tournament) -> Message {
    let is_open = tournament.status == Status::Open;
    let offer = |is_on: bool, key: &str, action| is_on.then(|| control(locale, key, tournament, action));
    let buttons = [
        standings_button(locale, tournament),
        offer(tournament.takes_entries(), key::BUTTON_JOIN, TournamentControl::Join)
            .map(|join| join.styled(ButtonStyle::Success)),
        offer(is_open, key::BUTTON_LEAVE_TOURNAMENT, TournamentControl::Leave),
        offer(tournament.has_next_swiss_round(), key::BUTTON_SKIP_ROUND, TournamentControl::Skip(true)),
        is_open.then(|| button(locale, key::BUTTON_RULES, Control::Lesson(tournament.conditions.variant, 0))),
    ];
    Message::from(locale.card(tournament)).row(buttons.into_iter().flatten())
}

/// The first message in the thread of a tournament's game.
pub fn pairing(locale: Locale, table: &Table, tournament: Option<&Tournament>) -> Message {
    let round = if let Origin::Tournament { round, .. } = table.origin { round } else { 1 };
    let [first, second] = Seat::TWO.map(|seat| locale.mention_at(table, seat));
    let key = if table.game.turns().is_empty() { key::TOURNAMENT_PAIRED } else { key::TOURNAMENT_GOES_ON };
    let title = tournament.map(|tournament| locale.tournament_link(tournament)).unwrap_or_default();
    lines([
        title,
        tr!(locale, key, round = round, first = first, second = second),
        small(tr!(locale, key::TOURNAMENT_GAME_NOTE)),
    ])
    .into()
}

/// The winners are mentioned, so that they can be pinged.
pub fn ending(locale: Locale, tournament: &Tournament, mentions: bool) -> Drawn {
    let winners = tournament.winners().into_iter().filter_map(|winner| tournament.entrants[winner].player.user());
    let winners: Vec<_> = winners.filter(|_| mentions).take(ROWS_PER_PAGE).collect();
    let called = winners.iter().copied().map(mention).collect::<Vec<_>>().join(" ");
    let title = locale.facts([
        locale.tournament_title(tournament),
        if mentions { String::new() } else { venue_link(tournament.venue) },
    ]);
    let mut message = Message::from(lines([title, locale.tournament_status(tournament), called]))
        .row(standings_button(locale, tournament));
    message.pings = winners;
    if tournament.status == Status::Finished { illustrated(message, locale, tournament, 0) } else { Ok(message) }
}

/// How a tournament stands once a correction has overturned its end.
pub fn overturned(locale: Locale, tournament: &Tournament, mentions: bool) -> Drawn {
    let message = ending(locale, tournament, mentions)?;
    let heading = tr!(locale, if tournament.is_live() { key::BULLETIN_REOPENED } else { key::BULLETIN_OVERTURNED });
    Ok(Message { text: lines([heading, message.text.clone()]), ..message })
}

fn illustrated(message: Message, locale: Locale, tournament: &Tournament, page: usize) -> Drawn {
    let key = if tournament.conditions.format == Format::Knockout {
        key::TOURNAMENT_BRACKET_ALT
    } else {
        key::TOURNAMENT_TABLE_ALT
    };
    message.picture(&standings_picture::draw(locale, tournament, page), tr!(locale, key))
}

pub fn standings(locale: Locale, tournament: &Tournament, page: u32) -> Drawn {
    if tournament.rounds.is_empty() {
        return Ok(locale.card(tournament).into());
    }
    let pages = standings_picture::pages(tournament);
    let page = (page as usize).min(pages - 1);
    let rows = tournament
        .standings()
        .into_iter()
        .skip(page * ROWS_PER_PAGE)
        .take(ROWS_PER_PAGE)
        .map(|standing| locale.standing(tournament, &standing));
    let key = match tournament.conditions.format {
        Format::RoundRobin => key::TOURNAMENT_KEY_ROUND_ROBIN,
        Format::Swiss => key::TOURNAMENT_KEY_SWISS,
        Format::Knockout => key::TOURNAMENT_KEY_KNOCKOUT,
    };
    let text = [locale.tournament_title(tournament), locale.tournament_status(tournament)]
        .into_iter()
        .chain(rows)
        .chain([small(tr!(locale, key))]);
    let to_page = |page: u32| Control::Tournament(tournament.id, TournamentControl::Standings(page));
    let message = super::lists::paged(locale, text.collect(), (page as u32, page + 1 < pages), to_page);
    illustrated(message.row([share_button(locale, to_page(page as u32))]), locale, tournament, page)
}

pub fn confirm_withdrawal(locale: Locale, tournament: &Tournament, user: UserId) -> Message {
    let question = [
        tr!(locale, key::CONFIRM_WITHDRAW),
        locale.tournament_link(tournament),
        locale.cost_of_leaving(tournament, user),
    ];
    let confirm = control(locale, key::BUTTON_CONFIRM, tournament, TournamentControl::ConfirmWithdrawal);
    super::settings::ask(locale, lines(question), confirm)
}

pub fn confirm_resuming(locale: Locale, tournament: &Tournament, upheaval: &Upheaval) -> Message {
    let moves =
        upheaval.new_audience.map(|channel| tr!(locale, key::CONFIRM_NEW_AUDIENCE, channel = channel_link(channel)));
    let damaged =
        (!upheaval.damaged.is_empty()).then(|| tr!(locale, key::CONFIRM_DAMAGED, count = upheaval.damaged.len()));
    let question =
        [tr!(locale, key::CONFIRM_RESUME), locale.tournament_title(tournament)].into_iter().chain(moves).chain(damaged);
    let confirm = control(locale, key::BUTTON_CONFIRM, tournament, TournamentControl::ConfirmResuming);
    super::settings::ask(locale, lines(question), confirm)
}

/// Says whether the member sits out the next round, with a button to change that.
pub fn skipping(locale: Locale, tournament: &Tournament, skips: bool) -> Message {
    let (key, undo) = if skips {
        (key::DONE_SKIPPING, key::BUTTON_PLAY_ROUND)
    } else {
        (key::DONE_NOT_SKIPPING, key::BUTTON_SKIP_ROUND)
    };
    let text = tr!(locale, key, name = escape_long(&tournament.conditions.name), round = tournament.rounds.len() + 1);
    Message::from(text).row([control(locale, undo, tournament, TournamentControl::Skip(!skips))])
}

/// Asks which tournament a command is meant for.
pub fn which(locale: Locale, tournaments: &[Tournament], command: &TournamentControl) -> Message {
    let stage = |tournament: &Tournament| match tournament.rounds.len() {
        0 => tr!(locale, key::TOURNAMENT_STAGE_OPEN),
        round => tr!(locale, key::TOURNAMENT_STAGE_ROUND, round = round),
    };
    let option = |tournament: &Tournament| {
        let name: String = tournament.conditions.name.chars().take(32).collect();
        (
            locale.facts([name, stage(tournament), tournament.id.to_string()]),
            Control::Tournament(tournament.id, command.clone()),
        )
    };
    let options: Vec<_> = tournaments.iter().take(MAX_OPTIONS).map(option).collect();
    // A long new name, with several other changes, does not fit into a control.
    let fits = options.iter().all(|(_, control)| control.to_string().encode_utf16().count() <= MAX_ID);
    let line = |tournament: &Tournament| {
        locale.facts([
            escape(&tournament.conditions.name),
            stage(tournament),
            code(tournament.id),
            channel_link(tournament.venue.top_channel()),
        ])
    };
    let question = tr!(locale, if fits { key::TOURNAMENT_WHICH } else { key::TOURNAMENT_WHICH_ID });
    Message::from(lines([question].into_iter().chain(tournaments.iter().take(LISTED_EVENTS).map(line))))
        .menu(tr!(locale, key::MENU_TOURNAMENT), options.into_iter().filter(|_| fits))
}
