//! How servers are divided between gateway connections.

use std::num::NonZeroU32;

use super::GuildId;

/// One of the parts into which Discord splits a bot's servers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shard {
    pub index: u32,
    pub count: NonZeroU32,
}

impl Shard {
    #[cfg(test)]
    pub const ONLY: Self = Self { index: 0, count: NonZeroU32::MIN };

    pub fn holds(self, guild: GuildId) -> bool {
        (guild.0 >> 22) % u64::from(self.count.get()) == u64::from(self.index)
    }
}
