//! Autocomplete for turns, durations and games.

use serenity::all::{AutocompleteChoice, CreateAutocompleteResponse};

use super::Call;
use crate::builder::suggest;
use crate::discord::interaction::DEFER_AFTER;
use crate::domain::{ChannelId, GuildId, Limit, Settings, Span, TimeControl, UserId, Venue};
use crate::rules::Action;
use crate::rules::typed::normalise;
use crate::store::HistoryFilter;
use crate::table::Table;
use crate::text::{Locale, tr};

const MAX_CHOICES: usize = 25;
const MAX_LENGTH: usize = 100;
const USUAL: [Span; 7] =
    [Span::minutes(5), Span::hours(1), Span::hours(12), Span::days(1), Span::days(3), Span::days(7), Span::days(14)];

const USUAL_BANK: TimeControl = TimeControl::Bank { start: Span::days(3), increment: Span::hours(12) };

/// A label, and the text that it stands for.
type Suggestion = (String, String);

/// Suggestions cannot be deferred, so a slow or failed look-up gives none.
async fn respond(
    call: Call<'_>,
    find: impl AsyncFnOnce(Locale, Settings) -> Option<Vec<Suggestion>>,
) -> CreateAutocompleteResponse {
    let bot = call.data();
    let user = UserId(call.interaction.user.id.get());
    let look_up = async {
        bot.service.spend(Limit::Requests, user).ok()?;
        let settings =
            bot.service.reader().settings(GuildId(call.interaction.guild_id?.get()), Some(user)).await.ok()?;
        find(bot.member_locale(&settings), settings).await
    };
    let found = tokio::time::timeout(DEFER_AFTER, look_up).await.ok().flatten().unwrap_or_default();
    let fitting = found.into_iter().filter(|(label, _)| label.chars().count() <= MAX_LENGTH).take(MAX_CHOICES);
    CreateAutocompleteResponse::new()
        .set_choices(fitting.map(|(label, value)| AutocompleteChoice::new(label, value)).collect())
}

pub async fn turn(call: Call<'_>, typed: &str) -> CreateAutocompleteResponse {
    let find = async |locale: Locale, settings: Settings| {
        let channel = ChannelId(call.interaction.channel_id.get());
        let table = call.data().service.reader().live_in(channel).await.ok()??.table;
        table.check_turn(UserId(call.interaction.user.id.get()), table.serial).ok()?;
        let mut readings = suggest(
            table.game.position(),
            &locale.facing(table.game.position(), table.mover(), settings.member.flip).viewpoint.to_board(typed),
        );
        readings.retain(|reading| reading.actions.iter().all(|action| action.leaver().is_none()));
        let suggestions = readings.into_iter().map(|reading| match Action::join(&reading.actions) {
            turn if reading.complete => (turn.clone(), turn),
            start => (tr!(locale, "choice-unfinished", turn = start.clone()), start),
        });
        Some(suggestions.collect())
    };
    respond(call, find).await
}

pub async fn clock(call: Call<'_>, typed: &str) -> CreateAutocompleteResponse {
    let find = async |locale: Locale, _| {
        let clocks: Vec<_> = match TimeControl::parse(typed) {
            Ok(bank @ Some(TimeControl::Bank { .. })) => vec![bank],
            _ => durations(typed)
                .into_iter()
                .map(|span| Some(TimeControl::PerTurn(span)))
                .chain([Some(USUAL_BANK), None])
                .collect(),
        };
        Some(clocks.into_iter().map(|clock| (locale.clock(clock), TimeControl::code(clock))).collect())
    };
    respond(call, find).await
}

pub async fn duration(call: Call<'_>, typed: &str) -> CreateAutocompleteResponse {
    let find = async |locale: Locale, _| {
        Some(durations(typed).into_iter().map(|span| (locale.span(span), span.to_string())).collect())
    };
    respond(call, find).await
}

pub async fn vacation(call: Call<'_>, typed: &str) -> CreateAutocompleteResponse {
    let find = async |locale: Locale, _| {
        let lengths = durations(typed).into_iter().map(|span| (locale.span(span), span.to_string()));
        Some(lengths.chain([(tr!(locale, "button-end-vacation"), "off".to_owned())]).collect())
    };
    respond(call, find).await
}

/// The member's running games, and then their latest finished ones, by id or by a player's name.
pub async fn game(call: Call<'_>, typed: &str) -> CreateAutocompleteResponse {
    let find = async |locale: Locale, _| {
        let reader = call.data().service.reader();
        let guild = GuildId(call.interaction.guild_id?.get());
        let user = UserId(call.interaction.user.id.get());
        Some(matching_games(locale, &reader.latest_games(guild, user).await.ok()?, typed))
    };
    respond(call, find).await
}

/// For referees: this channel's game, the server's latest finished ones, and its running ones, all as an outsider sees them.
pub async fn others_game(call: Call<'_>, typed: &str) -> CreateAutocompleteResponse {
    let find = async |locale: Locale, _| {
        let reader = call.data().service.reader();
        let here = Venue {
            guild: GuildId(call.interaction.guild_id?.get()),
            channel: ChannelId(call.interaction.channel_id.get()),
            parent: None,
            private: false,
        };
        let mut tables = Vec::from_iter(reader.live_in(here.channel).await.ok()?.map(|stored| stored.table));
        tables.extend(reader.history_page(here, UserId(0), HistoryFilter::default(), 0, MAX_CHOICES).await.ok()?.rows);
        tables.extend(
            reader.public_games(here.guild).await.ok()?.into_iter().filter(|table| table.venue.channel != here.channel),
        );
        tables.retain(|table| !table.players().is_empty());
        Some(matching_games(locale, &tables, typed))
    };
    respond(call, find).await
}

pub async fn tournament(call: Call<'_>, typed: &str) -> CreateAutocompleteResponse {
    let find = async |locale: Locale, _| {
        let reader = call.data().service.reader();
        let mut suggestions = Vec::new();
        for tournament in reader.tournaments(GuildId(call.interaction.guild_id?.get()), false).await.ok()? {
            let label = locale.facts([tournament.id.to_string(), tournament.conditions.name]);
            let is_here = tournament.venue.channel.0 == call.interaction.channel_id.get();
            if normalise(&label).contains(&normalise(typed))
                && (is_here || !reader.is_private(tournament.venue).await.ok()?)
            {
                suggestions.push((label, tournament.id.to_string()));
            }
        }
        Some(suggestions)
    };
    respond(call, find).await
}

fn matching_games(locale: Locale, tables: &[Table], typed: &str) -> Vec<Suggestion> {
    let suggestion = |table: &Table| {
        let names = table.players().iter().map(|player| locale.plain_name(player).chars().take(12).collect::<String>());
        let label = [table.id.to_string(), locale.variant(table.game.variant()), names.collect::<Vec<_>>().join(" / ")];
        (locale.facts(label), table.id.to_string())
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
