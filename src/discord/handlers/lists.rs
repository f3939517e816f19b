//! Running games, history, results and ratings.

use crate::discord::interaction::RequestContext;
use crate::discord::view;
use crate::domain::{Player, UserId};
use crate::rules::Variant;
use crate::service::Result;
use crate::text::escape;

pub async fn games(context: &RequestContext, page: u32) -> Result {
    let service = context.service();
    let guild = context.venue.guild;
    let tables = service.reader().live_games(guild, context.user()).await?;
    context.show(view::games(context.locale(), tables, context.user(), &service.environment(guild), page)).await
}

/// The stored name, so that people who left the server still have one.
async fn name_of(context: &RequestContext, user: UserId) -> Result<Option<String>> {
    Ok(context.reader().name_of(context.venue.guild, user).await?.as_deref().map(escape))
}

pub async fn history(context: &RequestContext, player: Option<UserId>, page: u32) -> Result {
    context.catch_up().await?;
    let games = context.reader().history(context.venue, context.user(), player, page).await?;
    let name = match player {
        Some(player) => name_of(context, player).await?,
        None => None,
    };
    context.show(view::history(context.locale(), &games, player, name, page)).await
}

pub async fn leaderboard(context: &RequestContext, variant: Option<Variant>, page: u32) -> Result {
    let store = context.reader();
    let guild = context.venue.guild;
    let rated = store.rated_variants(guild).await?;
    let variant = variant.or(rated.first().copied()).unwrap_or(Variant::Quoridor);
    context
        .show(view::leaderboard(
            context.locale(),
            variant,
            &store.leaderboard(guild, variant, page).await?,
            page,
            &rated,
        ))
        .await
}

/// The plot is of `plotted`, or of the variant with the most rated games.
pub async fn stats(context: &RequestContext, user: UserId, name: Option<String>, plotted: Option<Variant>) -> Result {
    let store = context.reader();
    let guild = context.venue.guild;
    let name = match name {
        Some(name) => escape(&name),
        None => name_of(context, user).await?.unwrap_or_else(|| context.locale().name(&Player::Nobody)),
    };
    let stats = store.stats(guild, user, context.user()).await?;
    let rated = stats.variants.iter().filter_map(|(&variant, (_, rating))| Some((rating.as_ref()?.games, variant)));
    let plot = match plotted.or(rated.max().map(|(_, variant)| variant)) {
        Some(variant) => Some((variant, store.rating_history(guild, user, variant).await?)),
        None => None,
    };
    context.show(context.paint(move |locale| view::stats(locale, user, name, &stats, plot)).await?).await
}
