//! The five strengths.

use std::time::Duration;

use super::{Limits, Score};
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

/// With four players, more playouts than these positions allow gain little.
const PLAYOUT_NODES: u64 = 400_000;

impl Strength {
    /// The best play that so many positions allow. It gives the same answer every time.
    pub fn exact(nodes: u64) -> Self {
        Self { limits: Limits::of_nodes(nodes), noise: 0 }
    }

    pub fn of(level: Level, variant: Variant) -> Self {
        // Members know how hard each level is. With a new network, set these again so that this stays so.
        let (depths, noises) = match variant {
            Variant::Quoridor => ([1, 2, 3, 4], [300, 195, 100, 50, 3]),
            Variant::Quoridor4 => ([1, 2, 4, 6], [500, 280, 140, 30, 0]),
            Variant::GipfBattle => ([1, 1, 1, 2], [1100, 320, 150, 100, 3]),
            Variant::GipfBasic | Variant::GipfStandard | Variant::GipfTournament => {
                ([1, 2, 3, 5], [145, 48, 60, 35, 3])
            }
        };
        let index = usize::from(level.number() - 1);
        let depth = depths.get(index).copied();
        // The node limit keeps a lower level quick, and the same on every machine.
        let nodes = depth.map(|_| 400_000).or((variant == Variant::Quoridor4).then_some(PLAYOUT_NODES));
        let limits = Limits { depth, nodes, time: Some(TOP_TIME), ..Limits::default() };
        Self { limits, noise: noises[index] }
    }
}
