//! The exact result of a two-player game once no walls are left in hand, jumps and blocks included.

use std::collections::HashMap;

use super::{Action, Position};
use crate::rules::{Race, Rules};

struct State {
    position: Position,
    moves: Vec<(Action, usize)>,
    /// Moves to the end with best play. If the count is odd, the side to move wins.
    to_end: Option<u16>,
}

/// Returns `None` if the position is no race, or if the pawns can block each other for ever.
pub fn solve(position: &Position) -> Option<Race<Action>> {
    if !position.is_race() {
        return None;
    }
    let mut states = reachable(position);
    // Each round settles the states that end in that many moves.
    for round in 1.. {
        let ends_now = |state: &State| {
            let mut replies = state.moves.iter().map(|&(_, next)| states[next].to_end);
            match state.to_end {
                Some(_) => false,
                None if round % 2 == 1 => replies.any(|to_end| to_end == Some(round - 1)),
                None => replies.all(|to_end| to_end.is_some_and(|to_end| to_end % 2 == 1)),
            }
        };
        let settled: Vec<_> = (0..states.len()).filter(|&index| ends_now(&states[index])).collect();
        if settled.is_empty() || states[0].to_end.is_some() {
            break;
        }
        for index in settled {
            states[index].to_end = Some(round);
        }
    }

    let mut state = &states[0];
    let mut line = Vec::new();
    for left in (0..state.to_end?).rev() {
        let best = state.moves.iter().filter(|&&(_, next)| states[next].to_end == Some(left));
        let &(action, next) = best.min_by_key(|&&(_, next)| states[next].position.distance(state.position.mover))?;
        line.push(action);
        state = &states[next];
    }
    Some(Race { winner: state.position.outcome?.winner?, line })
}

fn reachable(start: &Position) -> Vec<State> {
    let key =
        |position: &Position| (position.pawns.map(|pawn| pawn.map(|square| square.index() as u8)), position.mover);
    let state = |position: Position| State { position, moves: Vec::new(), to_end: position.outcome.map(|_| 0) };
    let mut states = vec![state(*start)];
    let mut indexes = HashMap::from([(key(start), 0)]);
    let mut current = 0;
    while let Some(position) = states.get(current).map(|state| state.position) {
        if position.outcome.is_none() {
            position.each_legal(|action| {
                let next = position.after(action);
                let index = *indexes.entry(key(&next)).or_insert(states.len());
                if index == states.len() {
                    states.push(state(next));
                }
                states[current].moves.push((action, index));
            });
        }
        current += 1;
    }
    states
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::quoridor::rules::Square;
    use crate::rules::Seat;
    use crate::rules::tests::random_game;
    use crate::rules::{self, Variant};

    /// Whether `seat` can force a win within `moves` moves, by trying every line.
    fn wins_within(position: &Position, seat: Seat, moves: usize, known: &mut HashMap<(String, usize), bool>) -> bool {
        if let Some(outcome) = position.outcome {
            return outcome.winner == Some(seat);
        }
        let key = (format!("{:?}{:?}", position.pawns, position.mover), moves);
        if moves == 0 || known.contains_key(&key) {
            return moves > 0 && known[&key];
        }
        let mut results = Vec::new();
        position.each_legal(|action| results.push(wins_within(&position.after(action), seat, moves - 1, known)));
        let wins = if position.mover == seat { results.contains(&true) } else { !results.contains(&false) };
        known.insert(key, wins);
        wins
    }

    #[test]
    fn the_loser_of_a_race_still_heads_for_the_goal() {
        let mut position = Position::two_players();
        position.pawns = [Square::new(4, 1), Square::new(0, 3), None, None];
        position.in_hand = [0; 4];
        let line: Vec<_> = solve(&position).unwrap().line.iter().map(Action::to_string).collect();
        assert_eq!(line, ["e3", "a3", "e4", "a2", "e5", "a1"]);
    }

    #[test]
    fn the_solver_agrees_with_brute_force() {
        let mut solved = 0;
        let mut upsets = 0;
        for seed in 0..60 {
            let game = random_game(Variant::Quoridor, seed, 40 + seed as usize * 3);
            let rules::Position::Quoridor(mut position) = *game.position() else { unreachable!() };
            // Face to face, so that jumps and blocks come into it.
            let file = seed as u8 % 9;
            position.pawns = [Square::new(file, 3), Square::new(file, 5), None, None];
            let position = &position;
            let Some(Race { winner, line }) = solve(position) else { continue };
            let known = &mut HashMap::new();
            assert!(wins_within(position, winner, line.len(), known), "{game}");
            assert!(!wins_within(position, winner, line.len() - 1, known), "{game}");
            solved += 1;
            let steps = position.distance(winner).map(usize::from);
            upsets += usize::from(steps != Some(line.len().div_ceil(2)));
        }
        assert!(solved > 40, "{solved}");
        assert!(upsets > 0, "no race was changed by a jump or a block");
    }
}
