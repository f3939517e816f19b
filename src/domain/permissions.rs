//! The few of Discord's permissions that matter to us.

use std::ops::{BitAnd, BitOr, Not};

use serde::{Deserialize, Serialize};

/// Each case's number is its bit in Discord's permission sets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Permission {
    Administrator = 3,
    ManageServer = 5,
    ViewChannel = 10,
    SendMessages = 11,
    ManageMessages = 13,
    AttachFiles = 15,
    /// The text chat of a voice channel needs it.
    Connect = 20,
    CreatePublicThreads = 35,
    SendMessagesInThreads = 38,
}

/// A set of permissions. It holds none but those of [`Permission`], so a change to any other is no change to us.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Permissions(u64);

impl Permissions {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self::of(&[
        Permission::Administrator,
        Permission::ManageServer,
        Permission::ViewChannel,
        Permission::SendMessages,
        Permission::ManageMessages,
        Permission::AttachFiles,
        Permission::Connect,
        Permission::CreatePublicThreads,
        Permission::SendMessagesInThreads,
    ]);

    pub const fn of(permissions: &[Permission]) -> Self {
        match permissions {
            [] => Self::NONE,
            [first, rest @ ..] => Self(1 << *first as u8 | Self::of(rest).0),
        }
    }

    pub const fn from_bits(bits: u64) -> Self {
        Self(bits & Self::ALL.0)
    }

    /// Whether the set grants the permission. Administrator grants them all.
    pub fn allow(self, permission: Permission) -> bool {
        self & Self::of(&[permission, Permission::Administrator]) != Self::NONE
    }

    /// Those of `needed` that the set does not grant.
    pub fn missing(self, needed: &[Permission]) -> Vec<Permission> {
        needed.iter().copied().filter(|&permission| !self.allow(permission)).collect()
    }
}

impl BitOr for Permissions {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Permissions {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Not for Permissions {
    type Output = Self;

    fn not(self) -> Self {
        Self::from_bits(!self.0)
    }
}

/// Why the bot cannot use a channel.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Obstacle {
    Missing(Vec<Permission>),
    /// This kind of channel cannot serve the purpose, such as a voice channel for threads.
    WrongKind,
    OnlyModeratedTags,
    /// The channel is deleted, or Discord has never told the bot of it.
    Gone,
}
