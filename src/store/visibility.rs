//! A viewer's scope as a condition in SQL, so that lists are filtered and paged by the database.

use crate::access::Scope;

/// Holds for the rows of `games` for which [`Scope::sees`] does. The text is made of numbers alone, because the two
/// databases have no common way to bind a list.
pub(super) fn visible_games(scope: &Scope) -> String {
    let here = scope.here();
    let channels = scope.channels().map(|channel| (channel.0 as i64).to_string()).collect::<Vec<_>>().join(",");
    let or_plays = scope.user().map_or_else(String::new, |user| {
        format!("OR EXISTS (SELECT 1 FROM seats own WHERE own.game = games.id AND own.member = {})", user.0 as i64)
    });
    format!(
        "games.guild = {} AND (games.private = 0 AND COALESCE(games.parent, games.channel) IN ({channels})
             OR games.channel = {} {or_plays})",
        here.guild.0 as i64, here.channel.0 as i64,
    )
}
