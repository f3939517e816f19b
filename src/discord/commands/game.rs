//! `/game`.

use super::options::{Attached, Pick, picked};
use super::{Call, only_subcommands, suggestions};
use crate::discord::handlers::{plans, records, review, table, try_out, turn};
use crate::import::Notation;
use crate::refusal::Refusal;
use crate::service::{Result, Upload};
use crate::table::Proposal;
use crate::text::labels;

#[poise::command(
    slash_command,
    subcommands(
        "draw",
        "undo",
        "pause",
        "give_time",
        "end",
        "hint",
        "analyze",
        "replay",
        "export",
        "import",
        "try_moves",
        "plan"
    )
)]
#[allow(clippy::unused_async, reason = "poise takes only async functions")]
pub async fn game(_: Call<'_>) -> Result {
    only_subcommands()
}

async fn propose(call: Call<'_>, proposal: Proposal) -> Result {
    let context = call.data();
    table::propose(context, context.live_game(None).await?, proposal).await
}

#[poise::command(slash_command)]
async fn draw(call: Call<'_>) -> Result {
    propose(call, Proposal::Draw).await
}

#[poise::command(slash_command)]
async fn undo(call: Call<'_>) -> Result {
    propose(call, Proposal::Undo).await
}

#[poise::command(slash_command)]
async fn pause(call: Call<'_>, #[autocomplete = "suggestions::pause"] duration: String) -> Result {
    let length = labels::read_length_or_off(&duration).map_err(Refusal::BadSpan)?;
    propose(call, length.map_or(Proposal::Resume, Proposal::Pause)).await
}

#[poise::command(slash_command, rename = "give-time")]
async fn give_time(call: Call<'_>) -> Result {
    let context = call.data();
    table::give_time(context, context.live_game(None).await?).await
}

#[poise::command(slash_command)]
async fn end(call: Call<'_>) -> Result {
    let context = call.data();
    table::end(context, context.live_game(None).await?).await
}

#[poise::command(slash_command)]
async fn hint(call: Call<'_>) -> Result {
    let context = call.data();
    turn::hint(context, context.live_game(None).await?.table).await
}

#[poise::command(slash_command)]
async fn analyze(call: Call<'_>, #[autocomplete = "suggestions::game"] id: Option<String>) -> Result {
    let context = call.data();
    review::analyze(context, context.chosen_game(id).await?.table).await
}

#[poise::command(slash_command)]
async fn replay(
    call: Call<'_>,
    #[autocomplete = "suggestions::game"] id: Option<String>,
    #[min = 0] turn: Option<u16>,
) -> Result {
    let context = call.data();
    let table = context.chosen_game(id).await?.table;
    match turn {
        Some(played) => records::frame(context, table, played.into()).await,
        None => records::replay(context, table).await,
    }
}

#[poise::command(slash_command, rename = "try")]
async fn try_moves(call: Call<'_>, #[autocomplete = "suggestions::game"] id: Option<String>) -> Result {
    let context = call.data();
    try_out::open(context, &context.chosen_game(id).await?.table, None).await
}

#[poise::command(slash_command)]
async fn plan(call: Call<'_>, line: Option<String>) -> Result {
    let context = call.data();
    let stored = context.live_game(None).await?;
    match line {
        Some(line) => plans::save_typed(context, stored, &line).await,
        None => plans::list(context, &stored.table).await,
    }
}

#[poise::command(slash_command)]
async fn export(call: Call<'_>, #[autocomplete = "suggestions::game"] id: Option<String>) -> Result {
    let context = call.data();
    records::export(context, &context.chosen_game(id).await?.table).await
}

#[poise::command(slash_command)]
async fn import(
    call: Call<'_>,
    file: Attached,
    notation: Option<Pick<Notation>>,
    #[min = 1] game: Option<u16>,
) -> Result {
    let file = file.attachment(call.data())?;
    let upload = Upload { size: file.size, notation: picked(notation), number: game.map(usize::from) };
    records::import(call.data(), &file.url, upload).await
}
