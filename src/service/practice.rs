//! Private games against the computer.

use super::challenges::Destination;
use super::{Asker, Opened, Result, Service};
use crate::domain::Level;
use crate::refusal::Refusal;
use crate::table::TableRefusal;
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

    /// Starts a private game from a finished one, at the member's first turn from this one on. Someone who did not play
    /// takes the side that was to move.
    pub async fn practise_from(&self, asker: &Asker, table: &Table, index: usize) -> Result<Opened> {
        if table.is_live() && table.import().is_none() {
            return Err(TableRefusal::NotFinished.into());
        }
        let seat = table.seat_of(asker.user());
        let is_own = |&turns: &usize| {
            table.game.position_after(turns).to_move().is_some_and(|mover| seat.is_none_or(|seat| seat == mover))
        };
        let last = table.game.turns().len();
        let turns = (index..=last).chain((0..index.min(last)).rev()).find(is_own).ok_or(TableRefusal::GameOver)?;
        let game = table.game.until(turns);
        self.check_fair_play(asker.user(), &game).await?;
        let level = self.settings(asker).await?.member.last_choice.map_or(Level::DEFAULT, |choice| choice.level);
        self.practise(asker, &NewGame::play_on(game, asker.person.clone(), None, Some(level))?).await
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
