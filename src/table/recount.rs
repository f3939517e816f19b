//! Works all ratings out afresh, from a server's rated games in the order in which they ended.
//!
//! Each rating depends on every earlier game of every earlier opponent. So when a result changes, nothing short of
//! this gives the right numbers.

use std::collections::HashMap;

use arrayvec::ArrayVec;

use super::Rating;
use super::rating::{OPPONENTS_TO_BE_RANKED, ratings_after};
use crate::domain::{Time, UserId};

/// One player's part in a rated game.
#[derive(Clone, Copy, Debug)]
pub struct Part {
    pub player: RatedPlayer,
    /// Whether they won, or shared a draw.
    pub is_top: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum RatedPlayer {
    /// A member, or the alias of one who was forgotten.
    Known(UserId),
    /// Someone whose other games cannot be told, with the rating that they brought to this one.
    Unknown(Rating),
}

#[derive(Default)]
pub struct Recount(HashMap<UserId, Career>);

struct Career {
    rating: Rating,
    opponents: ArrayVec<UserId, OPPONENTS_TO_BE_RANKED>,
}

impl Recount {
    /// Counts the next game, and returns each part's rating after it.
    pub fn add(&mut self, ended: Time, parts: &[Part]) -> Vec<Rating> {
        let before = |part: &Part| match part.player {
            RatedPlayer::Known(user) => self.0.get(&user).map_or(Rating::NEW, |career| career.rating),
            RatedPlayer::Unknown(rating) => rating,
        };
        let after = ratings_after(&parts.iter().map(|part| (before(part), part.is_top)).collect::<Vec<_>>(), ended);
        let user_of = |part: &Part| if let RatedPlayer::Known(user) = part.player { Some(user) } else { None };
        for (user, &rating) in parts.iter().zip(&after).filter_map(|(part, rating)| Some((user_of(part)?, rating))) {
            let career = self.0.entry(user).or_insert_with(|| Career { rating, opponents: ArrayVec::new() });
            career.rating = rating;
            for other in parts.iter().filter_map(user_of) {
                if other != user && !career.opponents.is_full() && !career.opponents.contains(&other) {
                    career.opponents.push(other);
                }
            }
        }
        after
    }

    /// Each member's rating, and whether they have met enough opponents to be ranked among the established.
    pub fn ratings(&self) -> impl Iterator<Item = (UserId, Rating, bool)> {
        let members = self.0.iter().filter(|(user, _)| !user.is_alias());
        members.map(|(&user, career)| (user, career.rating, career.opponents.is_full()))
    }
}
