//! How much a member may do. The counts are kept in memory, and start afresh with the process.

use std::collections::{HashMap, HashSet};
use std::sync::Mutex;

use super::{Asker, Error, Service};
use crate::domain::{GuildId, Span, Time, UserId};
use crate::refusal::{Limit, Refusal};
use crate::store::{Quota, Write};
use crate::sync::lock;
use crate::table::NewGame;
use crate::tournament::TournamentRefusal;

/// The limit, who acts, and whom it reaches.
type Key = (Limit, UserId, UserId);

#[derive(Default)]
pub struct Limiter {
    windows: Mutex<HashMap<Key, Window>>,
    /// The members for whom a hint, a replay or a review is being made.
    busy: Mutex<HashSet<UserId>>,
}

/// While it exists, its member cannot ask for other long work.
pub struct LongRequest<'a> {
    limiter: &'a Limiter,
    user: UserId,
}

impl Drop for LongRequest<'_> {
    fn drop(&mut self) {
        lock(&self.limiter.busy).remove(&self.user);
    }
}

struct Window {
    used: u32,
    ends: Time,
}

const fn allowance(limit: Limit) -> (u32, Span) {
    match limit {
        Limit::Requests => (300, Span::minutes(1)),
        Limit::Pings | Limit::Shares => (20, Span::hours(1)),
        Limit::Reviews => (6, Span::hours(1)),
        Limit::Threads => (5, Span::minutes(5)),
        Limit::Vacations => (10, Span::hours(1)),
        Limit::Imports => (60, Span::hours(1)),
    }
}

impl Service {
    /// Counts one command, press or keystroke of a member's.
    pub fn count_request(&self, asker: &Asker) -> Result<(), Refusal> {
        self.spend(Limit::Requests, asker.user())
    }

    /// Counts one use of something that a member may do only so often.
    pub(super) fn spend(&self, limit: Limit, user: UserId) -> Result<(), Refusal> {
        self.limiter.spend(limit, user, &[user], self.now())
    }

    /// Counts a thread for the member, and returns whether it is within their share.
    pub(super) fn has_share_of_threads(&self, user: UserId) -> bool {
        self.spend(Limit::Threads, user).is_ok()
    }

    /// Runs one piece of long work for a member, when it is their turn in the search pool.
    pub async fn run_long<T: Send + 'static>(
        &self,
        asker: &Asker,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Error> {
        let _one_at_a_time = self.begin_long_request(asker.user())?;
        self.searches.run(asker.requester(), work).await
    }

    /// Refuses a hint, a replay or a review while the member's last one is still being made.
    pub(super) fn begin_long_request(&self, user: UserId) -> Result<LongRequest<'_>, Refusal> {
        let is_first = lock(&self.limiter.busy).insert(user);
        if is_first { Ok(LongRequest { limiter: &self.limiter, user }) } else { Err(Refusal::OneAtATime) }
    }

    /// Checks and counts a challenge against its host's limits. Call it once, before [`open`](Self::open).
    pub(super) async fn admit(&self, guild: GuildId, new_game: &NewGame) -> Result<(), Error> {
        let host = new_game.host.id;
        self.room_in(guild, &[Quota::OpenChallenges(host), Quota::RunningGames(host)]).await?;
        if !new_game.is_practice() {
            self.check_not_banned(guild, [&new_game.host].into_iter().chain(new_game.guests()).collect::<Vec<_>>())
                .await?;
        }
        let guests: Vec<_> = new_game.guests().map(|guest| guest.id).collect();
        Ok(self.limiter.spend(Limit::Pings, host, &guests, self.now())?)
    }

    /// Refuses if any of the quotas is used up. Otherwise it returns the writes that hold a batch to them, since
    /// another request may take the last place meanwhile.
    pub(super) async fn room_in(&self, guild: GuildId, quotas: &[Quota]) -> Result<Vec<Write>, Error> {
        for &quota in quotas {
            if self.store.is_used_up(guild, quota).await? {
                return Err(Error::Refused(match quota {
                    Quota::OpenChallenges(_) => Refusal::TooManyChallenges(quota.limit()),
                    Quota::RunningGames(_) => Refusal::TooManyGames(quota.limit()),
                    Quota::LiveTournaments => TournamentRefusal::TooManyTournaments(quota.limit()).into(),
                }));
            }
        }
        Ok(quotas.iter().copied().map(Write::Within).collect())
    }
}

impl Limiter {
    pub fn check(&self, limit: Limit, user: UserId, targets: &[UserId], now: Time) -> Result<(), Refusal> {
        check(&lock(&self.windows), limit, user, targets, now)
    }

    /// Counts one use towards each target, or none if any is over the limit.
    pub fn spend(&self, limit: Limit, user: UserId, targets: &[UserId], now: Time) -> Result<(), Refusal> {
        let mut windows = lock(&self.windows);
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
        lock(&self.windows).remove(&(limit, user, target));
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
