//! The lesson in Quoridor's rules.

use super::reasons::Reason;
use super::rules::Position;
use crate::coach::reasons;
use crate::rules::Variant::{Quoridor, Quoridor4};
use crate::rules::{Seat, Turn};
use crate::study::lesson::{Lesson, Page, Task};
use crate::text::key;

pub const FOR_TWO: Lesson = Lesson { pages: PAGES.split_at(5).0, tasks: &TASKS };
pub const FOR_FOUR: Lesson = Lesson { pages: &PAGES, tasks: &TASKS };

const PAGES: [Page; 6] = [
    Page::new(key::LESSON_QUORIDOR_GOAL, Quoridor, "e2 e8").marking("."),
    Page::new(key::LESSON_QUORIDOR_WALLS, Quoridor, "e2 e8 e3 e3h"),
    Page::new(key::LESSON_QUORIDOR_PATH, Quoridor, "d8v a2h f8v c2h").marking(".3"),
    Page::new(key::LESSON_QUORIDOR_JUMP, Quoridor, "e2 e8 e3 e7 e4 e6 e5 b3h").marking("."),
    Page::new(key::LESSON_QUORIDOR_SIDE_STEP, Quoridor, "e2 e8 e3 e7 e4 e6 e5 e6h").marking("."),
    Page::new(key::LESSON_QUORIDOR_FOUR, Quoridor4, "e2 b5 e8 h5 e3 c5 d6h g5 b3v d5 e7 f3h"),
];

const TASKS: [Task; 3] = [
    Task {
        message: key::EXERCISE_JUMP,
        variant: Quoridor,
        moves: "e2 e8 e3 e7 e4 e6 e5 b3h",
        solution: "e7",
        is_met_by: |turn| path_change(turn, turn.seat) <= -2,
    },
    Task {
        message: key::EXERCISE_BLOCK,
        variant: Quoridor,
        moves: "d1 e8 d2 e7 d3 e6 d4 e5 d5 e4 d6 e3 d7 e2",
        solution: "e1h",
        is_met_by: |turn| path_change(turn, turn.seat.rival()) >= 1,
    },
    Task {
        message: key::EXERCISE_LENGTHEN,
        variant: Quoridor,
        moves: "e2 e8 e3 e7 d6h a3h f6h c3h h6h a1h",
        solution: "b6h",
        is_met_by: |turn| path_change(turn, turn.seat.rival()) >= 4,
    },
];

/// How many steps the turn adds to a seat's shortest path.
fn path_change(turn: &Turn, whose: Seat) -> i16 {
    let change = |reason: Reason| match reason {
        Reason::Path { seat, before, after } if seat == whose => Some(i16::from(after) - i16::from(before)),
        _ => None,
    };
    reasons::<Position>(turn).into_iter().find_map(change).unwrap_or(0)
}
