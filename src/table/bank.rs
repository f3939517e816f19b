//! What is left of each seat's time between turns.
//!
//! A plain time for each turn is a bank whose increment fills it again, so both kinds are counted alike.

use serde::{Deserialize, Serialize};

use crate::domain::{Span, TimeControl};
use crate::rules::Seat;

/// How far each seat's bank is below its start.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Banks([Span; 4]);

impl Banks {
    pub fn left(&self, control: TimeControl, seat: Seat) -> Span {
        Span(control.start().0 - self.0[seat].0)
    }

    /// Takes the time used from a bank, as far as it has any, and then adds what was earned.
    pub(super) fn settle(&mut self, control: TimeControl, seat: Seat, used: Span, earned: Span) {
        let left = (self.left(control, seat).0 - used.0).max(0) + earned.0;
        self.0[seat] = Span((control.start().0 - left).max(0));
    }

    pub(super) fn swap(&mut self) {
        self.0.swap(0, 1);
    }
}
