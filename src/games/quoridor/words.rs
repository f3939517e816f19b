//! Quoridor in words.

use super::builder::Choice;
use super::reasons::Reason;
use super::rules::{Action, Cause, Illegal, Orientation, Position, Square};
use crate::builder::BuilderStep;
use crate::domain::Player;
use crate::import::Notation;
use crate::rules::{self, Family, Heading, Seat};
use crate::text::describe::FileFault;
use crate::text::{Describe, Viewer, code, key, tr};

/// The items in the order of their names.
fn sorted(items: impl Iterator<Item = impl ToString>) -> Vec<String> {
    let mut names: Vec<_> = items.map(|item| item.to_string()).collect();
    names.sort();
    names
}

/// Where a side of the board lies in the reader's picture.
fn goal(viewer: Viewer, side: Heading) -> String {
    let key = match viewer.viewpoint.shown(side) {
        Heading::Up => key::GOAL_UP,
        Heading::Down => key::GOAL_DOWN,
        Heading::Left => key::GOAL_LEFT,
        Heading::Right => key::GOAL_RIGHT,
    };
    tr!(viewer, key)
}

impl Describe for Position {
    const HOW_TO_BEGIN: &str = key::BOARD_HOW_PAWN;

    fn holdings(&self, viewer: Viewer, seat: Seat) -> Vec<String> {
        vec![
            tr!(viewer, key::HOLDS_WALLS, count = self.walls_in_hand(seat)),
            tr!(viewer, key::HOLDS_GOAL, goal = goal(viewer, self.goal(seat))),
        ]
    }

    fn effects(&self, viewer: Viewer, after: &Self) -> String {
        let path = |(seat, _)| {
            let [old, new] = [self, after].map(|position| position.distance(seat).unwrap_or(0));
            let key = if old == new { key::BUILDER_PATH_STAYS } else { key::BUILDER_PATH_GROWS };
            tr!(viewer, key, side = viewer.side(Family::Quoridor, seat), before = old, after = new)
        };
        crate::text::lines(self.pawns().map(path))
    }

    fn contents(&self, viewer: Viewer) -> Vec<String> {
        let pawns = self.pawns().map(|(seat, square)| {
            let colour = viewer.colour(Family::Quoridor, seat);
            let holds = viewer.facts(self.holdings(viewer, seat));
            tr!(viewer, key::DESCRIBE_PAWN, colour = colour, square = square.to_string(), holds = holds)
        });
        pawns
            .chain([tr!(viewer, key::DESCRIBE_WALLS, walls = viewer.names_or_none(self.grid().walls().iter()))])
            .collect()
    }

    fn due(&self, viewer: Viewer) -> String {
        let moves = viewer.list(sorted(Square::each_in(self.pawn_targets())).iter().map(code));
        let walls = sorted(self.legal_walls().iter());
        let square = self.pawn(self.mover()).map(code).unwrap_or_default();
        match walls.get(walls.len() / 2) {
            Some(wall) => tr!(viewer, key::DUE_PAWN_OR_WALL, square = square, moves = moves, example = code(wall)),
            None => tr!(viewer, key::DUE_PAWN, square = square, moves = moves),
        }
    }

    fn choices(&self, viewer: Viewer) -> String {
        tr!(viewer, key::DESCRIBE_PAWN_MOVES, squares = viewer.names_or_none(Square::each_in(self.pawn_targets())))
    }

    fn prompt(&self, viewer: Viewer, step: &BuilderStep) -> String {
        let is_file = match step.own_choices::<Self>().first() {
            Some(Choice::WallFile(_)) => true,
            Some(Choice::WallRank(_)) => false,
            _ => return tr!(viewer, key::ASK_PAWN_OR_WALL),
        };
        let is_horizontal =
            |action| matches!(action, Action::Wall(wall) if wall.orientation == Orientation::Horizontal);
        let is_covered = is_file == step.candidates::<Self>().all(is_horizontal);
        let key = match (is_file != viewer.viewpoint.is_sideways(), is_covered) {
            (true, true) => key::ASK_FILES_COVERED,
            (true, false) => key::ASK_FILES_BETWEEN,
            (false, true) => key::ASK_RANKS_COVERED,
            (false, false) => key::ASK_RANKS_BETWEEN,
        };
        tr!(viewer, key)
    }

    fn label(viewer: Viewer, choice: Choice) -> String {
        let pair = |first: u8| format!("{}–{}", char::from(first), char::from(first + 1));
        match choice {
            Choice::Pawn { to, .. } => to.to_string(),
            Choice::Wall(Orientation::Horizontal) => tr!(viewer, key::BUTTON_HORIZONTAL_WALL),
            Choice::Wall(Orientation::Vertical) => tr!(viewer, key::BUTTON_VERTICAL_WALL),
            Choice::WallFile(file) => pair(b'a' + file),
            Choice::WallRank(rank) => pair(b'1' + rank),
            Choice::Pass => tr!(viewer, key::BUTTON_PASS),
        }
    }

