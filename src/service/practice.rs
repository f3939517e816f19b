//! Private games against the computer.

use super::challenges::Destination;
use super::{Asker, Opened, Result, Service};
use crate::refusal::Refusal;
use crate::table::{NewGame, Table};

impl Service {
    /// Starts a game that uses no channel.
    pub async fn practise(&self, asker: &Asker, new_game: &NewGame) -> Result<Opened> {
        if !new_game.is_practice() {
            return Err(Refusal::UnknownControl.into());
        }
        let stored = self.open(new_game, asker.venue, asker, Destination::Private).await?;
        Ok(Opened::Private(Box::new(stored.table)))
    }

    /// A private game once the computer has played every turn that is due. Call it before the game is shown: that is
    /// also how a turn comes to be played that a crash has cut short.
    pub async fn with_computer_replies(&self, mut table: Table) -> Result<Table> {
        while table.is_private() && table.computer_to_move().is_some() {
            self.play_computer_turn(table.id).await?;
            table = self.store.game(table.id).await?.ok_or(Refusal::NoSuchGame)?.table;
        }
        Ok(table)
    }
}
