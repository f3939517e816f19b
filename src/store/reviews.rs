//! The reviews of finished games.

use super::rows::Rows;
use super::{Queries, Result, Store, format};
use crate::coach::Review;
use crate::domain::GameId;

impl Queries {
    /// A review that cannot be read counts as missing, and the next one replaces it.
    pub async fn review(&self, game: GameId) -> Result<Option<Review>> {
        let query = sqlx::query_scalar::<_, String>("SELECT state FROM reviews WHERE game = $1");
        let state = query.bind(game).fetch(&self.readers).first_readable().await?;
        Ok(state.and_then(|state| format::decode(&state).ok()))
    }
}

impl Store {
    /// Keeps nothing if the game has been deleted meanwhile.
    pub async fn save_review(&self, game: GameId, review: &Review) -> Result<()> {
        let query = sqlx::query(
            "INSERT INTO reviews (game, guild, state) SELECT id, guild, $2 FROM games WHERE id = $1
             ON CONFLICT (game) DO UPDATE SET state = $2",
        );
        query.bind(game).bind(format::encode(review)?).execute(&self.writer).await?;
        Ok(())
    }
}
