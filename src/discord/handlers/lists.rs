//! Running games, history, results and ratings.

use crate::access::AccessRefusal;
use crate::discord::interaction::RequestContext;
use crate::discord::view::{self, Message};
use crate::domain::{Player, UserId};
use crate::rules::Variant;
use crate::service::Result;
use crate::store::{GAMES_PER_PAGE, HistoryFilter};
use crate::text::{escape, lines, tr};

pub async fn games(context: &RequestContext, page: u32) -> Result {
    let service = context.service();
    let guild = context.guild();
    let games = service.reader().games_page(guild, context.user(), page, view::LIVE_GAMES_PER_PAGE).await?;
    // Games may have ended since the button for this page was shown.
    if games.rows.is_empty() && page > 0 {
        return Box::pin(self::games(context, 0)).await;
    }
    context.show(view::games(context.locale(), games, context.user(), &service.environment(guild), page)).await
}

/// The stored name, so that people who left the server still have one.
async fn name_of(context: &RequestContext, user: UserId) -> Result<Option<String>> {
    Ok(context.reader().name_of(context.guild(), user).await?.as_deref().map(escape))
}

pub async fn history(context: &RequestContext, filter: HistoryFilter, page: u32) -> Result {
    let games = context.reader().history(&context.scope().await?, filter, page, GAMES_PER_PAGE).await?;
    let name = match filter.player {
        Some(player) => name_of(context, player).await?,
        None => None,
    };
    show_list(context, view::history(context.locale(), &games, filter, name, page), games.rows.is_empty()).await
}

/// A shared list leaves out what some of the channel's readers may not see, so it must not claim to be whole.
async fn show_list(context: &RequestContext, mut list: Message, is_empty: bool) -> Result {
    if context.asker.is_sharing && is_empty {
        return Err(AccessRefusal::CannotShare.into());
    }
    if context.asker.is_sharing {
        list.text = lines([list.text, view::small(tr!(context.locale(), "shared-in-part"))]);
    }
    context.show(list).await
}

pub async fn leaderboard(context: &RequestContext, variant: Option<Variant>, page: u32) -> Result {
    let store = context.reader();
    let guild = context.guild();
    let rated = store.rated_variants(guild).await?;
    let variant = variant.or(rated.first().copied()).unwrap_or_default();
    let mut ranked = store.leaderboard(guild, variant, page).await?;
    for row in &mut ranked.rows {
        row.rating = row.rating.as_of(context.service().now());
    }
    let own_rank = if context.asker.is_sharing { None } else { store.rank(guild, variant, context.user()).await? };
    context.show(view::leaderboard(context.locale(), variant, &ranked, page, &rated, own_rank)).await
}

/// The plot is of `plotted`, or of the variant with the most rated games.
pub async fn stats(context: &RequestContext, user: UserId, name: Option<String>, plotted: Option<Variant>) -> Result {
    let store = context.reader();
    let guild = context.guild();
    let name = match name {
        Some(name) => escape(&name),
        None => name_of(context, user).await?.unwrap_or_else(|| context.locale().name(&Player::Nobody)),
    };
    let mut stats = store.stats(guild, user, (!context.asker.is_sharing).then(|| context.user())).await?;
    for rating in stats.variants.values_mut().filter_map(|(_, rating)| rating.as_mut()) {
        *rating = rating.as_of(context.service().now());
    }
    let rated = stats.variants.iter().filter_map(|(&variant, (_, rating))| Some((rating.as_ref()?.games, variant)));
    let plot = match plotted.or(rated.max().map(|(_, variant)| variant)) {
        Some(variant) => Some((variant, store.rating_history(guild, user, variant).await?)),
        None => None,
    };
    context.show(context.paint(move |locale| view::stats(locale, user, name, &stats, plot.as_ref())).await?).await
}

pub async fn lobby(context: &RequestContext, page: u32) -> Result {
    let scope = context.scope().await?;
    let tournaments = context.service().tournaments(&scope, true).await?;
    let games = context.reader().lobby_games(&scope).await?;
    let is_empty =
        tournaments.is_empty() && !games.iter().any(|game| game.is_open_challenge() || game.is_between_people());
    show_list(context, view::lobby(context.locale(), &games, &tournaments, page), is_empty).await
}
