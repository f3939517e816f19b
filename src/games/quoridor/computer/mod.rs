//! How the computer plays Quoridor. Two players get a network, and four get hand-written judgement or playouts.

mod four_players;
mod moves;
mod places;
mod playouts;
mod two_players;

pub use two_players::TwoPlayerNode;

use self::four_players::{FourPlayerNode, HandWritten};
use self::two_players::NETWORK;
use super::rules::Position;
use crate::computer::encode::Encode;
use crate::computer::{Playable, Score, SearchRequest, SearchResult, WIN, searched_chances};
use crate::rules::{Race, Rules, Seat};

impl Playable for Position {
    const CHANCE_SCALE: Score = 175;

    fn chances(&self, nodes: u64) -> Vec<f32> {
        if self.seats().len() == 4 { playouts::chances(self, nodes).into() } else { searched_chances(self, nodes) }
    }

    fn search(&self, request: SearchRequest<'_>) -> Option<SearchResult> {
        if self.seats().len() == 4 {
            return if request.strength.limits.depth.is_some() {
                request.run(self, HandWritten, |position| FourPlayerNode::new(position, self.mover()))
            } else {
                playouts::search(self, &request.strength.limits, request.rng, request.report)
            };
        }
        let Some(Race { winner, line }) = self.race().filter(|_| request.excluded.is_empty()) else {
            return request.run(self, NETWORK.evaluator(), TwoPlayerNode::new);
        };
        let score = (WIN - line.len() as Score) * if winner == self.mover() { 1 } else { -1 };
        let found = SearchResult { action: (*line.first()?).into(), score, depth: line.len() as u32, nodes: 0 };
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
