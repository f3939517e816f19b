//! Who and where.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Time;
use crate::rules::typed::normalise;

macro_rules! discord_ids {
    ($($name:ident),*) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub struct $name(pub u64);

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }
    )*};
}

discord_ids!(GuildId, ChannelId, UserId, RoleId, MessageId, InteractionId);

/// Six characters that name a game. The alphabet has no `i`, `l`, `o` or `u`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct GameId(u32);

impl GameId {
    const ALPHABET: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
    const LENGTH: usize = 6;

    /// Keeps the low 30 bits.
    pub const fn from_bits(bits: u64) -> Self {
        Self((bits % (1 << (5 * Self::LENGTH))) as u32)
    }

    pub const fn bits(self) -> u64 {
        self.0 as u64
    }

    /// Reads an id as people copy it, look-alike letters included.
    pub fn parse(text: &str) -> Option<Self> {
        let text = normalise(text).replace(['#', ' '], "").replace(['i', 'l'], "1").replace('o', "0");
        let add =
            |bits: u32, byte: u8| Some(bits << 5 | Self::ALPHABET.iter().position(|&known| known == byte)? as u32);
        (text.len() == Self::LENGTH).then(|| text.bytes().try_fold(0, add))?.map(Self)
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = |place: usize| char::from(Self::ALPHABET[(self.0 >> (5 * place)) as usize % 32]);
        f.write_str(&(0..Self::LENGTH).rev().map(letter).collect::<String>())
    }
}

/// A tournament's id, which is written as a game's id is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct TournamentId(pub GameId);

impl fmt::Display for TournamentId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Where a game is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Venue {
    pub guild: GuildId,
    pub channel: ChannelId,
    /// The channel that holds this one, if it is a thread.
    pub parent: Option<ChannelId>,
    /// Whether it is a private thread. What happens there is open only to its players, and from the thread itself.
    pub private: bool,
}

/// A number that only rises, and names one state of something in the ids of its buttons.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Serial(pub u64);

impl Serial {
    /// The next number follows the time. A count would repeat itself after a backup is restored, and an old
    /// button would then act on another position than the one that it showed.
    pub fn next(self, now: Time) -> Self {
        Self(self.0.saturating_add(1).max(now.0.try_into().unwrap_or(0)))
    }
}

impl fmt::Display for Serial {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl std::str::FromStr for Serial {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().map(Self)
    }
}

impl Venue {
    /// A channel that is not a thread.
    pub const fn channel(guild: GuildId, channel: ChannelId) -> Self {
        Self { guild, channel, parent: None, private: false }
    }

    /// The channel whose permissions decide who can see this one: its parent, if it is a thread.
    pub fn top_channel(self) -> ChannelId {
        self.parent.unwrap_or(self.channel)
    }
}

impl GuildId {
    /// Stands for the server of a direct message, and holds the practice games that are started there. Like direct
    /// messages, it belongs to shard 0.
    pub const DIRECT: Self = Self(0);
}

impl UserId {
    /// Discord's ids stay below this for another sixty years.
    const FIRST_ALIAS: u64 = 1 << 63;

    /// An id that no account has, made from a random number.
    pub const fn alias(random: u64) -> Self {
        Self(random | Self::FIRST_ALIAS)
    }

    pub const fn is_alias(self) -> bool {
        self.0 >= Self::FIRST_ALIAS
    }
}
