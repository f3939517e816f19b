//! How a GIPF turn is tapped: a direction and a dot, and then any rows to remove.

use super::rules::{Action, Position, Push};
use crate::builder::{Look, Questions};
use crate::games::hex::board::{Direction, Point, Points};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Choice {
    PushDirection(Direction),
    Push(Push),
    /// A row, by its ends.
    Row(Point, Point),
    Take(Point),
    Leave(Point),
    Keep,
}

impl Questions for Position {
    type Choice = Choice;

    fn each_route(&self, action: Action, mut visit: impl FnMut(&[Choice])) {
        match action {
            Action::Push(push) => visit(&[Choice::PushDirection(push.entry.direction()), Choice::Push(push)]),
            Action::Remove(taken) => removal_routes(self, taken).for_each(|route| visit(&route)),
            Action::Keep => visit(&[Choice::Keep]),
        }
    }

    fn look(choice: Choice) -> Look {
        match choice {
            Choice::PushDirection(direction) => Look {
                is_set_apart: direction >= Direction::SouthWest,
                ..Look::arrow(direction as i8 % 3 - 1, direction as i8 / 3 * 2 - 1)
            },
            Choice::Push(push) => Look { is_set_apart: push.gipf, ..Look::MARKED },
            Choice::Take(_) => Look { is_capture: true, ..Look::MARKED },
            Choice::Keep => Look { is_set_apart: true, ..Look::MARKED },
            Choice::Row(..) | Choice::Leave(_) => Look::MARKED,
        }
    }
}

/// A removal asks for the row first, then the fate of each GIPF piece in it.
fn removal_routes(position: &Position, taken: Points) -> impl Iterator<Item = Vec<Choice>> {
    let board = *position.board();
    position.rows().into_iter().filter(move |row| row.allows(&board, taken)).filter_map(move |row| {
        let (first, last) = row.pieces.ends()?;
        let fate = |spot| if taken.contains(spot) { Choice::Take(spot) } else { Choice::Leave(spot) };
        Some([Choice::Row(first, last)].into_iter().chain((row.pieces & board.gipf).iter().map(fate)).collect())
    })
}
