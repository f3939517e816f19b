//! Glicko-2 ratings, per server and variant.

use serde::{Deserialize, Serialize};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2_rating_period};

use super::{Part, RatedPlayer, Span, Stage, Table};
use crate::domain::{Time, UserId};
use crate::rules::Seat;
use crate::rules::record::GameResult;

/// Rated games that the same people may play in [`RATED_WINDOW`].
pub const RATED_PER_DAY: i64 = 10;
pub const RATED_WINDOW: Span = Span::hours(24);
/// For each of these without a game, a rating grows less sure by its volatility.
const IDLE_PERIOD: Span = Span::days(7);
/// The factor from Glicko-2's own scale to rating points.
const GLICKO_SCALE: f64 = 173.7178;
/// Those who have met this many opponents rank above those who have not.
pub const OPPONENTS_TO_BE_RANKED: usize = 3;
/// A rating less sure than this is provisional.
const SETTLED_DEVIATION: f64 = 110.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    pub value: f64,
    pub deviation: f64,
    pub volatility: f64,
    /// Rated games so far.
    pub games: i64,
    /// When the player's last rated game ended.
    pub rated_at: Time,
}

/// What a finished game did to the ratings.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Rated {
    No,
    /// Fewer than two players had two turns.
    TooShort,
    /// The same people have played too often today.
    TooMany,
    /// To be worked out before the game is saved.
    Due,
    /// The change in each seat's rating.
    Changes(Vec<RatingChange>),
}

/// One player's rating before and after a game, in whole points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RatingChange {
    pub before: i64,
    pub after: i64,
    pub provisional: bool,
    /// Stands for a player who has been forgotten, so that their games can still be counted as one person's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub alias: Option<UserId>,
}

impl Rating {
    pub const NEW: Self = Self { value: 1500.0, deviation: 350.0, volatility: 0.06, games: 0, rated_at: Time(0) };

    /// The rating with its deviation widened for the time since its last game.
    pub fn as_of(self, now: Time) -> Self {
        let idle_periods = ((now - self.rated_at).0 / IDLE_PERIOD.0).max(0) as f64;
        let widened = self.deviation.hypot(GLICKO_SCALE * self.volatility * idle_periods.sqrt());
        Self { deviation: widened.min(Self::NEW.deviation), rated_at: now, ..self }
    }

    pub fn points(&self) -> i64 {
        self.value.round() as i64
    }

    pub fn is_provisional(&self) -> bool {
        self.deviation > SETTLED_DEVIATION
    }

    /// Whether the two are the same, apart from the rounding of sums that were taken in another order.
    pub fn agrees_with(self, other: Self) -> bool {
        let gaps = [self.value - other.value, self.deviation - other.deviation, self.volatility - other.volatility];
        gaps.iter().all(|gap| gap.abs() < 1e-6) && (self.games, self.rated_at) == (other.games, other.rated_at)
    }

    /// The rating after one game, with these results against its other players.
    pub(super) fn after(self, results: impl IntoIterator<Item = (Self, Outcomes)>) -> Self {
        let glicko = |Self { value, deviation, volatility, .. }| Glicko2Rating { rating: value, deviation, volatility };
        let results: Vec<_> = results.into_iter().map(|(rival, outcome)| (glicko(rival), outcome)).collect();
        let config = Glicko2Config { tau: 0.5, ..Glicko2Config::default() };
        let Glicko2Rating { rating, deviation, volatility } = glicko2_rating_period(&glicko(self), &results, &config);
        Self { value: rating, deviation, volatility, games: self.games + 1, ..self }
    }
}

/// The ratings after a game. Each player comes with their rating before it, and whether they won or shared a draw.
pub(super) fn ratings_after(players: &[(Rating, bool)], ended: Time) -> Vec<Rating> {
    let players = || players.iter().map(|&(rating, is_top)| (rating.as_of(ended), is_top)).enumerate();
    let after = |(index, (rating, is_top)): (usize, (Rating, bool))| {
        let others = players().filter(|&(other, _)| other != index);
        rating.after(others.filter_map(|(_, (rival, is_rival_top))| match (is_top, is_rival_top) {
            (true, true) => Some((rival, Outcomes::DRAW)),
            (true, false) => Some((rival, Outcomes::WIN)),
            (false, true) => Some((rival, Outcomes::LOSS)),
            (false, false) => None,
        }))
    };
    players().map(after).collect()
}

impl Table {
    pub fn awaits_rating(&self) -> bool {
        matches!(&self.stage, Stage::Over(over) if over.rated == Rated::Due)
    }

    /// The change in each seat's rating, if the game was rated.
    pub fn rating_changes(&self) -> Option<&[RatingChange]> {
        if let Rated::Changes(changes) = &self.finished()?.rated { Some(changes) } else { None }
    }

    /// The member in a seat, or their alias if they have been forgotten since the game was rated.
    pub(super) fn user_or_alias(&self, seat: Seat) -> Option<UserId> {
        self.player(seat).user().or_else(|| self.rating_changes()?.get(seat.index())?.alias)
    }

    /// The rating that the game left a member or an alias with.
    pub fn points_after(&self, user: UserId) -> Option<i64> {
        let mut changes = Seat::ALL.into_iter().zip(self.rating_changes()?);
        changes.find(|&(seat, _)| self.user_or_alias(seat) == Some(user)).map(|(_, change)| change.after)
    }

    /// The parts of those who were forgotten without an alias: before the game ended, or under an earlier release.
    pub fn parts_of_unknown_players(&self) -> impl Iterator<Item = Part> {
        let changes = Seat::ALL.into_iter().zip(self.rating_changes().unwrap_or_default());
        changes.filter(|&(seat, _)| self.user_or_alias(seat).is_none()).map(|(seat, change)| {
            // Only the points were recorded, and whether they were provisional.
            let deviation = if change.provisional { Rating::NEW.deviation } else { SETTLED_DEVIATION };
            let rated_at = self.finished().map(|finished| finished.at).unwrap_or_default();
            let rating = Rating { value: change.before as f64, deviation, rated_at, ..Rating::NEW };
            Part { player: RatedPlayer::Unknown(rating), is_top: self.is_top(seat) }
        })
    }

    /// The winner beats everyone. In a draw, those who stayed beat those who left.
    fn is_top(&self, seat: Seat) -> bool {
        match self.result() {
            GameResult::Win(winner) => seat == winner,
            _ => !self.game.position().has_left(seat),
        }
    }

    /// Takes each seat's rating and the number of rated games that these people have just played,
    /// and returns the new ratings, or none.
    pub fn rate(&mut self, ratings: &[Rating], games_today: i64) -> Vec<Rating> {
        let players: Vec<_> =
            ratings.iter().zip(Seat::ALL).map(|(&rating, seat)| (rating, self.is_top(seat))).collect();
        let Stage::Over(over) = &mut self.stage else { return Vec::new() };
        if games_today >= RATED_PER_DAY {
            over.rated = Rated::TooMany;
            return Vec::new();
        }
        let new = ratings_after(&players, over.at);
        let change = |(old, new): (&Rating, &Rating)| RatingChange {
            before: old.points(),
            after: new.points(),
            provisional: new.is_provisional(),
            alias: None,
        };
        over.rated = Rated::Changes(ratings.iter().zip(&new).map(change).collect());
        new
    }
}
