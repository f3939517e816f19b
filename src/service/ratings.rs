//! Gathers what a finished game needs to be rated.

use super::Service;
use crate::domain::Player;
use crate::store::{NewRating, StoreError};
use crate::table::{RATED_WINDOW, Rating, Table};

impl Service {
    /// Notes the changes on the table, and returns the ratings to save with it.
    pub(super) async fn rate(&self, table: &mut Table) -> Result<Vec<NewRating>, StoreError> {
        let guild = table.venue.guild;
        let players = table.players().to_vec();
        let variant = table.game.variant();
        let mut old = Vec::new();
        for player in &players {
            let known = match player.user() {
                Some(user) => self.store.rating(guild, variant, user).await?,
                None => None,
            };
            old.push(known.unwrap_or(Rating::NEW));
        }
        let people: Vec<_> = players.iter().filter_map(Player::user).collect();
        let today = self.store.rated_together(guild, &people, self.now() - RATED_WINDOW).await?;
        let new = players.iter().zip(table.rate(&old, today));
        Ok(new
            .filter_map(|(player, rating)| Some(NewRating { guild, variant, person: player.person()?.clone(), rating }))
            .collect())
    }
}
