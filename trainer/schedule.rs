//! How much each generation plays, and how it learns. Each game has its own values, which options can change.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Schedule {
    pub games: usize,
    pub nodes: u64,
    pub evened: f32,
    pub reuse: usize,
    pub later_share: f32,
    pub rate: f32,
    pub window: u64,
    pub warm_up: u64,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Options that the folder remembers, and that begin as the game's own")]
pub struct Changes {
    /// The games that each generation plays
    #[arg(long, value_parser = crate::positive::<usize>)]
    games: Option<usize>,
    /// The positions searched for each action
    #[arg(long, value_parser = crate::positive::<u64>)]
    nodes: Option<u64>,
    /// The share of games in which an early lead is given away. Even games teach more, but only the others show how
    /// to defend
    #[arg(long, value_parser = fraction)]
    evened: Option<f32>,
    /// How often a position is learned from, on average
    #[arg(long, value_parser = crate::positive::<usize>)]
    reuse: Option<usize>,
    /// How much of a position's target comes from the rest of its game, and not from its own search
    #[arg(long, value_parser = fraction)]
    later_share: Option<f32>,
    /// The learning rate
    #[arg(long, value_parser = fraction)]
    rate: Option<f32>,
    /// Learn from at most this many of the latest generations
    #[arg(long, value_parser = crate::positive::<u64>)]
    window: Option<u64>,
    /// Only play for this many generations at first, because a good network overfits on a few games
    #[arg(long)]
    warm_up: Option<u64>,
}

fn fraction(text: &str) -> Result<f32, &'static str> {
    text.parse().ok().filter(|number| (0.0..=1.0).contains(number)).ok_or("it must be a number from 0 to 1")
}

impl Schedule {
    pub fn with(self, changes: &Changes) -> Self {
        Self {
            games: changes.games.unwrap_or(self.games),
            nodes: changes.nodes.unwrap_or(self.nodes),
            evened: changes.evened.unwrap_or(self.evened),
            reuse: changes.reuse.unwrap_or(self.reuse),
            later_share: changes.later_share.unwrap_or(self.later_share),
            rate: changes.rate.unwrap_or(self.rate),
            window: changes.window.unwrap_or(self.window),
            warm_up: changes.warm_up.unwrap_or(self.warm_up),
        }
    }
}
