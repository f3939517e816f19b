//! How a Battle turn is tapped: where to enter, which piece to slide and how far, and where to put a prize.

use super::rules::{Action, Position, Slide};
use crate::builder::{Look, Questions};
use crate::games::hex::board::Point;
use crate::rules::Viewpoint;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Choice {
    Enter(Point),
    Piece(Point),
    Slide { slide: Slide, ejects: bool },
    PrizeRow(char),
    Prize(Point),
    Pass,
}

impl Questions for Position {
    type Choice = Choice;

    fn each_route(&self, action: Action, mut visit: impl FnMut(&[Choice])) {
        match action {
            Action::Enter(point) => visit(&[Choice::Enter(point)]),
            Action::Slide(slide) => {
                visit(&[
                    Choice::Piece(slide.from),
                    Choice::Slide { slide, ejects: !self.ejected_by(slide).is_empty() },
                ]);
            }
            Action::Prize(point) => visit(&[Choice::PrizeRow(point.letter()), Choice::Prize(point)]),
            Action::Pass => visit(&[Choice::Pass]),
        }
    }

    fn look(choice: Choice) -> Look {
        match choice {
            Choice::Enter(_) => Look::default(),
            Choice::Slide { ejects: true, .. } => Look { emoji: Some("💥"), is_capture: true, ..Look::MARKED },
            _ => Look::MARKED,
        }
    }

    fn runs_backwards(_: Choice, viewpoint: Viewpoint) -> bool {
        viewpoint != Viewpoint::USUAL
    }
}
