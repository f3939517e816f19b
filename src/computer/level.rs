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

/// This keeps a lower level quick, and the same on every machine.
const LOWER_LEVEL_NODES: u64 = 400_000;

/// How a variant's five levels differ. Members know how hard each level is, so set these again for a new network.
pub struct Levels {
    /// The depth to which levels 1 to 4 search. Level 5 goes as deep as its time allows.
    pub depths: [u32; 4],
    /// By how much each level may misjudge a move.
    pub noises: [Score; 5],
}

impl Strength {
    /// The best play that so many positions allow. It gives the same answer every time.
    pub fn exact(nodes: u64) -> Self {
        Self { limits: Limits::of_nodes(nodes), noise: 0 }
    }

    pub fn of(level: Level, variant: Variant) -> Self {
        let Levels { depths, noises } = variant.definition().levels;
        let index = usize::from(level.number() - 1);
        let depth = depths.get(index).copied();
        let nodes = depth.map(|_| LOWER_LEVEL_NODES);
        let limits = Limits { depth, nodes, time: Some(TOP_TIME), ..Limits::default() };
        Self { limits, noise: noises[index] }
    }
}
