//! A tournament's card, its announcements and its standings.

use serenity::all::ButtonStyle;

use super::standings_picture::{self, ROWS_PER_PAGE};
use super::{Control, Drawn, MAX_OPTIONS, Message, TournamentControl, button, share_button, small};
use crate::domain::UserId;
use crate::rules::Seat;
use crate::service::Upheaval;
use crate::table::{Origin, Table};
use crate::text::{Viewer, channel_link, code, escape, escape_long, key, lines, mention, tr, venue_link};
use crate::tournament::{Format, Status, Tournament};

/// Discord's limit on what a control carries.
const MAX_ID: usize = 100;
const LISTED_EVENTS: usize = 10;

fn control(viewer: Viewer, key: &str, tournament: &Tournament, control: TournamentControl) -> super::Button {
    button(viewer, key, Control::Tournament(tournament.id, control))
}

pub(super) fn standings_button(viewer: Viewer, tournament: &Tournament) -> Option<super::Button> {
    (!tournament.rounds.is_empty()).then(|| {
        control(viewer, key::BUTTON_STANDINGS, tournament, TournamentControl::Standings(0)).styled(ButtonStyle::Primary)
    })
}

pub fn card(viewer: Viewer, tournament: &Tournament) -> Message {
    let is_open = tournament.status == Status::Open;
    let offer = |is_on: bool, key: &str, action| is_on.then(|| control(viewer, key, tournament, action));
    let buttons = [
        standings_button(viewer, tournament),
        offer(tournament.takes_entries(), key::BUTTON_JOIN, TournamentControl::Join)
            .map(|join| join.styled(ButtonStyle::Success)),
        offer(is_open, key::BUTTON_LEAVE_TOURNAMENT, TournamentControl::Leave),
        offer(tournament.has_next_swiss_round(), key::BUTTON_SKIP_ROUND, TournamentControl::Skip(true)),
        is_open.then(|| button(viewer, key::BUTTON_RULES, Control::Lesson(tournament.conditions.variant, 0))),
    ];
    Message::from(viewer.card(tournament)).row(buttons.into_iter().flatten())
}

/// The first message in the thread of a tournament's game.
pub fn pairing(viewer: Viewer, table: &Table, tournament: Option<&Tournament>) -> Message {
    let round = if let Origin::Tournament { round, .. } = table.origin { round } else { 1 };
    let [first, second] = Seat::TWO.map(|seat| viewer.mention_at(table, seat));
    let key = if table.game.turns().is_empty() { key::TOURNAMENT_PAIRED } else { key::TOURNAMENT_GOES_ON };
    let title = tournament.map(|tournament| viewer.tournament_link(tournament)).unwrap_or_default();
    lines([
        title,
        tr!(viewer, key, round = round, first = first, second = second),
        small(tr!(viewer, key::TOURNAMENT_GAME_NOTE)),
    ])
    .into()
}

/// The winners are mentioned, so that they can be pinged.
pub fn ending(viewer: Viewer, tournament: &Tournament, mentions: bool) -> Drawn {
    let winners = tournament.winners().into_iter().filter_map(|winner| tournament.entrants[winner].player.user());
    let winners: Vec<_> = winners.filter(|_| mentions).take(ROWS_PER_PAGE).collect();
    let called = winners.iter().copied().map(mention).collect::<Vec<_>>().join(" ");
    let title = viewer.facts([
        viewer.tournament_title(tournament),
        if mentions { String::new() } else { venue_link(tournament.venue) },
    ]);
    let mut message = Message::from(lines([title, viewer.tournament_status(tournament), called]))
        .row(standings_button(viewer, tournament));
    message.pings = winners;
    if tournament.status == Status::Finished { illustrated(message, viewer, tournament, 0) } else { Ok(message) }
}

/// How a tournament stands once a correction has overturned its end.
pub fn overturned(viewer: Viewer, tournament: &Tournament, mentions: bool) -> Drawn {
    let message = ending(viewer, tournament, mentions)?;
    let heading = tr!(viewer, if tournament.is_live() { key::BULLETIN_REOPENED } else { key::BULLETIN_OVERTURNED });
    Ok(Message { text: lines([heading, message.text.clone()]), ..message })
}

fn illustrated(message: Message, viewer: Viewer, tournament: &Tournament, page: usize) -> Drawn {
    let key = if tournament.conditions.format == Format::Knockout {
        key::TOURNAMENT_BRACKET_ALT
    } else {
        key::TOURNAMENT_TABLE_ALT
    };
    message.picture(&standings_picture::draw(viewer, tournament, page), tr!(viewer, key))
}

