//! Settings as they were last read. A turn needs them three times, and they seldom change.
//!
//! Only a process that is its database's sole writer may have this cache.

use std::collections::HashMap;

use crate::domain::{GuildId, Settings, UserId};

/// When it is full, it starts again.
const CAPACITY: usize = 1024;

pub type Key = (GuildId, Option<UserId>);

#[derive(Default)]
pub struct SettingsCache {
    entries: HashMap<Key, Settings>,
    generation: Generation,
}

/// Counts the writes, so that what was read before one is not kept after it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Generation(u64);

impl SettingsCache {
    /// A miss returns what [`insert`](Self::insert) needs.
    pub fn get(&self, key: Key) -> Result<Settings, Generation> {
        self.entries.get(&key).copied().ok_or(self.generation)
    }

    pub fn insert(&mut self, key: Key, settings: Settings, read_in: Generation) {
        if self.entries.len() >= CAPACITY {
            self.entries.clear();
        }
        if read_in == self.generation {
            self.entries.insert(key, settings);
        }
    }

    pub fn invalidate(&mut self) {
        self.entries.clear();
        self.generation.0 += 1;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_read_that_a_write_overtook_is_not_kept() {
        let key = (GuildId(1), None);
        let mut cache = SettingsCache::default();
        let before_the_write = cache.get(key).unwrap_err();
        cache.invalidate();
        cache.insert(key, Settings::default(), before_the_write);
        let after_the_write = cache.get(key).unwrap_err();
        cache.insert(key, Settings::default(), after_the_write);
        assert_eq!(cache.get(key), Ok(Settings::default()));
    }
}
