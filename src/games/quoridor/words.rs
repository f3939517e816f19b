//! Quoridor in words.

use super::builder::Choice;
use super::reasons::Reason;
use super::rules::{Action, Cause, Illegal, Orientation, Position, Square};
use crate::builder::BuilderStep;
use crate::domain::Player;
use crate::import::Notation;
use crate::rules::{self, Family, Heading, Seat};
use crate::text::describe::FileFault;
use crate::text::{Describe, Locale, code, tr};

/// The items in the order of their names.
fn sorted(items: impl Iterator<Item = impl ToString>) -> Vec<String> {
    let mut names: Vec<_> = items.map(|item| item.to_string()).collect();
    names.sort();
    names
}

/// Where a side of the board lies in the reader's picture.
fn goal(locale: Locale, side: Heading) -> String {
    let key = match locale.viewpoint.shown(side) {
        Heading::Up => "goal-up",
        Heading::Down => "goal-down",
        Heading::Left => "goal-left",
        Heading::Right => "goal-right",
    };
    tr!(locale, key)
}

impl Describe for Position {
    const HOW_TO_BEGIN: &str = "board-how-pawn";

    fn holdings(&self, locale: Locale, seat: Seat) -> Vec<String> {
        vec![
            tr!(locale, "holds-walls", count = self.walls_in_hand(seat)),
            tr!(locale, "holds-goal", goal = goal(locale, self.goal(seat))),
        ]
    }

    fn contents(&self, locale: Locale) -> Vec<String> {
        let pawns = self.pawns().map(|(seat, square)| {
            let colour = locale.colour(Family::Quoridor, seat);
            let holds = locale.facts(self.holdings(locale, seat));
            tr!(locale, "describe-pawn", colour = colour, square = square.to_string(), holds = holds)
        });
        pawns.chain([tr!(locale, "describe-walls", walls = locale.names_or_none(self.grid().walls().iter()))]).collect()
    }

    fn due(&self, locale: Locale) -> String {
        let moves = locale.list(sorted(Square::each_in(self.pawn_targets())).iter().map(code));
        let walls = sorted(self.legal_walls().iter());
        let square = self.pawn(self.mover()).map(code).unwrap_or_default();
        match walls.get(walls.len() / 2) {
            Some(wall) => tr!(locale, "due-pawn-or-wall", square = square, moves = moves, example = code(wall)),
            None => tr!(locale, "due-pawn", square = square, moves = moves),
        }
    }

    fn choices(&self, locale: Locale) -> String {
        tr!(locale, "describe-pawn-moves", squares = locale.names_or_none(Square::each_in(self.pawn_targets())))
    }

    fn prompt(&self, locale: Locale, step: &BuilderStep) -> String {
        let is_file = match step.own_choices::<Self>().first() {
            Some(Choice::WallFile(_)) => true,
            Some(Choice::WallRank(_)) => false,
            _ => return tr!(locale, "ask-pawn-or-wall"),
        };
        let is_horizontal =
            |action| matches!(action, Action::Wall(wall) if wall.orientation == Orientation::Horizontal);
        let is_covered = is_file == step.candidates::<Self>().all(is_horizontal);
        let key = match (is_file != locale.viewpoint.is_sideways(), is_covered) {
            (true, true) => "ask-files-covered",
            (true, false) => "ask-files-between",
            (false, true) => "ask-ranks-covered",
            (false, false) => "ask-ranks-between",
        };
        tr!(locale, key)
    }

    fn label(locale: Locale, choice: Choice) -> String {
        let pair = |first: u8| format!("{}–{}", char::from(first), char::from(first + 1));
        match choice {
            Choice::Pawn { to, .. } => to.to_string(),
            Choice::Wall(Orientation::Horizontal) => tr!(locale, "button-horizontal-wall"),
            Choice::Wall(Orientation::Vertical) => tr!(locale, "button-vertical-wall"),
            Choice::WallFile(file) => pair(b'a' + file),
            Choice::WallRank(rank) => pair(b'1' + rank),
            Choice::Pass => tr!(locale, "button-pass"),
        }
    }

