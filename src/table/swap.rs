//! The swap: in place of their first turn, the second player may take over the first seat.
//!
//! It is a matter of seats alone. The game and its record never hear of it.

use super::{Table, TableRefusal};
use crate::domain::Time;
use crate::rules::Seat;

impl Table {
    /// Whether the sides can still be swapped, now or after the first turn.
    pub fn has_swap_ahead(&self) -> bool {
        // The computer never swaps.
        let can_choose = self.player(Seat::Second).person().is_some();
        self.terms.swap && !self.swapped && can_choose && self.mover().is_some() && self.game.turns().len() < 2
    }

    pub fn may_swap(&self) -> bool {
        self.has_swap_ahead() && self.game.turns().len() == 1
    }

    /// Whether the swap is the last thing that happened on the board.
    pub fn has_just_swapped(&self) -> bool {
        self.swapped && self.game.turns().len() == 1
    }

    pub(super) fn swap(&mut self, now: Time) -> Result<(), TableRefusal> {
        if !self.may_swap() {
            return Err(TableRefusal::NoSwap);
        }
        self.settle_bank();
        self.close_offer(super::OfferOutcome::Lapsed);
        let running = self.running_mut()?;
        running.players.reverse();
        running.clock.banks.swap();
        running.plans.clear();
        self.swapped = true;
        self.next_turn(now);
        Ok(())
    }
}
