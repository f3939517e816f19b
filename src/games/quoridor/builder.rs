//! How a Quoridor turn is tapped: a square for the pawn, or a wall by its direction, its files and its ranks.

use super::rules::{Action, Orientation, Position, Square, Wall};
use crate::builder::{Adjustments, Look, Questions};
use crate::rules::{Heading, Viewpoint};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Choice {
    /// The offset is in files right and ranks down, so that arrows sort as they read.
    Pawn {
        offset: (i8, i8),
        to: Square,
    },
    Wall(Orientation),
    /// A wall's centre lies between this file and the next.
    WallFile(u8),
    /// A wall's centre lies between this rank and the next.
    WallRank(u8),
    Pass,
}

impl Questions for Position {
    type Choice = Choice;

    fn each_route(&self, action: Action, mut visit: impl FnMut(&[Choice])) {
        match action {
            Action::Pawn(to) => {
                let (right, up) = self.pawn(self.mover()).unwrap_or(to).offset_to(to);
                visit(&[Choice::Pawn { offset: (right, -up), to }]);
            }
            Action::Wall(wall) => {
                let corner = wall.corner();
                visit(&[
                    Choice::Wall(wall.orientation),
                    Choice::WallFile(corner.file()),
                    Choice::WallRank(corner.rank()),
                ]);
            }
            Action::Pass | Action::Leave(_) => visit(&[Choice::Pass]),
        }
    }

    fn look(choice: Choice) -> Look {
        match choice {
            Choice::Pawn { offset: (right, down), .. } => Look::arrow(right, down),
            Choice::Wall(orientation) => {
                let emoji = if orientation == Orientation::Horizontal { "↔️" } else { "↕️" };
                Look { emoji: Some(emoji), is_set_apart: true, ..Look::default() }
            }
            Choice::WallFile(_) | Choice::WallRank(_) | Choice::Pass => Look::MARKED,
        }
    }

    fn seen_from(choice: Choice, viewpoint: Viewpoint) -> Choice {
        match choice {
            Choice::Pawn { offset, to } => Choice::Pawn { offset: viewpoint.turn(offset), to },
            Choice::Wall(Orientation::Horizontal) if viewpoint.is_sideways() => Choice::Wall(Orientation::Vertical),
            Choice::Wall(Orientation::Vertical) if viewpoint.is_sideways() => Choice::Wall(Orientation::Horizontal),
            other => other,
        }
    }

    fn runs_backwards(choice: Choice, viewpoint: Viewpoint) -> bool {
        let rising = match choice {
            Choice::WallFile(_) => Heading::Right,
            Choice::WallRank(_) => Heading::Up,
            _ => return false,
        };
        matches!(viewpoint.shown(rising), Heading::Left | Heading::Down)
    }

    fn adjustments(&self, action: Action) -> Option<Adjustments<Action>> {
        let Action::Wall(wall) = action else { return None };
        let (file, rank) = (wall.corner().file(), wall.corner().rank());
        let legal = self.legal_walls();
        let nearest = |side: Heading| {
            let moved = |steps: u8| match side {
                Heading::Up => Wall::new(file, rank + steps, wall.orientation),
                Heading::Down => Wall::new(file, rank.checked_sub(steps)?, wall.orientation),
                Heading::Left => Wall::new(file.checked_sub(steps)?, rank, wall.orientation),
                Heading::Right => Wall::new(file + steps, rank, wall.orientation),
            };
            (side, (1..).map_while(moved).find(|&other| legal.contains(other)).map(Action::Wall))
        };
        let across =
            if wall.orientation == Orientation::Horizontal { Orientation::Vertical } else { Orientation::Horizontal };
        let turned = Wall::new(file, rank, across).filter(|&other| legal.contains(other));
        Some(Adjustments { moved: Heading::ALL.map(nearest), turned: turned.map(Action::Wall) })
    }

    fn is_suggested_last(action: Action) -> bool {
        matches!(action, Action::Wall(_))
    }
}
