//! Instants, durations, and the time in which people could play.

use std::ops::{Add, Sub};

use serde::{Deserialize, Serialize};

/// Milliseconds since 1970.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Time(pub i64);

/// A length of time in milliseconds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Span(pub i64);

/// Why a typed duration is not accepted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadSpan {
    Unreadable,
    OutOfRange,
    /// A bank's increment is nothing, or more than the bank.
    Increment,
}

impl Time {
    pub const fn seconds(self) -> i64 {
        self.0 / 1000
    }

    /// The day in UTC, as `2026-12-25`.
    pub fn date(self) -> String {
        jiff::Timestamp::from_millisecond(self.0).unwrap_or_default().strftime("%F").to_string()
    }
}

impl Span {
    pub const SHORTEST: Self = Self::seconds(10);
    pub const LONGEST: Self = Self::days(30);

    pub const fn seconds(count: i64) -> Self {
        Self(count * 1000)
    }

    pub const fn minutes(count: i64) -> Self {
        Self::seconds(count * 60)
    }

    pub const fn hours(count: i64) -> Self {
        Self::minutes(count * 60)
    }

    pub const fn days(count: i64) -> Self {
        Self::hours(count * 24)
    }

    /// A negative span counts as none.
    pub fn duration(self) -> std::time::Duration {
        std::time::Duration::from_millis(self.0.try_into().unwrap_or(0))
    }

    /// Reads `90m`, `2 days`, `1d 12h`, `1.5h` or `half an hour`, also in Persian, from [`SHORTEST`](Self::SHORTEST) to
    /// [`LONGEST`](Self::LONGEST).
    pub fn parse(text: &str) -> Result<Self, BadSpan> {
        let span = Self::read(text)?;
        if (Self::SHORTEST..=Self::LONGEST).contains(&span) { Ok(span) } else { Err(BadSpan::OutOfRange) }
    }

    /// Reads a duration of any length, to the second.
    pub(super) fn read(text: &str) -> Result<Self, BadSpan> {
        let total = super::duration_words::milliseconds(text).ok_or(BadSpan::Unreadable)?;
        Ok(Self::seconds((total / 1000.0).round().min(1e12) as i64))
    }

    /// Reads a length of time, or gives `None` for a word such as `off`.
    pub fn parse_or_off(text: &str) -> Result<Option<Self>, BadSpan> {
        if super::duration_words::means_no_limit(text) { Ok(None) } else { Self::parse(text).map(Some) }
    }

    /// Rounded to its two largest units.
    pub fn rounded(self) -> Self {
        let units = [(Self::days(1), Self::hours(1)), (Self::hours(1), Self::minutes(1))];
        let step = units.into_iter().find(|(unit, _)| self >= *unit).map_or(1000, |(_, step)| step.0);
        Self((self.0 + step / 2) / step * step)
    }

    /// The days, hours, minutes and seconds that are not zero, each with its unit's letter.
    pub fn parts(self) -> impl Iterator<Item = (i64, char)> {
        let seconds = self.0 / 1000;
        let parts =
            [(seconds / 86_400, 'd'), (seconds / 3600 % 24, 'h'), (seconds / 60 % 60, 'm'), (seconds % 60, 's')];
        parts.into_iter().filter(|&(count, _)| count > 0)
    }
}

impl std::fmt::Display for Span {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.parts().try_for_each(|(count, unit)| write!(f, "{count}{unit}"))
    }
}

impl From<std::time::Duration> for Span {
    fn from(duration: std::time::Duration) -> Self {
        Self(duration.as_millis().try_into().unwrap_or(i64::MAX))
    }
}

impl Add<Span> for Time {
    type Output = Self;

    fn add(self, span: Span) -> Self {
        Self(self.0.saturating_add(span.0))
    }
}

impl Sub<Span> for Time {
    type Output = Self;

    fn sub(self, span: Span) -> Self {
        Self(self.0.saturating_sub(span.0))
    }
}

impl Sub for Time {
    type Output = Span;

    fn sub(self, earlier: Self) -> Span {
        Span(self.0.saturating_sub(earlier.0))
    }
}
