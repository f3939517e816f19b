//! The rows that a side could make with its next push, found for all 42 pushes at once.
#![allow(clippy::inline_always, reason = "see `simd::vectorised`")]

use super::spots::{ALL, AXES, Spots, fours};

/// What one side could do if it pushed now. It is an estimate for the network, and no rule: a row's extension is
/// taken as it stands before the push.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Threats {
    /// The spots of its own rows, with their extensions.
    pub rows: Spots,
    /// The same for every row that lacks one piece, whether or not a push can bring that piece.
    pub near_rows: Spots,
    /// The spots at which a push across the row would complete it.
    pub completing: Spots,
}

/// One of the six directions.
#[derive(Clone, Copy)]
struct Way {
    axis: u32,
    ascends: bool,
}

impl Way {
    #[inline(always)]
    fn both(axis: u32) -> [Self; 2] {
        [Self { axis, ascends: true }, Self { axis, ascends: false }]
    }

    #[inline(always)]
    fn step(self, spots: Spots, steps: u32) -> Spots {
        if self.ascends { spots << (steps * self.axis) } else { spots >> (steps * self.axis) }
    }

    /// The first spot of each line.
    #[inline(always)]
    fn entrances(self) -> Spots {
        ALL & !self.step(ALL, 1)
    }

    /// The spots, and those of `through` that continue them. Each round doubles the reach.
    #[inline(always)]
    fn extend(self, mut spots: Spots, mut through: Spots) -> Spots {
        for steps in [1, 2, 4] {
            spots |= through & self.step(spots, steps);
            through &= self.step(through, steps);
        }
        spots
    }
}

/// The spots that would give these pieces a row along the axis.
#[inline(always)]
fn gaps(pieces: Spots, axis: u32) -> Spots {
    let [below, above] = Way::both(axis);
    let two = |way: Way| way.step(pieces, 1) & way.step(pieces, 2);
    let third = |way: Way, other: Way| way.step(pieces, 3) | other.step(pieces, 1);
    (two(below) & third(below, above) | two(above) & third(above, below)) & ALL & !pieces
}

/// What the pushes along one axis can do for a side.
#[derive(Clone, Copy)]
struct Pushes {
    /// The spots that one of its pieces can come to.
    reached: Spots,
    /// The first spots of the rows that it makes on the pushed line itself.
    rows: Spots,
}

impl Pushes {
    #[inline(always)]
    fn along(axis: u32, own: Spots, occupied: Spots) -> Self {
        let [up, down] = Way::both(axis);
        let rising = up.extend(up.entrances() & occupied, occupied);
        let falling = down.extend(down.entrances() & occupied, occupied);
        let open = !(rising & falling);
        let mut pushes = Self { reached: 0, rows: 0 };
        for (way, chains) in [(up, rising & open), (down, falling & open)] {
            let reached = way.step(own & chains, 1) | way.entrances() & open;
            pushes.reached |= reached;
            pushes.rows |= fours(own & !chains | reached, axis);
        }
        pushes
    }
}

impl Threats {
    #[inline(always)]
    pub fn of(own: Spots, occupied: Spots) -> Self {
        let [one, two, three] = AXES;
        let [first, second, third] =
            [Pushes::along(one, own, occupied), Pushes::along(two, own, occupied), Pushes::along(three, own, occupied)];
        let mut threats = Self::default();
        // Written out so that each axis's shifts are by a constant.
        threats.add(one, own, occupied, first.rows, second.reached | third.reached);
        threats.add(two, own, occupied, second.rows, first.reached | third.reached);
        threats.add(three, own, occupied, third.rows, first.reached | second.reached);
        threats
    }

    /// Adds the rows along one axis: those that begin at `starts`, and those whose gap a push across it can reach.
    #[inline(always)]
    fn add(&mut self, axis: u32, own: Spots, occupied: Spots, starts: Spots, reached: Spots) {
        let [up, down] = Way::both(axis);
        let gaps = gaps(own, axis);
        let pairs = starts | starts << axis;
        let rows = gaps & reached | pairs | pairs << (2 * axis);
        self.completing |= gaps & reached;
        self.rows |= up.extend(rows, occupied) | down.extend(rows, occupied);
        self.near_rows |= up.extend(gaps, occupied) | down.extend(gaps, occupied);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::gipf::rules::{Entry, Position, Push};
    use crate::games::gipf::spots::{has_row, spots};
    use crate::games::hex::board::Points;
    use crate::rules::Variant;
    use crate::rules::tests::random_game;

    #[test]
    fn a_side_threatens_exactly_when_one_of_its_pushes_makes_a_row() {
        let mut threatening = 0;
        for seed in 0..40 {
            for turn in random_game(Variant::GipfBasic, seed, 80).turns() {
                let position = Position::try_from(turn.before).unwrap();
                let (board, mover) = (position.board(), position.mover());
                let own = spots(board.sides[mover]);
                let mut open = Entry::all().iter().filter(|entry| entry.is_open(board));
                let can = open.any(|&entry| has_row(spots(position.pushed(Push { gipf: false, entry }).sides[mover])));
                assert!(has_row(own) || can == (Threats::of(own, spots(board.occupied())).rows != 0), "{seed}");
                threatening += usize::from(can);
            }
        }
        assert!(threatening > 100);
    }

    #[test]
    fn a_threat_takes_in_the_extension_of_its_row() {
        let named = |names: &str| spots(Points::named(names));
        let threats = Threats::of(named("b2 b3 b4 d3 d4 d5"), named("b2 b3 b4 d2 d3 d4 d5 d7"));
        assert_eq!((threats.completing, threats.rows), (named("b5 d2"), named("b2 b3 b4 b5 d2 d3 d4 d5")));
        assert_eq!(threats.near_rows, threats.rows | named("d6 d7"));
    }
}