    fn broken_rule(&self, locale: Locale, why: Illegal, players: &[Player]) -> String {
        let key = match why {
            Illegal::Overlaps(wall) => return tr!(locale, "rule-wall-overlaps", wall = code(wall)),
            Illegal::Crosses(wall) => return tr!(locale, "rule-wall-crosses", wall = code(wall)),
            Illegal::CutsOff(seat) => {
                let named = players.get(seat.index()).map(|player| locale.name(player));
                let player = named.unwrap_or_else(|| locale.colour(Family::Quoridor, seat));
                return tr!(locale, "rule-wall-cuts-off", player = player, goal = goal(locale, self.goal(seat)));
            }
            Illegal::Unreadable => "rule-unreadable",
            Illegal::WallOffBoard => "rule-wall-off-board",
            Illegal::NoWallsLeft => "rule-no-walls-left",
            Illegal::NotYourPawn => "rule-not-your-pawn",
            Illegal::Occupied => "rule-square-taken",
            Illegal::WallUnclear => "rule-wall-unclear",
            Illegal::WallInTheWay => "rule-wall-in-the-way",
            Illegal::EdgeInTheWay => "rule-edge-in-the-way",
            Illegal::TwoPawns => "rule-two-pawns",
            Illegal::MustJumpStraight => "rule-jump-straight",
            Illegal::NoRoomToJump => "rule-no-room-to-jump",
            Illegal::OutOfReach => "rule-out-of-reach",
            Illegal::CannotPass => "rule-cannot-pass",
            Illegal::CannotLeave => "rule-cannot-leave",
        };
        tr!(locale, key)
    }

    fn fault_in_file(&self, locale: Locale, why: rules::Illegal, notation: Notation) -> FileFault {
        let mover = self.mover();
        let start = Square::middle_of(self.goal(mover).opposite());
        match why.try_into() {
            // The usual words are about our own notation.
            Ok(Illegal::WallOffBoard) if notation != Notation::Standard => {
                FileFault { rule: Some(tr!(locale, "import-wall-off-board")), ..FileFault::default() }
            }
            // The file seems to start this player from another side.
            Ok(Illegal::OutOfReach | Illegal::Occupied | Illegal::NotYourPawn) if self.pawn(mover) == Some(start) => {
                let square = code(notation.to_standard(&start.to_string()));
                FileFault {
                    rule: None,
                    advice: tr!(locale, "import-starts-on", number = mover.number(), square = square),
                }
            }
            _ => FileFault::default(),
        }
    }

    fn reason(locale: Locale, reason: Reason, seat: Seat) -> String {
        let colour = |seat: Seat| locale.colour(Family::Quoridor, seat);
        let (own, rival) = (colour(seat), colour(seat.rival()));
        match reason {
            Reason::Path { seat, before, after } if before == after => {
                tr!(locale, "reason-path-stays", colour = colour(seat), steps = after)
            }
            Reason::Path { seat, before, after } => {
                let key = if after < before { "reason-path-shortens" } else { "reason-path-grows" };
                tr!(locale, key, colour = colour(seat), before = before, after = after)
            }
            Reason::Guards { wall, before, after } => {
                tr!(locale, "reason-guards", own = own, wall = code(wall), before = before, after = after)
            }
            Reason::AvoidsWall { wall, steps } => tr!(locale, "reason-avoids-wall", wall = code(wall), steps = steps),
            Reason::AvoidsJump => tr!(locale, "reason-avoids-jump", rival = rival),
            Reason::Prepares { wall, steps } => {
                tr!(locale, "reason-prepares", rival = rival, wall = code(wall), steps = steps)
            }
            Reason::Reroutes { from, to } => {
                tr!(locale, "reason-reroutes", own = own, from = code(from), to = code(to))
            }
            Reason::Narrows => tr!(locale, "reason-narrows", rival = rival),
            Reason::Shields => tr!(locale, "reason-shields", own = own, rival = rival),
            Reason::Obstructs(seat) => tr!(locale, "reason-obstructs", rival = colour(seat)),
            Reason::Waits => tr!(locale, "reason-waits", own = own),
        }
    }

    fn prospects(&self, locale: Locale, seat: Seat) -> String {
        let walls = tr!(locale, "holds-walls", count = self.walls_in_hand(seat));
        let colour = locale.colour(Family::Quoridor, seat);
        tr!(locale, "outlook-steps", colour = colour, count = self.distance(seat).unwrap_or(0), walls = walls)
    }

    fn ending(cause: Cause) -> &'static str {
        match cause {
            Cause::ReachedGoal => "end-reached-goal",
            Cause::OthersLeft => "end-others-left",
        }
    }
}
