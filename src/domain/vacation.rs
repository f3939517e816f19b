//! Vacations, and the allowance that they come from.

use std::ops::Range;

use super::{Span, Time, UserId};

/// The allowance is for any stretch of this length, so days come back a year after they were used.
pub const VACATION_YEAR: Span = Span::days(365);

/// A time in which one member's clocks in one server are stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Vacation {
    pub user: UserId,
    pub since: Time,
    pub until: Time,
}

impl Vacation {
    pub fn is_on(&self, now: Time) -> bool {
        (self.since..self.until).contains(&now)
    }

    /// The part of it that lies within a stretch of time. It may be empty.
    pub fn within(&self, stretch: &Range<Time>) -> Range<Time> {
        let start = self.since.max(stretch.start);
        start..self.until.min(stretch.end).max(start)
    }

    /// What is left of a yearly allowance once a member's vacations, up to `end`, are taken from it.
    pub fn allowance_left(taken: &[Self], days: u16, now: Time, end: Time) -> Span {
        let used: i64 = taken
            .iter()
            .map(|vacation| vacation.within(&(now - VACATION_YEAR..end)))
            .map(|part| (part.end - part.start).0)
            .sum();
        Span((Span::days(days.into()).0 - used).max(0))
    }
}
