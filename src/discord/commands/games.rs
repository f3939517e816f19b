//! The command of each family of games: `/quoridor` and `/gipf`.

use super::options::{Choices, Code, Named, Pick, picked};
use super::{Call, Command, only_subcommands, suggestions};
use crate::discord::handlers::{challenge, table, turn};
use crate::discord::interaction::RequestContext;
use crate::discord::view;
use crate::domain::{ClockChoice, Level};
use crate::refusal::Refusal;
use crate::rules::{Family, Variant};
use crate::service::Result;
use crate::table::{First, Wish};
use crate::text::labels;

pub fn all() -> Vec<Command> {
    vec![quoridor(), gipf()]
}

/// Which rules `/gipf` plays by.
pub struct GipfRules(pub Variant);

impl Choices for GipfRules {
    fn all() -> Vec<(String, Code, Self)> {
        let choice = |variant: Variant| {
            let code = variant.short_name();
            (format!("choice-rules-{code}"), Code::Text(code), Self(variant))
        };
        Family::Gipf.variants().map(choice).collect()
    }
}

/// The Quoridor variant, by its number of players.
pub struct Players(pub Variant);

impl Choices for Players {
    fn all() -> Vec<(String, Code, Self)> {
        let all = [(2, Variant::Quoridor), (4, Variant::Quoridor4)];
        all.map(|(count, variant)| (format!("choice-players-{count}"), Code::Number(count), Self(variant))).into()
    }
}

#[poise::command(
    slash_command,
    subcommands("quoridor_challenge", "quoridor_computer", "quoridor_rules", "type_turn", "board", "resign")
)]
#[allow(clippy::unused_async, reason = "poise takes only async functions")]
pub async fn quoridor(_: Call<'_>) -> Result {
    only_subcommands()
}

#[poise::command(
    slash_command,
    subcommands("gipf_challenge", "gipf_computer", "gipf_rules", "type_turn", "board", "resign")
)]
#[allow(clippy::unused_async, reason = "poise takes only async functions")]
pub async fn gipf(_: Call<'_>) -> Result {
    only_subcommands()
}

/// The commands that the two games share tell them apart by their parent.
fn family(call: Call<'_>) -> Option<Family> {
    Family::named(&call.interaction.data.name)
}

fn gipf_variant(context: &RequestContext, rules: Option<Pick<GipfRules>>) -> Variant {
    picked(rules).map_or(context.settings.server.rules, |GipfRules(variant)| variant)
}

fn clock_choice(typed: Option<&str>) -> Result<ClockChoice, Refusal> {
    typed.map_or(Ok(ClockChoice::Usual), |text| {
        labels::read_clock(text).map(ClockChoice::Chosen).map_err(Refusal::BadSpan)
    })
}

fn level_of(option: Option<Pick<Level>>) -> Level {
    picked(option).unwrap_or(Level::DEFAULT)
}

#[poise::command(slash_command, rename = "challenge")]
#[allow(clippy::too_many_arguments, reason = "one for each option")]
pub async fn quoridor_challenge(
    call: Call<'_>,
    opponent: Option<Named>,
    players: Option<Pick<Players>>,
    opponent2: Option<Named>,
    opponent3: Option<Named>,
    first: Option<Pick<First>>,
    #[autocomplete = "suggestions::clock"] clock: Option<String>,
    thread: Option<bool>,
    rated: Option<bool>,
    level: Option<Pick<Level>>,
) -> Result {
    let context = call.data();
    let implied = if opponent2.is_some() || opponent3.is_some() { Variant::Quoridor4 } else { Variant::Quoridor };
    let variant = picked(players).map_or(implied, |Players(variant)| variant);
    let named = [opponent, opponent2, opponent3].into_iter().flatten().map(|Named(user)| user);
    let wish =
        Wish { variant, clock: clock_choice(clock.as_deref())?, first: picked(first), thread, rated, swap: None };
    challenge::issue(context, wish, challenge::named_players(context, named, level_of(level))?).await
}

#[poise::command(slash_command, rename = "challenge")]
#[allow(clippy::too_many_arguments, reason = "one for each option")]
pub async fn gipf_challenge(
    call: Call<'_>,
    opponent: Option<Named>,
    rules: Option<Pick<GipfRules>>,
    first: Option<Pick<First>>,
    #[autocomplete = "suggestions::clock"] clock: Option<String>,
    thread: Option<bool>,
    rated: Option<bool>,
    swap: Option<bool>,
    level: Option<Pick<Level>>,
) -> Result {
    let context = call.data();
    let variant = gipf_variant(context, rules);
    let wish = Wish { variant, clock: clock_choice(clock.as_deref())?, first: picked(first), thread, rated, swap };
    let named = opponent.map(|Named(user)| user);
    challenge::issue(context, wish, challenge::named_players(context, named, level_of(level))?).await
}

#[poise::command(slash_command, rename = "computer")]
pub async fn quoridor_computer(
    call: Call<'_>,
    level: Option<Pick<Level>>,
    players: Option<Pick<Players>>,
    first: Option<Pick<First>>,
    thread: Option<bool>,
    private: Option<bool>,
) -> Result {
    let variant = picked(players).map_or(Variant::Quoridor, |Players(variant)| variant);
    let wish = Wish { variant, first: picked(first), thread, ..Wish::default() };
    challenge::against_computer(call.data(), wish, level_of(level), private == Some(true)).await
}

#[poise::command(slash_command, rename = "computer")]
pub async fn gipf_computer(
    call: Call<'_>,
    rules: Option<Pick<GipfRules>>,
    level: Option<Pick<Level>>,
    first: Option<Pick<First>>,
    thread: Option<bool>,
    private: Option<bool>,
) -> Result {
    let context = call.data();
    let wish = Wish { variant: gipf_variant(context, rules), first: picked(first), thread, ..Wish::default() };
    challenge::against_computer(context, wish, level_of(level), private == Some(true)).await
}

#[poise::command(slash_command, rename = "rules")]
pub async fn quoridor_rules(call: Call<'_>) -> Result {
    let context = call.data();
    context.reply(context.paint(|viewer| view::lesson(viewer, Variant::Quoridor, 1)).await?).await
}

#[poise::command(slash_command, rename = "rules")]
pub async fn gipf_rules(call: Call<'_>, rules: Option<Pick<GipfRules>>) -> Result {
    let context = call.data();
    let playing = context.live_game(Some(Family::Gipf)).await.ok().filter(|_| rules.is_none());
    let variant = playing.map_or_else(|| gipf_variant(context, rules), |stored| stored.table.game.variant());
    context.reply(context.paint(move |viewer| view::lesson(viewer, variant, 1)).await?).await
}

#[poise::command(slash_command, rename = "move")]
pub async fn type_turn(
    call: Call<'_>,
    #[rename = "move"]
    #[autocomplete = "suggestions::turn"]
    text: String,
) -> Result {
    let context = call.data();
    turn::typed(context, context.live_game(family(call)).await?, &labels::read_turn(&text)).await
}

#[poise::command(slash_command)]
pub async fn board(call: Call<'_>) -> Result {
    let context = call.data();
    table::repost(context, context.service().latest_table(&context.asker, family(call)).await?).await
}

#[poise::command(slash_command)]
pub async fn resign(call: Call<'_>) -> Result {
    let context = call.data();
    table::ask_to_resign(context, &context.live_game(family(call)).await?.table).await
}
