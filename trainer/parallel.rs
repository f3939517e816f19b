//! Runs independent pieces of work on all cores.

use std::num::NonZero;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread::{self, ScopedJoinHandle};

use fastrand::Rng;

/// Runs `work` once for each index below `count`, and returns the results in that order.
///
/// Each piece has a generator of its own, forked from `rng`, so the results do not depend on the number of cores.
pub fn map<T: Send>(count: usize, rng: &mut Rng, work: impl Fn(usize, &mut Rng) -> T + Sync) -> Vec<T> {
    map_on(thread::available_parallelism().map_or(1, NonZero::get), count, rng, work)
}

/// Runs both at once, and returns both results. The second runs on this thread.
pub fn join<A: Send, B>(first: impl FnOnce() -> A + Send, second: impl FnOnce() -> B) -> (A, B) {
    thread::scope(|scope| {
        let first = scope.spawn(first);
        let second = second();
        (result_of(first), second)
    })
}

/// Waits for a thread, and passes its panic on if it had one.
fn result_of<T>(thread: ScopedJoinHandle<'_, T>) -> T {
    thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}

fn map_on<T: Send>(threads: usize, count: usize, rng: &mut Rng, work: impl Fn(usize, &mut Rng) -> T + Sync) -> Vec<T> {
    let seeds: Vec<_> = (0..count).map(|_| rng.u64(..)).collect();
    let next = AtomicUsize::new(0);
    let take_one = || {
        let index = next.fetch_add(1, Ordering::Relaxed);
        seeds.get(index).map(|&seed| (index, work(index, &mut Rng::with_seed(seed))))
    };
    let mut results = thread::scope(|scope| {
        let workers: Vec<_> =
            (0..threads).map(|_| scope.spawn(|| std::iter::from_fn(take_one).collect::<Vec<_>>())).collect();
        workers.into_iter().flat_map(result_of).collect::<Vec<_>>()
    });
    results.sort_by_key(|&(index, _)| index);
    results.into_iter().map(|(_, result)| result).collect()
}

#[cfg(test)]
#[test]
fn the_results_do_not_depend_on_the_number_of_threads() {
    let on = |threads| map_on(threads, 200, &mut Rng::with_seed(1), |index, rng| (index, rng.u64(..)));
    assert_eq!(on(1), on(7));
    assert!(on(7).iter().map(|&(index, _)| index).eq(0..200));
}
