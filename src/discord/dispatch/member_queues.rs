//! Runs each member's requests one after another, so that a burst from one member takes one place everywhere else.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use crate::domain::UserId;
use crate::refusal::Refusal;
use crate::sync::lock;

/// A request that takes longer, such as a review, no longer keeps the member's next one waiting.
const LONGEST_TURN: Duration = Duration::from_secs(1);
/// How many of one member's requests may wait.
const MAX_WAITING: usize = 200;

#[derive(Default)]
pub struct MemberQueues(Mutex<Queues>);

#[derive(Default)]
struct Queues {
    by_member: HashMap<UserId, Arc<tokio::sync::Mutex<()>>>,
    /// The requests that stand behind another of the same member's.
    waiting: usize,
}

/// A place in a member's queue. Dropping it leaves the queue.
struct Place<'a> {
    queues: &'a MemberQueues,
    user: UserId,
    turn: Arc<tokio::sync::Mutex<()>>,
}

impl MemberQueues {
    pub fn waiting(&self) -> usize {
        lock(&self.0).waiting
    }

    /// Does the work once the member's earlier requests are done, or have had their time.
    pub async fn run<T>(&self, user: UserId, work: impl Future<Output = T>) -> Result<T, Refusal> {
        let mut work = std::pin::pin!(work);
        {
            let place = self.join(user)?;
            let _turn = place.turn.lock().await;
            if let Ok(done) = tokio::time::timeout(LONGEST_TURN, &mut work).await {
                return Ok(done);
            }
        }
        Ok(work.await)
    }

    fn join(&self, user: UserId) -> Result<Place<'_>, Refusal> {
        let Queues { by_member, waiting } = &mut *lock(&self.0);
        let turn = by_member.entry(user).or_default();
        // The map holds one reference, and each place another.
        let ahead = Arc::strong_count(turn) - 1;
        if ahead > MAX_WAITING {
            return Err(Refusal::OneAtATime);
        }
        *waiting += usize::from(ahead > 0);
        Ok(Place { queues: self, user, turn: Arc::clone(turn) })
    }
}

impl Drop for Place<'_> {
    fn drop(&mut self) {
        let Queues { by_member, waiting } = &mut *lock(&self.queues.0);
        // The reference is given up under the lock, so that the count is right for whoever comes next.
        let turn = std::mem::take(&mut self.turn);
        if Arc::strong_count(&turn) > 2 { *waiting -= 1 } else { drop(by_member.remove(&self.user)) }
    }
}

#[cfg(test)]
#[tokio::test(start_paused = true)]
async fn a_member_waits_for_their_own_requests_alone_and_at_most_a_second_for_each() {
    let queues = MemberQueues::default();
    let began = tokio::time::Instant::now();
    let request = async |(user, millis): (u64, u64)| {
        let work = async {
            let started = began.elapsed().as_millis();
            tokio::time::sleep(Duration::from_millis(millis)).await;
            started
        };
        queues.run(UserId(user), work).await
    };
    let started = futures_util::future::join_all([(1, 100), (1, 9000), (1, 0), (2, 0)].map(request)).await;
    assert_eq!(started, [Ok(0), Ok(100), Ok(1100), Ok(0)]);
    let burst = futures_util::future::join_all([(1, 1); 300].map(request)).await;
    assert_eq!((burst.iter().flatten().count(), queues.waiting(), lock(&queues.0).by_member.len()), (201, 0, 0));
}
