//! Autocomplete for turns, durations and games.

use serenity::all::{AutocompleteChoice, CreateAutocompleteResponse};

use super::Call;
use crate::builder::suggest;
use crate::domain::{BadDate, Span, TimeControl, Zone, read_date};
use crate::rules::Action;
use crate::rules::typed::{canonical, normalise};
use crate::table::Table;
use crate::text::{Viewer, key, tr};
use crate::tournament::Tournament;

const MAX_CHOICES: usize = 25;
const MAX_LENGTH: usize = 100;
const USUAL: [Span; 7] =
    [Span::minutes(5), Span::hours(1), Span::hours(12), Span::days(1), Span::days(3), Span::days(7), Span::days(14)];

const USUAL_ZONES: [&str; 7] = [
    "UTC",
    "Asia/Tehran",
    "Europe/London",
    "Europe/Berlin",
    "America/New_York",
    "America/Los_Angeles",
    "Australia/Sydney",
];
const USUAL_BANK: TimeControl = TimeControl::Bank { start: Span::days(3), increment: Span::hours(12) };

/// A label, and the text that it stands for.
type Suggestion = (String, String);

fn respond(found: impl IntoIterator<Item = Suggestion>) -> CreateAutocompleteResponse {
    let fitting = found.into_iter().filter(|(label, _)| label.chars().count() <= MAX_LENGTH).take(MAX_CHOICES);
    CreateAutocompleteResponse::new()
        .set_choices(fitting.map(|(label, value)| AutocompleteChoice::new(label, value)).collect())
}

pub async fn turn(call: Call<'_>, typed: &str) -> CreateAutocompleteResponse {
    let context = call.data();
    let is_own_turn = |table: &Table| table.check_turn(context.user(), table.serial).is_ok();
    let Some(table) = context.live_game(None).await.ok().map(|stored| stored.table).filter(is_own_turn) else {
        return respond([]);
    };
    let viewer = context.viewer();
    let mut readings = suggest(table.game.position(), &canonical(typed));
    readings.retain(|reading| reading.actions.iter().all(|action| action.leaver().is_none()));
    respond(readings.into_iter().map(|reading| match Action::join(&reading.actions) {
        turn if reading.complete => (turn.clone(), turn),
        start => (tr!(viewer, "choice-unfinished", turn = start.clone()), start),
    }))
}

#[allow(clippy::unused_async, reason = "poise takes only async functions")]
pub async fn clock(call: Call<'_>, typed: &str) -> CreateAutocompleteResponse {
    let clocks: Vec<_> = if let Ok(bank @ Some(TimeControl::Bank { .. })) = TimeControl::parse(typed) {
        vec![bank]
    } else {
        let per_turn = durations(typed).into_iter().map(|span| Some(TimeControl::PerTurn(span)));
        per_turn.chain([Some(USUAL_BANK), None]).collect()
    };
    respond(clocks.into_iter().map(|clock| (call.data().viewer().clock(clock), TimeControl::code(clock))))
}

/// What is typed, as the date that it is read as, and then some waits.
#[allow(clippy::unused_async, reason = "poise takes only async functions")]
pub async fn start(call: Call<'_>, typed: &str) -> CreateAutocompleteResponse {
    let context = call.data();
    let zone = context.settings.server.time_zone;
    let readings = match read_date(typed, zone, context.service().now()) {
        Ok(time) if Span::parse(typed).is_err() => vec![time],
        Err(BadDate::Ambiguous(readings)) => readings.into(),
        _ => Vec::new(),
    };
    // A wait is no use beside a date that is half typed, and Enter would pick it.
    let wants_waits = readings.is_empty() && (typed.trim().is_empty() || durations(typed) != USUAL);
    let dates = readings.into_iter().map(|time| (zone.write(time), zone.write(time)));
    respond(dates.chain(lengths(context.viewer(), typed).filter(|_| wants_waits)))
}

#[allow(clippy::unused_async, reason = "poise takes only async functions")]
pub async fn zone(_: Call<'_>, typed: &str) -> CreateAutocompleteResponse {
    let typed = normalise(typed).replace(' ', "_");
    let usual = USUAL_ZONES.into_iter().filter(|_| typed.is_empty());
    let matching = Zone::all().map(Zone::name).filter(|name| !typed.is_empty() && normalise(name).contains(&typed));
    respond(usual.chain(matching).map(|name| (name.to_owned(), name.to_owned())))
}

#[allow(clippy::unused_async, reason = "poise takes only async functions")]
pub async fn vacation(call: Call<'_>, typed: &str) -> CreateAutocompleteResponse {
    lengths_or_off(call.data().viewer(), typed, key::BUTTON_END_VACATION)
}

#[allow(clippy::unused_async, reason = "poise takes only async functions")]
pub async fn pause(call: Call<'_>, typed: &str) -> CreateAutocompleteResponse {
    lengths_or_off(call.data().viewer(), typed, key::BUTTON_END_PAUSE)
}

fn lengths_or_off(viewer: Viewer, typed: &str, off_label: &str) -> CreateAutocompleteResponse {
    respond(lengths(viewer, typed).chain([(tr!(viewer, off_label), "off".to_owned())]))
}

/// The member's running games, and then their latest finished ones, by id or by a player's name.
pub async fn game(call: Call<'_>, typed: &str) -> CreateAutocompleteResponse {
    let context = call.data();
    let tables = context.service().latest_games(&context.asker).await;
    respond(matching_games(context.viewer(), &tables.unwrap_or_default(), typed))
}

/// For referees: this channel's game, and then the latest finished games and the running ones that they can see.
pub async fn others_game(call: Call<'_>, typed: &str) -> CreateAutocompleteResponse {
    let context = call.data();
    let tables = context.service().games_to_rule_on(&context.asker).await;
    respond(matching_games(context.viewer(), &tables.unwrap_or_default(), typed))
}

pub async fn tournament(call: Call<'_>, typed: &str) -> CreateAutocompleteResponse {
    let context = call.data();
    let find = context.service().latest_tournaments(&context.asker);
    let suggestion = |tournament: Tournament| {
        (context.viewer().facts([tournament.id.to_string(), tournament.conditions.name]), tournament.id.to_string())
    };
    let suggestions = find.await.unwrap_or_default().into_iter().map(suggestion);
    respond(suggestions.filter(|(label, _)| normalise(label).contains(&normalise(typed))))
}

fn lengths(viewer: Viewer, typed: &str) -> impl Iterator<Item = Suggestion> {
    durations(typed).into_iter().map(move |span| (viewer.span(span), span.to_string()))
}

fn matching_games(viewer: Viewer, tables: &[Table], typed: &str) -> Vec<Suggestion> {
    let suggestion = |table: &Table| {
        let names = table.players().iter().map(|player| viewer.plain_name(player).chars().take(12).collect::<String>());
        let label = [table.id.to_string(), viewer.variant(table.game.variant()), names.collect::<Vec<_>>().join(" / ")];
        (viewer.facts(label), table.id.to_string())
    };
    tables.iter().map(suggestion).filter(|(label, _)| normalise(label).contains(&normalise(typed))).collect()
}

/// What is typed, or a bare number in each unit, or else the usual ones.
fn durations(typed: &str) -> Vec<Span> {
    let typed = normalise(typed);
    let readings: Vec<_> =
        ["", "d", "h", "m"].iter().filter_map(|unit| Span::parse(&format!("{typed}{unit}")).ok()).collect();
    if readings.is_empty() { USUAL.into() } else { readings }
}
