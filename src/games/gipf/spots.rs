//! The 37 spots of the published GIPF in one machine word, which is faster than the rules' 61 points in two.
#![allow(clippy::inline_always, reason = "see `simd::vectorised`")]

use std::sync::LazyLock;

use super::rules::Entry;
use crate::games::hex::board::{Direction, Point, Points};

/// A set of spots. Each letter has one byte, so that a shift never wraps onto a spot.
pub type Spots = u64;

/// Every spot's bit is below this.
pub const BITS: usize = 55;
/// How many bits apart two neighbours are, along each axis.
pub const AXES: [u32; 3] = [1, 8, 9];
pub const ALL: Spots = spots(Points::SPOTS);

#[inline(always)]
pub const fn spots(points: Points) -> Spots {
    let mut spots = 0;
    let mut letter = 0;
    while letter < 7 {
        spots |= ((points.bits() >> (10 * letter + 11)) as Spots & 0x7f) << (8 * letter);
        letter += 1;
    }
    spots
}

#[inline(always)]
pub const fn fours(pieces: Spots, axis: u32) -> Spots {
    let pairs = pieces & pieces >> axis;
    pairs & pairs >> (2 * axis)
}

#[inline(always)]
pub const fn has_row(pieces: Spots) -> bool {
    fours(pieces, AXES[0]) | fours(pieces, AXES[1]) | fours(pieces, AXES[2]) != 0
}

/// The spots from which four spots in a line start, of which at least three hold these pieces.
#[inline(always)]
pub const fn three_of_four(pieces: Spots, axis: u32) -> Spots {
    let second = pieces >> axis;
    let third = second >> axis;
    let fourth = third >> axis;
    (pieces & second & (third | fourth) | third & fourth & (pieces | second)) & fours(ALL, axis)
}

/// How many rows lack at most one of these pieces.
#[inline(always)]
pub const fn near_rows(pieces: Spots) -> usize {
    let [one, two, three] = AXES;
    (three_of_four(pieces, one).count_ones()
        + three_of_four(pieces, two).count_ones()
        + three_of_four(pieces, three).count_ones()) as usize
}

/// The spots that an entry pushes along.
pub struct Line {
    pub entry: Entry,
    pub first: Spots,
    /// An index into [`AXES`].
    pub axis: usize,
    spots: Spots,
    ascends: bool,
}

impl Line {
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Line>> = LazyLock::new(|| Entry::all().iter().copied().map(Line::new).collect());
        &ALL
    }

    fn new(entry: Entry) -> Self {
        let direction = entry.direction();
        let only = |point: Point| spots(point.into());
        Self {
            entry,
            first: only(entry.first()),
            axis: match direction {
                Direction::North | Direction::South => 0,
                Direction::SouthEast | Direction::NorthWest => 1,
                Direction::NorthEast | Direction::SouthWest => 2,
            },
            spots: spots(entry.dot().ray(direction) & Points::SPOTS),
            ascends: Direction::AXES.contains(&direction),
        }
    }

    /// The pieces that a push would move, and the spot that it would fill. It is `None` if the line is full.
    #[inline(always)]
    pub fn chain(&self, occupied: Spots) -> Option<(Spots, Spots)> {
        let gaps = self.spots & !occupied;
        let highest = gaps.checked_ilog2()?;
        let filled: Spots = 1 << if self.ascends { gaps.trailing_zeros() } else { highest };
        let before = if self.ascends { filled - 1 } else { !(2 * filled - 1) };
        Some((self.spots & before, filled))
    }

    /// The pieces once those of the chain have moved one spot on.
    #[inline(always)]
    pub fn shift(&self, pieces: Spots, chain: Spots) -> Spots {
        let step = if self.ascends { AXES[self.axis] } else { Spots::BITS - AXES[self.axis] };
        pieces & !chain | (pieces & chain).rotate_left(step)
    }
}
