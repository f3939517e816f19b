//! What a turn achieves, as facts that anyone can check on the board.

use crate::games::hex::board::Points;
use crate::games::quoridor::rules::{Square, Wall};
use crate::rules::{Position, Rules, Seat, Turn, dispatch};

/// One thing that a turn does. "Own" and "rival" are as its player sees them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Wins,

    /// The length of a seat's shortest path.
    Path {
        seat: Seat,
        before: u8,
        after: u8,
    },
    /// The rival's worst wall would have added `before` steps. Now none adds more than `after`.
    Guards {
        wall: Wall,
        before: u8,
        after: u8,
    },
    /// Heading straight for the goal would have met this wall, and left a path of so many steps.
    AvoidsWall {
        wall: Wall,
        steps: u8,
    },
    /// Heading straight for the goal would have let the rival jump.
    AvoidsJump,
    /// The player's next wall would add so many steps to the rival's path.
    Prepares {
        wall: Wall,
        steps: u8,
    },
    /// The own shortest path now ends on `to`, far from where it did.
    Reroutes {
        from: Square,
        to: Square,
    },
    /// The wall cuts some of the rival's shortest paths, but not all.
    Narrows,
    /// The wall takes the place of one that could have cut the own path.
    Shields,
    /// The pawn steps onto this seat's shortest path, just ahead of it.
    Obstructs(Seat),
    /// It changes nothing, and saves the player's walls.
    Waits,

    /// So many of the rival's pieces leave the board, of which so many are GIPF pieces.
    Captures {
        pieces: u8,
        gipf: u8,
    },
    /// An own row goes back to the reserve, which then holds so many pieces.
    Recovers {
        reserve: u8,
    },
    /// It completes a row for the rival, who must take it off.
    GivesRow,
    /// The player's next turn could take these pieces.
    Threatens(Points),
    /// The rival could have taken so many pieces, and now can take only so many.
    Parries {
        before: u8,
        after: u8,
    },
    /// It makes a line that lacks one piece of a row.
    LinesUp,
    /// It spoils such a line of the rival's.
    BreaksUp,
    /// It brings own pieces nearer to the centre.
    Centralises,
    /// It moves the rival's pieces away from the centre.
    Displaces,
    /// Nothing is taken or threatened, and the rival can take nothing in reply.
    Safe,
    /// Nothing is taken or threatened, and the rival can take so many pieces in reply.
    Allows(u8),
}

/// How a game's turns are explained.
pub trait Explain: Rules {
    /// What the seat's turn from this position to `after` does, the most important first. There is always a reason.
    fn reasons(&self, after: &Self, turn: &Turn) -> Vec<Reason>;

    /// How the seat stands, by the plainest measure.
    fn standing(&self, seat: Seat) -> Standing;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Race {
        steps: u8,
        walls: u8,
    },
    /// On the board and off it. In the published GIPF, a GIPF piece is two.
    Pieces(u8),
}

pub fn reasons(turn: &Turn) -> Vec<Reason> {
    let after = turn.after();
    if after.outcome().is_some_and(|outcome| outcome.winner == Some(turn.seat)) {
        return vec![Reason::Wins];
    }
    dispatch!(&turn.before, before => after.try_into().map(|after| before.reasons(&after, turn)).unwrap_or_default())
}

/// The pieces that the turn's reasons say it threatens.
pub fn threatened_by(turn: &Turn) -> Points {
    let points = |reason: Reason| if let Reason::Threatens(points) = reason { Some(points) } else { None };
    reasons(turn).into_iter().find_map(points).unwrap_or_default()
}

pub fn standing(position: &Position, seat: Seat) -> Standing {
    dispatch!(position, position => position.standing(seat))
}

/// How many steps or pieces one of two seats is ahead.
pub fn lead(position: &Position, seat: Seat) -> i32 {
    let worth = |seat: Seat| match standing(position, seat) {
        Standing::Race { steps, .. } => -i32::from(steps),
        Standing::Pieces(pieces) => pieces.into(),
    };
    worth(seat) - worth(seat.rival())
}
