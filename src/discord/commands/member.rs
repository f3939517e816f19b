//! The commands that are about no single game: lists, puzzles, settings and help.

use super::games::GipfRules;
use super::options::{GamesChannel, Named, NamedRole, NewsChannel, Pick, PuzzleVariant, picked};
use super::{Call, only_subcommands, suggestions};
use crate::coach::Idea;
use crate::discord::handlers::{self, lists, settings};
use crate::discord::view;
use crate::domain::{Language, MemberSetting, OldBoards, ServerSetting, Zone};
use crate::refusal::Refusal;
use crate::rules::Variant;
use crate::service::Result;
use crate::store::HistoryFilter;
use crate::text::labels;

#[poise::command(slash_command)]
pub async fn play(call: Call<'_>) -> Result {
    handlers::play::start(call.data()).await
}

#[poise::command(slash_command)]
pub async fn games(call: Call<'_>) -> Result {
    lists::games(call.data(), 0).await
}

#[poise::command(slash_command)]
pub async fn history(call: Call<'_>, player: Option<Named>, variant: Option<Pick<Variant>>) -> Result {
    let filter = HistoryFilter { player: player.map(|Named(user)| user), variant: picked(variant) };
    lists::history(call.data(), filter, 0).await
}

#[poise::command(slash_command)]
pub async fn stats(call: Call<'_>, player: Option<Named>) -> Result {
    let context = call.data();
    let person = player.map_or_else(|| Ok(context.asker.person.clone()), |named| named.person(context))?;
    lists::stats(context, person.id, Some(person.name), None).await
}

#[poise::command(slash_command)]
pub async fn leaderboard(call: Call<'_>, variant: Option<Pick<Variant>>) -> Result {
    lists::leaderboard(call.data(), picked(variant), 0).await
}

#[poise::command(slash_command)]
pub async fn puzzle(call: Call<'_>, variant: Option<Pick<PuzzleVariant>>, theme: Option<Pick<Idea>>) -> Result {
    handlers::puzzle::next(call.data(), picked(variant).map(|PuzzleVariant(variant)| variant), picked(theme)).await
}

#[poise::command(slash_command, subcommands("me", "server", "forget_me"))]
#[allow(clippy::unused_async, reason = "poise takes only async functions")]
pub async fn settings(_: Call<'_>) -> Result {
    only_subcommands()
}

#[poise::command(slash_command)]
pub async fn me(
    call: Call<'_>,
    language: Option<Pick<Language>>,
    pings: Option<bool>,
    confirm: Option<bool>,
    #[rename = "text-board"] text_board: Option<bool>,
    flip: Option<bool>,
    dm: Option<bool>,
) -> Result {
    let changes = [
        picked(language).map(MemberSetting::Language),
        pings.map(MemberSetting::Pings),
        confirm.map(MemberSetting::Confirm),
        text_board.map(MemberSetting::TextBoard),
        flip.map(MemberSetting::Flip),
        dm.map(MemberSetting::Dm),
    ];
    settings::member(call.data(), &changes.into_iter().flatten().collect::<Vec<_>>()).await
}

#[poise::command(slash_command)]
#[allow(clippy::too_many_arguments, reason = "one for each option")]
pub async fn server(
    call: Call<'_>,
    language: Option<Pick<Language>>,
    #[autocomplete = "suggestions::clock"] clock: Option<String>,
    threads: Option<bool>,
    #[rename = "gipf-rules"] gipf_rules: Option<Pick<GipfRules>>,
    #[rename = "old-boards"] old_boards: Option<Pick<OldBoards>>,
    channel: Option<GamesChannel>,
    news: Option<NewsChannel>,
    #[rename = "vacation-days"]
    #[min = 0]
    #[max = 365]
    vacation_days: Option<u16>,
    #[rename = "daily-puzzle"] daily_puzzle: Option<bool>,
    referees: Option<NamedRole>,
    #[rename = "time-zone"]
    #[autocomplete = "suggestions::zone"]
    time_zone: Option<String>,
) -> Result {
    let changes = [
        picked(language).map(ServerSetting::Language),
        clock.as_deref().map(labels::read_clock).transpose().map_err(Refusal::BadSpan)?.map(ServerSetting::Clock),
        threads.map(ServerSetting::Threads),
        picked(gipf_rules).map(|GipfRules(variant)| ServerSetting::Rules(variant)),
        picked(old_boards).map(ServerSetting::OldBoards),
        vacation_days.map(ServerSetting::VacationDays),
        channel.map(|GamesChannel(channel)| ServerSetting::Channel(Some(channel))),
        news.map(|NewsChannel(channel)| ServerSetting::News(Some(channel))),
        daily_puzzle.map(ServerSetting::DailyPuzzle),
        referees.map(|NamedRole(role)| ServerSetting::Referees(Some(role))),
        time_zone.map(|name| Zone::named(&name).ok_or(Refusal::UnknownZone)).transpose()?.map(ServerSetting::TimeZone),
    ];
    settings::server(call.data(), &changes.into_iter().flatten().collect::<Vec<_>>()).await
}

#[poise::command(slash_command)]
pub async fn vacation(call: Call<'_>, #[autocomplete = "suggestions::vacation"] duration: Option<String>) -> Result {
    let context = call.data();
    match duration {
        Some(duration) => {
            settings::set_vacation(context, labels::read_length_or_off(&duration).map_err(Refusal::BadSpan)?).await
        }
        None => settings::show_vacation(context).await,
    }
}

#[poise::command(slash_command, rename = "forget-me")]
pub async fn forget_me(call: Call<'_>) -> Result {
    let context = call.data();
    context.reply(view::confirm_forgetting(context.viewer())).await
}

#[poise::command(slash_command)]
pub async fn help(call: Call<'_>) -> Result {
    let context = call.data();
    settings::help(context, context.viewer()).await
}
