//! Half-built turns and lines of play, short enough for a control's id.

use std::fmt;
use std::str::FromStr;

use crate::rules::{Game, Turn};

const RADIX: u32 = 36;
/// More would not fit in an id.
const MAX_ACTIONS: usize = 28;

/// The actions so far as indexes into the legal lists, then the answers so far towards the next one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Cursor {
    pub(super) actions: Vec<usize>,
    pub(super) answers: Vec<usize>,
}

/// Whole turns, with each action as an index into the legal list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Variation(Vec<usize>);

impl Variation {
    /// Encodes as many of the turns as fit into a control's id.
    pub fn of<'a>(turns: impl IntoIterator<Item = &'a Turn>) -> Self {
        let mut indexes = Vec::new();
        for turn in turns {
            let own = turn.steps().map(|(before, action)| before.legal().iter().position(|&legal| legal == action));
            match own.collect::<Option<Vec<_>>>() {
                Some(own) if indexes.len() + own.len() <= MAX_ACTIONS => indexes.extend(own),
                _ => break,
            }
        }
        Self(indexes)
    }

    /// The game with these turns played. Returns `None` if they do not fit its position.
    pub fn played_in(&self, mut game: Game) -> Option<Game> {
        for &index in &self.0 {
            game.play(*game.position().legal().get(index)?).ok()?;
        }
        Some(game)
    }
}

fn digit(value: usize) -> char {
    char::from_digit(value as u32 % RADIX, RADIX).unwrap_or('0')
}

fn read_digits(text: &str) -> Option<Vec<usize>> {
    text.chars().map(|digit| Some(digit.to_digit(RADIX)? as usize)).collect()
}

/// Two digits for each action.
fn write_actions(indexes: &[usize]) -> String {
    indexes.iter().flat_map(|&index| [digit(index / RADIX as usize), digit(index)]).collect()
}

fn read_actions(text: &str) -> Option<Vec<usize>> {
    let digits = read_digits(text)?;
    let (pairs, []) = digits.as_chunks() else { return None };
    Some(pairs.iter().map(|[high, low]| high * RADIX as usize + low).collect())
}

impl fmt::Display for Cursor {
    /// The actions, a dot, and one digit for each answer.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let answers: String = self.answers.iter().copied().map(digit).collect();
        write!(f, "{}.{answers}", write_actions(&self.actions))
    }
}

impl FromStr for Cursor {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let (actions, answers) = text.split_once('.').ok_or(())?;
        Ok(Self { actions: read_actions(actions).ok_or(())?, answers: read_digits(answers).ok_or(())? })
    }
}

impl fmt::Display for Variation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&write_actions(&self.0))
    }
}

impl FromStr for Variation {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        read_actions(text).map(Self).ok_or(())
    }
}
