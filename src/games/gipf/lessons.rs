//! The lessons in the rules of the published GIPF. Each set of rules adds a page to the one before it.

use super::reasons::Reason::{self, Common, Recovers};
use super::rules::Position;
use crate::coach::reasons;
use crate::games::hex::reasons::Reason::{Captures, Parries};
use crate::rules::Turn;
use crate::rules::Variant::{GipfBasic, GipfStandard, GipfTournament};
use crate::study::lesson::{Lesson, Page, Task};
use crate::text::key;

pub const BASIC: Lesson = Lesson { pages: PAGES.split_at(4).0, tasks: TASKS.split_at(3).0 };
pub const STANDARD: Lesson = Lesson { pages: PAGES.split_at(5).0, tasks: &TASKS };
pub const TOURNAMENT: Lesson = Lesson { pages: &PAGES, tasks: &TASKS };

const ROW: &str = "h6-h5 a4-b5 h1-h2 i3-h4 f8-e8 e9-e8 i4-h4 i3-h3 i4-h4 i3-h4 i4-h4";
const CROSSING: &str = "c1-d2 b6-c6 a2-b3 a3-b4 g7-f7 h1-h2 g1-g2 f8-e8 i2-h3 a2-b3 h6-h5 d8-d7 c1-c2 a5-b5";
const GIPF_IN_ROW: &str = "i2-h2 a1-b2 i5-h5 a2-b2 d1-e2 a2-b2 i1-h2 a4-b5 f8-e8 c1-c2 a5-b5";

const PAGES: [Page; 6] = [
    Page::new(key::LESSON_GIPF_PUSH, GipfBasic, "").marking("."),
    Page::new(key::LESSON_GIPF_CHAIN, GipfBasic, "e1-e2 e1-e2 e1-e2"),
    Page::new(key::LESSON_GIPF_ROW, GipfBasic, ROW),
    Page::new(key::LESSON_GIPF_CROSSING, GipfBasic, CROSSING).marking("."),
    Page::new(key::LESSON_GIPF_PIECES, GipfStandard, GIPF_IN_ROW).marking("."),
    Page::new(key::LESSON_GIPF_TOURNAMENT, GipfTournament, "Ge1-e2 Ge9-e8 Ga5-b5 Ga1-b2 Gi5-h5 i1-h2"),
];

const TASKS: [Task; 4] = [
    Task {
        message: key::EXERCISE_ROW,
        variant: GipfBasic,
        moves: "e1-e2 a5-b5 e1-e2 i1-h2",
        solution: "e1-e2",
        is_met_by: |turn| does(turn, |reason| matches!(reason, Recovers { .. })),
    },
    Task {
        message: key::EXERCISE_CAPTURE,
        variant: GipfBasic,
        moves: "b6-b5 f1-e2 c7-c6 b6-b5 c1-d2 h1-g2 i3-h3 c1-d2",
        solution: "i3-h3",
        is_met_by: |turn| does(turn, |reason| matches!(reason, Common(Captures { .. }))),
    },
    Task {
        message: key::EXERCISE_PARRY,
        variant: GipfBasic,
        moves: "a3-b3 g1-g2 c1-d2 i1-h2 a4-b4 e1-e2 i4-h5 g1-g2 f1-f2 f8-f7",
        solution: "g7-g6",
        is_met_by: |turn| does(turn, |reason| matches!(reason, Common(Parries { after: 0, .. }))),
    },
    Task {
        message: key::EXERCISE_CAPTURE_GIPF,
        variant: GipfStandard,
        moves: "a2-b3 a4-b4 a5-b5 a1-b2 a4-b4 e1-e2 i1-h2 a4-b4 c7-c6 h1-g2",
        solution: "c7-c6;xc2,c3,c5,c6",
        is_met_by: |turn| does(turn, |reason| matches!(reason, Common(Captures { gipf: 1.., .. }))),
    },
];

fn does(turn: &Turn, is_wanted: fn(Reason) -> bool) -> bool {
    reasons::<Position>(turn).into_iter().any(is_wanted)
}
