//! The daily puzzle: which one a day gets, and when that day begins in a server.

use jiff::civil::Date;

use super::catalogue::listings;
use super::{PuzzleId, variants};
use crate::domain::{Span, Time, Zone};
use crate::rules::Variant;

/// The hour at which the day's puzzle is due, by the server's clocks.
const HOUR: i8 = 6;
/// One in so many of a variant's daily puzzles comes from the same share of its easiest.
const EASY_ONE_IN: usize = 3;

/// The puzzle of one day. It is the same in every server.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Daily {
    pub id: PuzzleId,
    pub suits_newcomers: bool,
}

impl Daily {
    /// Days count from 1970.
    pub fn of(day: u32) -> Option<Self> {
        let (weeks, weekday) = (day as usize / 7, day as usize % 7);
        let days_of = |variant: Variant| variant.definition().puzzle_days;
        let variant = variants().find(|&variant| days_of(variant).contains(&weekday))?;
        let earlier = weeks * days_of(variant).len() + days_of(variant).partition_point(|&other| other < weekday);

        let mut puzzles: Vec<_> = listings(variant).filter(|puzzle| !puzzle.is_obvious()).collect();
        puzzles.sort_by_key(|puzzle| puzzle.rating);
        let (easy, others) = puzzles.split_at(puzzles.len() / EASY_ONE_IN);
        let suits_newcomers = earlier.is_multiple_of(EASY_ONE_IN);
        let (mut pool, place) = if suits_newcomers {
            (easy.to_vec(), earlier / EASY_ONE_IN)
        } else {
            (others.to_vec(), earlier - earlier / EASY_ONE_IN)
        };
        // In the order of their ratings, the puzzles would grow harder for years on end.
        pool.sort_by_key(|puzzle| puzzle.id.number);
        Some(Self { id: pool.get(place.checked_rem(pool.len())?)?.id, suits_newcomers })
    }
}

/// The day whose puzzle is the latest at that time.
pub fn day_at(time: Time, zone: Zone) -> u32 {
    let latest = (time.0 / Span::days(1).0) as u32 + 1;
    (0..=latest).rev().find(|&day| start_of(day, zone) <= time).unwrap_or(0)
}

/// When a day's puzzle is due.
pub fn start_of(day: u32, zone: Zone) -> Time {
    let midnight = Time(0) + Span::days(day.into());
    let date: Date = Zone::UTC.local(midnight).date();
    date.at(HOUR, 0, 0, 0).to_zoned_datetime(zone.rules()).map_or(midnight, Time::from)
}
