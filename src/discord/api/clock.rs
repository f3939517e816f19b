//! Discord's own time, which says how old an interaction is however wrong this machine's date may be.

use std::sync::Mutex;
use std::time::Duration;

use jiff::fmt::rfc2822::DateTimeParser;
use reqwest::header::{DATE, HeaderMap};
use tokio::time::Instant;

use crate::domain::{Span, Time};
use crate::sync::lock;

/// The first bits of each of Discord's ids count the milliseconds since then.
const ID_EPOCH: Time = Time(1_420_070_400_000);
/// A `Date` header is rounded down to the second, and takes a while to arrive. It is never this far behind.
const MAX_HEADER_LAG: Span = Span::seconds(3);

/// Holds a time that Discord's clock had reached by some moment, and counts on from there.
#[derive(Default)]
pub struct DiscordClock(Mutex<Option<(Time, Instant)>>);

impl DiscordClock {
    /// Learns from the `Date` of an answer.
    pub fn observe(&self, headers: &HeaderMap) {
        let date = headers.get(DATE).and_then(|date| DateTimeParser::new().parse_timestamp(date.as_bytes()).ok());
        if let Some(date) = date.map(|date| Time(date.as_millisecond())) {
            self.update(|estimate| {
                estimate.filter(|estimate| (date..date + MAX_HEADER_LAG).contains(estimate)).unwrap_or(date)
            });
        }
    }

    /// How long ago Discord made this id, at least.
    pub fn age_of(&self, id: u64) -> Duration {
        let made = ID_EPOCH + Span((id >> 22) as i64);
        (self.update(|estimate| estimate.map_or(made, |estimate| estimate.max(made))) - made).duration()
    }

    fn update(&self, revise: impl FnOnce(Option<Time>) -> Time) -> Time {
        let mut anchor = lock(&self.0);
        let estimate = anchor.map(|(time, since)| time + since.elapsed().into());
        let revised = revise(estimate);
        if Some(revised) != estimate {
            *anchor = Some((revised, Instant::now()));
        }
        revised
    }
}

#[cfg(test)]
#[tokio::test(start_paused = true)]
async fn an_age_follows_discords_clock_and_recovers_from_a_wrong_reading() {
    let noon = Time(1_798_632_000_000);
    let id_at = |seconds: i64| ((noon + Span::seconds(seconds) - ID_EPOCH).0 as u64) << 22;
    let clock = DiscordClock::default();
    let hear = |date: &str| clock.observe(&[(DATE, date.parse().unwrap())].into_iter().collect());
    hear("Wed, 30 Dec 2026 12:00:00 GMT");
    tokio::time::advance(Duration::from_mins(1)).await;
    assert_eq!([0, 59, 61, 60].map(|made| clock.age_of(id_at(made)).as_secs()), [60, 1, 0, 1]);
    hear("Thu, 31 Dec 2026 12:00:00 GMT");
    hear("Wed, 30 Dec 2026 12:01:00 GMT");
    assert_eq!(clock.age_of(id_at(60)), Duration::ZERO);
}
