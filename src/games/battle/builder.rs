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

    fn answers_for(&self, action: Action) -> Vec<Vec<Choice>> {
        vec![match action {
            Action::Enter(point) => vec![Choice::Enter(point)],
            Action::Slide(slide) => {
                vec![Choice::Piece(slide.from), Choice::Slide { slide, ejects: !self.ejected_by(slide).is_empty() }]
            }
            Action::Prize(point) => vec![Choice::PrizeRow(point.letter()), Choice::Prize(point)],
            Action::Pass => vec![Choice::Pass],
        }]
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
