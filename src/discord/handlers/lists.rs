//! Running games, history, results and ratings.

use crate::discord::view;
use crate::discord::visit::{Outcome, Visit};
use crate::domain::{Player, UserId};
use crate::rules::Variant;
use crate::text::escape;

pub async fn games(visit: &Visit, page: u32) -> Outcome {
    let service = visit.service();
    let guild = visit.venue.guild;
    let tables = service.store().running_games(guild, visit.user()).await?;
    visit.show(view::games(visit.locale(), tables, visit.user(), &service.environment(guild), page)).await
}

/// The stored name, so that people who left the server still have one.
async fn name_of(visit: &Visit, user: UserId) -> Outcome<Option<String>> {
    Ok(visit.service().store().name_of(visit.venue.guild, user).await?.as_deref().map(escape))
}

pub async fn history(visit: &Visit, player: Option<UserId>, page: u32) -> Outcome {
    let games = visit.service().store().history(visit.venue, visit.user(), player, page).await?;
    let name = match player {
        Some(player) => name_of(visit, player).await?,
        None => None,
    };
    visit.show(view::history(visit.locale(), &games, player, name, page)).await
}

pub async fn leaderboard(visit: &Visit, variant: Option<Variant>, page: u32) -> Outcome {
    let store = visit.service().store();
    let guild = visit.venue.guild;
    let rated = store.rated_variants(guild).await?;
    let variant = variant.or(rated.first().copied()).unwrap_or(Variant::Quoridor);
    visit
        .show(view::leaderboard(visit.locale(), variant, &store.leaderboard(guild, variant, page).await?, page, &rated))
        .await
}

/// The plot is of `plotted`, or of the variant with the most rated games.
pub async fn stats(visit: &Visit, user: UserId, name: Option<String>, plotted: Option<Variant>) -> Outcome {
    let store = visit.service().store();
    let guild = visit.venue.guild;
    let name = match name {
        Some(name) => escape(&name),
        None => name_of(visit, user).await?.unwrap_or_else(|| visit.locale().name(&Player::Nobody)),
    };
    let stats = store.stats(guild, user, visit.user()).await?;
    let rated = stats.variants.iter().filter_map(|(&variant, (_, rating))| Some((rating.as_ref()?.games, variant)));
    let plot = match plotted.or(rated.max().map(|(_, variant)| variant)) {
        Some(variant) => Some((variant, store.rating_history(guild, user, variant).await?)),
        None => None,
    };
    visit.show(visit.paint(move |locale| view::stats(locale, user, name, &stats, plot)).await?).await
}
