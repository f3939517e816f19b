//! What is left of each seat's time between turns.
//!
//! A plain time for each turn is a bank whose increment fills it again, so both kinds are counted alike.

use serde::{Deserialize, Serialize};

use crate::domain::{Span, TimeControl};
use crate::rules::Seat;

/// Undo gives back the time of so many turns.
const REMEMBERED_TURNS: usize = 12;

/// How far each seat's bank is below its start. Given time can take it above.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Banks([Span; 4]);

/// The banks as they stood before each of the latest turns, with the number of turns that had then been played.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct BankHistory(Vec<(usize, Banks)>);

impl Banks {
    pub fn left(&self, control: TimeControl, seat: Seat) -> Span {
        Span(control.start().0 - self.0[seat].0)
    }

    /// Takes the time used from a bank, as far as it has any.
    pub(super) fn charge(&mut self, control: TimeControl, seat: Seat, used: Span) {
        self.0[seat].0 += used.min(self.left(control, seat)).0;
    }

    /// Adds one increment, but not beyond the bank's start.
    pub(super) fn earn(&mut self, control: TimeControl, seat: Seat) {
        self.0[seat].0 -= self.0[seat].0.clamp(0, control.increment().0);
    }

    pub(super) fn give(&mut self, seat: Seat, gift: Span) {
        self.0[seat].0 -= gift.0;
    }

    pub(super) fn swap(&mut self) {
        self.0.swap(0, 1);
    }
}

impl BankHistory {
    pub(super) fn record(&mut self, played: usize, banks: Banks) {
        self.0.retain(|&(earlier, _)| earlier < played && earlier + REMEMBERED_TURNS > played);
        self.0.push((played, banks));
    }

    pub(super) fn after(&self, played: usize) -> Option<Banks> {
        self.0.iter().find(|&&(recorded, _)| recorded == played).map(|&(_, banks)| banks)
    }

    /// A gift outlasts an undo.
    pub(super) fn give(&mut self, seat: Seat, gift: Span) {
        self.0.iter_mut().for_each(|(_, banks)| banks.give(seat, gift));
    }
}
