//! Quoridor actions as text.

use std::fmt;

use super::{Action, Illegal, Orientation, Position, Square, Wall};
use crate::rules::{Heading, Seat};

pub fn read(position: &Position, word: &str) -> Result<Action, Illegal> {
    // Without its direction, a wall's name is that of a square, to which the pawn must not go by mistake.
    if word.contains("wall") {
        let wall = read_plain(position, &word.replace("wall", ""));
        return match wall {
            Ok(Action::Wall(_)) | Err(Illegal::WallOffBoard) => wall,
            _ => Err(Illegal::WallUnclear),
        };
    }
    read_plain(position, word)
}

fn read_plain(position: &Position, word: &str) -> Result<Action, Illegal> {
    let word = [("horizontal", "h"), ("vertical", "v")]
        .iter()
        .fold(word.replace([' ', '-'], ""), |word, (long, short)| word.replace(long, short));
    match word.as_str() {
        "pass" => return Ok(Action::Pass),
        "up" => return straight(position, Heading::Up),
        "down" => return straight(position, Heading::Down),
        "left" => return straight(position, Heading::Left),
        "right" => return straight(position, Heading::Right),
        "forward" => return straight(position, position.goal(position.mover)),
        "back" => return straight(position, position.goal(position.mover).opposite()),
        _ => {}
    }
    match *word.as_bytes() {
        [b'o', b'u', b't', number @ b'1'..=b'4'] => Ok(Action::Leave(Seat::ALL[usize::from(number - b'1')])),
        [file, rank] => square(file, rank).map(Action::Pawn),
        [file, rank @ b'1'..=b'9', way @ (b'h' | b'v')] | [way @ (b'h' | b'v'), file, rank] => {
            let corner = square(file, rank)?;
            let orientation = if way == b'h' { Orientation::Horizontal } else { Orientation::Vertical };
            Wall::new(corner.file(), corner.rank(), orientation).map(Action::Wall).ok_or(Illegal::WallOffBoard)
        }
        [from_file, from_rank, file, rank] => {
            let from = square(from_file, from_rank)?;
            let to = square(file, rank)?;
            if from.bit() == position.own_pawn() { Ok(Action::Pawn(to)) } else { Err(Illegal::NotYourPawn) }
        }
        _ => Err(Illegal::Unreadable),
    }
}

fn square(file: u8, rank: u8) -> Result<Square, Illegal> {
    Square::new(file.wrapping_sub(b'a'), rank.wrapping_sub(b'1')).ok_or(Illegal::Unreadable)
}

/// A step, or a straight jump.
fn straight(position: &Position, heading: Heading) -> Result<Action, Illegal> {
    let own = position.own_pawn();
    let occupied = position.occupied();
    let ahead = position.grid.step(own, heading);
    let (target, blocked) = match ahead & occupied {
        0 if own & heading.edge() != 0 => (ahead, Illegal::EdgeInTheWay),
        0 => (ahead, Illegal::WallInTheWay),
        pawn => (position.grid.step(pawn, heading), Illegal::NoRoomToJump),
    };
    if target & occupied != 0 {
        return Err(Illegal::TwoPawns);
    }
    Square::each_in(target).next().map(Action::Pawn).ok_or(blocked)
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Pawn(square) => square.fmt(f),
            Self::Wall(wall) => wall.fmt(f),
            Self::Pass => f.write_str("pass"),
            Self::Leave(seat) => write!(f, "out{}", seat.number()),
        }
    }
}
