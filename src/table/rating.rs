//! Glicko-2 ratings, per server and variant.

use serde::{Deserialize, Serialize};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2_rating_period};

use super::{Span, Stage, Table};
use crate::domain::Time;
use crate::rules::Seat;
use crate::rules::record::GameResult;

/// Rated games that the same people may play in [`RATED_WINDOW`].
pub const RATED_PER_DAY: i64 = 10;
pub const RATED_WINDOW: Span = Span::hours(24);
/// For each of these without a game, a rating grows less sure by its volatility.
const IDLE_PERIOD: Span = Span::days(7);
/// From Glicko-2's own scale to rating points.
const GLICKO_SCALE: f64 = 173.7178;
/// A rating less sure than this is provisional.
const SETTLED_DEVIATION: f64 = 110.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    pub value: f64,
    pub deviation: f64,
    pub volatility: f64,
    /// Rated games so far.
    pub games: i64,
    /// When the last of them ended.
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
    /// By seat.
    Changes(Vec<RatingChange>),
}

/// As shown, in whole points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RatingChange {
    pub before: i64,
    pub after: i64,
    pub provisional: bool,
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

    /// The rating after one game, with these results against its other players.
    pub(super) fn after(self, results: impl IntoIterator<Item = (Self, Outcomes)>) -> Self {
        let glicko = |Self { value, deviation, volatility, .. }| Glicko2Rating { rating: value, deviation, volatility };
        let results: Vec<_> = results.into_iter().map(|(rival, outcome)| (glicko(rival), outcome)).collect();
        let config = Glicko2Config { tau: 0.5, ..Glicko2Config::default() };
        let Glicko2Rating { rating, deviation, volatility } = glicko2_rating_period(&glicko(self), &results, &config);
        Self { value: rating, deviation, volatility, games: self.games + 1, ..self }
    }
}

impl Table {
    pub fn awaits_rating(&self) -> bool {
        matches!(&self.stage, Stage::Over(over) if over.rated == Rated::Due)
    }

    /// Takes each seat's rating and the number of rated games that these people have just played,
    /// and returns the new ratings, or none.
    pub fn rate(&mut self, ratings: &[Rating], games_today: i64) -> Vec<Rating> {
        let Stage::Over(over) = &mut self.stage else { return Vec::new() };
        if games_today >= RATED_PER_DAY {
            over.rated = Rated::TooMany;
            return Vec::new();
        }
        // The winner beats everyone. In a draw, those who stayed beat those who left.
        let is_top = |seat: Seat| match over.result {
            GameResult::Win(winner) => seat == winner,
            _ => !self.game.position().has_left(seat),
        };
        let ended = over.at;
        let seated = || Seat::ALL.into_iter().zip(ratings.iter().map(move |rating| rating.as_of(ended)));
        let results = |seat: Seat| {
            seated().filter(move |&(other, _)| other != seat).filter_map(move |(other, rating)| {
                match (is_top(seat), is_top(other)) {
                    (true, true) => Some((rating, Outcomes::DRAW)),
                    (true, false) => Some((rating, Outcomes::WIN)),
                    (false, true) => Some((rating, Outcomes::LOSS)),
                    (false, false) => None,
                }
            })
        };
        let new: Vec<_> = seated().map(|(seat, rating)| rating.after(results(seat))).collect();
        let change = |(old, new): (&Rating, &Rating)| RatingChange {
            before: old.points(),
            after: new.points(),
            provisional: new.is_provisional(),
        };
        over.rated = Rated::Changes(ratings.iter().zip(&new).map(change).collect());
        new
    }
}
