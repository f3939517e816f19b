//! A tournament's card, its announcements and its standings.

use serenity::all::ButtonStyle;

use super::standings_picture::{self, ROWS_PER_PAGE};
use super::{Control, Drawn, Message, TournamentControl, button, share_button, small};
use crate::rules::Seat;
use crate::table::{Origin, Table};
use crate::text::{Locale, lines, mention, tr, venue_link};
use crate::tournament::{Format, Status, Tournament};

fn control(locale: Locale, key: &str, tournament: &Tournament, control: TournamentControl) -> super::Button {
    button(locale, key, Control::Tournament(tournament.id, control))
}

pub(super) fn standings_button(locale: Locale, tournament: &Tournament) -> Option<super::Button> {
    (!tournament.rounds.is_empty()).then(|| {
        control(locale, "button-standings", tournament, TournamentControl::Standings(0)).styled(ButtonStyle::Primary)
    })
}

pub fn card(locale: Locale, tournament: &Tournament) -> Message {
    let card = Message::from(locale.card(tournament));
    if tournament.status != Status::Open {
        return card.row(standings_button(locale, tournament));
    }
    card.row([
        control(locale, "button-join", tournament, TournamentControl::Join).styled(ButtonStyle::Success),
        control(locale, "button-leave-tournament", tournament, TournamentControl::Leave),
        button(locale, "button-rules", Control::Lesson(tournament.conditions.variant, 0)),
    ])
}

/// The first message in the thread of a tournament's game.
pub fn pairing(locale: Locale, table: &Table, tournament: Option<&Tournament>) -> Message {
    let round = if let Origin::Tournament { round, .. } = table.origin { round } else { 1 };
    let [first, second] = Seat::TWO.map(|seat| locale.mention_at(table, seat));
    let key = if table.game.turns().is_empty() { "tournament-paired" } else { "tournament-goes-on" };
    let title = tournament.map(|tournament| locale.tournament_link(tournament)).unwrap_or_default();
    lines([
        title,
        tr!(locale, key, round = round, first = first, second = second),
        small(tr!(locale, "tournament-game-note")),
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

fn illustrated(message: Message, locale: Locale, tournament: &Tournament, page: usize) -> Drawn {
    let key = if tournament.conditions.format == Format::Knockout {
        "tournament-bracket-alt"
    } else {
        "tournament-table-alt"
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
        Format::RoundRobin => "tournament-key-round-robin",
        Format::Swiss => "tournament-key-swiss",
        Format::Knockout => "tournament-key-knockout",
    };
    let text = [locale.tournament_title(tournament), locale.tournament_status(tournament)]
        .into_iter()
        .chain(rows)
        .chain([small(tr!(locale, key))]);
    let to_page = |page: u32| Control::Tournament(tournament.id, TournamentControl::Standings(page));
    let message = super::lists::paged(locale, text.collect(), (page as u32, page + 1 < pages), to_page);
    illustrated(message.row([share_button(locale, to_page(page as u32))]), locale, tournament, page)
}

pub fn confirm_cancelling(locale: Locale, tournament: &Tournament) -> Message {
    let question = lines([locale.tournament_title(tournament), tr!(locale, "confirm-cancel-tournament")]);
    super::settings::ask(locale, question, control(locale, "button-confirm", tournament, TournamentControl::Cancel))
}
