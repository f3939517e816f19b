//! Stand-ins for people who have just learned the rules. The lowest levels are measured against them.

use std::cmp::Reverse;

use fastrand::Rng;

use super::{Playable, Score, WIN};
use crate::rules::{Action, Position, Seat, Status, dispatch};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Novice {
    /// Takes what it can at once, and otherwise plays at random.
    Greedy,
    /// Also avoids a turn after which it would lose something at once.
    Careful,
}

impl Novice {
    /// A whole turn for the seat to move, in a game for two.
    pub fn choose_turn(self, position: &Position, rng: &mut Rng) -> Vec<Action> {
        dispatch!(position, position => self.choose(position, rng).into_iter().map(Action::from).collect())
    }

    fn choose<P: Playable>(self, position: &P, rng: &mut Rng) -> Vec<P::Action> {
        let Status::ToMove(seat) = position.status() else { return Vec::new() };
        let mut turns = whole_turns(position, seat);
        rng.shuffle(&mut turns);
        turns.sort_by_key(|(_, after)| Reverse(lead(after, seat)));
        let is_safe = |after: &P| {
            let mut replies = whole_turns(after, seat.rival()).into_iter();
            replies.all(|(_, next)| next.novice_worth(seat) >= after.novice_worth(seat))
        };
        // Even a careful novice takes what is offered, and looks for safety only among equal turns.
        let best = turns.first().map(|(_, after)| lead(after, seat));
        let mut equals = turns.iter().take_while(|(_, after)| Some(lead(after, seat)) == best);
        let safe = if self == Self::Careful { equals.find(|(_, after)| is_safe(after)) } else { None };
        safe.or(turns.first()).map(|(actions, _)| actions.clone()).unwrap_or_default()
    }
}

fn lead<P: Playable>(position: &P, seat: Seat) -> Score {
    match position.status() {
        Status::Over(outcome) => WIN * outcome.sign_for(seat),
        Status::ToMove(_) => position.novice_worth(seat) - position.novice_worth(seat.rival()),
    }
}

/// Each way for the seat to finish its turn, with the position after it.
fn whole_turns<P: Playable>(position: &P, seat: Seat) -> Vec<(Vec<P::Action>, P)> {
    if position.status() != Status::ToMove(seat) {
        return vec![(Vec::new(), *position)];
    }
    let mut turns = Vec::new();
    position.each_legal(|action| {
        let endings = whole_turns(&position.after(action), seat).into_iter();
        turns.extend(endings.map(|(rest, after)| ([vec![action], rest].concat(), after)));
    });
    turns
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Game, Variant};

    fn turns(novice: Novice, variant: Variant, moves: &str) -> impl Iterator<Item = Game> {
        let game = Game::replay(variant, moves).unwrap();
        (0..8).map(move |seed| {
            game.clone().with(&novice.choose_turn(game.position(), &mut Rng::with_seed(seed))).unwrap()
        })
    }

    #[test]
    fn a_novice_runs_until_a_wall_gains_two_steps() {
        let last = |game: Game| game.turns().last().unwrap().to_string();
        assert!(turns(Novice::Greedy, Variant::Quoridor, "e2 e8").map(last).all(|turn| turn == "e3"));
        assert!(
            turns(Novice::Greedy, Variant::Quoridor, "e2 e8 d6h a3h f6h c3h h6h a1h")
                .map(last)
                .all(|turn| turn.len() == 3)
        );
    }

    #[test]
    fn only_a_careful_novice_parries_a_threat() {
        let threatened = "a3-b3 g1-g2 c1-d2 i1-h2 a4-b4 e1-e2 i4-h5 g1-g2 f1-f2 f8-f7";
        let loses_piece = |game: Game| {
            let reply = Novice::Greedy.choose_turn(game.position(), &mut Rng::with_seed(0));
            crate::coach::lead(game.with(&reply).unwrap().position(), Seat::First) < 0
        };
        assert!(turns(Novice::Greedy, Variant::GipfBasic, threatened).any(loses_piece));
        assert!(!turns(Novice::Careful, Variant::GipfBasic, threatened).any(loses_piece));
    }
}
