//! When a shard may next connect, and when it may next log in.
//!
//! Discord allows one login in five seconds for all of a bot's processes together, and resets the token of a bot that
//! logs in a thousand times in a day. Resuming a session is free.

use std::time::Duration;

use serde::Deserialize;
use tokio::sync::{Mutex, MutexGuard};
use tokio::time::{Instant, sleep_until};

use crate::domain::Shard;

/// Five seconds, and a margin for the network.
const LOGIN_SPACING: Duration = Duration::from_millis(5500);
const MIN_PAUSE: Duration = Duration::from_millis(250);
/// The longest pause after a connection that cost nothing.
const MAX_PAUSE: Duration = Duration::from_secs(16);
/// The longest pause after a login that came to nothing. A whole day of those stays under the daily limit.
const MAX_PAUSE_AFTER_LOGIN: Duration = Duration::from_mins(2);
/// With fewer of the day's logins left, the bot slows down.
const FEW_LOGINS: u64 = 100;
/// This many of the day's logins are kept in reserve.
const SPARE_LOGINS: u64 = 25;

/// What Discord says about the logins that are left.
#[derive(Clone, Copy, Deserialize)]
pub struct LoginLimit {
    remaining: u64,
    /// The milliseconds until Discord renews the allowance.
    reset_after: u64,
    max_concurrency: u32,
}

/// Keeps this process's shards apart. For each group of shards that share a limit, it holds when the next may log in.
pub struct LoginGate(Vec<Mutex<Instant>>);

/// The right to log in now.
pub struct Turn<'a>(MutexGuard<'a, Instant>);

/// The pauses of one shard.
pub struct Backoff {
    pause: Duration,
    /// Processes cannot ask each other, so each shard has its own place in a round of logins.
    place: Duration,
    round: Duration,
    last_login: Option<Instant>,
    has_logged_in_while_away: bool,
}

impl LoginLimit {
    /// Spreads the logins that are left over the time until Discord gives new ones, once they are few.
    pub async fn wait_if_low(self, shards: u32) {
        if let Some(pause) = self.pause(shards.into()) {
            let left = self.remaining;
            let seconds = pause.as_secs();
            tracing::warn!(
                "Discord allows only {left} more logins today, so the bot waits {seconds} s before it connects"
            );
            tokio::time::sleep(pause).await;
        }
    }

    fn pause(self, shards: u64) -> Option<Duration> {
        let rounds_left = self.remaining.saturating_sub(SPARE_LOGINS) / shards;
        (self.remaining < FEW_LOGINS.max(shards)).then(|| Duration::from_millis(self.reset_after / (rounds_left + 1)))
    }

    fn at_once(self) -> u32 {
        self.max_concurrency.clamp(1, 1024)
    }
}

impl LoginGate {
    pub fn new(limit: LoginLimit) -> Self {
        Self((0..limit.at_once()).map(|_| Mutex::new(Instant::now())).collect())
    }

    pub async fn wait(&self, shard: Shard) -> Turn<'_> {
        let next = self.0[shard.index as usize % self.0.len()].lock().await;
        sleep_until(*next).await;
        Turn(next)
    }
}

impl Backoff {
    pub fn new(shard: Shard, limit: LoginLimit) -> Self {
        Self {
            pause: Duration::ZERO,
            place: LOGIN_SPACING * (shard.index / limit.at_once()),
            round: LOGIN_SPACING * shard.count.get().div_ceil(limit.at_once()),
            last_login: None,
            has_logged_in_while_away: false,
        }
    }

    /// How long to wait before the next connection.
    pub fn wait(&self, needs_login: bool) -> Duration {
        if !needs_login {
            return self.pause;
        }
        let rest_of_round = self.last_login.map_or(Duration::ZERO, |last| self.round.saturating_sub(last.elapsed()));
        let place = if self.has_logged_in_while_away { Duration::ZERO } else { self.place };
        self.pause.max(rest_of_round).max(place)
    }

    pub fn is_first_login(&self) -> bool {
        self.last_login.is_none()
    }

    pub fn logged_in(&mut self, Turn(mut next): Turn<'_>) {
        *next = Instant::now() + LOGIN_SPACING;
        self.last_login = Some(Instant::now());
        self.has_logged_in_while_away = true;
    }

    /// Discord has given the shard a session, or resumed one.
    pub fn connected(&mut self) {
        self.pause = Duration::ZERO;
        self.has_logged_in_while_away = false;
    }

    /// `has_cost_a_login` is set if the connection that ended had logged in, and never got a session.
    pub fn disconnected(&mut self, has_cost_a_login: bool) {
        self.pause =
            (2 * self.pause).clamp(MIN_PAUSE, if has_cost_a_login { MAX_PAUSE_AFTER_LOGIN } else { MAX_PAUSE });
    }
}

#[cfg(test)]
mod tests {
    use std::num::NonZeroU32;

    use futures_util::future::join_all;

    use super::*;

    const PLENTY: LoginLimit = LoginLimit { remaining: 1000, reset_after: 0, max_concurrency: 1 };

    /// The moments at which a shard logs in, if every login fails at once.
    async fn failing_logins(index: u32, count: u32, gate: &LoginGate, logins: usize) -> Vec<Instant> {
        let shard = Shard { index, count: NonZeroU32::new(count).unwrap() };
        let mut backoff = Backoff::new(shard, PLENTY);
        let mut moments = Vec::new();
        while moments.len() < logins {
            tokio::time::sleep(backoff.wait(true)).await;
            backoff.logged_in(gate.wait(shard).await);
            moments.push(Instant::now());
            backoff.disconnected(true);
        }
        moments
    }

    #[tokio::test(start_paused = true)]
    async fn all_logins_are_five_seconds_apart_in_one_process_and_at_first_in_several() {
        let [shared, other, third] = [(); 3].map(|()| LoginGate::new(PLENTY));
        for (gates, logins) in [([&shared; 3], 20), ([&LoginGate::new(PLENTY), &other, &third], 6)] {
            let shards = (0..).zip(gates).map(|(index, gate)| failing_logins(index, 3, gate, logins));
            let mut moments = join_all(shards).await.concat();
            moments.sort();
            assert!(moments.array_windows().all(|[one, next]| *next - *one >= Duration::from_secs(5)));
        }
    }

    #[tokio::test(start_paused = true)]
    async fn a_day_of_failing_logins_stays_under_the_limit_and_a_session_resets_the_pause() {
        let moments = failing_logins(0, 1, &LoginGate::new(PLENTY), 900).await;
        assert!(moments[899] - moments[0] > Duration::from_hours(24));
        let mut backoff = Backoff::new(Shard::ONLY, PLENTY);
        (0..20).for_each(|_| backoff.disconnected(false));
        assert_eq!(backoff.wait(false), MAX_PAUSE);
        backoff.connected();
        backoff.disconnected(false);
        assert_eq!(backoff.wait(false), MIN_PAUSE);
    }

    #[test]
    fn a_crash_loop_never_uses_up_the_logins() {
        let mut limit = LoginLimit { reset_after: 86_400_000, ..PLENTY };
        while limit.reset_after > 0 {
            let waited = limit.pause(2);
            assert_eq!(waited.is_some(), limit.remaining < 100);
            limit.reset_after = limit.reset_after.saturating_sub(1000 + waited.unwrap_or_default().as_millis() as u64);
            limit.remaining -= 2;
        }
        assert!(limit.remaining >= 20, "{}", limit.remaining);
    }
}
