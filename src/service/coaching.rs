//! The computer's opinion, for members who may have it.

use super::{Asker, Result, Service};
use crate::coach::{self, Hint};
use crate::study::StudyRefusal;
use crate::table::{Table, TableRefusal};

impl Service {
    /// The computer's choice for the member's turn, and then the turns that it expects.
    pub async fn hint(&self, asker: &Asker, table: &Table) -> Result<Hint> {
        table.active_seat(asker.user())?;
        if table.practising_member().is_none() {
            return Err(StudyRefusal::HintsNeedComputer.into());
        }
        table.check_turn(asker.user(), table.serial)?;
        self.check_fair_play(asker.user(), &table.game).await?;
        let game = table.game.clone();
        let hint = self.run_long(asker, move || coach::hint(&game)).await?;
        // The member may have moved meanwhile.
        let now = self.store.game(table.id).await?.ok_or(TableRefusal::Outdated)?;
        now.table.check_turn(asker.user(), table.serial)?;
        Ok(hint)
    }
}
