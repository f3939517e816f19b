//! Running games, history, results and ratings.

use crate::discord::interaction::RequestContext;
use crate::discord::view::{self, Message, OwnGame};
use crate::domain::{Player, UserId};
use crate::rules::Variant;
use crate::service::{Leaderboard, Lobby, Result};
use crate::store::{HistoryFilter, Page};
use crate::table::Table;
use crate::text::{escape, key, lines, tr};

pub async fn games(context: &RequestContext, page: u32) -> Result {
    let service = context.service();
    let Page { rows, has_more } =
        service.own_games(&context.asker, page, view::LIVE_GAMES_PER_PAGE, &*context.bot).await?;
    // Games may have ended since the button for this page was shown.
    if rows.is_empty() && !has_more && page > 0 {
        return Box::pin(self::games(context, 0)).await;
    }
    let timed = |table: Table| OwnGame::new(&service.environment(table.venue.guild), table);
    context
        .show(view::games(context.viewer(), rows.into_iter().map(timed).collect(), context.user(), (page, has_more)))
        .await
}

pub async fn history(context: &RequestContext, filter: HistoryFilter, page: u32) -> Result {
    let games = context.service().history(&context.asker, filter, page).await?;
    let name = match filter.player {
        Some(player) => context.service().name_of(&context.asker, player).await?,
        None => None,
    };
    show_list(
        context,
        view::history(context.viewer(), &games, filter, name.as_deref().map(escape), page, context.user()),
    )
    .await
}

pub async fn lobby(context: &RequestContext, page: u32) -> Result {
    let Lobby { tables, tournaments } = context.service().lobby(&context.asker).await?;
    show_list(context, view::lobby(context.viewer(), &tables, &tournaments, page, context.user())).await
}

/// A shared list leaves out what some of the channel's readers may not see, so it must not claim to be whole.
async fn show_list(context: &RequestContext, mut list: Message) -> Result {
    if context.asker.is_sharing {
        list.text = lines([list.text, view::small(tr!(context.viewer(), key::SHARED_IN_PART))]);
    }
    context.show(list).await
}

pub async fn leaderboard(context: &RequestContext, variant: Option<Variant>, page: u32) -> Result {
    let Leaderboard { variant, ranked, rated, own_rank } =
        context.service().leaderboard(&context.asker, variant, page).await?;
    context.show(view::leaderboard(context.viewer(), variant, &ranked, page, &rated, own_rank)).await
}

/// Without a `name`, the stored one is shown.
pub async fn stats(context: &RequestContext, user: UserId, name: Option<String>, plotted: Option<Variant>) -> Result {
    let name = if name.is_some() { name } else { context.service().name_of(&context.asker, user).await? };
    let name = name.as_deref().map_or_else(|| context.viewer().name(&Player::Nobody), escape);
    let profile = context.service().profile(&context.asker, user, plotted).await?;
    context.show(context.paint(move |viewer| view::stats(viewer, user, name, &profile)).await?).await
}
