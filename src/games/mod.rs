//! What a game must supply, one trait for each layer.
//!
//! No layer has a default for a game that it does not know. Each reaches a game through
//! [`dispatch!`], which is exhaustive, so a new [`Position`] does not compile until all of these are there.

pub mod battle;
pub mod gipf;
pub mod hex;
pub mod quoridor;

use crate::builder::Questions;
use crate::coach::Explain;
use crate::computer::Playable;
use crate::render::Draw;
use crate::rules::{Position, Rules, dispatch};
use crate::text::Describe;

/// A game has its [`Rules`], the [`Questions`] that build a turn, a way to [`Draw`] and to [`Describe`]
/// a position, a search that makes it [`Playable`] by the computer, and a way to [`Explain`] a turn.
fn assert_complete<P: Rules + Questions + Draw + Describe + Playable + Explain>(_: &P) {}

const _: fn(&Position) = |position| dispatch!(position, game => assert_complete(game));
