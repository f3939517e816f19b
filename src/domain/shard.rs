//! How servers are divided between gateway connections.

use std::num::NonZeroU32;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::GuildId;

/// One of the parts into which Discord splits a bot's servers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shard {
    pub index: u32,
    pub count: NonZeroU32,
}

impl Shard {
    pub const ONLY: Self = Self { index: 0, count: NonZeroU32::MIN };

    pub fn holds(self, guild: GuildId) -> bool {
        (guild.0 >> 22) % u64::from(self.count.get()) == u64::from(self.index)
    }
}

/// This process's share of the shards, written `2/4` or `0-1/4`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shards {
    pub own: RangeInclusive<u32>,
    pub count: NonZeroU32,
}

impl Shards {
    pub fn all(count: NonZeroU32) -> Self {
        Self { own: 0..=count.get() - 1, count }
    }

    pub fn iter(&self) -> impl Iterator<Item = Shard> + use<> {
        let count = self.count;
        self.own.clone().map(move |index| Shard { index, count })
    }

    pub fn hold(&self, guild: GuildId) -> bool {
        self.iter().any(|shard| shard.holds(guild))
    }
}

impl FromStr for Shards {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let read = || {
            let (own, count) = text.split_once('/')?;
            let (first, last) = own.split_once('-').unwrap_or((own, own));
            let first: u32 = first.trim().parse().ok()?;
            let last: u32 = last.trim().parse().ok()?;
            let count: NonZeroU32 = count.trim().parse().ok()?;
            (first <= last && last < count.get()).then_some(Self { own: first..=last, count })
        };
        read().ok_or("it must look like 2/4 or 0-1/4, with shards counted from 0")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_share_of_the_shards_is_read() {
        let own = |text: &str| text.parse::<Shards>().ok().map(|shards| (shards.own, shards.count.get()));
        assert_eq!(own("2/4"), Some((2..=2, 4)));
        assert_eq!(own("0 - 1 / 4"), Some((0..=1, 4)));
        for wrong in ["4/4", "2-1/4", "0/0", "2", "a/b", "-1/4"] {
            assert_eq!(own(wrong), None, "{wrong}");
        }
    }
}
