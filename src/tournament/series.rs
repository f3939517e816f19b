//! Tournaments that repeat. Each hands the repeating on to the next as it starts.

use jiff::ToSpan;
use serde::{Deserialize, Serialize};

use super::{Conditions, Repeat, Scoring, Status, Tournament};
use crate::domain::{Span, Time, TournamentId, Zone};

/// A series stops after this many tournaments in a row that nobody joined.
const MAX_UNATTENDED: u8 = 3;
/// After an outage, a date that is nearer than this is left out, since hardly anyone could join in time.
const SHORTEST_NOTICE: Span = Span::days(1);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Series {
    /// The start from which later ones are counted, so that the 31st comes back after a short month.
    pub(super) first_start: Option<Time>,
    /// How many tournaments just before this one had no entrant.
    unattended: u8,
}

impl Tournament {
    /// Whether it has started, or failed to, and the next of its series has yet to be created.
    pub fn owes_successor(&self) -> bool {
        let has_started = match self.status {
            Status::Running(_) => !self.rounds.is_empty(),
            Status::Finished | Status::Deserted => true,
            Status::Open | Status::Cancelled => false,
        };
        self.conditions.repeat != Repeat::Never && has_started && !self.ends_its_series()
    }

    pub fn ends_its_series(&self) -> bool {
        self.conditions.repeat != Repeat::Never
            && self.status == Status::Deserted
            && self.unattended() >= MAX_UNATTENDED
    }

    fn unattended(&self) -> u8 {
        if self.entrants.is_empty() { self.series.unattended.saturating_add(1) } else { 0 }
    }

    /// Creates the next of the series, at the same local time.
    pub fn hand_on(&mut self, id: TournamentId, zone: Zone, now: Time) -> Self {
        let own_start = self.conditions.starts.unwrap_or(now);
        let first_start = self.series.first_start.unwrap_or(own_start);
        let first = zone.local(first_start);
        let repeat = std::mem::take(&mut self.conditions.repeat);
        let later =
            |count: i32| first.checked_add(if repeat == Repeat::Weekly { count.weeks() } else { count.months() }).ok();
        let starts = (1..).map_while(later).map(Time::from).find(|&time| time > own_start.max(now + SHORTEST_NOTICE));
        Self {
            id,
            venue: self.venue,
            card: None,
            organiser: self.organiser,
            created: now,
            conditions: Conditions { starts, repeat, ..self.conditions.clone() },
            status: Status::Open,
            pause: None,
            entrants: Vec::new(),
            rounds: Vec::new(),
            planned: None,
            reminded_of: None,
            series: Series { first_start: Some(first_start), unattended: self.unattended() },
            scoring: Scoring::Fide,
        }
    }
}
