//! `/director`.

use super::options::{Named, Pick, picked};
use super::{Call, only_subcommands, suggestions};
use crate::access::AccessRefusal;
use crate::discord::handlers::tournament::command;
use crate::discord::view::TournamentControl;
use crate::domain::{Span, read_date};
use crate::refusal::Refusal;
use crate::service::Result;
use crate::text::labels;
use crate::tournament::{Edit, Repeat, Start, TournamentRefusal};

#[poise::command(
    slash_command,
    default_member_permissions = "MANAGE_MESSAGES",
    subcommands("edit", "add", "pause", "resume")
)]
#[allow(clippy::unused_async, reason = "poise takes only async functions")]
pub async fn director(_: Call<'_>) -> Result {
    only_subcommands()
}

#[poise::command(slash_command)]
#[allow(clippy::too_many_arguments, reason = "one for each option")]
async fn edit(
    call: Call<'_>,
    #[autocomplete = "suggestions::tournament"] id: Option<String>,
    #[max_length = 60] name: Option<String>,
    #[autocomplete = "suggestions::start"] starts: Option<String>,
    #[autocomplete = "suggestions::clock"] clock: Option<String>,
    #[min = 1]
    #[max = 12]
    rounds: Option<u8>,
    #[rename = "max-players"]
    #[min = 2]
    #[max = 128]
    max_players: Option<u8>,
    repeat: Option<Pick<Repeat>>,
) -> Result {
    let context = call.data();
    let read_start = |text: &str| match Span::parse_or_off(text) {
        Ok(None) => Ok(Start::ByHand),
        _ => read_date(text, context.settings.server.time_zone, context.service().now())
            .map(Start::At)
            .map_err(Refusal::BadDate),
    };
    let read_clock = |text: &str| -> Result<_> {
        Ok(labels::read_clock(text).map_err(Refusal::BadSpan)?.ok_or(TournamentRefusal::TournamentNeedsClock)?)
    };
    let edit = Edit {
        name,
        start: starts.as_deref().map(read_start).transpose()?,
        clock: clock.as_deref().map(read_clock).transpose()?,
        rounds,
        max_players,
        repeat: picked(repeat),
    };
    command(context, id, TournamentControl::Edit(edit)).await
}

#[poise::command(slash_command)]
async fn add(call: Call<'_>, player: Named, #[autocomplete = "suggestions::tournament"] id: Option<String>) -> Result {
    if call.data().named(player.0)?.is_bot {
        return Err(AccessRefusal::NotAMember.into());
    }
    command(call.data(), id, TournamentControl::Add(player.0)).await
}

#[poise::command(slash_command)]
async fn pause(call: Call<'_>, #[autocomplete = "suggestions::tournament"] id: Option<String>) -> Result {
    command(call.data(), id, TournamentControl::Pause).await
}

#[poise::command(slash_command)]
async fn resume(call: Call<'_>, #[autocomplete = "suggestions::tournament"] id: Option<String>) -> Result {
    command(call.data(), id, TournamentControl::Resume).await
}
