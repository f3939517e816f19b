//! How the computer plays Quoridor. Two players and four each have a network and a search of their own.

mod detours;
mod four_players;
mod moves;
mod places;
mod two_players;

pub use four_players::FourPlayerNode;
pub use two_players::TwoPlayerNode;

use super::rules::Position;
use crate::computer::encode::Encode;
use crate::computer::tree_search::TreeSearch;
use crate::computer::{Limits, Playable, Score, SearchRequest, SearchResult, WIN, searched_chances};
use crate::rules::{Race, Rules, Seat};

impl Playable for Position {
    const CHANCE_SCALE: Score = 240;

    fn chances(&self, nodes: u64) -> Vec<f32> {
        if self.seats().len() == 2 {
            return searched_chances(self, nodes);
        }
        let limits = Limits::of_nodes(nodes);
        let search = TreeSearch::new(four_players::NETWORK.evaluator(), &limits);
        search.run(&FourPlayerNode::new(*self), |_| Some(0), |_| {}).map_or([0.25; 4], |(_, chances)| chances).into()
    }

    fn search(&self, request: SearchRequest<'_>) -> Option<SearchResult> {
        if self.seats().len() == 4 {
            return request.run_tree(FourPlayerNode::new(*self), &four_players::NETWORK);
        }
        let Some(Race { winner, line }) = self.race().filter(|_| request.excluded.is_empty()) else {
            return request.run(self, two_players::NETWORK.evaluator(), TwoPlayerNode::new);
        };
        let score = (WIN - line.len() as Score) * if winner == self.mover() { 1 } else { -1 };
        let mut action = *line.first()?;
        if winner != self.mover() {
            // To hold out longest, the loser may have to flee from its own goal, which looks like a fault.
            let distance = |action| self.after(action).distance(self.mover());
            self.each_legal(|step| action = std::cmp::min_by_key(action, step, |&step| distance(step)));
        }
        let found = SearchResult { action: action.into(), score, depth: line.len() as u32, nodes: 0 };
        (request.report)(&found);
        Some(found)
    }

    #[cfg(any(test, feature = "internals"))]
    fn novice_worth(&self, seat: Seat) -> Score {
        // A wall is worth half a step, so it is placed only if it gains two.
        2 * self.plain_worth(seat) + Score::from(self.walls_in_hand(seat))
    }

    fn plain_worth(&self, seat: Seat) -> Score {
        -Score::from(self.distance(seat).unwrap_or(0))
    }
}