pub fn standings(viewer: Viewer, tournament: &Tournament, page: u32) -> Drawn {
    if tournament.rounds.is_empty() {
        return Ok(viewer.card(tournament).into());
    }
    let pages = standings_picture::pages(tournament);
    let page = (page as usize).min(pages - 1);
    let rows = tournament
        .standings()
        .into_iter()
        .skip(page * ROWS_PER_PAGE)
        .take(ROWS_PER_PAGE)
        .map(|standing| viewer.standing(tournament, &standing));
    let key = match tournament.conditions.format {
        Format::RoundRobin => key::TOURNAMENT_KEY_ROUND_ROBIN,
        Format::Swiss => key::TOURNAMENT_KEY_SWISS,
        Format::Knockout => key::TOURNAMENT_KEY_KNOCKOUT,
    };
    let text = [viewer.tournament_title(tournament), viewer.tournament_status(tournament)]
        .into_iter()
        .chain(rows)
        .chain([small(tr!(viewer, key))]);
    let to_page = |page: u32| Control::Tournament(tournament.id, TournamentControl::Standings(page));
    let message = super::lists::paged(viewer, text.collect(), (page as u32, page + 1 < pages), to_page);
    illustrated(message.row([share_button(viewer, to_page(page as u32))]), viewer, tournament, page)
}

pub fn confirm_withdrawal(viewer: Viewer, tournament: &Tournament, user: UserId) -> Message {
    let question = [
        tr!(viewer, key::CONFIRM_WITHDRAW),
        viewer.tournament_link(tournament),
        viewer.cost_of_leaving(tournament, user),
    ];
    let confirm = control(viewer, key::BUTTON_CONFIRM, tournament, TournamentControl::ConfirmWithdrawal);
    super::settings::ask(viewer, lines(question), confirm)
}

pub fn confirm_resuming(viewer: Viewer, tournament: &Tournament, upheaval: &Upheaval) -> Message {
    let moves =
        upheaval.new_audience.map(|channel| tr!(viewer, key::CONFIRM_NEW_AUDIENCE, channel = channel_link(channel)));
    let damaged =
        (!upheaval.damaged.is_empty()).then(|| tr!(viewer, key::CONFIRM_DAMAGED, count = upheaval.damaged.len()));
    let question =
        [tr!(viewer, key::CONFIRM_RESUME), viewer.tournament_title(tournament)].into_iter().chain(moves).chain(damaged);
    let confirm = control(viewer, key::BUTTON_CONFIRM, tournament, TournamentControl::ConfirmResuming);
    super::settings::ask(viewer, lines(question), confirm)
}

/// Says whether the member sits out the next round, with a button to change that.
pub fn skipping(viewer: Viewer, tournament: &Tournament, skips: bool) -> Message {
    let (key, undo) = if skips {
        (key::DONE_SKIPPING, key::BUTTON_PLAY_ROUND)
    } else {
        (key::DONE_NOT_SKIPPING, key::BUTTON_SKIP_ROUND)
    };
    let text = tr!(viewer, key, name = escape_long(&tournament.conditions.name), round = tournament.rounds.len() + 1);
    Message::from(text).row([control(viewer, undo, tournament, TournamentControl::Skip(!skips))])
}

/// Asks which tournament a command is meant for.
pub fn which(viewer: Viewer, tournaments: &[Tournament], command: &TournamentControl) -> Message {
    let stage = |tournament: &Tournament| match tournament.rounds.len() {
        0 => tr!(viewer, key::TOURNAMENT_STAGE_OPEN),
        round => tr!(viewer, key::TOURNAMENT_STAGE_ROUND, round = round),
    };
    let option = |tournament: &Tournament| {
        let name: String = tournament.conditions.name.chars().take(32).collect();
        (
            viewer.facts([name, stage(tournament), tournament.id.to_string()]),
            Control::Tournament(tournament.id, command.clone()),
        )
    };
    let options: Vec<_> = tournaments.iter().take(MAX_OPTIONS).map(option).collect();
    // A long new name, with several other changes, does not fit into a control.
    let fits = options.iter().all(|(_, control)| control.to_string().encode_utf16().count() <= MAX_ID);
    let line = |tournament: &Tournament| {
        viewer.facts([
            escape(&tournament.conditions.name),
            stage(tournament),
            code(tournament.id),
            channel_link(tournament.venue.top_channel()),
        ])
    };
    let question = tr!(viewer, if fits { key::TOURNAMENT_WHICH } else { key::TOURNAMENT_WHICH_ID });
    Message::from(lines([question].into_iter().chain(tournaments.iter().take(LISTED_EVENTS).map(line))))
        .menu(tr!(viewer, key::MENU_TOURNAMENT), options.into_iter().filter(|_| fits))
}
