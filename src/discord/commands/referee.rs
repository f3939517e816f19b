//! `/referee`.

use super::options::{Named, Pick};
use super::{Call, only_subcommands, suggestions};
use crate::discord::handlers::referee as referees;
use crate::refusal::Refusal;
use crate::ruling::{Decision, Verdict};
use crate::service::Result;
use crate::text::labels;

#[poise::command(
    slash_command,
    default_member_permissions = "MANAGE_MESSAGES",
    subcommands("result", "forfeit", "annul", "extend", "ban", "unban", "log")
)]
#[allow(clippy::unused_async, reason = "poise takes only async functions")]
pub async fn referee(_: Call<'_>) -> Result {
    only_subcommands()
}

#[poise::command(slash_command)]
async fn result(
    call: Call<'_>,
    #[autocomplete = "suggestions::others_game"] id: String,
    outcome: Pick<Verdict>,
    #[max_length = 200] reason: String,
) -> Result {
    let context = call.data();
    let game = referees::game(context, Some(id)).await?;
    referees::rule(context, Decision::SetResult(game, outcome.0), None, reason).await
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
