//! `/tournament`, `/referee` and `/lobby`.

use super::options::{Named, Pick, TwoPlayerVariant};
use super::{Call, only_subcommands, suggestions};
use crate::discord::handlers::{lists, referee as referees, tournament as tournaments};
use crate::domain::{Refusal, ServerSettings, Span};
use crate::ruling::Decision;
use crate::service::Result;
use crate::text::labels;
use crate::tournament::{Conditions, Format};

#[poise::command(slash_command)]
pub async fn lobby(call: Call<'_>) -> Result {
    lists::lobby(call.data(), 0).await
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
    #[autocomplete = "suggestions::duration"] starts: Option<String>,
    #[min = 1]
    #[max = 12]
    rounds: Option<u8>,
    double: Option<bool>,
    rated: Option<bool>,
) -> Result {
    let context = call.data();
    let Pick(TwoPlayerVariant(variant)) = variant;
    let usual_clock = context.settings.server.clock.or(ServerSettings::default().clock);
    let clock = clock.as_deref().map_or(Ok(usual_clock), labels::read_clock).map_err(Refusal::BadSpan)?;
    let starts = starts.as_deref().map(Span::parse).transpose().map_err(Refusal::BadSpan)?;
    let conditions = Conditions {
        name,
        variant,
        format: format.0,
        clock: clock.ok_or(Refusal::TournamentNeedsClock)?,
        starts: starts.map(|wait| context.service().now() + wait),
        rounds,
        double: double.unwrap_or(variant.favours_first_seat()),
        rated: rated.unwrap_or(!variant.favours_first_seat()),
    };
    tournaments::create(context, conditions).await
}

#[poise::command(slash_command)]
async fn start(call: Call<'_>, #[autocomplete = "suggestions::tournament"] id: Option<String>) -> Result {
    let context = call.data();
    tournaments::start(context, &tournaments::chosen(context, id).await?).await
}

#[poise::command(slash_command)]
async fn cancel(call: Call<'_>, #[autocomplete = "suggestions::tournament"] id: Option<String>) -> Result {
    let context = call.data();
    tournaments::cancel(context, &tournaments::chosen(context, id).await?).await
}

#[poise::command(slash_command)]
async fn standings(call: Call<'_>, #[autocomplete = "suggestions::tournament"] id: Option<String>) -> Result {
    let context = call.data();
    tournaments::standings(context, tournaments::chosen(context, id).await?, 0).await
}

#[poise::command(slash_command)]
async fn withdraw(
    call: Call<'_>,
    #[autocomplete = "suggestions::tournament"] id: Option<String>,
    player: Option<Named>,
) -> Result {
    let context = call.data();

    tournaments::withdraw(
        context,
        &tournaments::chosen(context, id).await?,
        player.map(|named| named.person(context)).transpose()?,
    )
    .await
}

#[poise::command(slash_command)]
async fn export(call: Call<'_>, #[autocomplete = "suggestions::tournament"] id: Option<String>) -> Result {
    let context = call.data();
    tournaments::export(context, &tournaments::chosen(context, id).await?).await
}

#[poise::command(
    slash_command,
    default_member_permissions = "MANAGE_MESSAGES",
    subcommands("forfeit", "annul", "extend", "ban", "unban", "log")
)]
#[allow(clippy::unused_async, reason = "poise takes only async functions")]
pub async fn referee(_: Call<'_>) -> Result {
    only_subcommands()
}

#[poise::command(slash_command)]
async fn forfeit(
    call: Call<'_>,
    player: Named,
    #[max_length = 200] reason: String,
    #[autocomplete = "suggestions::others_game"] id: Option<String>,
) -> Result {
    let context = call.data();
    let game = referees::game(context, id).await?;
    referees::rule(context, Decision::Forfeit(game), Some(player.person(context)?), reason).await
}

#[poise::command(slash_command)]
async fn annul(
    call: Call<'_>,
    #[autocomplete = "suggestions::others_game"] id: String,
    #[max_length = 200] reason: String,
) -> Result {
    let context = call.data();
    let game = referees::game(context, Some(id)).await?;
    referees::rule(context, Decision::Annul(game), None, reason).await
}

#[poise::command(slash_command)]
async fn extend(
    call: Call<'_>,
    #[autocomplete = "suggestions::pause"] duration: String,
    #[autocomplete = "suggestions::others_game"] id: Option<String>,
) -> Result {
    let context = call.data();
    let game = referees::game(context, id).await?;
    referees::rule(
        context,
        Decision::Extend(game, labels::read_length_or_off(&duration).map_err(Refusal::BadSpan)?.unwrap_or_default()),
        None,
        String::new(),
    )
    .await
}

#[poise::command(slash_command)]
async fn ban(call: Call<'_>, player: Named, #[max_length = 200] reason: String) -> Result {
    let context = call.data();
    referees::rule(context, Decision::Ban, Some(player.person(context)?), reason).await
}

#[poise::command(slash_command)]
async fn unban(call: Call<'_>, player: Named) -> Result {
    let context = call.data();
    referees::rule(context, Decision::Unban, Some(player.person(context)?), String::new()).await
}

#[poise::command(slash_command)]
async fn log(call: Call<'_>) -> Result {
    referees::log(call.data(), 0).await
}
