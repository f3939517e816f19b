//! Keeps requests within Discord's rate limits.
//!
//! Discord names a bucket for each route in its answers. Routes may share one, and each channel or server has its
//! own count. The global limit has no headers, so requests are spaced evenly to stay below it, and servers
//! and members take turns at it.

use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::num::{NonZeroU32, NonZeroUsize};
use std::sync::Mutex;
use std::time::Duration;

use reqwest::header::HeaderMap;
use reqwest::{Method, StatusCode};
use tokio::time::{Instant, sleep_until};

use super::{ApiError, Priority};
use crate::fair_queue::{FairQueue, Requester};
use crate::sync::lock;

/// A longer wait is reported to the caller, because it is better spent with the game's clock stopped.
const LONGEST_SLEEP: Duration = Duration::from_secs(6);
/// This only keeps an absurd header from overflowing an instant.
const LONGEST_BLOCK: Duration = Duration::from_hours(365 * 24);
/// Requests do not arrive as evenly as they leave, so a second's worth is spread over a little more.
const SECOND_WITH_MARGIN: Duration = Duration::from_millis(1080);
/// A bucket that has just been refilled is counted for this long, by when an answer has told when it really resets.
const FIRST_GUESS: Duration = Duration::from_secs(1);
/// A bucket's size is remembered for this long after it has reset.
const REMEMBERED: Duration = Duration::from_mins(1);

/// What decides the limit of a request.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct BucketKey {
    /// A hash of the method and of the path without its ids, or else of the name that Discord gives their bucket.
    route: u64,
    /// The channel or server that the path starts with.
    resource: Option<u64>,
    /// Set for a kind of request that has a limit of its own within its route.
    pub is_apart: bool,
}

#[derive(Clone, Copy)]
struct Bucket {
    /// How many requests one window allows, once Discord has said so.
    size: Option<u32>,
    remaining: u32,
    resets: Instant,
    /// Whether Discord has refused a request, which also holds back those that were let through before.
    was_exceeded: bool,
}

pub struct RateLimiter {
    spacing: Duration,
    state: Mutex<State>,
    /// Only the first request in each of these queues watches for a free moment.
    ordinary: FairQueue,
    low_priority: FairQueue,
}

struct State {
    /// The bucket that Discord has named for each route.
    names: HashMap<u64, u64>,
    buckets: HashMap<BucketKey, Bucket>,
    /// The end of a 429 from the firewall in front of Discord, which refuses answers to interactions too.
    shut_out_until: Instant,
    /// The end of a global 429.
    blocked_until: Instant,
    next_slot: Instant,
}

/// A header that holds a number.
pub fn number(headers: &HeaderMap, name: &str) -> Option<f64> {
    headers.get(name)?.to_str().ok()?.parse().ok()
}

fn hash(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(value)
}

impl BucketKey {
    pub fn new(method: &Method, path: &str) -> Self {
        let id = |segment: &str| segment.parse::<u64>().ok();
        let words: Vec<_> = path.split('/').filter(|segment| id(segment).is_none()).collect();
        Self { route: hash((method, words)), resource: path.split('/').find_map(id), is_apart: false }
    }
}

impl State {
    /// The key under which a request is counted.
    fn shared(&self, key: BucketKey) -> BucketKey {
        BucketKey { route: self.names.get(&key.route).copied().unwrap_or(key.route), ..key }
    }
}

/// Sleeps until then, unless that is too far off.
async fn sleep_if_short(until: Instant) -> Result<(), ApiError> {
    let wait = until - Instant::now();
    if wait > LONGEST_SLEEP {
        return Err(ApiError::RateLimited(wait));
    }
    if !wait.is_zero() {
        sleep_until(until).await;
    }
    Ok(())
}

impl RateLimiter {
    pub fn new(requests_per_second: Option<NonZeroU32>) -> Self {
        let now = Instant::now();
        Self {
            spacing: requests_per_second.map_or(Duration::ZERO, |count| SECOND_WITH_MARGIN / count.get()),
            state: Mutex::new(State {
                names: HashMap::new(),
                buckets: HashMap::new(),
                shut_out_until: now,
                blocked_until: now,
                next_slot: now,
            }),
            ordinary: FairQueue::new(NonZeroUsize::MIN),
            low_priority: FairQueue::new(NonZeroUsize::MIN),
        }
    }

    /// For how much longer no request at all may be sent.
    pub fn shut_out_for(&self) -> Duration {
        lock(&self.state).shut_out_until - Instant::now()
    }

    /// Waits until the request may go, or returns how long that would take if it is too long. A request under an
    /// interaction's token has no key.
    pub async fn acquire(
        &self,
        key: Option<BucketKey>,
        priority: Priority,
        requester: Requester,
    ) -> Result<(), ApiError> {
        let Some(key) = key else { return sleep_if_short(Instant::now() + self.shut_out_for()).await };
        loop {
            if let Some(until) = self.take_from_bucket(key, priority) {
                sleep_if_short(until).await?;
                continue;
            }
            self.wait_for_slot(priority, requester).await;
            if !self.is_blocked(key) {
                return Ok(());
            }
        }
    }

