//! The commands that are about no single game: lists, settings and help.

use super::options::{GipfRules, Named, Pick, picked};
use super::{Context, suggestions, visit};
use crate::discord::handlers::{lists, settings};
use crate::discord::view;
use crate::discord::visit::Outcome;
use crate::domain::{Language, Refusal, Span};
use crate::rules::Variant;
use crate::service::{MemberChange, ServerChange};

#[poise::command(slash_command)]
pub async fn games(context: Context<'_>) -> Outcome {
    lists::games(&visit(context).await?, 0).await
}

#[poise::command(slash_command)]
pub async fn history(context: Context<'_>, player: Option<Named>) -> Outcome {
    lists::history(&visit(context).await?, player.map(|named| named.person.id), 0).await
}

#[poise::command(slash_command)]
pub async fn stats(context: Context<'_>, player: Option<Named>) -> Outcome {
    let visit = visit(context).await?;
    let person = player.map_or_else(|| visit.asker.person.clone(), |named| named.person);
    lists::stats(&visit, person.id, Some(person.name), None).await
}

#[poise::command(slash_command)]
pub async fn leaderboard(context: Context<'_>, variant: Option<Pick<Variant>>) -> Outcome {
    lists::leaderboard(&visit(context).await?, picked(variant), 0).await
}

#[poise::command(slash_command)]
pub async fn me(
    context: Context<'_>,
    language: Option<Pick<Language>>,
    pings: Option<bool>,
    confirm: Option<bool>,
    #[rename = "text-board"] text_board: Option<bool>,
) -> Outcome {
    settings::member(visit(context).await?, MemberChange { language: picked(language), pings, confirm, text_board })
        .await
}

#[poise::command(slash_command)]
pub async fn server(
    context: Context<'_>,
    language: Option<Pick<Language>>,
    #[autocomplete = "suggestions::clock"] clock: Option<String>,
    threads: Option<bool>,
    #[rename = "gipf-rules"] gipf_rules: Option<Pick<GipfRules>>,
) -> Outcome {
    let change = ServerChange {
        language: picked(language),
        clock: clock.as_deref().map(Span::parse_clock).transpose().map_err(Refusal::BadSpan)?,
        threads,
        gipf_rules: picked(gipf_rules).map(|GipfRules(variant)| variant),
    };
    settings::server(visit(context).await?, change).await
}

#[poise::command(slash_command, rename = "forget-me")]
pub async fn forget_me(context: Context<'_>) -> Outcome {
    let visit = visit(context).await?;
    visit.reply(view::confirm_forgetting(visit.locale())).await
}

#[poise::command(slash_command)]
pub async fn help(context: Context<'_>) -> Outcome {
    let visit = visit(context).await?;
    visit.reply(view::help(visit.locale(), visit.settings.server.gipf_rules)).await
}
