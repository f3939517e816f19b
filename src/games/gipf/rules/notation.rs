//! GIPF actions as text: our canonical forms, the official notation, and the dialects of other programs.

use std::fmt;

use super::{Action, Entry, Illegal, Phase, Position, Push, Row};
use crate::games::hex::board::{Point, Points};

/// A removal as written, before it is matched with a row.
struct Removal {
    /// The ends of the owner's run, in `x(e2-e5)`.
    ends: Option<Points>,
    named: Points,
}

pub fn read(position: &Position, word: &str) -> Result<Action, Illegal> {
    if word == "keep" {
        return Ok(Action::Keep);
    }
    if word.starts_with('x') {
        return Removal::parse(word).ok_or(Illegal::Unreadable)?.resolve(position).map(Action::Remove);
    }
    let word = word.replace([' ', '-'], "");
    // `g` is also a column, so it marks a GIPF piece only before a letter.
    let (gipf, points) = match word.as_bytes() {
        [kind @ (b'g' | b'n'), rest @ ..] if rest.first().is_some_and(u8::is_ascii_alphabetic) => (*kind == b'g', rest),
        points => (false, points),
    };
    let points: Option<Vec<_>> = points.chunks(2).map(Point::named).collect();
    let entry = match points.as_deref() {
        Some(&[spot]) => entry_onto(position, spot),
        Some(&[dot, _]) if !Points::RIM.contains(dot) => Err(Illegal::NotFromADot),
        Some(&[dot, spot]) => dot.towards(spot).and_then(|way| Entry::new(dot, way)).ok_or(Illegal::NotALine),
        _ => Err(Illegal::Unreadable),
    }?;
    Ok(Action::Push(Push { gipf, entry }))
}

fn entry_onto(position: &Position, spot: Point) -> Result<Entry, Illegal> {
    let entry = Entry::all().iter().find(|entry| entry.first() == spot).ok_or(Illegal::NotFromADot)?;
    if position.board.occupied().contains(spot) { Err(Illegal::WhichDot) } else { Ok(*entry) }
}

/// Whether the word is a removal of some or all of `swept`.
pub fn names_part_of(word: &str, swept: Points) -> bool {
    let fits = |removal: Removal| swept.covers(removal.named | removal.ends.unwrap_or_default());
    !swept.is_empty() && Removal::parse(word).is_some_and(fits)
}

impl Removal {
    fn parse(word: &str) -> Option<Self> {
        let rest = word.strip_prefix('x')?.trim_start();
        let Some(rest) = rest.strip_prefix('(') else { return Some(Self { ends: None, named: spots(rest)? }) };
        let (ends, named) = rest.split_once(')')?;
        Some(Self { ends: Some(spots(&ends.replace('-', ","))?), named: spots(named)? })
    }

    fn resolve(&self, position: &Position) -> Result<Points, Illegal> {
        if self.ends.is_none() && !self.named.is_empty() {
            return Ok(self.named);
        }
        if position.phase == Phase::Push {
            return Err(Illegal::NoRow);
        }
        let mut rows = position.rows();
        rows.retain(|row: &mut Row| self.ends.is_none_or(|ends| !ends.is_empty() && row.run.covers(ends)));
        let row = match rows.as_slice() {
            [] => return Err(Illegal::NotARow),
            [row] => row,
            _ => return Err(Illegal::WhichRemoval),
        };
        let theirs = row.pieces & position.board.sides[position.mover.rival()];
        let taken = row.singles(&position.board) | if self.named.is_empty() { theirs } else { self.named };
        if taken.is_empty() { Err(Illegal::WhichRemoval) } else { Ok(taken) }
    }
}

/// Reads a list such as `f2,f3,gf6*`, ignoring the marks for GIPF and captured pieces.
fn spots(list: &str) -> Option<Points> {
    let list = list.replace([' ', ',', '*'], "");
    let mut rest = list.as_bytes();
    let mut spots = Points::NONE;
    while !rest.is_empty() {
        if let [b'g', b'a'..=b'i', ..] = rest {
            rest = &rest[1..];
        }
        let (name, tail) = rest.split_at_checked(2)?;
        spots |= Point::named(name)?;
        rest = tail;
    }
    Some(spots)
}

impl fmt::Display for Push {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}-{}", if self.gipf { "G" } else { "" }, self.entry.dot(), self.entry.first())
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Push(push) => push.fmt(f),
            Self::Remove(spots) => write!(f, "x{spots}"),
            Self::Keep => f.write_str("keep"),
        }
    }
}
