//! When a search stops, and what it has found by then.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use super::Score;
use crate::rules::Action;

/// When to stop. The first turn of depth is always finished.
#[derive(Clone, Debug, Default)]
pub struct Limits {
    /// How many turns to look ahead, or in a tree search how often to double the simulations.
    pub depth: Option<u32>,
    pub nodes: Option<u64>,
    pub time: Option<Duration>,
    pub stop: Arc<AtomicBool>,
}

/// The best that a search has found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SearchResult {
    pub action: Action,
    pub score: Score,
    pub depth: u32,
    pub nodes: u64,
}

impl Limits {
    /// A limit on positions alone, which gives the same result on every machine.
    pub fn of_nodes(nodes: u64) -> Self {
        Self { nodes: Some(nodes), ..Self::default() }
    }

    pub fn has_run_out_of_nodes(&self, searched: u64) -> bool {
        self.nodes.is_some_and(|nodes| searched >= nodes)
    }

    /// This reads the clock, which is too slow to do for every position.
    pub fn has_run_out_of_time(&self, started: Instant) -> bool {
        self.stop.load(Ordering::Relaxed) || self.time.is_some_and(|time| started.elapsed() >= time)
    }
}
