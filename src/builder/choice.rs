//! How each game's actions are split into questions with few enough answers for a row of buttons.

use crate::rules::battle::Slide;
use crate::rules::gipf::Push;
use crate::rules::hex::{Direction, Point, Points};
use crate::rules::quoridor::{Orientation, Square};
use crate::rules::{Action, Position, battle, gipf, quoridor};

/// One answer on the way to an action. Answers are offered in their sort order.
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

    PushDirection(Direction),
    Push(Push),
    /// A row, by its ends.
    Row(Point, Point),
    Take(Point),
    Leave(Point),
    Keep,

    Enter(Point),
    Piece(Point),
    Slide {
        slide: Slide,
        ejects: bool,
    },
    PrizeRow(char),
    Prize(Point),

    Pass,
}

/// The answers that lead to an action. No route is the start of another.
pub struct Route {
    pub choices: Vec<Choice>,
    pub action: Action,
}

impl Choice {
    /// Whether the public board's picture is enough to pick it. The others need marks of their own.
    pub fn suits_board(self) -> bool {
        matches!(self, Self::Pawn { .. } | Self::Wall(_) | Self::PushDirection(_) | Self::Enter(_))
    }
}

/// Every way to each of the position's legal actions.
pub fn routes(position: &Position, legal: &[Action]) -> Vec<Route> {
    let mut routes = Vec::new();
    for &action in legal {
        let mut add = |choices: Vec<Choice>| routes.push(Route { choices, action });
        match (position, action) {
            (Position::Quoridor(position), Action::Quoridor(action)) => add(quoridor_route(position, action)),
            (Position::Battle(position), Action::Battle(action)) => add(battle_route(position, action)),
            (Position::Gipf(position), Action::Gipf(gipf::Action::Remove(taken))) => {
                removal_routes(position, taken).for_each(add);
            }
            (_, Action::Gipf(gipf::Action::Push(push))) => {
                add(vec![Choice::PushDirection(push.entry.direction()), Choice::Push(push)]);
            }
            _ => add(vec![Choice::Keep]),
        }
    }
    routes
}

fn quoridor_route(position: &quoridor::Position, action: quoridor::Action) -> Vec<Choice> {
    match (action, position.pawn(position.mover())) {
        (quoridor::Action::Pawn(to), Some(from)) => {
            let (right, up) = from.offset_to(to);
            vec![Choice::Pawn { offset: (right, -up), to }]
        }
        (quoridor::Action::Wall(wall), _) => {
            let corner = wall.corner();
            vec![Choice::Wall(wall.orientation), Choice::WallFile(corner.file()), Choice::WallRank(corner.rank())]
        }
        _ => vec![Choice::Pass],
    }
}

/// The row first, then the fate of each GIPF piece in it.
fn removal_routes(position: &gipf::Position, taken: Points) -> impl Iterator<Item = Vec<Choice>> {
    let board = *position.board();
    position.rows().into_iter().filter(move |row| row.allows(&board, taken)).filter_map(move |row| {
        let (first, last) = row.pieces.ends()?;
        let fate = |spot| if taken.contains(spot) { Choice::Take(spot) } else { Choice::Leave(spot) };
        Some([Choice::Row(first, last)].into_iter().chain((row.pieces & board.gipf).iter().map(fate)).collect())
    })
}

fn battle_route(position: &battle::Position, action: battle::Action) -> Vec<Choice> {
    match action {
        battle::Action::Enter(point) => vec![Choice::Enter(point)],
        battle::Action::Slide(slide) => {
            vec![Choice::Piece(slide.from), Choice::Slide { slide, ejects: !position.ejected_by(slide).is_empty() }]
        }
        battle::Action::Prize(point) => vec![Choice::PrizeRow(point.letter()), Choice::Prize(point)],
        battle::Action::Pass => vec![Choice::Pass],
    }
}
