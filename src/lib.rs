//! Turnstone is a Discord bot for correspondence games of Quoridor and GIPF.
//!
//! The library is the whole program, and [`run`] is its one public item. `docs/architecture.md`
//! explains how the modules fit together.

/// The project's own benchmarks reach these through the `internals` feature. They may change at any time.
macro_rules! internal {
    ($($module:ident),*) => {$(
        #[cfg(feature = "internals")]
        #[doc(hidden)]
        pub mod $module;
        #[cfg(not(feature = "internals"))]
        mod $module;
    )*};
}

mod cli;
mod discord;
mod metrics;
mod service;
mod store;
mod table;
mod text;
internal!(computer, picker, render, rules);

pub use cli::run;
