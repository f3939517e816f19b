//! `/tournament`, `/ladder` and `/lobby`.

use super::options::{Named, Pick, TwoPlayerVariant, picked};
use super::{Call, only_subcommands, suggestions};
use crate::discord::handlers::{self, lists, tournament as tournaments};
use crate::discord::view::TournamentControl;
use crate::domain::read_date;
use crate::refusal::Refusal;
use crate::service::Result;
use crate::text::labels;
use crate::tournament::{Conditions, Format, Repeat, TournamentRefusal};

#[poise::command(slash_command)]
pub async fn lobby(call: Call<'_>) -> Result {
    lists::lobby(call.data(), 0).await
}

#[poise::command(slash_command)]
pub async fn ladder(call: Call<'_>, variant: Option<Pick<TwoPlayerVariant>>) -> Result {
    handlers::ladder::show(call.data(), picked(variant).map(|TwoPlayerVariant(variant)| variant), None).await
}

#[poise::command(slash_command, subcommands("create", "start", "cancel", "standings", "withdraw", "export"))]
#[allow(clippy::unused_async, reason = "poise takes only async functions")]
pub async fn tournament(_: Call<'_>) -> Result {
    only_subcommands()
}

#[poise::command(slash_command)]
#[allow(clippy::too_many_arguments, reason = "one for each option")]
async fn create(
    call: Call<'_>,
    #[max_length = 60] name: String,
    variant: Pick<TwoPlayerVariant>,
    format: Pick<Format>,
    #[autocomplete = "suggestions::clock"] clock: Option<String>,
    #[autocomplete = "suggestions::start"] starts: Option<String>,
    #[min = 1]
    #[max = 12]
    rounds: Option<u8>,
    double: Option<bool>,
    rated: Option<bool>,
    #[rename = "max-players"]
    #[min = 2]
    #[max = 128]
    max_players: Option<u8>,
    repeat: Option<Pick<Repeat>>,
) -> Result {
    let context = call.data();
    let Pick(TwoPlayerVariant(variant)) = variant;
    let usual_clock = context.settings.server.competition_clock();
    let clock = clock.as_deref().map_or(Ok(usual_clock), labels::read_clock).map_err(Refusal::BadSpan)?;
    let read = |text: &str| read_date(text, context.settings.server.time_zone, context.service().now());
    let starts = starts.as_deref().map(read).transpose().map_err(Refusal::BadDate)?;
    let conditions = Conditions {
        name,
        variant,
        format: format.0,
        clock: clock.ok_or(TournamentRefusal::TournamentNeedsClock)?,
        starts,
        rounds,
        double: double.unwrap_or(variant.favours_first_seat()),
        rated: rated.unwrap_or(!variant.favours_first_seat()),
        max_players,
        repeat: picked(repeat).unwrap_or_default(),
    };
    tournaments::create(context, conditions).await
}

#[poise::command(slash_command)]
async fn start(call: Call<'_>, #[autocomplete = "suggestions::tournament"] id: Option<String>) -> Result {
    tournaments::command(call.data(), id, TournamentControl::Start).await
}

#[poise::command(slash_command)]
async fn cancel(call: Call<'_>, #[autocomplete = "suggestions::tournament"] id: Option<String>) -> Result {
    tournaments::command(call.data(), id, TournamentControl::Cancel).await
}

#[poise::command(slash_command)]
async fn standings(call: Call<'_>, #[autocomplete = "suggestions::tournament"] id: Option<String>) -> Result {
    tournaments::command(call.data(), id, TournamentControl::Standings(0)).await
}

#[poise::command(slash_command)]
async fn export(call: Call<'_>, #[autocomplete = "suggestions::tournament"] id: Option<String>) -> Result {
    tournaments::command(call.data(), id, TournamentControl::Export).await
}

#[poise::command(slash_command)]
async fn withdraw(
    call: Call<'_>,
    #[autocomplete = "suggestions::tournament"] id: Option<String>,
    player: Option<Named>,
) -> Result {
    tournaments::command(
        call.data(),
        id,
        TournamentControl::Withdraw(player.map_or(call.data().user(), |Named(user)| user)),
    )
    .await
}
