//! The lesson in Battle's rules.

use super::rules::Position;
use crate::coach::reasons;
use crate::games::hex::reasons::Reason::{Captures, Parries};
use crate::rules::Variant::GipfBattle;
use crate::study::lesson::{Lesson, Page, Task};
use crate::text::key;

pub const LESSON: Lesson = Lesson { pages: &PAGES, tasks: &TASKS };

const PAGES: [Page; 8] = [
    Page::new(key::LESSON_BATTLE_BOARD, GipfBattle, ""),
    Page::new(key::LESSON_BATTLE_ENTER, GipfBattle, "a1-d1 h2-g2 +a1"),
    Page::new(key::LESSON_BATTLE_SLIDE, GipfBattle, "").marking(".5"),
    Page::new(key::LESSON_BATTLE_EJECT, GipfBattle, "b5-g3"),
    Page::new(key::LESSON_BATTLE_CHAIN, GipfBattle, "a1-e1 h2-e2 +a1;b2-e5 h3-g3 e5-e3"),
    Page::new(key::LESSON_BATTLE_PRIZE, GipfBattle, "b5-g3;Gd2"),
    Page::new(key::LESSON_BATTLE_END, GipfBattle, STARVED),
    Page::new(key::LESSON_BATTLE_COUNT, GipfBattle, "b2-e5"),
];

const TASKS: [Task; 3] = [
    Task {
        message: key::EXERCISE_CAPTURE_TWO,
        variant: GipfBattle,
        moves: "",
        solution: "b5-g3;Ge5",
        is_met_by: |turn| reasons::<Position>(turn).iter().any(|reason| matches!(reason, Captures { pieces: 2.., .. })),
    },
    Task {
        message: key::EXERCISE_CAPTURE,
        variant: GipfBattle,
        moves: "a1-e1 h2-e2 +a1;b2-e5 h3-g3",
        solution: "e5-e3;Ge5",
        is_met_by: |turn| reasons::<Position>(turn).iter().any(|reason| matches!(reason, Captures { .. })),
    },
    Task {
        message: key::EXERCISE_PARRY,
        variant: GipfBattle,
        moves: "b4-d6 h4-f4",
        solution: "b2-e5",
        is_met_by: |turn| reasons::<Position>(turn).iter().any(|reason| matches!(reason, Parries { after: 0, .. })),
    },
];

/// Black enters the last of the reserve, and loses with eight pieces standing.
pub const STARVED: &str = "b5-g3;Gf5 +i1;i2-e2 g3-d2;Gh2 +i2;e2-e5 d2-g3;Gd4 +i3;h5-g5 h2-h1;Gd5 e5-e4 f5-h3 \
    +i2;i5-h5 g3-h2 +i5;h5-g6 a4-e8 e4-g2 +a4;a4-d7 h4-e4 +a4;h2-f4 i4-g4 b3-f2 g4-e6 h3-g3 \
    g6-f7 a3-d3 i5-h5 +a3;d7-d6 g5-e5 b2-b3 f7-e7 a2-c2 h5-h1 +a2;c2-c4 h1-h5 a5-c5 e7-g5 \
    f4-f3 h5-g6 g3-h3 +i5;e6-g4 +a5;c4-c3 +i1;i1-h2 a1-b2";
