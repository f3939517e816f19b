//! How often a member may do things. Counts live in memory, and start afresh with the process.

use std::collections::HashMap;
use std::sync::Mutex;

use super::lock;
use crate::table::{Limit, Refusal, Span, Time, UserId};

/// The limit, who acts, and whom it reaches.
type Key = (Limit, UserId, UserId);

#[derive(Default)]
pub struct Limiter(Mutex<HashMap<Key, Window>>);

struct Window {
    used: u32,
    ends: Time,
}

const fn allowance(limit: Limit) -> (u32, Span) {
    match limit {
        Limit::Requests => (300, Span::minutes(1)),
        Limit::Pings => (20, Span::hours(1)),
        Limit::Reviews => (6, Span::hours(1)),
        Limit::Imports => (60, Span::hours(1)),
    }
}

impl Limiter {
    pub fn check(&self, limit: Limit, user: UserId, targets: &[UserId], now: Time) -> Result<(), Refusal> {
        check(&lock(&self.0), limit, user, targets, now)
    }

    /// Counts one use towards each target, or none if any is over the limit.
    pub fn spend(&self, limit: Limit, user: UserId, targets: &[UserId], now: Time) -> Result<(), Refusal> {
        let mut windows = lock(&self.0);
        check(&windows, limit, user, targets, now)?;
        // Sweeping just before the map would grow keeps it in proportion to the active members.
        if windows.len() == windows.capacity() {
            windows.retain(|_, window| window.ends > now);
        }
        for &target in targets {
            let window = windows.entry((limit, user, target)).or_insert(Window { used: 0, ends: now });
            if window.ends <= now {
                *window = Window { used: 0, ends: now + allowance(limit).1 };
            }
            window.used += 1;
        }
        Ok(())
    }

    pub fn reset(&self, limit: Limit, user: UserId, target: UserId) {
        lock(&self.0).remove(&(limit, user, target));
    }
}

fn check(
    windows: &HashMap<Key, Window>,
    limit: Limit,
    user: UserId,
    targets: &[UserId],
    now: Time,
) -> Result<(), Refusal> {
    let mut windows = targets.iter().filter_map(|&target| windows.get(&(limit, user, target)));
    let full = windows.find(|window| window.ends > now && window.used >= allowance(limit).0);
    full.map_or(Ok(()), |window| Err(Refusal::TooFast(limit, window.ends)))
}
