//! The exercises that end each lesson. They are about the rules, so any turn that meets the goal is right.

use super::{Reason, reasons};
use crate::rules::Variant::{self, GipfBasic, GipfBattle, GipfStandard, GipfTournament, Quoridor, Quoridor4};
use crate::rules::{Game, Turn};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// To come two steps nearer.
    Jump,
    /// To add at least so many steps to the rival's path.
    Lengthen(u8),
    /// To take back a row.
    Row,
    /// To take at least so many of the rival's pieces.
    Capture(u8),
    CaptureGipf,
    /// To leave the rival nothing to take.
    Parry,
}

/// A goal, the game so far, and one turn that meets the goal.
type Entry = (Goal, Variant, &'static str, &'static str);

const QUORIDOR: [Entry; 3] = [
    (Goal::Jump, Quoridor, "e2 e8 e3 e7 e4 e6 e5 b3h", "e7"),
    (Goal::Lengthen(1), Quoridor, "d1 e8 d2 e7 d3 e6 d4 e5 d5 e4 d6 e3 d7 e2", "e1h"),
    (Goal::Lengthen(4), Quoridor, "e2 e8 e3 e7 d6h a3h f6h c3h h6h a1h", "b6h"),
];

const GIPF: [Entry; 4] = [
    (Goal::Row, GipfBasic, "e1-e2 a5-b5 e1-e2 i1-h2", "e1-e2"),
    (Goal::Capture(1), GipfBasic, "b6-b5 f1-e2 c7-c6 b6-b5 c1-d2 h1-g2 i3-h3 c1-d2", "i3-h3"),
    (Goal::Parry, GipfBasic, "a3-b3 g1-g2 c1-d2 i1-h2 a4-b4 e1-e2 i4-h5 g1-g2 f1-f2 f8-f7", "g7-g6"),
    (
        Goal::CaptureGipf,
        GipfStandard,
        "a2-b3 a4-b4 a5-b5 a1-b2 a4-b4 e1-e2 i1-h2 a4-b4 c7-c6 h1-g2",
        "c7-c6;xc2,c3,c5,c6",
    ),
];

const BATTLE: [Entry; 3] = [
    (Goal::Capture(2), GipfBattle, "", "b5-g3;Ge5"),
    (Goal::Capture(1), GipfBattle, "a1-e1 h2-e2 +a1;b2-e5 h3-g3", "e5-e3;Ge5"),
    (Goal::Parry, GipfBattle, "b4-d6 h4-f4", "b2-e5"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ExerciseId {
    /// Whose lesson it ends.
    pub variant: Variant,
    /// From 1.
    pub number: u32,
}

#[derive(Clone, Debug)]
pub struct Exercise {
    pub id: ExerciseId,
    pub goal: Goal,
    pub game: Game,
    pub solution: Turn,
}

fn entries(variant: Variant) -> &'static [Entry] {
    match variant {
        Quoridor | Quoridor4 => &QUORIDOR,
        GipfBasic => &GIPF[..3],
        GipfStandard | GipfTournament => &GIPF,
        GipfBattle => &BATTLE,
    }
}

/// How many exercises a lesson has.
pub fn count(variant: Variant) -> u32 {
    entries(variant).len() as u32
}

impl Exercise {
    pub fn load(id: ExerciseId) -> Option<Self> {
        let &(goal, variant, moves, solution) = entries(id.variant).get(id.number.checked_sub(1)? as usize)?;
        let solved = Game::replay(variant, &format!("{moves} {solution}")).ok()?;
        let (solution, earlier) = solved.turns().split_last()?;
        Some(Self { id, goal, game: solved.until(earlier.len()), solution: solution.clone() })
    }

    pub fn is_solved_by(&self, turn: &Turn) -> bool {
        reasons(turn).into_iter().any(|reason| match (self.goal, reason) {
            (Goal::Jump, Reason::Path { seat, before, after }) => seat == turn.seat && after + 2 <= before,
            (Goal::Lengthen(steps), Reason::Path { seat, before, after }) => {
                seat != turn.seat && after >= before + steps
            }
            (Goal::Capture(least), Reason::Captures { pieces, .. }) => pieces >= least,
            (Goal::CaptureGipf, Reason::Captures { gipf, .. }) => gipf > 0,
            (Goal::Row, Reason::Recovers { .. }) | (Goal::Parry, Reason::Parries { after: 0, .. }) => true,
            _ => false,
        })
    }
}
