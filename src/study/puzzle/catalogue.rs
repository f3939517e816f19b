//! What choosing among the puzzles needs to know of each, read once.

use std::sync::OnceLock;

use serde::Deserialize;

use super::{PuzzleId, file};
use crate::coach::Idea;
use crate::rules::Variant;

pub struct Listing {
    pub id: PuzzleId,
    pub rating: u16,
    /// The main one first.
    pub themes: Vec<Idea>,
    is_retired: bool,
}

impl Listing {
    /// Whether only its theme's lesson offers it.
    pub fn is_obvious(&self) -> bool {
        self.themes.first().is_some_and(|idea| idea.is_obvious)
    }
}

/// The puzzles that a variant offers, in the order of their numbers.
pub fn listings(variant: Variant) -> impl Iterator<Item = &'static Listing> {
    with_retired(variant).iter().filter(|listing| !listing.is_retired)
}

fn with_retired(variant: Variant) -> &'static [Listing] {
    #[derive(Deserialize)]
    struct Labels<'a> {
        rating: u16,
        #[serde(borrow)]
        themes: Vec<&'a str>,
        #[serde(default)]
        retired: bool,
    }
    static LISTINGS: [OnceLock<Vec<Listing>>; Variant::ALL.len()] = [const { OnceLock::new() }; Variant::ALL.len()];
    let list = |(number, line): (u32, &str)| {
        let Labels { rating, themes, retired } = serde_json::from_str(line).ok()?;
        Some(Listing {
            id: PuzzleId { variant, number },
            rating,
            themes: themes.into_iter().filter_map(Idea::named).collect(),
            is_retired: retired,
        })
    };
    LISTINGS[variant as usize].get_or_init(|| (1..).zip(file(variant).lines()).filter_map(list).collect())
}

pub fn listing(id: PuzzleId) -> Option<&'static Listing> {
    with_retired(id.variant).get(id.number.checked_sub(1)? as usize)
}

/// The puzzle that an idea's lesson shows solved: the easiest of those that turn on it most.
pub fn example_of(variant: Variant, idea: Idea) -> Option<PuzzleId> {
    let rank = |listing: &Listing| {
        let place = listing.themes.iter().position(|&theme| theme == idea)?;
        Some(((place, listing.rating, listing.themes.len()), listing.id))
    };
    listings(variant).filter_map(rank).min_by_key(|&(rank, _)| rank).map(|(_, id)| id)
}
