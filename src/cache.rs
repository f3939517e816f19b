//! Keeps values that are read far more often than they are written.
//!
//! Only a process that sees every write of a value may keep it here.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::Mutex;

use crate::sync::lock;

pub struct Cache<K, V> {
    /// When the cache is full, it starts again.
    capacity: usize,
    state: Mutex<State<K, V>>,
}

struct State<K, V> {
    entries: HashMap<K, V>,
    /// Counts the writes, so that a value that was read before a write is not kept after it.
    writes: u64,
}

impl<K: Eq + Hash, V: Clone> Cache<K, V> {
    pub fn new(capacity: usize) -> Self {
        Self { capacity, state: Mutex::new(State { entries: HashMap::new(), writes: 0 }) }
    }

    /// The kept value, or else the one that `load` gives.
    pub async fn get_or_load<E>(&self, key: K, load: impl Future<Output = Result<V, E>>) -> Result<V, E> {
        let writes_before = {
            let state = lock(&self.state);
            if let Some(value) = state.entries.get(&key) {
                return Ok(value.clone());
            }
            state.writes
        };
        let value = load.await?;
        let mut state = lock(&self.state);
        if state.entries.len() >= self.capacity {
            state.entries.clear();
        }
        if state.writes == writes_before {
            state.entries.insert(key, value.clone());
        }
        Ok(value)
    }

    /// Every write must end with this, for the keys whose values it may have changed.
    pub fn invalidate(&self, is_changed: impl Fn(&K) -> bool) {
        let mut state = lock(&self.state);
        state.entries.retain(|key, _| !is_changed(key));
        state.writes += 1;
    }
}

#[cfg(test)]
#[tokio::test]
async fn a_read_that_a_write_overtook_is_not_kept() {
    let cache = Cache::new(8);
    let overtaken = async {
        cache.invalidate(|_| true);
        Ok::<_, ()>("old")
    };
    assert_eq!(cache.get_or_load(1, overtaken).await, Ok("old"));
    assert_eq!(cache.get_or_load(1, async { Ok::<_, ()>("new") }).await, Ok("new"));
    assert_eq!(cache.get_or_load(1, async { Err(()) }).await, Ok("new"));
}