    /// Counts a request against its bucket. If there is no room, it returns when there will be.
    fn take_from_bucket(&self, key: BucketKey, priority: Priority) -> Option<Instant> {
        let now = Instant::now();
        let mut state = lock(&self.state);
        if state.blocked_until > now {
            return Some(state.blocked_until);
        }
        let key = state.shared(key);
        let bucket = state.buckets.get_mut(&key)?;
        if bucket.resets <= now {
            // All who waited for the reset wake together, and must not all be let through.
            *bucket = Bucket { remaining: bucket.size?, resets: now + FIRST_GUESS, was_exceeded: false, ..*bucket };
        }
        let reserved = if priority == Priority::BeyondShare { bucket.size.unwrap_or(0) * 3 / 4 } else { 0 };
        if bucket.remaining <= reserved {
            return Some(bucket.resets);
        }
        bucket.remaining -= 1;
        None
    }

    fn is_blocked(&self, key: BucketKey) -> bool {
        let now = Instant::now();
        let state = lock(&self.state);
        state.blocked_until > now
            || state.buckets.get(&state.shared(key)).is_some_and(|bucket| bucket.was_exceeded && bucket.resets > now)
    }

    async fn wait_for_slot(&self, priority: Priority, requester: Requester) {
        let queue = if priority == Priority::Low { &self.low_priority } else { &self.ordinary };
        let _first_in_line = queue.acquire(requester).await;
        loop {
            let now = Instant::now();
            let (slot, is_ours) = {
                let mut state = lock(&self.state);
                let slot = state.next_slot.max(now);
                let is_ours = priority != Priority::Low || slot == now;
                if is_ours {
                    state.next_slot = slot + self.spacing;
                }
                (slot, is_ours)
            };
            if slot > now {
                sleep_until(slot).await;
            }
            if is_ours {
                return;
            }
        }
    }

    /// Learns from an answer.
    pub fn record(&self, key: Option<BucketKey>, status: StatusCode, headers: &HeaderMap, error: Option<&ApiError>) {
        let now = Instant::now();
        let after = |wait: Duration| now + wait.min(LONGEST_BLOCK);
        let mut state = lock(&self.state);
        if let (StatusCode::TOO_MANY_REQUESTS, Some(&ApiError::RateLimited(wait))) = (status, error)
            && !headers.keys().any(|name| name.as_str().starts_with("x-ratelimit"))
        {
            state.shut_out_until = state.shut_out_until.max(after(wait));
            state.blocked_until = state.blocked_until.max(after(wait));
            return;
        }
        let Some(key) = key else { return };
        if let Some(name) = headers.get("x-ratelimit-bucket") {
            state.names.insert(key.route, hash(name));
        }
        let key = state.shared(key);
        let known = state.buckets.get(&key).copied().filter(|bucket| bucket.resets > now);
        let size = number(headers, "x-ratelimit-limit").map(|size| size as u32).filter(|&size| size > 0);
        let bucket = if let Some(&ApiError::RateLimited(wait)) = error {
            if headers.contains_key("x-ratelimit-global") {
                state.blocked_until = state.blocked_until.max(after(wait));
                return;
            }
            let resets = known.filter(|known| known.was_exceeded).map_or(now, |known| known.resets).max(after(wait));
            Bucket { size, remaining: 0, resets, was_exceeded: true }
        } else {
            let Some(remaining) = number(headers, "x-ratelimit-remaining") else { return };
            let reset_after = number(headers, "x-ratelimit-reset-after")
                .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
            let told = Bucket {
                size,
                remaining: remaining as u32,
                resets: after(reset_after.unwrap_or_default()),
                was_exceeded: false,
            };
            // The header does not count our requests that are still under way.
            match known {
                Some(known) => Bucket {
                    remaining: known.remaining.min(told.remaining),
                    resets: known.resets.max(told.resets),
                    ..known
                },
                None => told,
            }
        };
        // Sweeping just before the map would grow keeps it in proportion to the active channels.
        if state.buckets.len() == state.buckets.capacity() {
            state.buckets.retain(|_, bucket| bucket.resets + REMEMBERED > now);
        }
        state.buckets.insert(key, bucket);
    }
}

#[cfg(test)]
mod tests {
    use futures_util::future::join_all;

    use super::*;
    use crate::domain::GuildId;

    const REFUSED: StatusCode = StatusCode::TOO_MANY_REQUESTS;

    fn key(channel: u64) -> Option<BucketKey> {
        (channel > 0).then(|| BucketKey::new(&Method::POST, &format!("/api/v10/channels/{channel}/messages")))
    }

