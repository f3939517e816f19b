//! Keeps the computer's opinion away from the games that a member is playing against people.
//!
//! Once such a game is past its opening, a few of its positions are guarded: the present one, those just before it,
//! those one turn on, and those that differ from it in little. The computer then says and plays nothing, for that
//! member, in any line of play that has passed through one of them or through a mirror image.

use std::collections::BTreeSet;

use super::{Result, Service};
use crate::domain::UserId;
use crate::rules::{Fingerprint, Game, Position};
use crate::study::StudyRefusal;
use crate::table::Table;

/// The positions before this many turns are common openings, which anyone may study.
const OPENING_TURNS: usize = 7;
/// So many turns before the present position are guarded too.
const RECENT_TURNS: usize = 4;
/// From this many turns on, a position that is almost the same is guarded too. Before, that would close other openings.
const DISTINCTIVE_TURNS: usize = 10;
/// Almost the same is within two moved walls or pieces, and less on a board that holds few.
const MAX_DISTANCE: u32 = 4;
/// Bounds the work for a position with very many ways to finish a turn.
const MAX_NEXT_POSITIONS: usize = 2000;

fn guarded_positions(game: &Game) -> BTreeSet<Fingerprint> {
    let played = game.turns().len();
    if played < OPENING_TURNS {
        return BTreeSet::new();
    }
    let recent = (played - RECENT_TURNS).max(OPENING_TURNS)..=played;
    let recent = recent.map(|turns| *game.position_after(turns));
    recent.chain(one_turn_on(game.position())).map(|position| position.fingerprint()).collect()
}

/// A line can reach these by another order of moves, without passing through the position itself.
fn one_turn_on(position: &Position) -> Vec<Position> {
    let mut reached = Vec::new();
    let mut unfinished = vec![*position];
    while let Some(before) = unfinished.pop().filter(|_| reached.len() < MAX_NEXT_POSITIONS) {
        for after in before.legal().into_iter().filter_map(|action| before.play(action).ok()) {
            if after.to_move() == position.to_move() { unfinished.push(after) } else { reached.push(after) }
        }
    }
    reached
}

/// Whether the computer's opinion of a line would help in a running game.
fn bears_on(line: &Game, running: &Game) -> bool {
    if line.variant().family() != running.variant().family() {
        return false;
    }
    let guarded = guarded_positions(running);
    // A fingerprint is from the mover's side, so each side needs one.
    let played = running.turns().len();
    let latest = (played.saturating_sub(1)..=played).filter(|_| played >= DISTINCTIVE_TURNS);
    let latest: Vec<_> = latest.map(|turns| running.position_after(turns).fingerprint()).collect();
    (0..=line.turns().len()).any(|turns| {
        let position = line.position_after(turns).fingerprint();
        // A board that holds much less is only an earlier stage, which other games share.
        let is_near = |other: &Fingerprint| {
            position.size() + 1 >= other.size() && position.distance(other) <= MAX_DISTANCE.min(other.size() / 2)
        };
        guarded.contains(&position) || turns >= OPENING_TURNS && latest.iter().any(is_near)
    })
}

impl Service {
    /// Refuses if the computer may not answer the member anywhere along this line.
    pub(super) async fn check_fair_play(&self, user: UserId, line: &Game) -> Result {
        for table in self.store.games_against_people(user).await? {
            if bears_on(line, &table.game) {
                return Err(StudyRefusal::FairPlay.into());
            }
            tokio::task::yield_now().await;
        }
        Ok(())
    }

    /// Refuses if the computer is to move in a practice game, and may not.
    pub(super) async fn check_computer_may_move(&self, table: &Table) -> Result {
        match table.practising_member().filter(|_| table.computer_to_move().is_some()) {
            Some(user) => self.check_fair_play(user, &table.game).await,
            None => Ok(()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Variant;

    const RUNNING: &str = "e2 e8 e3 e7 e4 e6 a3h h6h c3h f6h e3v d6v d4 e5";

    #[test]
    fn lines_near_a_running_game_are_guarded_and_its_opening_is_not() {
        let game = |moves: &str| Game::replay(Variant::Quoridor, moves).unwrap();
        let running = game(RUNNING);
        let guarded: Vec<_> = (0..=14).filter(|&turns| bears_on(&running.until(turns), &running)).collect();
        assert_eq!(guarded, [10, 11, 12, 13, 14]);
        assert!(bears_on(&game(&format!("{RUNNING} a1h a8h g1h g8h d5 e4 c1h c8h")), &running));
        let transposed = "e2 e8 e3 e7 e4 e6 a1h h6h c3h f6h e3v d6v d4 e5 a3h";
        let mirrored = "e2 e8 e3 e7 e4 e6 h3h a6h f3h c6h d3v e6v f4";
        assert!(bears_on(&game(transposed), &running) && bears_on(&game(mirrored), &running));
        assert!(!bears_on(&game("e2 e8 e3 e7 e4 e6 a3h h6h d4 d6 d5 c6"), &running));
        assert!(!bears_on(&running, &running.until(6)));
    }

    #[test]
    fn moving_an_idle_wall_or_changing_the_order_of_turns_is_no_way_round() {
        let game = |moves: &str| Game::replay(Variant::Quoridor, moves).unwrap();
        let running = game("e2 e8 e3 e7 e4 e6 d3h c6h f3h e6h a3h h6h");
        assert!(bears_on(&game("e2 e8 e3 e7 e4 e6 a2h c6h f3h e6h d3h h6h"), &running));
        assert!(bears_on(&game("e2 e8 e3 e7 e4 e6 d4 d6 d3h c6h f3h e6h a3h h6h"), &running));
        assert!(!bears_on(&game("e2 e8 e3 e7 e4 e6 d3h f6h c5v d6v g3h b6h"), &running));
    }
}
