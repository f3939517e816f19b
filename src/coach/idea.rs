//! The ideas of strategy that the coach names, and the evidence that it gives for each.

use std::fmt::Display;

use crate::rules::Variant;

/// A piece of strategy, such as a double threat. Ideas are also the themes of puzzles.
#[derive(Clone, Copy, Debug, Eq)]
pub struct Idea {
    /// Its name in puzzle files, commands, control ids and the names of its messages.
    pub name: &'static str,
    /// The message that says that a turn missed it, without giving the better turn away.
    pub missed: &'static str,
    /// Whether it is too easy to see for a puzzle, so that only its own lesson offers it.
    pub is_obvious: bool,
}

/// One idea may be missed in several ways, each with its own message.
impl PartialEq for Idea {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Idea {
    pub const fn new(name: &'static str, missed: &'static str) -> Self {
        Self { name, missed, is_obvious: false }
    }

    /// The ideas of all games. One that several share comes once.
    pub fn all() -> Vec<Self> {
        let mut all = Vec::new();
        for &idea in Variant::ALL.iter().flat_map(|variant| variant.definition().ideas) {
            if !all.contains(&idea) {
                all.push(idea);
            }
        }
        all
    }

    pub fn named(name: &str) -> Option<Self> {
        Variant::ALL.iter().flat_map(|variant| variant.definition().ideas).copied().find(|idea| idea.name == name)
    }
}

/// An idea as it shows in one turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Insight {
    pub idea: Idea,
    /// The message that says it. Beside the facts, it may name the turn's player as `own` and the other as `rival`.
    pub message: &'static str,
    pub facts: Vec<(&'static str, Fact)>,
}

impl Insight {
    /// The moves and places that it quotes.
    pub fn names(&self) -> impl Iterator<Item = &String> {
        self.facts.iter().flat_map(|(_, fact)| if let Fact::Notation(names) = fact { &names[..] } else { &[] })
    }
}

/// A figure or a move that a message quotes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fact {
    Number(u8),
    /// Moves or places on the board, in the game's notation.
    Notation(Vec<String>),
}

impl Fact {
    pub fn naming(things: impl IntoIterator<Item = impl Display>) -> Self {
        Self::Notation(things.into_iter().map(|thing| thing.to_string()).collect())
    }
}

impl From<u8> for Fact {
    fn from(number: u8) -> Self {
        Self::Number(number)
    }
}

/// Makes an [`Insight`]: `insight!(DETOUR, key::IDEA_DETOUR, steps = 4)`.
macro_rules! insight {
    ($idea:expr, $message:expr $(, $name:ident = $fact:expr)* $(,)?) => {
        $crate::coach::Insight {
            idea: $idea,
            message: $message,
            facts: vec![$((stringify!($name), $crate::coach::Fact::from($fact))),*],
        }
    };
}
pub(crate) use insight;
