//! A half-built turn, short enough for a control's id.

use std::fmt;
use std::str::FromStr;

const RADIX: u32 = 36;

/// The actions so far as indexes into the legal lists, then the answers so far towards the next one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Cursor {
    pub(super) actions: Vec<usize>,
    pub(super) answers: Vec<usize>,
}

impl fmt::Display for Cursor {
    /// Two digits for each action, a dot, and one digit for each answer.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digit = |value: usize| char::from_digit(value as u32 % RADIX, RADIX).unwrap_or('0');
        let actions: String =
            self.actions.iter().flat_map(|&index| [digit(index / RADIX as usize), digit(index)]).collect();
        let answers: String = self.answers.iter().copied().map(digit).collect();
        write!(f, "{actions}.{answers}")
    }
}

impl FromStr for Cursor {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let digits = |text: &str| text.chars().map(|c| Some(c.to_digit(RADIX)? as usize)).collect::<Option<Vec<_>>>();
        let (actions, answers) = text.split_once('.').ok_or(())?;
        let (actions, answers) = digits(actions).zip(digits(answers)).ok_or(())?;
        let (pairs, []) = actions.as_chunks() else { return Err(()) };
        Ok(Self { actions: pairs.iter().map(|[high, low]| high * RADIX as usize + low).collect(), answers })
    }
}