    fn headers(pairs: &[(&'static str, &str)]) -> HeaderMap {
        pairs.iter().map(|(name, value)| (name.parse().unwrap(), value.parse().unwrap())).collect()
    }

    async fn waited(limiter: &RateLimiter, channel: u64, priority: Priority) -> Result<u128, ApiError> {
        let asked = Instant::now();
        limiter
            .acquire(key(channel), priority, Requester::server(GuildId(channel)))
            .await
            .map(|()| asked.elapsed().as_millis())
    }

    #[tokio::test(start_paused = true)]
    async fn an_empty_bucket_holds_back_only_its_own_channel() {
        let limiter = RateLimiter::new(None);
        limiter.record(
            key(1),
            StatusCode::OK,
            &headers(&[("x-ratelimit-remaining", "1"), ("x-ratelimit-reset-after", "2.5")]),
            None,
        );
        let waits = join_all([1, 1, 2].map(|channel| waited(&limiter, channel, Priority::Normal))).await;
        assert_eq!(waits, [Ok(0), Ok(2500), Ok(0)]);
    }

    #[tokio::test(start_paused = true)]
    async fn the_whole_wait_of_a_429_is_kept() {
        let limiter = RateLimiter::new(None);
        let ten_minutes = ApiError::RateLimited(Duration::from_mins(10));
        limiter.record(key(1), REFUSED, &headers(&[("x-ratelimit-scope", "user")]), Some(&ten_minutes));
        limiter.record(
            key(1),
            StatusCode::OK,
            &headers(&[("x-ratelimit-remaining", "4"), ("x-ratelimit-reset-after", "1")]),
            None,
        );
        assert_eq!(waited(&limiter, 1, Priority::Normal).await, Err(ten_minutes.clone()));
        assert_eq!(waited(&limiter, 2, Priority::Normal).await, Ok(0));
        limiter.record(key(1), REFUSED, &headers(&[("x-ratelimit-global", "true")]), Some(&ten_minutes));
        assert_eq!(waited(&limiter, 2, Priority::Normal).await, Err(ten_minutes));
        assert_eq!(waited(&limiter, 0, Priority::Normal).await, Ok(0));
    }

    #[tokio::test(start_paused = true)]
    async fn routes_that_discord_puts_in_one_bucket_share_its_count() {
        let limiter = RateLimiter::new(None);
        let edit = Some(BucketKey::new(&Method::PATCH, "/api/v10/channels/1/messages/77"));
        for (key, remaining) in [(key(1), "4"), (edit, "0")] {
            let told =
                [("x-ratelimit-bucket", "ab"), ("x-ratelimit-remaining", remaining), ("x-ratelimit-reset-after", "3")];
            limiter.record(key, StatusCode::OK, &headers(&told), None);
        }
        assert_eq!(
            join_all([1, 2].map(|channel| waited(&limiter, channel, Priority::Normal))).await,
            [Ok(3000), Ok(0)]
        );
    }

    #[tokio::test(start_paused = true)]
    async fn a_429_without_discords_headers_holds_every_route() {
        let limiter = RateLimiter::new(None);
        limiter.record(None, REFUSED, &HeaderMap::new(), Some(&ApiError::RateLimited(Duration::from_secs(2))));
        assert_eq!(
            join_all([0, 2].map(|channel| waited(&limiter, channel, Priority::Normal))).await,
            [Ok(2000), Ok(2000)]
        );
    }

    #[tokio::test(start_paused = true)]
    async fn another_server_waits_for_one_request_of_a_busy_one() {
        for priority in [Priority::Normal, Priority::Low] {
            let limiter = RateLimiter::new(NonZeroU32::new(10));
            let waits = join_all([1; 50].into_iter().chain([2]).map(|server| waited(&limiter, server, priority))).await;
            assert_eq!(waits[50], Ok(324));
        }
    }

    #[tokio::test(start_paused = true)]
    async fn a_member_beyond_their_share_leaves_most_of_each_window_to_others() {
        let limiter = RateLimiter::new(None);
        let window = |remaining: &str| {
            let told =
                [("x-ratelimit-limit", "50"), ("x-ratelimit-remaining", remaining), ("x-ratelimit-reset-after", "300")];
            limiter.record(key(1), StatusCode::OK, &headers(&told), None);
        };
        let goes_now = async |priority| waited(&limiter, 1, priority).await == Ok(0);
        window("49");
        for expected in [12, 13] {
            let mut passed = 0;
            while goes_now(Priority::BeyondShare).await {
                passed += 1;
                window("49");
            }
            assert_eq!(passed, expected);
            assert!(goes_now(Priority::Normal).await);
            tokio::time::advance(Duration::from_secs(301)).await;
        }
    }

    #[tokio::test(start_paused = true)]
    async fn requests_are_spaced_and_edits_go_last() {
        let limiter = RateLimiter::new(NonZeroU32::new(10));
        let priorities = [Priority::Normal, Priority::Low, Priority::Normal, Priority::Normal];
        let waits = join_all(priorities.map(|priority| waited(&limiter, 1, priority))).await;
        assert_eq!(waits, [Ok(0), Ok(324), Ok(108), Ok(216)]);
    }
}
