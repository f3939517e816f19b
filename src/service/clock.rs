//! A clock that never goes back, whatever the system's does.
//!
//! Boards without a battery boot with the wrong date, and are corrected later. A jump forwards needs no
//! care, because game clocks take it for an outage. After a jump back this clock runs on from where it
//! was, a little slowly, until the system's has caught up. So every stored time stays in order.

use std::sync::Mutex;
use std::time::{Duration, Instant};

use crate::domain::{Span, Time};
use crate::sync::lock;

/// While it is ahead, the clock loses one second in this many.
const SLOWING: i64 = 20;

pub trait TimeSource: Send + Sync {
    /// The date and time, which may jump either way.
    fn system(&self) -> Time;

    /// The time since some fixed moment, which never jumps.
    fn monotonic(&self) -> Duration;
}

/// The machine's own clocks.
pub struct SystemTime(Instant);

impl Default for SystemTime {
    fn default() -> Self {
        Self(Instant::now())
    }
}

impl TimeSource for SystemTime {
    fn system(&self) -> Time {
        Time(jiff::Timestamp::now().as_millisecond())
    }

    fn monotonic(&self) -> Duration {
        self.0.elapsed()
    }
}

pub struct SteadyClock {
    source: Box<dyn TimeSource>,
    /// The latest time that was taken from the system, and the monotonic time then.
    anchor: Mutex<(Time, Duration)>,
}

impl SteadyClock {
    /// `not_before` is the latest time that an earlier run is known to have seen.
    pub fn new(source: Box<dyn TimeSource>, not_before: Time) -> Self {
        Self { anchor: Mutex::new((not_before, source.monotonic())), source }
    }

    pub fn now(&self) -> Time {
        self.read().0
    }

    /// How far it is ahead of the system's time.
    pub fn lead(&self) -> Span {
        let (steady, system) = self.read();
        steady - system
    }

    /// This clock's time and the system's.
    fn read(&self) -> (Time, Time) {
        let mut anchor = lock(&self.anchor);
        let system = self.source.system();
        let monotonic = self.source.monotonic();
        let elapsed = Span::from(monotonic.saturating_sub(anchor.1));
        let earliest = anchor.0 + Span(elapsed.0 - elapsed.0 / SLOWING);
        if system >= earliest {
            *anchor = (system, monotonic);
        }
        (system.max(earliest), system)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::service::tests::TestTime;
    use crate::table::tests::{DAY, START};

    #[test]
    fn after_a_jump_back_it_runs_on_and_is_caught_up_with() {
        let time = TestTime::default();
        let clock = SteadyClock::new(Box::new(time.clone()), Time(0));
        time.jump(DAY);
        assert_eq!(clock.now(), START + DAY);
        time.jump(Span(-DAY.0));
        time.advance(Span::seconds(20));
        assert_eq!(clock.now(), START + DAY + Span::seconds(19));
        time.advance(Span::days(20));
        assert_eq!(clock.lead(), Span(0));
    }

    #[test]
    fn a_boot_with_an_old_date_starts_where_the_last_run_ended() {
        let ended = START + Span::days(5);
        assert_eq!(SteadyClock::new(Box::new(TestTime::default()), ended).now(), ended);
    }
}
