//! `/quoridor` and `/gipf`.

use super::options::{GipfRules, Named, Pick, Players, picked};
use super::{Context, suggestions, visit};
use crate::discord::handlers::challenge::{self, Wishes};
use crate::discord::handlers::{table, turn};
use crate::discord::view;
use crate::discord::visit::{Outcome, Visit};
use crate::domain::{Level, Player, Refusal};
use crate::rules::{Family, Variant};
use crate::table::First;

/// The commands that the two games share tell them apart by their parent.
fn family(context: Context<'_>) -> Option<Family> {
    Family::named(&context.interaction.data.name)
}

fn gipf_variant(visit: &Visit, rules: Option<Pick<GipfRules>>) -> Variant {
    picked(rules).map_or(visit.settings.server.gipf_rules, |GipfRules(variant)| variant)
}

fn opponents(visit: &Visit, named: impl IntoIterator<Item = Option<Named>>) -> Result<Vec<Player>, Refusal> {
    let player = |Named { person, is_bot }| match person {
        person if person.id == visit.bot.me => Ok(Player::Computer(Level::DEFAULT)),
        person if is_bot => Err(Refusal::OtherBot(Player::Person(person))),
        person => Ok(Player::Person(person)),
    };
    named.into_iter().flatten().map(player).collect()
}

#[poise::command(slash_command, rename = "challenge")]
#[allow(clippy::too_many_arguments, reason = "one for each option")]
pub async fn quoridor_challenge(
    context: Context<'_>,
    opponent: Option<Named>,
    players: Option<Pick<Players>>,
    opponent2: Option<Named>,
    opponent3: Option<Named>,
    first: Option<Pick<First>>,
    #[autocomplete = "suggestions::clock"] clock: Option<String>,
    thread: Option<bool>,
    rated: Option<bool>,
) -> Outcome {
    let visit = visit(context).await?;
    let implied = if opponent2.is_some() || opponent3.is_some() { Variant::Quoridor4 } else { Variant::Quoridor };
    let variant = picked(players).map_or(implied, |Players(variant)| variant);
    let named = opponents(&visit, [opponent, opponent2, opponent3])?;
    challenge::issue(&visit, variant, named, Wishes { first: picked(first), clock, thread, rated }).await
}

#[poise::command(slash_command, rename = "challenge")]
pub async fn gipf_challenge(
    context: Context<'_>,
    opponent: Option<Named>,
    rules: Option<Pick<GipfRules>>,
    first: Option<Pick<First>>,
    #[autocomplete = "suggestions::clock"] clock: Option<String>,
    thread: Option<bool>,
    rated: Option<bool>,
) -> Outcome {
    let visit = visit(context).await?;
    let variant = gipf_variant(&visit, rules);
    let opponents = opponents(&visit, [opponent])?;
    challenge::issue(&visit, variant, opponents, Wishes { first: picked(first), clock, thread, rated }).await
}

#[poise::command(slash_command, rename = "computer")]
pub async fn quoridor_computer(
    context: Context<'_>,
    level: Option<Pick<Level>>,
    players: Option<Pick<Players>>,
    first: Option<Pick<First>>,
) -> Outcome {
    let variant = picked(players).map_or(Variant::Quoridor, |Players(variant)| variant);
    challenge::against_computer(&visit(context).await?, variant, picked(level), picked(first)).await
}

#[poise::command(slash_command, rename = "computer")]
pub async fn gipf_computer(
    context: Context<'_>,
    rules: Option<Pick<GipfRules>>,
    level: Option<Pick<Level>>,
    first: Option<Pick<First>>,
) -> Outcome {
    let visit = visit(context).await?;
    challenge::against_computer(&visit, gipf_variant(&visit, rules), picked(level), picked(first)).await
}

#[poise::command(slash_command, rename = "rules")]
pub async fn quoridor_rules(context: Context<'_>) -> Outcome {
    let visit = visit(context).await?;
    visit.reply(visit.paint(|locale| view::lesson(locale, Variant::Quoridor, 1)).await?).await
}

#[poise::command(slash_command, rename = "rules")]
pub async fn gipf_rules(context: Context<'_>, rules: Option<Pick<GipfRules>>) -> Outcome {
    let visit = visit(context).await?;
    let playing = visit.live_game(Some(Family::Gipf)).await.ok().filter(|_| rules.is_none());
    let variant = playing.map_or_else(|| gipf_variant(&visit, rules), |stored| stored.table.game.variant());
    visit.reply(visit.paint(move |locale| view::lesson(locale, variant, 1)).await?).await
}

#[poise::command(slash_command, rename = "move")]
pub async fn type_turn(
    context: Context<'_>,
    #[rename = "move"]
    #[autocomplete = "suggestions::turn"]
    text: String,
) -> Outcome {
    let visit = visit(context).await?;
    turn::typed(&visit, visit.live_game(family(context)).await?, &text).await
}

#[poise::command(slash_command)]
pub async fn board(context: Context<'_>) -> Outcome {
    let visit = visit(context).await?;
    table::repost(&visit, visit.latest_game(family(context), false).await?).await
}

#[poise::command(slash_command)]
pub async fn resign(context: Context<'_>) -> Outcome {
    let visit = visit(context).await?;
    let table = visit.live_game(family(context)).await?.table;
    table.active_seat(visit.user())?;
    visit.reply(view::confirm_resignation(visit.locale(), &table)).await
}
