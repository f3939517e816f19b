//! Battle actions as text.

use std::fmt;

use super::{Action, Illegal, Phase, Position, Slide};
use crate::games::hex::board::Point;

pub fn read(position: &Position, word: &str) -> Result<Action, Illegal> {
    let point = |name: &[u8]| Point::named(name).ok_or(Illegal::Unreadable);
    match word.replace([' ', '-'], "").as_bytes() {
        b"pass" => Ok(Action::Pass),
        [b'+', name @ ..] => point(name).map(Action::Enter),
        [b'g', name @ ..] if name.len() == 2 => point(name).map(Action::Prize),
        // The marks may be left out, since the step tells an entry from a prize.
        name @ [_, _] if position.phase == Phase::Enter => point(name).map(Action::Enter),
        name @ [_, _] => point(name).map(Action::Prize),
        names @ [_, _, _, _] => Ok(Action::Slide(Slide { from: point(&names[..2])?, to: point(&names[2..])? })),
        _ => Err(Illegal::Unreadable),
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Enter(point) => write!(f, "+{point}"),
            Self::Slide(Slide { from, to }) => write!(f, "{from}-{to}"),
            Self::Pass => f.write_str("pass"),
            Self::Prize(point) => write!(f, "G{point}"),
        }
    }
}
