//! Who can take a seat: a person, or the computer at some level.

use serde::{Deserialize, Serialize};

use super::UserId;

/// A member, with the display name that they had when they sat down. The name is untrusted text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Person {
    pub id: UserId,
    pub name: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Player {
    Person(Person),
    Computer(Level),
    /// Someone who asked to be forgotten, or who had left an imported game.
    Nobody,
}

impl Player {
    pub fn person(&self) -> Option<&Person> {
        match self {
            Self::Person(person) => Some(person),
            Self::Computer(_) | Self::Nobody => None,
        }
    }

    pub fn user(&self) -> Option<UserId> {
        self.person().map(|person| person.id)
    }

    pub fn is(&self, user: UserId) -> bool {
        self.user() == Some(user)
    }

    pub fn is_computer(&self) -> bool {
        matches!(self, Self::Computer(_))
    }
}

/// The strength of the computer in a seat, from 1 to 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Level(u8);

impl Level {
    pub const DEFAULT: Self = Self(2);
    pub const LOWEST: Self = Self(1);
    pub const TOP: Self = Self(5);

    pub fn new(number: u8) -> Option<Self> {
        (1..=Self::TOP.0).contains(&number).then_some(Self(number))
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (1..=Self::TOP.0).map(Self)
    }

    pub const fn number(self) -> u8 {
        self.0
    }
}

impl TryFrom<u8> for Level {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        Self::new(number).ok_or("a level runs from 1 to 5")
    }
}

impl From<Level> for u8 {
    fn from(level: Level) -> Self {
        level.0
    }
}
