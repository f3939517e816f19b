//! Shares out something scarce, such as the cores that search or the requests that Discord allows.
//!
//! Servers take turns, and so do the members within a server. However much one of them asks for, another waits for
//! at most one piece of work from each.

use std::collections::VecDeque;
use std::num::NonZeroUsize;
use std::sync::{Arc, Mutex};

use tokio::sync::oneshot;

use crate::domain::{GuildId, UserId};
use crate::sync::lock;

/// On whose behalf work is done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Requester {
    pub guild: GuildId,
    pub user: UserId,
}

impl Requester {
    /// The bot itself, for work that belongs to no server.
    pub const BOT: Self = Self::server(GuildId(0));

    /// A server as a whole, for work that belongs to none of its members.
    pub const fn server(guild: GuildId) -> Self {
        Self { guild, user: UserId(0) }
    }
}

pub struct FairQueue(Arc<Mutex<State>>);

struct State {
    free: usize,
    waiting: RoundRobin<GuildId, RoundRobin<UserId, VecDeque<oneshot::Sender<Permit>>>>,
}

/// One of the queue's places. Dropping it hands it on.
pub struct Permit(Arc<Mutex<State>>);

/// Queues that take turns. None of them is empty.
struct RoundRobin<K, Q>(VecDeque<(K, Q)>);

impl<K, Q> Default for RoundRobin<K, Q> {
    fn default() -> Self {
        Self(VecDeque::new())
    }
}

impl<K: PartialEq, Q: Default> RoundRobin<K, Q> {
    fn queue_of(&mut self, key: K) -> &mut Q {
        let index = self.0.iter().position(|(known, _)| *known == key).unwrap_or(self.0.len());
        if index == self.0.len() {
            self.0.push_back((key, Q::default()));
        }
        &mut self.0[index].1
    }

    /// Takes from the first queue, which then goes last. `take` also says whether the queue has more.
    fn take_turn<T>(&mut self, take: impl FnOnce(&mut Q) -> (Option<T>, bool)) -> Option<T> {
        let (key, mut queue) = self.0.pop_front()?;
        let (item, has_more) = take(&mut queue);
        if has_more {
            self.0.push_back((key, queue));
        }
        item
    }
}

impl FairQueue {
    pub fn new(size: NonZeroUsize) -> Self {
        Self(Arc::new(Mutex::new(State { free: size.get(), waiting: RoundRobin::default() })))
    }

    /// Waits for the requester's turn.
    pub async fn acquire(&self, Requester { guild, user }: Requester) -> Permit {
        let (sender, permit) = oneshot::channel();
        {
            let mut state = lock(&self.0);
            if state.free > 0 {
                state.free -= 1;
                return Permit(Arc::clone(&self.0));
            }
            state.waiting.queue_of(guild).queue_of(user).push_back(sender);
        }
        match permit.await {
            Ok(permit) => permit,
            // The queue holds the sender until it uses it, and the queue outlives this call.
            Err(_) => std::future::pending().await,
        }
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        let next = {
            let mut state = lock(&self.0);
            let mut take_next = || {
                state.waiting.take_turn(|members| {
                    let next = members.take_turn(|own| (own.pop_front(), !own.is_empty()));
                    (next, !members.0.is_empty())
                })
            };
            let next = std::iter::from_fn(&mut take_next).find(|waiter| !waiter.is_closed());
            state.free += usize::from(next.is_none());
            next
        };
        // If that waiter has just gone, the new permit is dropped in turn.
        if let Some(waiter) = next {
            drop(waiter.send(Self(Arc::clone(&self.0))));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn servers_take_turns_and_so_do_their_members() {
        let pool = FairQueue::new(NonZeroUsize::MIN);
        let requester = |(guild, user)| Requester { guild: GuildId(guild), user: UserId(user) };
        let held = pool.acquire(requester((1, 1))).await;
        let served = Mutex::new(Vec::new());
        let wait = async |who| {
            let _permit = pool.acquire(requester(who)).await;
            lock(&served).push(who);
        };
        let waiting = futures_util::future::join_all([(1, 1), (1, 1), (1, 1), (1, 2), (2, 3)].map(&wait));
        tokio::join!(biased; waiting, async { drop(held) });
        assert_eq!(*lock(&served), [(1, 1), (2, 3), (1, 2), (1, 1), (1, 1)]);
    }
}
