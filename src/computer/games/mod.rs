//! How each game is searched, and how it is shown to its network.

mod battle;
mod gipf;
mod playouts;
mod quoridor;
mod quoridor4;
pub mod spots;

pub use battle::threatened;
#[cfg(any(test, feature = "internals"))]
pub use quoridor::TwoPlayerNode;
