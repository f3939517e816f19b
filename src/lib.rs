//! Turnstone is a Discord bot for correspondence games of Quoridor and GIPF.
//!
//! The library is the whole program, and [`run`] is its one public item. `docs/architecture.md`
//! explains how the modules fit together.

mod access;
mod cache;
mod cli;
mod discord;
mod fair_queue;
mod import;
mod job;
mod ladder;
mod metrics;
mod refusal;
mod ruling;
mod service;
mod store;
mod sync;
mod table;
mod text;

// The `internals` feature opens these modules to the project's own benchmarks and trainer. They may change at any time.
// They are spelled out because rustfmt skips a module that a macro declares.
#[cfg(not(feature = "internals"))]
mod builder;
#[cfg(not(feature = "internals"))]
mod coach;
#[cfg(not(feature = "internals"))]
mod computer;
#[cfg(not(feature = "internals"))]
mod domain;
#[cfg(not(feature = "internals"))]
mod games;
#[cfg(not(feature = "internals"))]
mod render;
#[cfg(not(feature = "internals"))]
mod rules;
#[cfg(not(feature = "internals"))]
mod study;
#[cfg(not(feature = "internals"))]
mod tournament;

#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod builder;
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod coach;
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod computer;
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod domain;
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod games;
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod render;
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod rules;
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod study;
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod tournament;

pub use cli::run;
