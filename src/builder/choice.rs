//! How each game's actions are split into questions with few enough answers for a row of buttons.

use crate::games::battle::rules as battle;
use crate::games::battle::rules::Slide;
use crate::games::gipf::rules as gipf;
use crate::games::gipf::rules::Push;
use crate::games::hex::board::{Direction, Point, Points};
use crate::games::quoridor::rules as quoridor;
use crate::games::quoridor::rules::{Orientation, Square};
use crate::rules::{Action, Position, Rules, Viewpoint, dispatch};

/// One answer on the way to an action. Button ids count answers in their sort order, so never reorder these.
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
    /// The choice as it looks in a turned picture. It serves for labels and their order, never for playing.
    pub fn seen_from(self, viewpoint: Viewpoint) -> Self {
        match self {
            Self::Pawn { offset, to } => Self::Pawn { offset: viewpoint.turn(offset), to },
            Self::Wall(Orientation::Horizontal) if viewpoint.is_sideways() => Self::Wall(Orientation::Vertical),
            Self::Wall(Orientation::Vertical) if viewpoint.is_sideways() => Self::Wall(Orientation::Horizontal),
            other => other,
        }
    }

    /// Whether a plain picture of the board is not enough to pick it.
    pub fn needs_marks(self) -> bool {
        !matches!(self, Self::Pawn { .. } | Self::Wall(_) | Self::PushDirection(_) | Self::Enter(_))
    }
}

/// How a game splits an action into questions.
pub trait Questions: Rules {
    /// Each list of answers that leads to a legal action. Most actions have exactly one.
    fn answers_for(&self, action: Self::Action) -> Vec<Vec<Choice>>;
}

/// Every way to each of the position's legal actions.
pub fn routes(position: &Position, legal: &[Action]) -> Vec<Route> {
    let routes_to = |&action: &Action| {
        let answers = dispatch!(position, position => action.try_into().map(|action| position.answers_for(action)));
        answers.unwrap_or_default().into_iter().map(move |choices| Route { choices, action })
    };
    legal.iter().flat_map(routes_to).collect()
}

impl Questions for quoridor::Position {
    fn answers_for(&self, action: quoridor::Action) -> Vec<Vec<Choice>> {
        vec![match action {
            quoridor::Action::Pawn(to) => {
                let (right, up) = self.pawn(self.mover()).unwrap_or(to).offset_to(to);
                vec![Choice::Pawn { offset: (right, -up), to }]
            }
            quoridor::Action::Wall(wall) => {
                let corner = wall.corner();
                vec![Choice::Wall(wall.orientation), Choice::WallFile(corner.file()), Choice::WallRank(corner.rank())]
            }
            quoridor::Action::Pass | quoridor::Action::Leave(_) => vec![Choice::Pass],
        }]
    }
}

impl Questions for gipf::Position {
    fn answers_for(&self, action: gipf::Action) -> Vec<Vec<Choice>> {
        match action {
            gipf::Action::Push(push) => vec![vec![Choice::PushDirection(push.entry.direction()), Choice::Push(push)]],
            gipf::Action::Remove(taken) => removal_routes(self, taken).collect(),
            gipf::Action::Keep => vec![vec![Choice::Keep]],
        }
    }
}

/// A removal asks for the row first, then the fate of each GIPF piece in it.
fn removal_routes(position: &gipf::Position, taken: Points) -> impl Iterator<Item = Vec<Choice>> {
    let board = *position.board();
    position.rows().into_iter().filter(move |row| row.allows(&board, taken)).filter_map(move |row| {
        let (first, last) = row.pieces.ends()?;
        let fate = |spot| if taken.contains(spot) { Choice::Take(spot) } else { Choice::Leave(spot) };
        Some([Choice::Row(first, last)].into_iter().chain((row.pieces & board.gipf).iter().map(fate)).collect())
    })
}

impl Questions for battle::Position {
    fn answers_for(&self, action: battle::Action) -> Vec<Vec<Choice>> {
        vec![match action {
            battle::Action::Enter(point) => vec![Choice::Enter(point)],
            battle::Action::Slide(slide) => {
                vec![Choice::Piece(slide.from), Choice::Slide { slide, ejects: !self.ejected_by(slide).is_empty() }]
            }
            battle::Action::Prize(point) => vec![Choice::PrizeRow(point.letter()), Choice::Prize(point)],
            battle::Action::Pass => vec![Choice::Pass],
        }]
    }
}
