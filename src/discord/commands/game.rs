//! `/game`.

use serenity::all::Attachment;

use super::{Command, Context, suggestions, visit};
use crate::discord::handlers::{records, review, table, turn};
use crate::discord::visit::Outcome;
use crate::domain::{Refusal, Span};
use crate::table::Proposal;

pub fn all() -> [Command; 10] {
    [draw(), undo(), pause(), give_time(), end(), hint(), analyze(), replay(), export(), import()]
}

async fn propose(context: Context<'_>, proposal: Proposal) -> Outcome {
    let visit = visit(context).await?;
    table::propose(&visit, visit.live_game(None).await?, proposal).await
}

#[poise::command(slash_command)]
async fn draw(context: Context<'_>) -> Outcome {
    propose(context, Proposal::Draw).await
}

#[poise::command(slash_command)]
async fn undo(context: Context<'_>) -> Outcome {
    propose(context, Proposal::Undo).await
}

#[poise::command(slash_command)]
async fn pause(context: Context<'_>, #[autocomplete = "suggestions::duration"] duration: String) -> Outcome {
    propose(context, Proposal::Pause(Span::parse(&duration).map_err(Refusal::BadSpan)?)).await
}

#[poise::command(slash_command, rename = "give-time")]
async fn give_time(context: Context<'_>) -> Outcome {
    let visit = visit(context).await?;
    table::give_time(&visit, visit.live_game(None).await?).await
}

#[poise::command(slash_command)]
async fn end(context: Context<'_>) -> Outcome {
    let visit = visit(context).await?;
    table::end(&visit, visit.live_game(None).await?).await
}

#[poise::command(slash_command)]
async fn hint(context: Context<'_>) -> Outcome {
    let visit = visit(context).await?;
    turn::hint(&visit, visit.live_game(None).await?.table).await
}

#[poise::command(slash_command)]
async fn analyze(context: Context<'_>, id: Option<String>) -> Outcome {
    let visit = visit(context).await?;
    review::analyze(&visit, visit.chosen_game(id).await?.table).await
}

#[poise::command(slash_command)]
async fn replay(context: Context<'_>, id: Option<String>) -> Outcome {
    let visit = visit(context).await?;
    records::replay(&visit, visit.chosen_game(id).await?.table).await
}

#[poise::command(slash_command)]
async fn export(context: Context<'_>, id: Option<String>) -> Outcome {
    let visit = visit(context).await?;
    records::export(&visit, &visit.chosen_game(id).await?.table).await
}

#[poise::command(slash_command)]
async fn import(context: Context<'_>, file: Attachment) -> Outcome {
    records::import(&visit(context).await?, &file.url, file.size as usize).await
}
