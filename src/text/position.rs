//! A position in words: what each seat holds, alt text, and the board for screen readers.

use super::{Locale, code, facts, lines};
use crate::rules::hex::{Board, Points};
use crate::rules::quoridor::Square;
use crate::rules::{Family, Position, Seat, Turn, gipf, quoridor};

fn names(items: impl Iterator<Item = impl ToString>) -> Option<String> {
    Some(items.map(|item| item.to_string()).collect::<Vec<_>>().join(" ")).filter(|names| !names.is_empty())
}

impl Locale {
    /// The seat's walls and goal, or its reserve.
    pub fn holdings(self, position: &Position, seat: Seat) -> String {
        let unless_none = |key: &str, count: u8| if count == 0 { String::new() } else { tr!(self, key, count = count) };
        match position {
            _ if position.has_left(seat) => tr!(self, "holds-left"),
            Position::Quoridor(position) => facts([
                tr!(self, "holds-walls", count = position.walls_in_hand(seat)),
                tr!(self, "holds-goal", goal = self.goal(position.goal(seat))),
            ]),
            Position::Gipf(position) => facts([
                tr!(self, "holds-reserve", count = position.reserve(seat)),
                unless_none("holds-gipf-pieces", position.gipf_pieces(seat)),
                unless_none("holds-lost", position.lost(seat)),
            ]),
            Position::Battle(position) => facts([
                tr!(self, "holds-reserve", count = position.hand(seat).reserve()),
                unless_none("holds-gipf-reserve", position.hand(seat).gipf),
                unless_none("holds-prizes", position.hand(seat).prizes),
                tr!(self, "holds-in-all", count = position.owned(seat)),
            ]),
        }
    }

    /// A picture's alt text: the whole position in notation, and the turns that the picture marks.
    pub fn alt_text(self, position: &Position, marked: &[Turn], to_move: Option<Seat>) -> String {
        let marked = names(marked.iter().filter(|turn| !turn.actions.is_empty()));
        let mut parts = self.contents(position);
        parts.extend(marked.map(|turns| tr!(self, "describe-marked", turns = turns)));
        parts.extend(to_move.map(|seat| tr!(self, "describe-to-move", colour = self.colour(position.family(), seat))));
        parts.join(" ")
    }

    /// The position with what can be played in it, enough to play without the picture.
    pub fn text_board(self, position: &Position) -> String {
        let mut parts = self.contents(position);
        parts.push(match position {
            _ if position.to_move().is_none() => String::new(),
            Position::Quoridor(position) => {
                let targets = self.names_or_none(Square::each_in(position.pawn_targets()));
                tr!(self, "describe-pawn-moves", squares = targets)
            }
            Position::Gipf(position) if position.phase() == gipf::Phase::Push => {
                let closed = gipf::Entry::all().iter().filter(|entry| !entry.is_open(position.board()));
                let closed = closed.map(|&entry| gipf::Push { gipf: false, entry });
                tr!(self, "describe-full-lines", pushes = self.names_or_none(closed))
            }
            _ => self.due(position),
        });
        lines(parts)
    }

    fn names_or_none(self, items: impl Iterator<Item = impl ToString>) -> String {
        names(items).unwrap_or_else(|| tr!(self, "list-empty"))
    }

    fn contents(self, position: &Position) -> Vec<String> {
        let side = |board: &Board, seat: Seat| {
            let among = |kind: Points| names((board.sides[seat] & kind).iter());
            let singles = among(!board.gipf).unwrap_or_else(|| tr!(self, "list-empty"));
            let colour = self.colour(Family::Gipf, seat);
            let holds = self.holdings(position, seat);
            match among(board.gipf) {
                Some(gipf) => {
                    tr!(self, "describe-both-kinds", colour = colour, singles = singles, gipf = gipf, holds = holds)
                }
                None => tr!(self, "describe-singles", colour = colour, singles = singles, holds = holds),
            }
        };
        match position {
            Position::Quoridor(quoridor) => self.pawns_and_walls(quoridor),
            Position::Gipf(gipf) => [Seat::First, Seat::Second].map(|seat| side(gipf.board(), seat)).into(),
            Position::Battle(battle) => [Seat::First, Seat::Second].map(|seat| side(battle.board(), seat)).into(),
        }
    }

    fn pawns_and_walls(self, position: &quoridor::Position) -> Vec<String> {
        let pawns = position.pawns().map(|(seat, square)| {
            let colour = self.colour(Family::Quoridor, seat);
            let holds = self.holdings(&Position::Quoridor(*position), seat);
            tr!(self, "describe-pawn", colour = colour, square = square.to_string(), holds = holds)
        });
        pawns.chain([tr!(self, "describe-walls", walls = self.names_or_none(position.grid().walls().iter()))]).collect()
    }

    /// Who played a turn, and what.
    pub fn played(self, name: String, turn: &Turn) -> String {
        match turn.pieces_removed() {
            _ if turn.is_leaving() => tr!(self, "turn-left", player = name),
            0 => tr!(self, "turn-played", player = name, turn = code(turn)),
            count => tr!(self, "turn-removed", player = name, turn = code(turn), count = count),
        }
    }
}