    fn broken_rule(&self, viewer: Viewer, why: Illegal, players: &[Player]) -> String {
        let key = match why {
            Illegal::Overlaps(wall) => return tr!(viewer, key::RULE_WALL_OVERLAPS, wall = code(wall)),
            Illegal::Crosses(wall) => return tr!(viewer, key::RULE_WALL_CROSSES, wall = code(wall)),
            Illegal::CutsOff(seat) => {
                let named = players.get(seat.index()).map(|player| viewer.name(player));
                let player = named.unwrap_or_else(|| viewer.colour(Family::Quoridor, seat));
                return tr!(viewer, key::RULE_WALL_CUTS_OFF, player = player, goal = goal(viewer, self.goal(seat)));
            }
            Illegal::Unreadable => key::RULE_UNREADABLE,
            Illegal::WallOffBoard => key::RULE_WALL_OFF_BOARD,
            Illegal::NoWallsLeft => key::RULE_NO_WALLS_LEFT,
            Illegal::NotYourPawn => key::RULE_NOT_YOUR_PAWN,
            Illegal::Occupied => key::RULE_SQUARE_TAKEN,
            Illegal::WallUnclear => key::RULE_WALL_UNCLEAR,
            Illegal::WallInTheWay => key::RULE_WALL_IN_THE_WAY,
            Illegal::EdgeInTheWay => key::RULE_EDGE_IN_THE_WAY,
            Illegal::TwoPawns => key::RULE_TWO_PAWNS,
            Illegal::MustJumpStraight => key::RULE_JUMP_STRAIGHT,
            Illegal::NoRoomToJump => key::RULE_NO_ROOM_TO_JUMP,
            Illegal::OutOfReach => key::RULE_OUT_OF_REACH,
            Illegal::CannotPass => key::RULE_CANNOT_PASS,
            Illegal::CannotLeave => key::RULE_CANNOT_LEAVE,
        };
        tr!(viewer, key)
    }

    fn fault_in_file(&self, viewer: Viewer, why: rules::Illegal, notation: Notation) -> FileFault {
        let mover = self.mover();
        let start = Square::middle_of(self.goal(mover).opposite());
        match why.try_into() {
            // The usual words are about our own notation.
            Ok(Illegal::WallOffBoard) if notation != Notation::Standard => {
                FileFault { rule: Some(tr!(viewer, key::IMPORT_WALL_OFF_BOARD)), ..FileFault::default() }
            }
            // The file seems to start this player from another side.
            Ok(Illegal::OutOfReach | Illegal::Occupied | Illegal::NotYourPawn) if self.pawn(mover) == Some(start) => {
                let square = code(notation.to_standard(&start.to_string()));
                FileFault {
                    rule: None,
                    advice: tr!(viewer, key::IMPORT_STARTS_ON, number = mover.number(), square = square),
                }
            }
            _ => FileFault::default(),
        }
    }

    fn reason(viewer: Viewer, reason: Reason, seat: Seat) -> String {
        let colour = |seat: Seat| viewer.colour(Family::Quoridor, seat);
        match reason {
            Reason::Path { seat, before, after } if before == after => {
                tr!(viewer, key::REASON_PATH_STAYS, colour = colour(seat), steps = after)
            }
            Reason::Path { seat, before, after } => {
                let key = if after < before { key::REASON_PATH_SHORTENS } else { key::REASON_PATH_GROWS };
                tr!(viewer, key, colour = colour(seat), before = before, after = after)
            }
            Reason::Obstructs(seat) => tr!(viewer, key::REASON_OBSTRUCTS, rival = colour(seat)),
            Reason::Waits => tr!(viewer, key::REASON_WAITS, own = colour(seat)),
        }
    }

    fn prospects(&self, viewer: Viewer, seat: Seat) -> String {
        let walls = tr!(viewer, key::HOLDS_WALLS, count = self.walls_in_hand(seat));
        let colour = viewer.colour(Family::Quoridor, seat);
        tr!(viewer, key::OUTLOOK_STEPS, colour = colour, count = self.distance(seat).unwrap_or(0), walls = walls)
    }

    fn ending(cause: Cause) -> &'static str {
        match cause {
            Cause::ReachedGoal => key::END_REACHED_GOAL,
            Cause::OthersLeft => key::END_OTHERS_LEFT,
        }
    }
}
