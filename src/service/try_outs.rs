//! Members' try-out boards.

use super::{Asker, Result, Service};
use crate::domain::{GameId, Serial, Time, UserId};
use crate::rules::Game;
use crate::study::{StudyRefusal, TryOut};
use crate::table::{Stage, Table, TableRefusal};

impl Service {
    /// Opens the board after so many turns, or at the present position. The member's saved line is kept if it still
    /// passes through that position.
    pub async fn open_try_out(&self, asker: &Asker, table: &Table, played: Option<usize>) -> Result<TryOut> {
        if matches!(table.stage, Stage::Challenge(_)) {
            return Err(TableRefusal::NotStarted.into());
        }
        let fresh = TryOut::new(table.game.clone(), played.unwrap_or(usize::MAX), self.now());
        let board = self.store.try_outs(asker.user(), table.id).await?.open(fresh);
        self.save_try_out(table, asker.user(), board.clone(), board.serial).await
    }

    /// Opens the board on a line that leaves the game after so many turns. The line's turns can be taken back.
    pub async fn try_out_line(&self, asker: &Asker, table: &Table, after: usize, line: Game) -> Result<TryOut> {
        let board = TryOut { game: line, ..TryOut::new(table.game.clone(), after, self.now()) };
        self.save_try_out(table, asker.user(), board.clone(), board.serial).await
    }

    pub async fn try_out(&self, asker: &Asker, game: GameId, serial: Serial) -> Result<TryOut> {
        let boards = self.store.try_outs(asker.user(), game).await?;
        Ok(boards.with_serial(serial).cloned().ok_or(StudyRefusal::TryOutGone)?)
    }

    /// Plays or takes back a turn on a board. `change` is also given the time.
    pub async fn change_try_out(
        &self,
        asker: &Asker,
        table: &Table,
        serial: Serial,
        change: impl FnOnce(&mut TryOut, Time) -> Result<(), StudyRefusal>,
    ) -> Result<TryOut> {
        let mut board = self.try_out(asker, table.id, serial).await?;
        change(&mut board, self.now())?;
        self.save_try_out(table, asker.user(), board, serial).await
    }

    /// Keeps a board in place of the one that had the serial `before`, and returns it as it is kept.
    pub(super) async fn save_try_out(
        &self,
        table: &Table,
        user: UserId,
        board: TryOut,
        before: Serial,
    ) -> Result<TryOut> {
        let mut boards = self.store.try_outs(user, table.id).await?;
        let board = boards.save(board, before).clone();
        self.store.save_try_outs(table.venue.guild, user, table.id, &boards, self.now()).await?;
        Ok(board)
    }
}
