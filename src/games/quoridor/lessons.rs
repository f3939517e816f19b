//! The lesson in Quoridor's rules.

use super::reasons::Reason;
use super::rules::Position;
use crate::coach::reasons;
use crate::rules::Variant::{Quoridor, Quoridor4};
use crate::rules::{Seat, Turn};
use crate::study::lesson::{Lesson, Page, Task};

pub const LESSON: Lesson = Lesson { pages: &PAGES, tasks: &TASKS };

const PAGES: [Page; 6] = [
    Page::new("lesson-quoridor-goal", Quoridor, "e2 e8").marking("."),
    Page::new("lesson-quoridor-walls", Quoridor, "e2 e8 e3 e3h"),
    Page::new("lesson-quoridor-path", Quoridor, "d8v a2h f8v c2h").marking(".3"),
    Page::new("lesson-quoridor-jump", Quoridor, "e2 e8 e3 e7 e4 e6 e5 b3h").marking("."),
    Page::new("lesson-quoridor-side-step", Quoridor, "e2 e8 e3 e7 e4 e6 e5 e6h").marking("."),
    Page::new("lesson-quoridor-four", Quoridor4, "e2 b5 e8 h5 e3 c5 d6h g5 b3v d5 e7 f3h"),
];

const TASKS: [Task; 3] = [
    Task {
        message: "exercise-jump",
        variant: Quoridor,
        moves: "e2 e8 e3 e7 e4 e6 e5 b3h",
        solution: "e7",
        is_met_by: |turn| path_change(turn, turn.seat) <= -2,
    },
    Task {
        message: "exercise-block",
        variant: Quoridor,
        moves: "d1 e8 d2 e7 d3 e6 d4 e5 d5 e4 d6 e3 d7 e2",
        solution: "e1h",
        is_met_by: |turn| path_change(turn, turn.seat.rival()) >= 1,
    },
    Task {
        message: "exercise-lengthen",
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
