//! The five strengths.

use std::time::Duration;

use super::Score;
use super::search::Limits;
use crate::domain::Level;
use crate::rules::Variant;

/// How a level thinks: how far it looks, and how much it misjudges a move.
#[derive(Clone, Debug, Default)]
pub struct Strength {
    pub limits: Limits,
    pub noise: Score,
}

/// Level 5's time for the first action of a turn. Each further action gets a third of the last,
/// so a turn takes under half as much again.
const TOP_TIME: Duration = Duration::from_millis(1200);

impl Strength {
    pub fn of(level: Level, variant: Variant) -> Self {
        let (depths, noises) = match variant {
            Variant::Quoridor => ([1, 2, 4, 7], [150, 90, 45, 15, 6]),
            Variant::Quoridor4 => ([1, 2, 4, 6], [500, 280, 140, 30, 6]),
            Variant::GipfBattle => ([1, 2, 3, 4], [110, 110, 50, 15, 6]),
            Variant::GipfBasic | Variant::GipfStandard | Variant::GipfTournament => {
                ([1, 2, 3, 5], [120, 60, 30, 12, 6])
            }
        };
        let index = usize::from(level.number() - 1);
        let depth = depths.get(index).copied();
        // The node limit keeps a lower level quick, and the same on every machine.
        let limits = Limits { depth, nodes: depth.map(|_| 400_000), time: Some(TOP_TIME), ..Limits::default() };
        Self { limits, noise: noises[index] }
    }
}
