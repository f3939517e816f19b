//! Measures the time in which a player could really play.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::domain::{Span, Time, Vacation};

/// The periods in which the bot was running and could hear a server. Its games' clocks count no other time.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Uptime(Vec<Range<Time>>);

impl Uptime {
    /// The intervals may overlap, and come in any order.
    pub fn new(mut intervals: Vec<Range<Time>>) -> Self {
        intervals.sort_by_key(|interval| interval.start);
        Self(intervals)
    }

    /// How much of a stretch of time the bot was up for.
    pub fn within(&self, stretch: Range<Time>) -> Span {
        let mut counted_to = stretch.start;
        let mut total = 0;
        for interval in &self.0 {
            let start = interval.start.max(counted_to);
            let end = interval.end.min(stretch.end);
            if start < end {
                total += (end - start).0;
                counted_to = end;
            }
        }
        Span(total)
    }
}

/// What a decision may know of the world: the time, and chance.
#[derive(Clone, Debug)]
pub struct Environment {
    pub now: Time,
    pub uptime: Uptime,
    /// The server's vacations of the last year, oldest first.
    pub vacations: std::sync::Arc<[Vacation]>,
    /// A random number.
    pub seed: u64,
}

/// Counts uptime.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stopwatch {
    counted: Span,
    /// When the stopwatch started, if it is running. During a pause, that time is still to come.
    since: Option<Time>,
}

impl Stopwatch {
    /// Adds the time since the last update, except for `vacations`. It then runs on from `from`, or stops if that is `None`.
    pub fn update(&mut self, environment: &Environment, vacations: &[Vacation], from: Option<Time>) {
        if let Some(since) = self.since {
            let stretch = since..environment.now;
            let away: i64 =
                vacations.iter().map(|vacation| environment.uptime.within(vacation.within(&stretch)).0).sum();
            self.counted.0 += (environment.uptime.within(stretch).0 - away).max(0);
        }
        self.since = from;
    }

    pub fn counted(&self) -> Span {
        self.counted
    }

    /// What is left of `limit`.
    pub fn left(&self, limit: Span) -> Span {
        Span((limit.0 - self.counted.0).max(0))
    }

    /// When it will reach `limit`, if it runs and the bot stays up.
    pub fn reaches(&self, limit: Span) -> Option<Time> {
        self.since.map(|since| since + Span(limit.0 - self.counted.0))
    }
}
